felt-hand =
    { WHO($who) ->
        [you] Deine Karten
       *[other] Karten von { $who }
    }
felt-enlarge =
    { WHO($who) ->
        [you] Deine Karten vergrößern
       *[other] Karten von { $who } vergrößern
    }
felt-slot = { CAP($place) }, { $card }
felt-slot-lit = { $slot }, { $state }
felt-face-down = verdeckt
felt-empty = leer
felt-state-target = wählbar
felt-state-snap = kann eingeworfen werden
felt-state-chosen = gewählt
felt-state-pending = Einwurf wird geprüft
felt-state-lifted = wird gerade angesehen
felt-state-pointed = gehört zu diesem Zug
felt-next = Danach

felt-deck =
    { $left ->
        [one] Nachziehstapel, { $left } Karte
       *[other] Nachziehstapel, { $left } Karten
    }
felt-pile = Ablagestapel, { $card }
felt-pile-empty = Ablagestapel, leer
felt-held =
    { WHO($who) ->
        [you] In deiner Hand: { $card }
       *[other] In der Hand von { $who }: { $card }
    }
felt-hidden-card = eine verdeckte Karte

felt-caption-deck = Stapel
felt-caption-pile = Ablage
felt-caption-snap = Zack!
