## A recorded game in words, and who won a round and why.

replay-players = { $players } play { $rules }.
replay-round = Round { $n }
replay-seat = Seat { $seat }
replay-dealt = { $who } is dealt { $cards }.
replay-see = { $who } saw { FORM($cards, "the") }.
replay-hand = { $who }: { $cards } = { $total }
replay-no-cards = no cards
replay-score = { $who } { $score }
replay-scores = Scores: { COMMAS($scores) }.
replay-unfinished = The record stops here, with the round unfinished.
# $why is one of the reasons below.
replay-verdict =
    { WHO($winners) ->
        [several] { $why } { $winners } win with { $total }.
       *[other] { $why } { $winners } wins with { $total }.
    }
replay-match =
    { WHO($winners) ->
        [several] { $winners } win the match.
       *[other] { $winners } wins the match.
    }
replay-emptied = { $caller } ran out of cards, which counts as a call. { $why }
replay-reason-lowest = Nobody called, so the lowest hand wins.
replay-reason-call_won = { $caller } called, and is lowest.
replay-reason-call_won_tie = { $caller } called, and a caller wins a tie.
replay-reason-call_shared = { $caller } called, and shares the tie.
replay-reason-call_lost_tie = { $caller } called, and a caller loses a tie.
replay-reason-call_beaten = { $caller } called, but isn’t lowest.
replay-reason-call_over_limit = { $caller } called on { $called_on }, which is over the limit.
replay-reason-forfeit = The winning hand was left to a bot, so it doesn’t count.
replay-reason-kamikaze = A kamikaze hand!
