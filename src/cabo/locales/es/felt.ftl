felt-hand =
    { WHO($who) ->
        [you] Tu mano
       *[other] Mano de { $who }
    }
felt-enlarge =
    { WHO($who) ->
        [you] Ampliar tu mano
       *[other] Ampliar la mano de { $who }
    }
felt-slot = { CAP($place) }, { $card }
felt-slot-lit = { $slot }, { $state }
felt-face-down = boca abajo
felt-empty = hueco vacío
felt-state-target = se puede elegir
felt-state-snap = se puede lanzar
felt-state-chosen = elegida
felt-state-pending = descarte rápido pendiente
felt-state-lifted = se está mirando
felt-state-pointed = parte de esa jugada
felt-next = Sigue

felt-deck =
    { $left ->
        [one] Mazo, { $left } carta
       *[other] Mazo, { $left } cartas
    }
felt-pile = Descarte, { $card }
felt-pile-empty = Descarte, vacío
felt-held =
    { WHO($who) ->
        [you] Tienes en la mano: { $card }
       *[other] { $who } tiene en la mano: { $card }
    }
felt-hidden-card = una carta boca abajo

felt-caption-deck = Mazo
felt-caption-pile = Descarte
felt-caption-snap = ¡Zas!
