banter-call =
    { $line ->
        [0] Fangt mich doch!
        [1] Sieht gut aus für mich.
       *[2] Das reicht mir.
    }
banter-called =
    { $line ->
        [0] Jetzt schon?
        [1] Das ist ein Bluff!
       *[2] Mutig, mutig.
    }
banter-snap =
    { $line ->
        [0] Zu langsam!
        [1] Zack, weg damit.
       *[2] Einmal geblinzelt, weg.
    }
banter-miss =
    { $line ->
        [0] Das hat keiner gesehen.
        [1] Die lag eben noch da!
       *[2] Autsch.
    }
banter-swapped =
    { $line ->
        [0] He, das war meine!
        [1] Pfoten weg!
       *[2] Das merke ich mir.
    }
banter-won =
    { $line ->
        [0] War doch klar.
        [1] Noch eine Runde?
       *[2] Reines Können.
    }
banter-caught =
    { $line ->
        [0] Zu früh gefreut.
        [1] Sonst kann ich zählen.
       *[2] Schwamm drüber.
    }
banter-beaten =
    { $line ->
        [0] Gut gespielt!
        [1] Na warte, nächstes Mal.
       *[2] Ich will Revanche.
    }
