"""A table's standings, as a fold of the finished rounds in its log. It does no I/O."""
