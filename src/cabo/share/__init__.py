"""What a laptop needs in order to host friends: a tunnel, its addresses, and staying awake."""
