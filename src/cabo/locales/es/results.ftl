results-wins =
    { WHO($who) ->
        [you] Ganas con { $total }
        [you-and-others] { CAP($who) } ganáis con { $total }
        [several] { $who } ganan con { $total }
       *[other] { $who } gana con { $total }
    }
results-wins-round =
    { WHO($who) ->
        [you] Ganas la ronda con { $total }
        [you-and-others] { CAP($who) } ganáis la ronda con { $total }
        [several] { $who } ganan la ronda con { $total }
       *[other] { $who } gana la ronda con { $total }
    }
results-wins-match =
    { WHO($who) ->
        [you] Ganas la partida
        [you-and-others] { CAP($who) } ganáis la partida
        [several] { $who } ganan la partida
       *[other] { $who } gana la partida
    }
results-last-round = La última ronda fue para { FORM($who, "prep") }, con { $total }.
results-heading-spoken = { $heading }.

results-called =
    { WHO($caller) ->
        [you] Cantaste Cabo con { $on }.
       *[other] { $caller } cantó Cabo con { $on }.
    }
results-emptied =
    { WHO($caller) ->
        [you] Sin cartas, cantaste Cabo automáticamente.
       *[other] Sin cartas, { $caller } cantó Cabo automáticamente.
    }
results-emptied-and-ended =
    { WHO($caller) ->
        [you] Sin cartas, cantaste Cabo automáticamente y acabaste con { $total }.
       *[other] Sin cartas, { $caller } cantó Cabo automáticamente y acabó con { $total }.
    }
results-called-and-ended =
    { WHO($caller) ->
        [you] Cantaste Cabo con { $on } y acabaste con { $total }.
       *[other] { $caller } cantó Cabo con { $on } y acabó con { $total }.
    }
results-reason-call_won =
    { WHO($rival) ->
        [you] Después vienes tú, con { $total }.
       *[other] Después viene { $rival }, con { $total }.
    }
results-reason-call_won_tie =
    { WHO($rival) ->
        [you] Tú también tenías { $total }. En un empate gana quien canta.
       *[other] { $rival } también tenía { $total }. En un empate gana quien canta.
    }
results-reason-call_shared =
    { WHO($rival) ->
        [you] Tú también tenías { $total }. En un empate se comparte la victoria.
       *[other] { $rival } también tenía { $total }. En un empate se comparte la victoria.
    }
results-reason-call_lost_tie =
    { WHO($rival) ->
        [you] Tú también tenías { $total }. En un empate pierde quien canta.
       *[other] { $rival } también tenía { $total }. En un empate pierde quien canta.
    }
results-reason-call_beaten =
    { WHO($rival) ->
        [you] Pero tú tenías menos.
       *[other] Pero { $rival } tenía menos.
    }
results-reason-call_over_limit = Se cantó por encima del límite de { $limit }, así que gana la más baja de las otras manos.
results-reason-lowest = Nadie cantó Cabo, así que gana la mano más baja.
results-reason-forfeit = La mano ganadora se dejó a un bot, así que no cuenta.
results-reason-kamikaze = ¡Kamikaze! La peor mano posible se lleva la ronda.

results-free =
    { WHO($who) ->
        [you] Sumas 0 por ganar.
        [you-and-others] { CAP($who) } sumáis 0 por ganar.
        [several] { $who } suman 0 por ganar.
       *[other] { $who } suma 0 por ganar.
    }
results-failed-call =
    { WHO($who) ->
        [you] Te llevas +{ $extra } por cantar sin ganar.
       *[other] { $who } se lleva +{ $extra } por cantar sin ganar.
    }
results-kamikaze = Los demás suman { $points }.
results-halved =
    { WHO($who) ->
        [you] Llegas justo a { $limit }, que se queda en { $score }.
        [you-and-others] { CAP($who) } llegáis justo a { $limit }, que se queda en { $score }.
        [several] { $who } llegan justo a { $limit }, que se queda en { $score }.
       *[other] { $who } llega justo a { $limit }, que se queda en { $score }.
    }
results-goal-rounds =
    { $rounds ->
        [one] Gana la partida la puntuación más baja tras { $rounds } ronda.
       *[other] Gana la partida la puntuación más baja tras { $rounds } rondas.
    }
results-goal-points = Cuando alguien pase de { $limit }, gana la puntuación más baja.

results-hand = Mano
results-hands = Las manos de todos
results-wins-so-far =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
results-standings = Tras la ronda { $round }
results-place = Tu puntuación: { $score }, puesto { $place } de { $of }.
results-waiting =
    { $players ->
        [one] Esperando a { $players } persona
       *[other] Esperando a { $players } personas
    }

results-sheet = Hoja de puntos
results-player = Nombre
results-total = Total
results-round = R{ $round }
results-rounds-shown = Rondas { $from }–{ $to }
results-earlier = Rondas anteriores
results-later = Rondas siguientes
results-halved-to = reducida a { $score }
results-halved-key = Una flecha marca una puntuación que llegó justo al límite y se redujo a la mitad.
results-winner = Victoria
results-chart = Las puntuaciones acumuladas, ronda a ronda. Las cifras están en la hoja de puntos.
