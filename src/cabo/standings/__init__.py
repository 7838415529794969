"""A table's standings, worked out from the finished rounds in its log. It does no I/O."""
