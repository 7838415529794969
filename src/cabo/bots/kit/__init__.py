"""For people who write bots: the base class, its helpers and the arena."""
