"""Cabo with no server: what the static site's Web Workers run. web/src/local drives it."""
