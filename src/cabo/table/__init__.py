"""A live table: seats, the snap race, clocks and stand-ins.

Pure: everything here is handed `now` and hands back deadlines. A table's state is a fold of its
log; only presence and the times at which waits began are kept outside it.
"""
