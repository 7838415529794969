"""HTTP, sockets, limits, timers and bot workers: the I/O around the tables."""
