## The heading. $who is a list of winners, with the reader first.

results-wins =
    { WHO($who) ->
        [you] You win with { $total }
        [you-and-others] { CAP($who) } win with { $total }
        [several] { $who } win with { $total }
       *[other] { $who } wins with { $total }
    }
results-wins-round =
    { WHO($who) ->
        [you] You win the round with { $total }
        [you-and-others] { CAP($who) } win the round with { $total }
        [several] { $who } win the round with { $total }
       *[other] { $who } wins the round with { $total }
    }
results-wins-match =
    { WHO($who) ->
        [you] You win the match
        [you-and-others] { CAP($who) } win the match
        [several] { $who } win the match
       *[other] { $who } wins the match
    }
results-last-round = { CAP($who) } won the last round with { $total }.
# The heading as a screen reader says it, with a stop before what follows.
results-heading-spoken = { $heading }.

## Why. A call takes two sentences: what the caller had, and then how it went.

results-called =
    { WHO($caller) ->
        [you] You called Cabo on { $on }.
       *[other] { $caller } called Cabo on { $on }.
    }
results-emptied =
    { WHO($caller) ->
        [you] Your empty hand called Cabo for you.
       *[other] { $caller }’s empty hand called Cabo.
    }
results-emptied-and-ended =
    { WHO($caller) ->
        [you] Your empty hand called Cabo for you, and you ended on { $total }.
       *[other] { $caller }’s empty hand called Cabo and ended on { $total }.
    }
results-called-and-ended =
    { WHO($caller) ->
        [you] You called Cabo on { $on } and ended on { $total }.
       *[other] { $caller } called Cabo on { $on } and ended on { $total }.
    }
# $rival has the best of the other hands, worth $total.
results-reason-call_won = { CAP($rival) } came closest with { $total }.
results-reason-call_won_tie = { CAP($rival) } had { $total } too. The caller wins a tie.
results-reason-call_shared = { CAP($rival) } had { $total } too. A tie is shared.
results-reason-call_lost_tie = { CAP($rival) } had { $total } too. The caller loses a tie.
results-reason-call_beaten = But { $rival } had less.
results-reason-call_over_limit = The call was over the limit of { $limit }, so the lowest of the others wins.
results-reason-lowest = Nobody called, so the lowest hand wins.
results-reason-forfeit = The winning hand was left to a bot, so it doesn’t count.
results-reason-kamikaze = Kamikaze! The worst possible hand takes the round.

## Why a score isn’t simply the sum of the hand

results-free = { CAP($who) } scored 0 for winning.
results-failed-call = { CAP($who) } got +{ $extra } for the failed call.
results-kamikaze = Everyone else scored { $points }.
results-halved = { CAP($who) } hit exactly { $limit }, which is halved to { $score }.
results-goal-rounds =
    { $rounds ->
        [one] The lowest score after { $rounds } round wins the match.
       *[other] The lowest score after { $rounds } rounds wins the match.
    }
results-goal-points = The lowest score wins once someone passes { $limit }.

## The standings

results-hand = Hand
results-hands = Everyone’s hand
results-wins-so-far =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
results-standings = After round { $round }
results-place = Your score: { $score }, place { $place } of { $of }.
results-waiting =
    { $players ->
        [one] Waiting for { $players } player
       *[other] Waiting for { $players } players
    }

## The score sheet

results-sheet = Score sheet
results-player = Player
# A column’s heading, with room for five letters.
results-total = Total
# A column’s heading, with room for three.
results-round = R{ $round }
results-rounds-shown = Rounds { $from }–{ $to }
results-earlier = Earlier rounds
results-later = Later rounds
results-halved-to = halved to { $score }
results-halved-key = An arrow shows a score that hit the limit exactly and was halved.
results-winner = Winner
results-chart = Running totals, round by round. The score sheet has the figures.
