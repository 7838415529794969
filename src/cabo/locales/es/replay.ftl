replay-players = { $players } juegan a { $rules }.
replay-round = Ronda { $n }
replay-seat = Asiento { $seat }
replay-dealt = { $who } recibe { $cards }.
replay-see = { $who } ha visto { FORM($cards, "the") }.
replay-hand = { $who }: { $cards } = { $total }
replay-no-cards = sin cartas
replay-score = { $who } { $score }
replay-scores = Puntuación: { COMMAS($scores) }.
replay-unfinished = El registro termina aquí, con la ronda sin acabar.
replay-verdict =
    { WHO($winners) ->
        [several] { $why } { $winners } ganan con { $total }.
       *[other] { $why } { $winners } gana con { $total }.
    }
replay-match =
    { WHO($winners) ->
        [several] { $winners } ganan la partida.
       *[other] { $winners } gana la partida.
    }
replay-emptied = { $caller } se ha quedado sin cartas, lo que cuenta como cantar. { $why }
replay-reason-lowest = Nadie ha cantado Cabo, así que gana la mano más baja.
replay-reason-call_won = { $caller } ha cantado Cabo y tiene la mano más baja.
replay-reason-call_won_tie = { $caller } ha cantado Cabo, y quien canta gana los empates.
replay-reason-call_shared = { $caller } ha cantado Cabo y comparte la victoria.
replay-reason-call_lost_tie = { $caller } ha cantado Cabo, y quien canta pierde los empates.
replay-reason-call_beaten = { $caller } ha cantado Cabo, pero no tiene la mano más baja.
replay-reason-call_over_limit = { $caller } ha cantado Cabo con { $called_on }, por encima del límite.
replay-reason-forfeit = La mano ganadora se dejó a un bot, así que no cuenta.
replay-reason-kamikaze = ¡Una mano kamikaze!
