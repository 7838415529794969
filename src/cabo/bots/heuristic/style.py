"""The tuned numbers of the heuristic. Unless noted, each is the worth of something in points."""

from dataclasses import dataclass


@dataclass
class Style:
    # Placing a card
    curiosity: float  # of knowing one more of your own cards
    shedding: float  # of holding one card fewer
    race: float  # the share of a snap's worth to count on
    pair: float  # of making a pair
    pair_share: float  # and the share of its points to add to that
    feeding: float  # the share of a rival's likely snap to fear
    feeding_card: float  # of a rival holding one card fewer
    arming: float  # of holding a card that will bring a swap when thrown
    gift: float  # the share of a low discard's use to the next player
    keeping: float  # the bias towards discarding what was drawn
    goal: float  # the total to aim for, where calls have no limit
    finish: float  # of reaching it
    last_finish: float  # of getting under the caller, on the last turn
    # Taking the discard
    taking: float  # what it must gain
    taking_share: float  # and the share of a draw's saving on top
    last_taking: float  # and more on the last turn
    # Powers
    peek: float  # of a look at your own unknown card
    spy: float  # of a look at a rival's
    swap_share: float  # the share of a swap's gain to count on
    last_swap_share: float  # the same, on the last turn
    swapping: float  # what a swap must gain
    swap_pair: float  # of getting a card that can soon be snapped
    sighted: float  # of looking before a swap
    spite: float  # the worth of each point forced on the leader
    spite_rest: float  # on another rival
    spite_caller: float  # on the caller
    blinding: float  # of taking a card that its owner knew
    swap_doubt: float  # the cost of getting an unknown card
    # Calling
    lead: float  # the lead over the best rival that a call needs
    lead_total: float  # more for each point held
    lead_cards: float  # for each card held
    lead_unknown: float  # for each of them that is unknown
    lead_rival_cards: float  # for each of the rival's cards
    lead_rival_worst: float  # for each point of the worst of them
    lead_rival_blind: float  # for each that the rival doesn't know
    lead_rival_armed: float  # if one of them may bring a swap
    lead_pair: float  # if the hand has a pair, which would soon go
    lead_unsure: float  # for each of the rival's cards that is unknown
    limit_doubt: float  # the room under the limit for an unknown card
