## The screen

puzzles-title = Puzzles
puzzles-your-rating = Rating
puzzles-themes = Choose a theme
puzzles-theme =
    { $theme ->
        [mistakes] Your own mistakes
        [call] When to call
        [take] Draw or take
        [place] Placing a card
        [snap] Setting up a snap
        [swap] Swaps
        [last_turn] The last turn
       *[all] All themes
    }
puzzles-left = { $n } to do
puzzles-none-left = You have tried all of these
puzzles-none-due = No mistakes are due today
puzzles-none-due-help = Those that the coach finds in your rounds come back here, days apart.

## What the player knows

puzzles-so-far = The round so far
puzzles-key = The cards that you have seen lie face up. An eye marks each other player who has seen a card, in their colour.
puzzles-eye = Seen by a rival
puzzles-seen-by = { $name } has seen: { $places }.
puzzles-latest-first = Moves, the latest first

## Questions

puzzles-own = From one of your own rounds
puzzles-ask-turn =
    { $ways ->
        [draw_take_call] Draw, take or call?
        [draw_take] Draw or take?
        [draw_call] Draw or call?
       *[other] What is your best move?
    }
puzzles-ask-place = Where does { FORM($card, "the") } go?
puzzles-how-place = Tap a card of yours, or discard it.
puzzles-ask-look = What do you look at?
puzzles-ask-swap = What do you swap?
puzzles-ask-swap-them = Do you swap these two?
puzzles-ask-give = Which card do you hand over?
puzzles-ask-call = Do you call Cabo now?
puzzles-ask-snap = Do you snap?
puzzles-how-snap = Tap the card, or pass.
puzzles-confirm = That’s my answer

## The verdict

puzzles-right = That’s it!
puzzles-wrong = Not this time
puzzles-rated = { $change } for a puzzle rated { $rating }
puzzles-comes-back =
    { $days ->
        [1] It comes back tomorrow
       *[other] It comes back in { $days } days
    }
puzzles-learnt = You have learnt this one
puzzles-best = Best move: { $move }
puzzles-lit-cards = the cards that are lit
puzzles-next = Next puzzle

## Refusals

puzzles-no-such-puzzle = There is no such puzzle.
puzzles-no-such-move = That move isn’t possible in this puzzle.
