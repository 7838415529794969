strangers-title = Partida rápida
strangers-door-note = Con quien esté buscando partida
strangers-no-joining = Nadie puede unirse a una partida rápida, ni volver tras dejarla.
strangers-refused = Eso no se puede hacer en una partida rápida.
strangers-really-leave = ¿Irte y perder la partida?
