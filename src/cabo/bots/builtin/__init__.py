"""The bots that people play against: the four levels and the named characters."""
