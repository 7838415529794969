"""A round in play: moves, the snap race, clocks and bots."""
