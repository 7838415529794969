drama-cry-snap = Clac !
drama-cry-miss = Raté !
drama-cry-call = Cabo !
drama-called =
    { WHO($who) ->
        [you] Tu as annoncé
       *[other] { $who } a annoncé
    }
