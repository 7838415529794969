talk-title = Historial y chat
talk-unread = Historial y chat, { $n } sin leer

talk-log = Jugadas
talk-no-moves = Todavía no ha pasado nada.
talk-hand-total = { $name }: { $total }

talk-chat = Chat
talk-say = Escribe algo
talk-send = Enviar
talk-off = El chat está desactivado en esta mesa.
talk-reacted = { $name }: { $emoji } { $meaning }
talk-reaction-clap = Bien jugado
talk-reaction-laugh = ¡Ja, ja!
talk-reaction-wow = ¡Hala!
talk-reaction-think = Mmm
talk-reaction-oops = Uy
talk-reaction-fire = En racha
talk-delete = Borrar este mensaje de { $name }
talk-really-delete = ¿Borrar?
talk-no-chat = Sin chat
talk-no-chat-help = Nadie puede escribir. Las reacciones siguen funcionando.
