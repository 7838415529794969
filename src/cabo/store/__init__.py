"""The per-table log: one interface, and a database behind it."""
