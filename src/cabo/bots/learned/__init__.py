"""The network that learnt by playing, and how a position and its moves are described to it."""
