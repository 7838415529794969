felt-hand =
    { WHO($who) ->
        [you] Ta main
       *[other]
            { INITIAL($who) ->
                [vowel] Main d’{ $who }
               *[other] Main de { $who }
            }
    }
felt-enlarge =
    { WHO($who) ->
        [you] Agrandir ta main
       *[other]
            { INITIAL($who) ->
                [vowel] Agrandir la main d’{ $who }
               *[other] Agrandir la main de { $who }
            }
    }
felt-slot = { CAP($place) }, { $card }
felt-slot-lit = { $slot }, { $state }
felt-face-down = face cachée
felt-empty = place vide
felt-state-target = peut être choisie
felt-state-snap = peut être claquée
felt-state-chosen = choisie
felt-state-pending = défausse rapide en attente
felt-state-lifted = en train d’être regardée
felt-state-pointed = concernée par ce coup
felt-next = Ensuite

felt-deck =
    { $left ->
        [one] Pioche, { $left } carte
       *[other] Pioche, { $left } cartes
    }
felt-pile = Défausse, { $card }
felt-pile-empty = Défausse, vide
felt-held =
    { WHO($who) ->
        [you] Tu tiens : { $card }
       *[other] { $who } tient : { $card }
    }
felt-hidden-card = une carte face cachée

felt-caption-deck = Pioche
felt-caption-pile = Défausse
felt-caption-snap = Clac !
