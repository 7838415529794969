## The daily deal

solo-you = You
solo-daily-result =
    { $won ->
        [yes] You won with { $total }
       *[no] You lost with { $total }
    }
solo-marks =
    { $turns ->
        [one] { $sound } of { $turns } turn well played
       *[other] { $sound } of { $turns } turns well played
    }
solo-mark =
    { $mark ->
        [good] Well played
        [inaccuracy] Inaccuracy
       *[blunder] Blunder
    }
solo-marking = The coach is marking your turns…
solo-unmarked = This round has no marks.
solo-costliest = Costliest turn
solo-week = The last seven days
solo-next-deal = To the next deal
solo-hours = { $hours } h
solo-streak = Days in a row
solo-best-streak = Best streak
solo-share-challenge =
    { $won ->
        [yes] I won! Can you?
       *[no] Can you do better?
    }
solo-share-invitation = The same cards for everyone. Your turn:
solo-practise = Play it again
solo-todays = Today’s deal
solo-yesterdays-waits = Yesterday’s deal is still where you left it. Finish it, and it counts for yesterday and for your streak.
solo-finish-yesterdays = Finish yesterday’s deal
solo-begun-elsewhere = You began this deal in another browser, or gave up its seat. Only that first try counts. If you finish it there, export your progress and import it here.
solo-for-practice = Play it for practice

## The ladder

solo-ladder-help = Win { $wins } rounds first, and you climb. Too easy? Pick a higher rung.
solo-skip = Win { $wins } rounds first, and you jump straight to rung { $rung }.
solo-step = Rung { $rung }: { $names }
solo-race = { $who }: { $wins } of { $all } wins
solo-top = You have beaten them all. Every rung is open for a rematch, and your rating can still rise.
solo-rung = Rung { $rung } · rated { $rating }
solo-challenge = Play { $names }
solo-go-on = Go on against { $names }
solo-beaten = Beaten
solo-again-with = Rematch with { $names }
solo-habit = Tell me the habit
solo-meet-koko = Koko has just woken up, and is glad that you came. Who are you again?
solo-habit-koko = Koko forgets every card at once, and throws good ones away. Take them, and call once you have 5 or less.
solo-meet-tito = Tito has never hurried in his life, and doesn’t mean to start.
solo-habit-tito = Tito never snaps, so he always holds four cards. Every race is yours: shed cards, and he can’t keep up.
solo-meet-wim = Wim is small, loud, and sure that he knows what that card was.
solo-habit-wim = Wim snaps on a guess. Each miss shows you a card of his and costs him another, so take your time.
solo-meet-dino = Dino has a good feeling about this hand. He has one about every hand.
solo-habit-dino = Dino calls early, hoping that his unseen cards are low. A call on more than 5 fails, so he often beats himself. Lose your high cards quickly.
solo-meet-gigi = Gigi’s fingers are sticky, and other people’s cards look so much nicer.
solo-habit-gigi = Gigi swaps whenever she can, at random. Watch where your card goes, and don’t assume that what she left you is bad.
solo-meet-otto = Otto plays an honest game, and thinks that tricks are for other people.
solo-habit-otto = Otto never uses a power. Your cards are safe from him, and he won’t look at one that you swap into his hand.
solo-meet-hugo = Hugo can stand still for hours, waiting for the perfect fish.
solo-habit-hugo = Hugo holds out for a hand of 0 before he calls. You have time, but his hand keeps getting better: call while he still has cards to lose.
solo-meet-bea = Bea remembers everything, and has standards.
solo-habit-bea = Bea never takes a card that somebody has thrown away. You can replace an unseen card without fear of handing her an ace.
solo-meet-lola = Lola is an expert, and likes to play with her food.
solo-habit-lola = Lola never calls in her first four turns. Spend yours learning your cards, or strike while she is still toying with you.
solo-meet-rex = Three experts have met at this table for years. There is one chair free.
solo-habit-rex = It is a point of honour with them never to swap. Your cards stay where they are, and nothing stops you from swapping theirs.

## Your progress

