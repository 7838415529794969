"""Benchmarks. `scripts/bench NAME` runs one, and its last line is JSON."""
