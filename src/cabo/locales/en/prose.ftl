## The rules in full. The English is also the `prose` field of the API, so it must not be reworded.

prose-aim = The aim
prose-aim-lowest = End the round with the lowest hand.
prose-aim-deal = You get four cards face down and see the bottom two, once. Remember them.
# A number of cards or players, as a word. It fills $cards, $looks and $players below.
prose-number =
    { $n ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[12] twelve
    }
prose-deal-grid = You get { $cards } cards face down.
prose-deal-row = You get { $cards } cards face down, in a row.
prose-looks-none = You see none of them at the start.
prose-looks-all = You see them all, once. Remember them.
prose-looks-chosen =
    { $n ->
        [1] You choose one of them to see, once. Remember it.
       *[other] You choose { $looks } of them to see, once. Remember them.
    }
prose-looks-grid =
    { $n ->
        [1] You see the nearest one on the left, once. Remember it.
       *[other] You see the { $looks } nearest to you, counting from the left, once. Remember them.
    }
prose-looks-row =
    { $n ->
        [1] You see the one on the far left, once. Remember it.
       *[other] You see the outer { $looks }, once. Remember them.
    }
# $packs is 1 to 4, or "auto". $contents is one of the two messages below.
prose-packs =
    { $packs ->
        [auto] One pack of { $contents } for every { $players } players.
        [1] One pack of { $contents }.
        [2] Two packs of { $contents }.
        [3] Three packs of { $contents }.
       *[4] Four packs of { $contents }.
    }
prose-packs-turned = { prose-packs } One card is turned up to start the pile.
prose-pack-numbered = 52 cards numbered 0 to 13
prose-pack-standard =
    { $jokers ->
        [0] 52 cards
        [1] 52 cards and one joker
        [2] 52 cards and two jokers
        [3] 52 cards and three jokers
       *[4] 52 cards and four jokers
    }

prose-points = Points
prose-points-numbers = { $lowest } to { $highest }: face value
prose-points-other-numbers = Other numbers: face value
prose-points-cards = { CAP(COMMAS($cards)) }: { $points }

prose-turn = Your turn
prose-turn-draw = Draw a card. Put it in place of one of yours, which is discarded, or discard it.
prose-turn-take = Or take the top discard, which must replace one of your cards.
prose-turn-sets = You may replace several cards of one rank at once. If they differ, they are shown and stay, and the new card is discarded with no power.
prose-turn-call-after = After your move, you may call Cabo.
prose-turn-call = Or call Cabo.

prose-powers = Powers
prose-powers-none = No card has a power.
prose-powers-drawn = A card that you draw and discard at once brings its power. You may skip it.
prose-powers-every-discard =
    { $snapping ->
        [yes] Every card that you discard brings its power, drawn, replaced or snapped. Powers act in order. You may skip it.
       *[no] Every card that you discard brings its power, drawn or replaced. Powers act in order. You may skip it.
    }
prose-powers-turn-discards =
    { $snapping ->
        [yes] A card that you discard on your turn brings its power, drawn or replaced. A snapped card has none. You may skip a power.
       *[no] A card that you discard on your turn brings its power, drawn or replaced. You may skip a power.
    }
prose-powers-cards = { CAP(COMMAS($cards)) }: { $power }.
prose-powers-misuse = At a strict table, a power aimed wrongly is lost and costs a penalty card.

prose-power-look_own = look at one of your own cards
prose-power-look_other = look at one of someone else’s cards
prose-power-swap_own = swap one of your cards with someone else’s, unseen
prose-power-swap_any = swap any two cards on the table, unseen
prose-power-look_own_swap = look at one of your own cards, then you must swap the card you saw with someone else’s
prose-power-look_other_swap = look at one of someone else’s cards, then you may swap one of your cards with the one you saw
prose-power-look_two_swap = look at any two cards, then you may swap the two cards you saw
prose-power-look_any_swap = look at any one card, then you may swap any two cards on the table

prose-snapping = Snapping
prose-snapping-off = There is no snapping.
prose-snapping-how = Whoever’s turn it is, you may throw a card of yours on a discard of the same rank.
prose-snapping-first = Only the first right snap counts.
prose-snapping-everyone = Everyone may snap the same discard, with as many cards as they like.
prose-snapping-chain = The first to snap rightly may go on snapping that discard, a card at a time. Nobody else may.
prose-snapping-anyone = You may snap someone else’s card too, and then hand them one of yours.
prose-wrong-returns = A wrong card is shown and goes back. { prose-penalty }
prose-wrong-replaced = A wrong card is shown and is changed for an unseen one. { prose-penalty }
prose-penalty =
    { $cards ->
        [0] You take no penalty cards, and can’t try again.
        [1] You take one penalty card, and can’t try again.
        [2] You take two penalty cards, and can’t try again.
        [3] You take three penalty cards, and can’t try again.
       *[4] You take four penalty cards, and can’t try again.
    }

prose-calling = Calling Cabo
prose-calling-how = Call instead of taking a turn. Everyone else gets one more, then all cards are shown.
prose-calling-after = Call after your move and its power, before the next turn starts. Everyone else gets one more turn, then all cards are shown.
prose-calling-lowest = The lowest hand wins.
prose-calling-limit = The caller wins with the lowest hand, if it was worth { $limit } or less at the call. Otherwise the lowest of the others wins.
prose-tie-loses = A caller who ties loses. Other ties are shared.
prose-tie-shares = A caller who ties shares the win. Other ties are shared.
prose-tie-wins = A caller who ties wins alone. Other ties are shared.
prose-caller-locked = The caller’s cards are locked: nobody may look at, swap or snap them.
prose-caller-seen-and-swapped = The caller’s cards can still be looked at and swapped.
prose-caller-seen = The caller’s cards can still be looked at.
prose-caller-swapped = The caller’s cards can still be swapped.
prose-kamikaze-standard = Kamikaze: a hand of just two queens and two kings wins the round, and the others score { $points }.
prose-kamikaze-numbered = Kamikaze: a hand of just 12, 12, 13, 13 wins the round, and the others score { $points }.

prose-running-out = Running out
prose-empty-deck-reshuffle = When the deck is empty, the pile is shuffled to refill it.
prose-empty-deck-end = When the deck is empty, no new turn starts, and the cards are shown.
prose-empty-hand-call = When a player has no cards left, that calls Cabo for them.
prose-empty-hand-play_on = A player with no cards left has 0 points and is passed over. The others play on until someone calls, nobody has cards, or the deck runs out.
prose-empty-hand-end = When a player has no cards left, no new turn starts, and the cards are shown.

prose-match = The match
prose-match-rounds =
    { $rounds ->
        [1] A game is one round.
       *[other] Play { $rounds } rounds. The lowest score wins.
    }
prose-match-limit = Play until someone passes { $limit }. The lowest score wins.
prose-match-bounds = It also ends when every score is below −{ $limit }, or after { $rounds } rounds.
prose-scores-nobody = Each round you score what your hand is worth.
prose-scores-winning_caller = Each round you score what your hand is worth, but a winning caller scores 0.
prose-scores-winner = Each round you score what your hand is worth, but the round’s winner scores 0.
prose-match-failed-call = A caller who doesn’t win scores { $points } more.
prose-starter-winner = The winner of a round starts the next.
prose-starter-loser = Whoever loses a round with the most points starts the next.
prose-match-halved = Exactly { $limit } drops to { $half }.
