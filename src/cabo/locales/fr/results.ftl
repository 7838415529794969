results-wins =
    { WHO($who) ->
        [you] Tu gagnes avec { $total }
        [you-and-others] { CAP($who) } gagnez avec { $total }
        [several] { $who } gagnent avec { $total }
       *[other] { $who } gagne avec { $total }
    }
results-wins-round =
    { WHO($who) ->
        [you] Tu gagnes la manche avec { $total }
        [you-and-others] { CAP($who) } gagnez la manche avec { $total }
        [several] { $who } gagnent la manche avec { $total }
       *[other] { $who } gagne la manche avec { $total }
    }
results-wins-match =
    { WHO($who) ->
        [you] Tu gagnes la partie
        [you-and-others] { CAP($who) } gagnez la partie
        [several] { $who } gagnent la partie
       *[other] { $who } gagne la partie
    }
results-last-round =
    { WHO($who) ->
        [you] La dernière manche te revient, avec { $total }.
       *[other] La dernière manche revient à { $who }, avec { $total }.
    }
results-heading-spoken = { $heading }.

results-called =
    { WHO($caller) ->
        [you] Tu as annoncé Cabo avec { $on }.
       *[other] { $caller } a annoncé Cabo avec { $on }.
    }
results-emptied =
    { WHO($caller) ->
        [you] Sans cartes, tu as annoncé Cabo d’office.
       *[other] Sans cartes, { $caller } a annoncé Cabo d’office.
    }
results-emptied-and-ended =
    { WHO($caller) ->
        [you] Sans cartes, tu as annoncé Cabo d’office et fini à { $total }.
       *[other] Sans cartes, { $caller } a annoncé Cabo d’office et fini à { $total }.
    }
results-called-and-ended =
    { WHO($caller) ->
        [you] Tu as annoncé Cabo avec { $on } et fini à { $total }.
       *[other] { $caller } a annoncé Cabo avec { $on } et fini à { $total }.
    }
results-reason-call_won =
    { WHO($rival) ->
        [you] Tu arrives ensuite, avec { $total }.
       *[other] { $rival } arrive ensuite, avec { $total }.
    }
results-reason-call_won_tie =
    { WHO($rival) ->
        [you] Tu avais { $total } aussi. À égalité, l’annonce l’emporte.
       *[other] { $rival } avait { $total } aussi. À égalité, l’annonce l’emporte.
    }
results-reason-call_shared =
    { WHO($rival) ->
        [you] Tu avais { $total } aussi. À égalité, la victoire est partagée.
       *[other] { $rival } avait { $total } aussi. À égalité, la victoire est partagée.
    }
results-reason-call_lost_tie =
    { WHO($rival) ->
        [you] Tu avais { $total } aussi. À égalité, l’annonce échoue.
       *[other] { $rival } avait { $total } aussi. À égalité, l’annonce échoue.
    }
results-reason-call_beaten =
    { WHO($rival) ->
        [you] Mais tu avais moins.
       *[other] Mais { $rival } avait moins.
    }
results-reason-call_over_limit = L’annonce dépasse la limite de { $limit } : la plus basse des autres mains gagne.
results-reason-lowest = Personne n’a annoncé Cabo : la main la plus basse gagne.
results-reason-forfeit = La main gagnante a été laissée à un bot, donc elle ne compte pas.
results-reason-kamikaze = Kamikaze ! La pire main possible remporte la manche.

results-free =
    { WHO($who) ->
        [you] Tu marques 0 pour cette victoire.
        [you-and-others] { CAP($who) } marquez 0 pour cette victoire.
        [several] { $who } marquent 0 pour cette victoire.
       *[other] { $who } marque 0 pour cette victoire.
    }
results-failed-call =
    { WHO($who) ->
        [you] Tu prends +{ $extra } pour l’annonce ratée.
       *[other] { $who } prend +{ $extra } pour l’annonce ratée.
    }
results-kamikaze = Tous les autres marquent { $points }.
results-halved =
    { WHO($who) ->
        [you] Tu atteins exactement { $limit } : ce score retombe à { $score }.
        [you-and-others] { CAP($who) } atteignez exactement { $limit } : ce score retombe à { $score }.
        [several] { $who } atteignent exactement { $limit } : ce score retombe à { $score }.
       *[other] { $who } atteint exactement { $limit } : ce score retombe à { $score }.
    }
results-goal-rounds =
    { $rounds ->
        [one] Le score le plus bas après { $rounds } manche gagne la partie.
       *[other] Le score le plus bas après { $rounds } manches gagne la partie.
    }
results-goal-points = Dès que quelqu’un dépasse { $limit }, le score le plus bas gagne.

results-hand = Main
results-hands = Les mains de chacun
results-wins-so-far =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
results-standings = Après la manche { $round }
results-place = Ton score : { $score }, place { $place } sur { $of }.
results-waiting =
    { $players ->
        [one] On attend { $players } personne
       *[other] On attend { $players } personnes
    }

results-sheet = Feuille de score
results-player = Nom
results-total = Total
results-round = M{ $round }
results-rounds-shown = Manches { $from }–{ $to }
results-earlier = Manches précédentes
results-later = Manches suivantes
results-halved-to = score retombé à { $score }
results-halved-key = Une flèche marque un score divisé par deux pour avoir atteint pile la limite.
results-winner = Victoire
results-chart = Les scores cumulés, manche par manche. Les chiffres sont sur la feuille de score.
