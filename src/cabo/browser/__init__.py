"""Runs the host in a Web Worker, for the static site. web/src/local/ is its other half."""
