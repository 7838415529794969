"""What a seat infers about the hidden cards, and about the kind of player in each seat."""
