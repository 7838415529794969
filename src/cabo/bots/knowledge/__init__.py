"""What a seat has seen, and the round as it pictures it from that."""
