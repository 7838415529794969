## The replay

review-title = Review
review-percent = { $n }%
review-round = Round
review-round-number = Round { $n }
review-back = Back to table
review-dealt = The cards are dealt.
review-unfinished = The record stops here.
review-transport = Replay
review-previous = Previous move
review-next = Next move
review-play = Play
review-pause = Pause
review-position = Move
review-step = Move { $n } of { $all }
review-viewpoint = Viewpoint
review-all-cards = All cards
review-as-known = As { $who } knew it
review-try = Try from here
review-try-again = Try it again
review-try-again-as = Try it as { $name }
review-try-as = Try from here as { $name }
review-keys = ← and → step, Space plays, Home and End jump, V changes the viewpoint.

## Lessons

review-to-lesson = Back to lesson
review-whole-round = The whole round
review-whose = Whose lessons
review-lesson = Lesson
review-lesson-of = { $n } of { $all }
review-drawn = Drawn
review-taken = Taken
review-worse-move = Worse move
review-better-move = Better move
review-wins = wins { $share }
# Spoken after review-wins. $ending is a word or two, such as “robbed”.
review-ends = , { $ending }: { $share }
review-endings = How imagined rounds end after each move
review-made = played
review-won = won
review-lost = lost
review-lost-otherwise = other losses
review-show-me = Show me
review-real-table = The real table
review-imagined = Imagined.
review-imagined-note = One typical way it goes, with the unseen cards dealt afresh.
review-which-move = Which move is played on
review-to-end = Skip to the end
review-now-better = Now the better one
review-seen = Done
review-flawless = No costly mistakes
review-flawless-note =
    { WHO($who) ->
        [you] { $n ->
                [one] The coach weighed your one decision, and found nothing clearly better.
               *[other] The coach weighed your { $n } decisions, and found nothing clearly better.
            }
       *[other] { $n ->
                [one] The coach weighed { $who }’s one decision, and found nothing clearly better.
               *[other] The coach weighed { $who }’s { $n } decisions, and found nothing clearly better.
            }
    }
review-no-decisions = No decision to judge

## The coach

review-coach = Coach
review-thinking = The coach is weighing each move…
review-up-next =
    { $verdict ->
        [inaccuracy] Next, an inaccuracy:
        [blunder] Next, a blunder:
       *[good] Next:
    }
review-chances = Winning chances
review-chart = Each player’s chance of winning, move by move. Step through the round for the figures.
review-chart-key = Whose line stands out
review-no-mistakes = no mistakes
review-verdict =
    { $verdict ->
        [inaccuracy] Inaccuracy
       *[blunder] Blunder
    }
review-cause-memory = Lapse of memory
review-cause-choice = Poor choice
review-cause-bad_luck = Bad luck
review-cause-good_luck = Good luck
review-cause-sound = Sound play

## Sharing and opening

review-share = Share or download
review-link = Link to this round
review-kept =
    Anyone with the link can watch this round. It gives no seat at the table, and is kept until the table has been idle for { $days ->
        [one] { $days } day.
       *[other] { $days } days.
    }
review-download = Download the record
review-open-help = Choose a game that was downloaded from a review, to replay it with the coach.
review-choose = Choose a file

## Your games

review-games-wins = Rounds won
review-games-calls = Calls made good
review-games-snaps = Snap accuracy
review-games-out-of = { $some } of { $all }
review-games-result =
    { $won ->
        [yes] Won
       *[no] Lost
    }
review-games-score =
    { $won ->
        [yes] Won { $own } to { $best }
       *[no] Lost { $own } to { $best }
    }
review-games-with =
    { $won ->
        [yes] Won with { $own }
       *[no] Lost with { $own }
    }
review-games-why =
    { $reason ->
        [call_over_limit] { $result } (call over the limit)
        [call_lost_tie] { $result } (the caller loses a tie)
        [call_won_tie] { $result } (the caller wins a tie)
        [kamikaze] { $result } (kamikaze)
       *[shared] { $result } (a tie)
    }
review-games-against = against { $rivals }
review-games-others = { $n } others
review-games-practice = Practice
review-games-review = Review
review-games-all = Show all { $n }

## What can go wrong

review-bad-link = That is not the link of a round. Check that it was copied whole.
review-not-a-record = That file is not a record of a Cabo game. Choose one that was downloaded from a review: its name ends in .json.
review-damaged = That record can’t be read. It may be damaged or cut short, or come from a newer Cabo. Try downloading it again.
review-newer = That record was made by a newer Cabo than this one.
review-no-round = That record has no round to show.
review-illegal-move = Move { $n } in that record is against the rules, so the round can’t be replayed.
review-too-long = That round has over { $most } moves, which is too many to show here. The command “cabo review” can read it.
review-too-slow = This round takes the coach too long. Download it, and use the command “cabo review”.
review-busy = The coach is busy with other rounds. Try again in a minute.
review-failed = The coach couldn’t finish that. Try again.
review-hint-no-seat = Hints are for someone who is playing at this table.
review-hint-bots-only = Hints are only for games against bots.
review-hint-not-now = You have nothing to decide just now.
