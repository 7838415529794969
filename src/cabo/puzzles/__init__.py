"""Puzzles: a position, what one seat has seen, and one question."""
