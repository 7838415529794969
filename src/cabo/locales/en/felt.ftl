## Hands. Screen readers say these.

felt-hand =
    { WHO($who) ->
        [you] Your hand
       *[other] { $who }’s hand
    }
felt-enlarge =
    { WHO($who) ->
        [you] Enlarge your hand
       *[other] Enlarge { $who }’s hand
    }
# $card is a card's name, felt-face-down or felt-empty. $state is one of felt-state-*.
felt-slot = { CAP($place) }, { $card }
felt-slot-lit = { $slot }, { $state }
felt-face-down = face down
felt-empty = empty
felt-state-target = can be chosen
felt-state-snap = can be snapped
felt-state-chosen = chosen
felt-state-pending = snap pending
felt-state-lifted = being looked at
felt-state-pointed = in that move
# A tag by the name of the player whose turn comes next. It has room for about seven letters.
felt-next = Next

## The piles

felt-deck =
    { $left ->
        [one] Deck, { $left } card
       *[other] Deck, { $left } cards
    }
felt-pile = Pile, { $card }
felt-pile-empty = Pile, empty
felt-held =
    { WHO($who) ->
        [you] In your hand: { $card }
       *[other] In { $who }’s hand: { $card }
    }
felt-hidden-card = a card, face down

## Captions under the piles. A phone has room for about eight letters.

felt-caption-deck = Deck
felt-caption-pile = Pile
felt-caption-snap = Snap!