solo-rating = Rating
solo-rungs = Rungs climbed
solo-out-of = { $some } of { $all }
solo-chart = Your rating over time
solo-unrated = Each puzzle and each round on the ladder moves your rating.
solo-solved = Puzzles solved
solo-memory = Memory level
solo-named = Cards named
solo-days = Your latest daily deals
solo-improved = What has improved
solo-not-improved = Nothing is clear yet. A change shows here once it is more than luck would explain.
solo-better-ladder = Your last { $count } rounds on the ladder were stronger than your first { $count }.
solo-better-puzzles = For their difficulty, your last { $count } puzzles went better than your first { $count }.
solo-better-turns = You played { $is }% of your turns well in your last { $count } reviewed rounds, up from { $was }%.
solo-better-naming = You could name { $is }% of your cards in the last { $count } rounds, up from { $was }%.
solo-better-habit = { $habit }: avoided in { $is }% of your last { $count } reviewed rounds, up from { $was }%.
solo-habits = What your reviews say
solo-habits-from =
    { $rounds ->
        [one] Your commonest mistakes in the round that you reviewed. A drill puts you back where you made one.
       *[other] Your commonest mistakes in the last { $rounds } rounds that you reviewed. A drill puts you back where you made one.
    }
solo-no-habits = Nothing yet. Press Review after a round, and the mistakes that the coach finds are counted here.
solo-times =
    { $times ->
        [one] Once
       *[other] { $times } times
    }
solo-drill = Drill
solo-transfer = Another browser
solo-transfer-help = Your progress stays in this browser. Export it here and import it there: it is added to what is there already.
solo-storage-clearable = This browser may clear your progress by itself, as Safari does after a week without a visit. Export it now and then, and before a break.
solo-storage-unsaved = This browser isn’t saving your progress: its storage is full or blocked. Export it before you close the page.
solo-export = Export
solo-import = Import
solo-imported = The file’s progress has been added.
solo-import-not-progress = That file isn’t exported Cabo progress. Nothing has changed.
solo-import-cut-short = That file is cut short or damaged, so export it again. Nothing has changed.
solo-import-damaged = That file is damaged at “{ $where }”, so export it again. Nothing has changed.
solo-import-newer = That file is from a newer Cabo than this one. Nothing has changed.
solo-import-too-large = That file is over { $most } MB, which is too large to be Cabo progress. Nothing has changed.
solo-import-not-saved = This browser’s storage is full or blocked. Nothing has changed.

## The coach’s reasons, as habits, and what to do about each

solo-reason-high_card_kept = Keeping a high card
solo-tip-high_card_kept = Before you place a card, think of the highest one that you know you hold.
solo-reason-low_card_lost = Giving up a low card
solo-tip-low_card_lost = Say your low cards’ places to yourself each turn, so that you leave them alone.
solo-reason-blind_replace = Replacing an unseen card too readily
solo-tip-blind_replace = An unseen card is worth about 6 or 7. Put a high card there only if knowing it is worth the points.
solo-reason-unseen_card_kept = Leaving a card unseen
solo-tip-unseen_card_kept = You can’t snap a card that you don’t know, or safely call with it. Replace it early.
solo-reason-dead_card_kept = Waiting for a match that has gone
solo-tip-dead_card_kept = Count the cards of that rank on the pile. If most have gone, replace yours.
solo-reason-card_exposed = Keeping a card that a rival has seen
solo-tip-card_exposed = When cards are close in value, lose the one that somebody else knows.
solo-reason-power_wasted = Wasting a power
solo-tip-power_wasted = Look at cards that you don’t know yet, and think of a card’s power before you keep it.
solo-reason-poor_swap = Swapping poorly
solo-tip-poor_swap = Give your worst card, and take one that its owner chose to keep.
solo-reason-discard_left = Leaving a good discard
solo-tip-discard_left = Look at the pile before you draw. A low card that you can see beats a lucky draw.
solo-reason-poor_take = Taking a poor discard
solo-tip-poor_take = Taking costs you the draw and its power, so the card must save several points.
solo-reason-early_call = Calling too soon
solo-tip-early_call = Count each unseen card as 6 or 7, and remember that everyone gets one more turn.
solo-reason-late_call = Calling too late
solo-tip-late_call = Once you are low, each extra turn helps your rivals more than you.
solo-reason-snap_missed = Missing a snap
solo-tip-snap_missed = Check every discard against your cards, your own discards too.
solo-reason-snap_guessed = Snapping on a guess
solo-tip-snap_guessed = A card that you haven’t seen matches about one time in thirteen.
solo-reason-snap_wrong = Snapping the wrong card
solo-tip-snap_wrong = After each replacement or swap, go over your cards again by place.
solo-reason-snap_costly = Snapping a card worth keeping
solo-tip-snap_costly = A match isn’t always a gain. Ask what the snap does to the totals first.
solo-reason-pair_missed = Overlooking a pair
solo-tip-pair_missed = Equal cards can leave together, so look for a twin before you place a card.
solo-reason-set_wrong = Trading a set that wasn’t one
solo-tip-set_wrong = Trade cards together only when you have seen every one of them.
solo-reason-gift = Feeding a rival
solo-tip-gift = Before you discard, ask whether the next player can take that card or snap on it.
