drama-cry-snap = Clac !
drama-cry-miss = Raté !
drama-cry-call = Cabo !
drama-called =
    { WHO($who) ->
        [you] Tu as annoncé
       *[other] { $who } a annoncé
    }
drama-emptied =
    { WHO($who) ->
        [you] Tu n’as plus rien
       *[other] { $who } n’a plus rien
    }
drama-showdown = Cartes sur table
drama-to-beat = Score à battre : { $total }
drama-turns-last =
    { WHO($who) ->
        [you] Ton jeu sera révélé en dernier
       *[other] { $who } révèle son jeu en dernier
    }
drama-counted =
    { WHO($who) ->
        [you] Tu as { $total }.
       *[other] { $who } a { $total }.
    }
drama-skip = Voir le résultat
