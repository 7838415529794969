replay-players = { $players } spielen { $rules }.
replay-round = Runde { $n }
replay-seat = Platz { $seat }
replay-dealt = { $who } bekommt { $cards }.
replay-see = { $who } hat { FORM($cards, "the-acc") } gesehen.
replay-hand = { $who }: { $cards } = { $total }
replay-no-cards = keine Karten
replay-score = { $who } { $score }
replay-scores = Punktestand: { COMMAS($scores) }.
replay-unfinished = Die Aufzeichnung endet hier, vor dem Ende der Runde.
replay-verdict =
    { WHO($winners) ->
        [several] { $why } { $winners } gewinnen mit { $total }.
       *[other] { $why } { $winners } gewinnt mit { $total }.
    }
replay-match =
    { WHO($winners) ->
        [several] { $winners } gewinnen die Partie.
       *[other] { $winners } gewinnt die Partie.
    }
replay-emptied = { $caller } hatte keine Karten mehr, und das gilt als Ruf. { $why }
replay-reason-lowest = Niemand hat Cabo gerufen, also gewinnt die niedrigste Auslage.
replay-reason-call_won = { $caller } hat Cabo gerufen und hat die wenigsten Punkte.
replay-reason-call_won_tie = { $caller } hat Cabo gerufen, und wer ruft, gewinnt bei Gleichstand.
replay-reason-call_shared = { $caller } hat Cabo gerufen und teilt sich den Sieg.
replay-reason-call_lost_tie = { $caller } hat Cabo gerufen, und wer ruft, verliert bei Gleichstand.
replay-reason-call_beaten = { $caller } hat Cabo gerufen, hat aber nicht die wenigsten Punkte.
replay-reason-call_over_limit = { $caller } hat mit { $called_on } Cabo gerufen, und das liegt über der Grenze.
replay-reason-forfeit = Die siegreiche Auslage wurde einem Bot überlassen und zählt nicht.
replay-reason-kamikaze = Kamikaze!
