strangers-title = Quick play
strangers-door-note = With whoever else is looking
strangers-no-joining = This table is only for those whom quick play seated here, and nobody who has left can come back.
strangers-refused = That isn’t possible in quick play.
strangers-really-leave = Leave, and take the loss?
