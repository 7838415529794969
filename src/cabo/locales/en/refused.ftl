## What a table refuses

refused-stale = The table has moved on.
refused-not-saved = The server couldn’t save that, so nothing has changed. Please try again.
refused-screen = A screen only watches.
refused-not-in-next-round = Only those in the next round can ask for it.
refused-no-aid = The host hasn’t allowed the memory aid.
refused-host-only = Only the host can do that.
refused-not-playing = { $name } isn’t playing.
refused-rules-in-lobby = The rules can be changed in the lobby.
refused-nothing-to-pause = There is no game to pause.
refused-already-left = They have already left the table.
refused-two-players = Cabo needs two players: wait for a friend, or add a bot.

## During a round

refused-watching = You are watching this game.
refused-stand-in = A bot is playing for you: take your seat back first.
refused-paused = The game is paused.
refused-not-ready = Not everyone is ready yet.
refused-choose-first = First choose the cards that you want to see.
refused-too-late = Too late: no penalty.
refused-call-too-late = Too late to call. Next time, you can call before you finish your move.
refused-call-made = Too late: your call has been made.
refused-card-moved = That card has just moved: no penalty.
refused-follow-the-tip = For this lesson, follow the tip.
refused-top-changed = The top discard has changed, so choose again.

## At the door

refused-no-name = Please give a name.
refused-long-name = A name can have { $most } characters at most.
refused-no-such-name = Nobody at this table has that name.
refused-seats-taken = All { $seats } seats are taken.
refused-locked = The host has locked this table.
refused-watchers = This table already has { $watchers } people watching.
refused-link-used = That private link has been used, or its seat is gone.
refused-no-table = There is no table with that code.
refused-no-round = No finished round has that link. It may have expired.
refused-no-tutorial = There is no tutorial for '{ $name }'.
refused-no-such-position = The record has no such round or seat.
refused-cannot-go-on = Play can’t go on from that action.
refused-already-over = The round is already over at that point.
refused-too-many =
    { $what ->
        [new-tables] Too many new tables from your network. Wait a minute, then try again.
        [joins] Too many joins from your network. Wait a minute, then try again.
        [seat-requests] Too many requests for a seat from your network. Wait a minute, then try again.
        [wrong-codes] Too many wrong table codes from your network. Wait a minute, then try again.
        [forgets] Too many requests to be forgotten from your network. Wait a minute, then try again.
        [standings] Too many looks at the standings from your network. Wait a minute, then try again.
        [hints] Too many hints from your network. Wait a minute, then try again.
        [puzzles] Too many puzzles from your network. Wait a minute, then try again.
        [searches] Too many people on your network are looking for a game. Wait a minute, then try again.
       *[reviews] Too many reviews from your network. Wait a minute, then try again.
    }

## The ladder, the daily deal and the standings

refused-unaided = The ladder and the daily deal are played without hints or the memory aid.
refused-no-rung = The ladder’s rungs are numbered from 1 to { $rungs }.
refused-members-only = This table is locked, so only its members can see the standings.
refused-founder-only = Only the player who made this table can do that.
refused-waiting-room = The host must let you in to this table.
refused-many-requests = Too many people are asking to be let in. Try again in a few minutes.
