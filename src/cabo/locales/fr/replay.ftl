replay-players = { $players } jouent à { $rules }.
replay-round = Manche { $n }
replay-seat = Place { $seat }
replay-dealt = { $who } reçoit { $cards }.
replay-see = { $who } a vu { FORM($cards, "the") }.
replay-hand = { $who } : { $cards } = { $total }
replay-no-cards = aucune carte
replay-score = { $who } { $score }
replay-scores = Scores : { COMMAS($scores) }.
replay-unfinished = L’enregistrement s’arrête ici, avant la fin de la manche.
replay-verdict =
    { WHO($winners) ->
        [several] { $why } { $winners } gagnent avec { $total }.
       *[other] { $why } { $winners } gagne avec { $total }.
    }
replay-match =
    { WHO($winners) ->
        [several] { $winners } gagnent la partie.
       *[other] { $winners } gagne la partie.
    }
replay-emptied = { $caller } n’avait plus de cartes, ce qui vaut annonce. { $why }
replay-reason-lowest = Personne n’a annoncé Cabo : la main la plus basse l’emporte.
replay-reason-call_won = { $caller } a annoncé Cabo, et a la main la plus basse.
replay-reason-call_won_tie = { $caller } a annoncé Cabo, et qui annonce gagne en cas d’égalité.
replay-reason-call_shared = { $caller } a annoncé Cabo, et partage la victoire.
replay-reason-call_lost_tie = { $caller } a annoncé Cabo, et qui annonce perd en cas d’égalité.
replay-reason-call_beaten = { $caller } a annoncé Cabo, mais n’a pas la main la plus basse.
replay-reason-call_over_limit = { $caller } a annoncé Cabo avec { $called_on }, au-dessus de la limite.
replay-reason-forfeit = La main gagnante a été laissée à un bot, donc elle ne compte pas.
replay-reason-kamikaze = Une main kamikaze !
