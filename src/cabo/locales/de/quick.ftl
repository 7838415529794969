quick-about = Eine Runde mit bis zu drei Fremden, die deinen Namen sehen. Es gibt eine Uhr und keinen Chat.
quick-find = Spiel finden
quick-asking = Wir fragen, wer da ist …
quick-others =
    { $n ->
        [0] Noch sucht niemand sonst dieses Spiel.
        [one] { $n } weitere Person sucht. Gleich geht’s los.
       *[other] { $n } weitere Personen suchen. Gleich geht’s los.
    }
quick-elsewhere =
    { $n ->
        [one] { $n } Person wartet auf { $rules }.
       *[other] { $n } Personen warten auf { $rules }.
    }
quick-rules = Regeln
quick-bots = Mit Bots starten
quick-bots-soon = Bots nach { $s } s
quick-bots-offered = Du kannst jetzt mit Bots starten oder weiter warten.
quick-stop = Suche beenden
quick-not-public = Dieser Server bietet kein schnelles Spiel an.
quick-rating = Wertung
quick-unrated = Ein Spiel nur gegen Bots wird nicht gewertet.
quick-leavers =
    { $n ->
        [one] { $names } hat einen Bot spielen lassen und landet auf dem letzten Platz.
       *[other] { $names } haben Bots spielen lassen und landen auf dem letzten Platz.
    }
quick-new-players = Neue Gegner
quick-go-private = Privater Tisch
quick-join-private = Zum privaten Tisch
quick-gone-private =
    { $n ->
        [one] { $names } lädt dich an einen privaten Tisch ein.
       *[other] { $names } laden dich an einen privaten Tisch ein.
    }
quick-refused-private = Einen privaten Tisch gibt es erst nach einem schnellen Spiel.
