drama-cry-snap = ¡Zas!
drama-cry-miss = ¡Fallo!
drama-cry-call = ¡Cabo!
drama-called =
    { WHO($who) ->
        [you] Has cantado
       *[other] { $who } ha cantado
    }
