drama-cry-snap = Zack!
drama-cry-miss = Daneben!
drama-cry-call = Cabo!
drama-called =
    { WHO($who) ->
        [you] Du hast gerufen
       *[other] { $who } hat gerufen
    }
drama-emptied =
    { WHO($who) ->
        [you] Du hast keine Karten
       *[other] { $who } hat keine Karten
    }
drama-showdown = Karten auf den Tisch
drama-to-beat = Zu schlagen: { $total }
drama-turns-last =
    { WHO($who) ->
        [you] Du deckst zuletzt auf
       *[other] { $who } deckt zuletzt auf
    }
drama-counted =
    { WHO($who) ->
        [you] Du hast { $total }.
       *[other] { $who } hat { $total }.
    }
drama-skip = Zum Ergebnis
