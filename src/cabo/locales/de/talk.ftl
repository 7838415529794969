talk-title = Verlauf und Chat
talk-unread = Verlauf und Chat, { $n } ungelesen

talk-log = Züge
talk-no-moves = Noch ist nichts passiert.
talk-hand-total = { $name }: { $total }

talk-chat = Chat
talk-say = Nachricht
talk-send = Senden
talk-off = An diesem Tisch ist der Chat aus.
talk-reacted = { $name }: { $emoji } { $meaning }
talk-reaction-clap = Gut gespielt
talk-reaction-laugh = Haha!
talk-reaction-wow = Wahnsinn
talk-reaction-think = Hm
talk-reaction-oops = Hoppla
talk-reaction-fire = Läuft!
talk-delete = Diese Nachricht von { $name } löschen
talk-really-delete = Löschen?
talk-no-chat = Kein Chat
talk-no-chat-help = Niemand kann schreiben. Reaktionen gehen weiter.
