"""Trains the expert’s network by playing. `scripts/tool train --help` says how."""
