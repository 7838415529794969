quick-about = Una ronda con hasta tres desconocidos, que verán tu nombre. Hay reloj y no hay chat.
quick-find = Buscar partida
quick-asking = Preguntando quién hay…
quick-others =
    { $n ->
        [0] Todavía nadie más busca este juego.
        [one] { $n } persona más está buscando. Empezáis pronto.
       *[other] { $n } personas más están buscando. Empezáis pronto.
    }
quick-elsewhere =
    { $n ->
        [one] { $n } persona espera para { $rules }.
       *[other] { $n } personas esperan para { $rules }.
    }
quick-rules = Reglas
quick-bots = Empezar con bots
quick-bots-soon = Bots a los { $s } s
quick-bots-offered = Ya puedes empezar con bots, o seguir esperando.
quick-stop = Dejar de buscar
quick-not-public = Este servidor no ofrece partidas rápidas.
quick-rating = Nivel
quick-unrated = Una partida solo contra bots no puntúa.
quick-leavers =
    { $n ->
        [one] { $names } dejó la partida a un bot y queda en último lugar.
       *[other] { $names } dejaron la partida a bots y quedan en último lugar.
    }
quick-new-players = Otros rivales
quick-go-private = Mesa privada
quick-join-private = Ir a la mesa privada
quick-gone-private =
    { $n ->
        [one] { $names } te invita a una mesa privada.
       *[other] { $names } te invitan a una mesa privada.
    }
quick-refused-private = Solo se puede pasar a una mesa privada tras una partida rápida.
