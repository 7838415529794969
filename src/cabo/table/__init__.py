"""A live table: seats, the snap race, clocks and stand-ins. It does no I/O.

`table.Table` is the state, rebuilt by applying the entries of `log`. `decide` and `play.moves` turn
a command into an entry, `views` says what each member is sent, and `running` drives them all.
Nothing here reads a clock: functions are given `now`, and return deadlines.
"""
