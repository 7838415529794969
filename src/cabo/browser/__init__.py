"""Runs the host in a Web Worker, for the static site. web/src/net/browser/ is its other half."""
