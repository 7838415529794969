menu-title = Menú

## For the host

menu-pause = Pausar
menu-resume = Reanudar
menu-to-lobby = Terminar la partida
menu-really-to-lobby = ¿Terminarla para todos?

## This device

menu-device = Este dispositivo
menu-sound = Sonido y vibración
menu-banter = Los bots hablan
menu-theme = Tema
menu-theme-auto = Automático
menu-theme-light = Claro
menu-theme-dark = Oscuro
menu-shortcuts = Atajos de teclado
menu-shortcuts-help = Cada botón muestra su tecla. Del 1 al 9 son tus cartas, las flechas llegan a las de cualquiera, Esc cancela, L abre el historial y H las reglas.

## Your seat

menu-people = En la mesa
menu-invite = Invitar a amigos
menu-aid = Ayuda de memoria
menu-aid-help = Deja boca arriba las cartas que conoces. Todos ven que la usas.
menu-rename = Cambiar de nombre
menu-save-name = Usar este nombre
menu-other-seat = Ya tenía otro asiento en esta mesa
menu-leave = Dejar la mesa
menu-really-leave = ¿Dejar tu asiento?
menu-key = Tu llave: otro dispositivo o copia de seguridad

## Your data

menu-forget = Olvídame
menu-privacy = Privacidad
menu-unmute-all = Dejar de silenciar a todos ({ $n })
