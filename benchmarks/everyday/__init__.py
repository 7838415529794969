"""Times each feature through each interface. A new feature adds a line to one of the tables."""
