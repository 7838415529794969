"""Who is at a table: joining, leaving, getting a place back, and what each may do."""
