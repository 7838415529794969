"""Games and rules as files: the `cabo/1` record, its replay, and rules files."""
