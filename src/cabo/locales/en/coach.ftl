## Remarks. $did and $why are whole sentences, from the sections below.

coach-explained = { $did } { $move } was better. { $why }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] You drew { $card }, and your chances rose.
               *[no] You drew { $card }, and your chances fell.
            }
       *[other] { $rose ->
                [yes] { $who } drew { $card }, and their chances rose.
               *[no] { $who } drew { $card }, and their chances fell.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }, and your chances rose.
               *[no] { $did } { $news }, and your chances fell.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }, and { $who }’s chances rose.
               *[no] { $did } { $news }, and { $who }’s chances fell.
            }
    }
coach-ending =
    { $result ->
        [lucky] { $did } The odds were against it, and yet { $winners } won with { $total }.
        [unlucky] { $did } The odds were good, but { $winners } won with { $total }.
       *[expected] { $did } As was likely, { $winners } won with { $total }.
    }
coach-advice = { FORM($move, "order") }.
coach-label = { $move }
coach-assumptions = A move’s chance uses only what that player had seen by then, and assumes that everyone plays on in the style that they have shown, slips included. The chart sees every hand, so its chances add up to 100%. Every chance is for this round: a match’s scores play no part.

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
coach-called-blind =
    { WHO($who) ->
        [you] You called with { $cards }.
       *[other] { $who } called with { $cards }.
    }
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

## A better move: the value is for coach-explained and a lesson's picture, and .order is for a hint.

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
coach-move-no-swap = Not swapping
    .order = Don’t swap
coach-move-no-snap = Not snapping
    .order = Don’t snap
coach-move-no-call = Not calling
    .order = Don’t call yet
coach-move-choose = Choosing { $places }
    .order = Any cards will do, so choose { $places }

## Why one move beats another. $often is coach-often, and $hand a rival's. A hint says these too.

coach-hand =
    { WHO($who) ->
        [you] your hand
       *[other] { $who }’s hand
    }
coach-often =
    { $n ->
        [0] now and then
        [1] once in 10
        [10] nearly every time
       *[other] { $n } times in 10
    }
coach-price = { $why } That is worth giving up { FORM($card, "the") } for.
coach-why-set-wrong = Only equal cards can go together, and these mostly turn out not to be.
coach-why-set-unequal = Only equal cards can go together, and { FORM($card, "the") } doesn’t match { FORM($twin, "the") }.
coach-why-misuse = The power doesn’t allow that, and a misuse is penalised.
coach-why-snap-guess = { CAP($place) } is unseen, and { $often } it fails to match { FORM($twin, "the") }.
coach-why-snap-wrong = { CAP(FORM($card, "the")) } doesn’t match { FORM($twin, "the") }, so the snap fails.
coach-why-snap-costly = { CAP(FORM($card, "the")) } counts { $points }, so a snap takes nothing off the hand.
coach-why-call-over-seen = The cards already seen come to { $total }, and a call on more than { $limit } always fails.
coach-why-call-over-limit = A call on more than { $limit } always fails, and with what is unseen the hand is over that { $often }.
coach-why-call-behind = The call loses to a hand that is already as low, or lower, { $often }.
coach-why-call-overtaken = A call gives everyone one more turn, and { $often } the lead is lost in that lap.
coach-why-call-robbed = A call gives everyone one more turn, and { $often } it is lost after a rival takes a card from the hand.
coach-why-ahead = The hand is the lowest at the table { $often }, and each lap without a call lets the others catch up.
coach-why-snap = { CAP(FORM($card, "the")) } can be snapped on { FORM($twin, "the") }, which leaves fewer cards.
coach-why-set = { CAP(FORM($card, "the")) } can go together with { FORM($twin, "the") }, which leaves fewer cards.
coach-why-take = Taking { FORM($card, "the") } lowers the hand by about { $taken }, and a draw by { $drawn } on average.
coach-why-take-nothing = Taking { FORM($card, "the") } doesn’t lower the hand, and it costs the draw.
coach-why-draw-brings = A draw brings a power or a snap { $often }.
coach-why-low = { CAP(FORM($card, "the")) } is worth { $n } less than { FORM($twin, "the") } that would take its place.
coach-why-low-blind = Giving up { FORM($card, "the") } for an unseen card raises the hand by { $n } on average.
coach-why-blind = { CAP($place) } is unseen, but giving it up raises the hand by { $n } on average.
coach-why-high = { CAP(FORM($card, "the")) } is the card to lose: the hand is then about { $n } lower than otherwise.
coach-why-unseen-high = { CAP($place) } is unseen, and losing it leaves the hand { $n } lower on average than otherwise.
coach-why-better = { CAP(FORM($card, "the")) } is the card to have: the hand is then about { $n } lower than otherwise.
coach-why-better-unseen = { CAP($place) } is probably the card to have: the hand is then { $n } lower on average than otherwise.
coach-why-taken = If { FORM($card, "the") } goes on the pile, a rival picks it up { $often }.
coach-why-fed = If { FORM($card, "the") } goes on the pile, a rival snaps on it { $often }.
coach-why-power = Throwing { FORM($card, "the") } brings its power.
coach-why-unseen =
    { $snaps ->
        [0] { CAP($place) } is unseen, so it can’t be counted on.
       *[1] { CAP($place) } is unseen, so it can’t be snapped or counted on.
    }
