strangers-title = Partida rápida
strangers-door-note = Con quien esté buscando partida
strangers-no-joining = Esta mesa es solo para quienes sentó aquí la partida rápida, y quien se va no puede volver.
strangers-refused = Eso no se puede hacer en una partida rápida.
strangers-really-leave = ¿Irte y perder la partida?
