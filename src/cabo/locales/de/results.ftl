results-wins =
    { WHO($who) ->
        [you] Du gewinnst mit { $total }
        [you-and-others] { CAP($who) } gewinnt mit { $total }
        [several] { $who } gewinnen mit { $total }
       *[other] { $who } gewinnt mit { $total }
    }
results-wins-round =
    { WHO($who) ->
        [you] Du gewinnst die Runde mit { $total }
        [you-and-others] { CAP($who) } gewinnt die Runde mit { $total }
        [several] { $who } gewinnen die Runde mit { $total }
       *[other] { $who } gewinnt die Runde mit { $total }
    }
results-wins-match =
    { WHO($who) ->
        [you] Du gewinnst die Partie
        [you-and-others] { CAP($who) } gewinnt die Partie
        [several] { $who } gewinnen die Partie
       *[other] { $who } gewinnt die Partie
    }
results-last-round = Die letzte Runde ging mit { $total } an { FORM($who, "acc") }.
results-heading-spoken = { $heading }.

results-called =
    { WHO($caller) ->
        [you] Du hast mit { $on } Cabo gerufen.
       *[other] { $caller } hat mit { $on } Cabo gerufen.
    }
results-emptied =
    { WHO($caller) ->
        [you] Ohne Karten hast du automatisch Cabo gerufen.
       *[other] Ohne Karten hat { $caller } automatisch Cabo gerufen.
    }
results-emptied-and-ended =
    { WHO($caller) ->
        [you] Ohne Karten hast du automatisch Cabo gerufen und hattest am Ende { $total }.
       *[other] Ohne Karten hat { $caller } automatisch Cabo gerufen und hatte am Ende { $total }.
    }
results-called-and-ended =
    { WHO($caller) ->
        [you] Du hast mit { $on } Cabo gerufen und hattest am Ende { $total }.
       *[other] { $caller } hat mit { $on } Cabo gerufen und hatte am Ende { $total }.
    }
results-reason-call_won =
    { WHO($rival) ->
        [you] Du warst mit { $total } am nächsten dran.
       *[other] { $rival } war mit { $total } am nächsten dran.
    }
results-reason-call_won_tie =
    { WHO($rival) ->
        [you] Du hattest auch { $total }. Bei Gleichstand gewinnt, wer gerufen hat.
       *[other] { $rival } hatte auch { $total }. Bei Gleichstand gewinnt, wer gerufen hat.
    }
results-reason-call_shared =
    { WHO($rival) ->
        [you] Du hattest auch { $total }. Bei Gleichstand wird der Sieg geteilt.
       *[other] { $rival } hatte auch { $total }. Bei Gleichstand wird der Sieg geteilt.
    }
results-reason-call_lost_tie =
    { WHO($rival) ->
        [you] Du hattest auch { $total }. Bei Gleichstand verliert, wer gerufen hat.
       *[other] { $rival } hatte auch { $total }. Bei Gleichstand verliert, wer gerufen hat.
    }
results-reason-call_beaten =
    { WHO($rival) ->
        [you] Aber du hattest weniger.
       *[other] Aber { $rival } hatte weniger.
    }
results-reason-call_over_limit = Der Ruf lag über der Grenze von { $limit }, also gewinnt die niedrigste der anderen Auslagen.
results-reason-lowest = Niemand hat Cabo gerufen, also gewinnt die niedrigste Auslage.
results-reason-forfeit = Die siegreiche Auslage wurde einem Bot überlassen und zählt nicht.
results-reason-kamikaze = Kamikaze! Die schlechtestmögliche Auslage holt die Runde.

results-free =
    { WHO($who) ->
        [you] Du bekommst für den Sieg 0 Punkte.
        [you-and-others] { CAP($who) } bekommt für den Sieg 0 Punkte.
        [several] { $who } bekommen für den Sieg 0 Punkte.
       *[other] { $who } bekommt für den Sieg 0 Punkte.
    }
results-failed-call =
    { WHO($who) ->
        [you] Du bekommst +{ $extra } für den falschen Ruf.
       *[other] { $who } bekommt +{ $extra } für den falschen Ruf.
    }
results-kamikaze = Alle anderen bekommen { $points }.
results-halved =
    { WHO($who) ->
        [you] Du erreichst genau { $limit }, das wird auf { $score } halbiert.
        [you-and-others] { CAP($who) } erreicht genau { $limit }, das wird auf { $score } halbiert.
        [several] { $who } erreichen genau { $limit }, das wird auf { $score } halbiert.
       *[other] { $who } erreicht genau { $limit }, das wird auf { $score } halbiert.
    }
results-goal-rounds =
    { $rounds ->
        [one] Der niedrigste Punktestand nach { $rounds } Runde gewinnt die Partie.
       *[other] Der niedrigste Punktestand nach { $rounds } Runden gewinnt die Partie.
    }
results-goal-points = Sobald jemand über { $limit } kommt, gewinnt der niedrigste Punktestand.

results-hand = Hand
results-hands = Die Karten aller
results-wins-so-far =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
results-standings = Nach Runde { $round }
results-place = Dein Stand: { $score }, Platz { $place } von { $of }.
results-waiting =
    { $players ->
        [one] Warten auf { $players } Person
       *[other] Warten auf { $players } Personen
    }

results-sheet = Punktezettel
results-player = Name
results-total = Stand
results-round = R{ $round }
results-rounds-shown = Runden { $from }–{ $to }
results-earlier = Frühere Runden
results-later = Spätere Runden
results-halved-to = halbiert auf { $score }
results-halved-key = Ein Pfeil zeigt einen Punktestand, der genau die Grenze traf und halbiert wurde.
results-winner = Sieg
results-chart = Die Punktestände, Runde für Runde. Die Zahlen stehen auf dem Punktezettel.
