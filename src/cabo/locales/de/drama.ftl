drama-cry-snap = Zack!
drama-cry-miss = Daneben!
drama-cry-call = Cabo!
drama-called =
    { WHO($who) ->
        [you] Du hast gerufen
       *[other] { $who } hat gerufen
    }
