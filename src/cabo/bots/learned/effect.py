"""What a move would do to the seat's hand, as far as the seat can tell."""

from cabo.bots.knowledge.world import Move
from cabo.bots.learned.picture import Picture, Spot
from cabo.engine.cards import Card


class Effect:
    """Values are in quarters of a point. A look before a swap is taken for that swap."""

    def __init__(self, picture: Picture, move: Move) -> None:
        state, own, seat = picture.state, picture.own, picture.seat
        do, at = move
        # The cards that it names. `mine` is the seat's own, unless both are other people's.
        mine: Spot | None = None
        other: Spot | None = None
        for position in at[:1] if do == "replace" else at:
            spot = picture.spot_at(position)
            if mine is None and (spot.owner == seat or other is not None):
                mine = spot
            else:
                other = spot
        if do == "take" and own.spots:
            mine = own.spots[0]
        self.mine, self.other = mine, other
        # The faces that would leave the seat and come to it, where they are known.
        thrown = picture.held if do == "discard" else None if mine is None else mine.card
        gained = None if other is None else other.card
        if do == "replace" or do == "take":
            gained = state.pile[-1] if do == "take" else picture.held
        self.thrown: Card | None = thrown
        self.gained: Card | None = gained
        self.saved = 0
        if mine is not None and (other is not None or do != "look"):
            coming = 0 if gained is None else 4 * gained.points
            self.saved = mine.value - (coming if other is None else other.value)
        # The twins that would follow the thrown card, by a snap or as a set.
        self.shed, self.twins = 0, 0
        if thrown is not None and (do == "discard" or do == "replace" or do == "take"):
            several = state.book.everyone_snaps or state.book.chain_snaps or len(at) > 1
            for spot in own.spots if state.book.snapping or len(at) > 1 else []:
                twin = spot is not mine and spot.card is not None and spot.card.rank == thrown.rank
                if twin and (several or not self.twins):
                    self.shed, self.twins = self.shed + spot.value, self.twins + 1
        aimed = other is not None and other.owner != seat
        self.rival = picture.hands[other.owner] if other and aimed else picture.rivals[0]
        traded = mine is not None and other is not None and mine.owner != other.owner
        moved = self.saved
        if (mine is not None and mine.owner != seat) or (do == "look" and not traded):
            moved = 0
        self.total, least = own.total - moved - self.shed, 1000
        for hand in picture.rivals:
            least = min(least, hand.total + (moved if traded and hand is self.rival else 0))
        self.lead = least - self.total
        self.blind = own.blind - int(mine is not None and mine.card is None and do != "swap")
