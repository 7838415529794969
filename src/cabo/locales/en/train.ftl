train-rating = Your rating, from puzzles and the ladder
train-puzzles = Puzzles
train-puzzles-note = One position, one best move
train-due = With { $due } of your own mistakes
train-memory = Memory
train-memory-note = Watch the cards, then find one
train-memory-level = Level { $level } of { $levels }
train-watch = Watch the cards
train-watch-note = You will see some of them, and they will move. Then say where one is.
train-seen = { CAP($at) } is { FORM($card, "the") }.
train-drawn = You drew { FORM($card, "the") }.
train-where = Where is { FORM($card, "the") }?
train-answered =
    { $right ->
        [yes] Right!
       *[no] Not that one.
    }
train-next-level =
    { $up ->
        [yes] On to level { $level }.
       *[no] Back to level { $level }.
    }
train-stepwise = Step by step
train-start = Start
train-next = Next
train-again = Another
train-name-cards = Name your cards
train-name-cards-help = Before the reveal, in games against bots
train-which = Which card is { $at }?
train-ranks = Cards to choose from
train-unnamed = not named
train-unknown = I don’t know
train-skip = Skip
train-check = Check
train-reveal = Show every hand
train-named = You knew { $right } of { $cards }.
