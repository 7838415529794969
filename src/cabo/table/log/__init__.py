"""The entries of a table's log, and what is read back from stored ones."""
