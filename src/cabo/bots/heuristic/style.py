"""The tuned numbers of the heuristic. Unless noted, each is the worth of something in points."""


class Style:
    def __init__(self, numbers: dict[str, float]) -> None:
        # Placing a card
        self.curiosity = numbers["curiosity"]  # of knowing one more of your own cards
        self.shedding = numbers["shedding"]  # of holding one card fewer
        self.race = numbers["race"]  # the share of a snap's worth to count on
        self.pair = numbers["pair"]  # of making a pair
        self.pair_share = numbers["pair_share"]  # and the share of its points to add to that
        self.feeding = numbers["feeding"]  # the share of a rival's likely snap to fear
        self.feeding_card = numbers["feeding_card"]  # of a rival holding one card fewer
        self.arming = numbers["arming"]  # of holding a card that will bring a swap when thrown
        self.gift = numbers["gift"]  # the share of a low discard's use to the next player
        self.keeping = numbers["keeping"]  # the bias towards discarding what was drawn
        self.goal = numbers["goal"]  # the total to aim for, where calls have no limit
        self.finish = numbers["finish"]  # of reaching it
        self.last_finish = numbers["last_finish"]  # of getting under the caller, on the last turn
        # Taking the discard
        self.taking = numbers["taking"]  # what it must gain
        self.taking_share = numbers["taking_share"]  # and the share of a draw's saving on top
        self.last_taking = numbers["last_taking"]  # and more on the last turn
        # Powers
        self.peek = numbers["peek"]  # of a look at your own unknown card
        self.spy = numbers["spy"]  # of a look at a rival's
        self.swap_share = numbers["swap_share"]  # the share of a swap's gain to count on
        self.last_swap_share = numbers["last_swap_share"]  # the same, on the last turn
        self.swapping = numbers["swapping"]  # what a swap must gain
        self.swap_pair = numbers["swap_pair"]  # of getting a card that can soon be snapped
        self.sighted = numbers["sighted"]  # of looking before a swap
        self.spite = numbers["spite"]  # the worth of each point forced on the leader
        self.spite_rest = numbers["spite_rest"]  # on another rival
        self.spite_caller = numbers["spite_caller"]  # on the caller
        self.blinding = numbers["blinding"]  # of taking a card that its owner knew
        self.swap_doubt = numbers["swap_doubt"]  # the cost of getting an unknown card
        # Calling
        self.lead = numbers["lead"]  # the lead over the best rival that a call needs
        self.lead_total = numbers["lead_total"]  # more for each point held
        self.lead_cards = numbers["lead_cards"]  # for each card held
        self.lead_unknown = numbers["lead_unknown"]  # for each of them that is unknown
        self.lead_rival_cards = numbers["lead_rival_cards"]  # for each of the rival's cards
        self.lead_rival_worst = numbers["lead_rival_worst"]  # for each point of the worst of them
        self.lead_rival_blind = numbers["lead_rival_blind"]  # for each that the rival doesn't know
        self.lead_rival_armed = numbers["lead_rival_armed"]  # if one of them may bring a swap
        self.lead_pair = numbers["lead_pair"]  # if the hand has a pair, which would soon go
        self.lead_unsure = numbers["lead_unsure"]  # for each of the rival's cards that is unknown
        self.limit_doubt = numbers["limit_doubt"]  # the room under the limit for an unknown card
