## Remarks. $did and $better are whole sentences, from the sections below. Chances are percentages.

coach-sound = { $did } That left { $who } near { $chance }%.
coach-mistake = { $did } { $better }
coach-lapse =
    { WHO($who) ->
        [you] { $did } You had already seen the { $cards }. { $better }
       *[other] { $did } { $who } had already seen the { $cards }. { $better }
    }
coach-better = { $move } would have kept { $who } near { $best }%, not { $chance }%.
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] You drew { $card }, and your chances rose from { $before }% to { $after }%.
               *[no] You drew { $card }, and your chances fell from { $before }% to { $after }%.
            }
       *[other] { $rose ->
                [yes] { $who } drew { $card }, and their chances rose from { $before }% to { $after }%.
               *[no] { $who } drew { $card }, and their chances fell from { $before }% to { $after }%.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }, and your chances rose from { $before }% to { $after }%.
               *[no] { $did } { $news }, and your chances fell from { $before }% to { $after }%.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }, and { $who }’s chances rose from { $before }% to { $after }%.
               *[no] { $did } { $news }, and { $who }’s chances fell from { $before }% to { $after }%.
            }
    }
coach-ending =
    { $result ->
        [lucky] { $did } That left { $who } near { $chance }%, and yet { $winners } won with { $total }.
        [unlucky] { $did } That left { $who } near { $chance }%, but { $winners } won with { $total }.
       *[expected] { $did } That left { $who } near { $chance }%, and { $winners } won with { $total }.
    }
# A hint.
coach-advice = { FORM($move, "order") }. Your chance of winning is then about { $chance }%.
coach-assumptions = A move’s chance uses only what that player had seen by then, and assumes that they play on soundly against players who sometimes slip. The chart sees every hand, so its chances add up to 100%.

## What was played. $who is the player, or one of the first two messages.

coach-by-timeout = The clock, playing for { $who },
coach-by-stand_in = A stand-in, playing for { $who },
coach-did-draw =
    { WHO($who) ->
        [you] You drew.
       *[other] { $who } drew.
    }
coach-did-take =
    { WHO($who) ->
        [you] You took { $card } from the pile.
       *[other] { $who } took { $card } from the pile.
    }
coach-did-discard =
    { WHO($who) ->
        [you] You discarded { $card }.
       *[other] { $who } discarded { $card }.
    }
coach-did-replace =
    { WHO($who) ->
        [you] You replaced { $places } with { $card }.
       *[other] { $who } replaced { $places } with { $card }.
    }
coach-did-look =
    { WHO($who) ->
        [you] You looked at { $places }.
       *[other] { $who } looked at { $places }.
    }
coach-did-swap =
    { WHO($who) ->
        [you] You swapped { $places }.
       *[other] { $who } swapped { $places }.
    }
coach-did-skip =
    { WHO($who) ->
        [you] You skipped the power.
       *[other] { $who } skipped the power.
    }
coach-did-snap =
    { WHO($who) ->
        [you] You snapped { $places } on { $card }.
       *[other] { $who } snapped { $places } on { $card }.
    }
coach-did-give =
    { WHO($who) ->
        [you] You handed over { $places }.
       *[other] { $who } handed over { $places }.
    }
coach-did-not-snap =
    { WHO($who) ->
        [you] You let { $card } go by without snapping.
       *[other] { $who } let { $card } go by without snapping.
    }
coach-did-not-call =
    { WHO($who) ->
        [you] You didn’t call.
       *[other] { $who } didn’t call.
    }
coach-did-choose =
    { WHO($who) ->
        [you] You chose to look at { $places }.
       *[other] { $who } chose to look at { $places }.
    }
coach-called =
    { WHO($who) ->
        [you] You called on { $total }.
       *[other] { $who } called on { $total }.
    }
coach-called-over =
    { WHO($who) ->
        [you] You called on { $total }, over the limit of { $limit }.
       *[other] { $who } called on { $total }, over the limit of { $limit }.
    }
coach-called-blind =
    { WHO($who) ->
        [you] You called with { $cards }.
       *[other] { $who } called with { $cards }.
    }
coach-called-hopeless =
    { WHO($who) ->
        [you] You called with { $cards }: next to no chance of { $limit } or less.
       *[other] { $who } called with { $cards }: next to no chance of { $limit } or less.
    }
coach-called-gamble =
    { WHO($who) ->
        [you] You
       *[other] { $who }
    } called with { $cards }: about { $chance ->
        [8] an
        [11] an
        [18] an
        [80] an
        [81] an
        [82] an
        [83] an
        [84] an
        [85] an
        [86] an
        [87] an
        [88] an
        [89] an
       *[other] a
    } { $chance }% chance of { $limit } or less.
coach-unseen-cards =
    { $n ->
        [1] one card unseen
        [2] two cards unseen
        [3] three cards unseen
        [4] four cards unseen
       *[other] { $n } cards unseen
    }
coach-place-seen = { $place } ({ $card })
coach-place-unseen = { $place } (unseen)

## What happened next: the $news of coach-swing, which ends the sentence.

coach-news-swap =
    { WHO($who) ->
        [you] Then { $rival } swapped one of your cards
       *[other] Then { $rival } swapped one of { $who }’s cards
    }
coach-news-call = Then { $rival } called
coach-news-snap = Then { $rival } snapped
coach-news-penalty = Then { $rival } took a penalty
coach-news-look = The look showed { $cards }
coach-news-none = Play went on

## A better move: the value is for coach-better, and .order is for a hint.

coach-move-draw = Drawing
    .order = Draw
coach-move-take = Taking { $card } from the pile
    .order = Take { $card } from the pile
coach-move-call = Calling
    .order = Call Cabo
coach-move-discard = Discarding { $card }
    .order = Discard { $card }
coach-move-replace = Replacing { $places } with { $card }
    .order = Replace { $places } with { $card }
coach-move-look = Looking at { $places }
    .order = Look at { $places }
coach-move-swap = Swapping { $places }
    .order = Swap { $places }
coach-move-skip = Skipping the power
    .order = Skip the power
coach-move-snap = Snapping { $places }
    .order = Snap { $places }
coach-move-give = Handing over { $places }
    .order = Hand over { $places }
coach-move-no-snap = Not snapping
    .order = Don’t snap
coach-move-no-call = Not calling
    .order = Don’t call yet
coach-move-choose = Choosing { $places }
    .order = Any cards will do, so choose { $places }
coach-move-then-snap = { $move } and then snapping { $card }
    .order = { FORM($move, "order") } and then snap { $card }
