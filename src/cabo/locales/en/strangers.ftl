strangers-title = Quick play
strangers-door-note = With whoever else is looking
strangers-no-joining = Nobody can join a quick game once it starts, or come back after leaving it.
strangers-refused = That isn’t possible in quick play.
strangers-really-leave = Leave, and take the loss?