coach-why-unseen-first = { coach-why-unseen } { CAP(FORM($twin, "the")) } can wait: it is gone by the end { $often }.
coach-why-unseen-swap = Swapping for { $place } brings an unseen card into the hand, which then can’t be counted on.
coach-why-look = { CAP($place) } is unseen, so a look at it shows something new.
coach-why-rival = { CAP($hand) } can be left about { $n } higher. Otherwise it ends up ahead { $often }.
coach-why-robbed = If { FORM($card, "the") } is in the hand, a rival takes it away { $often }.
coach-why-pair = { CAP(FORM($card, "the")) } makes a pair with { FORM($twin, "the") }, and later goes with a match { $often }.
coach-why-live = { CAP(FORM($card, "the")) } is easier to be rid of later than { FORM($twin, "the") }: it goes with a match { $often }.
coach-why-live-blind = { CAP(FORM($card, "the")) } is easier to be rid of later than an unseen card: it goes with a match { $often }.
coach-why-dead = { CAP(FORM($card, "the")) } is harder to be rid of later than { FORM($twin, "the") }: it is still there at the end { $often }.
coach-why-worse = { $move } is worse. { $why }
coach-why-calls = The better move leaves the hand ready to call on at the next chance, { $often }.
coach-why-gamble = It is the last turn, and about { $total } mostly loses. A gamble gets lower { $often }.
coach-why-close = The next best is much the same. { $move } would do too.
coach-why-less-often = { $move } wins less often.
coach-why-all-seen = Every card that the power could show has been seen.
coach-why-no-match = No card that you have seen is worth snapping on this one.

## A lesson's title, for each reason

coach-title-high_card_kept = Lose the high card
coach-title-low_card_lost = Hold on to the lower card
coach-title-blind_replace = An unseen card may be a good one
coach-title-unseen_card_kept = Deal with the unseen card
coach-title-dead_card_kept = Keep the card that can leave
coach-title-card_exposed = Mind what can be stolen
coach-title-power_wasted = Get more from a power
coach-title-poor_swap = Make the swap count
coach-title-discard_left = The pile had a good card
coach-title-poor_take = A draw offers more
coach-title-early_call = Too soon to call
coach-title-late_call = Call while ahead
coach-title-snap_missed = There was a snap to be had
coach-title-snap_guessed = Don’t snap on a guess
coach-title-snap_wrong = That card was no match
coach-title-snap_costly = Not every snap pays
coach-title-pair_missed = Equal cards leave together
coach-title-set_wrong = Be sure of a set
coach-title-gift = Don’t feed a rival

## A way of losing, on a bar of the lesson's picture

coach-stuck-with = stuck with { $card }
coach-loss-stuck = card never shed
coach-loss-blind = card unseen
coach-loss-robbed = robbed
coach-loss-over_limit = over the limit
coach-loss-behind = never caught up
coach-loss-overtaken = overtaken
coach-loss-taken = discard taken
coach-loss-fed = rival snapped
