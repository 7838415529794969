## Rules that can't seat this many

unplayable-table-size = Cabo is for { $fewest } to { $most } players, not { $players }.
unplayable-too-few-packs = There aren’t enough cards for { $players } players. Add a pack in the house rules, or play with { $most } at most.

## Matches that might never end

unplayable-no-points = No hand can be dealt that is worth more than 0, so the match might never reach its points limit. Raise the cards’ points, or play a number of rounds.
unplayable-always-tied = Every hand is worth the same, so the match might never pass its points limit. Give the cards different points, or play a number of rounds.

## Settings that contradict each other

unplayable-too-many-looks = You can’t look at { $looks } cards in a hand of { $cards }. Look at { $cards } at most (opening_looks), or deal more (hand_size).
unplayable-overruled-king = king has no effect under [{ $table }], since black_king and red_king are set too. Delete those two lines, or king.
