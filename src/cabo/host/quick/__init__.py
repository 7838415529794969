"""Quick play: the queue that seats strangers together, and the ratings that their games move."""
