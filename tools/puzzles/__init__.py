"""Finds the puzzles and rates them."""
