"""The player that scores each move in points, by tuned numbers and without a search."""
