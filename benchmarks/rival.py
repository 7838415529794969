"""A heuristic that shares no code with the built-in bots: a few thresholds and a perfect memory.

Nothing was tuned against it, so it shows how the levels fare against a style that is new to them.
"""

import cabo
from cabo.engine.actions import Position


class Threshold(cabo.Bot):
    unknown = 6.5
    """The points that it expects of a card that it hasn't seen."""
    curiosity = 4.0
    take_up_to = 3
    call_up_to = 6

    def worth(self, view: cabo.View, known: dict[Position, str], at: Position) -> float:
        if at in known:
            return self.points(view, known[at])
        return self.unknown + (self.curiosity if view.board.caller is None else 0)

    def snap(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action | None:
        known = self.recall(view, events)
        for action in view.legal_actions():
            card = known.get(action.at[0]) if action.do == "snap" else None
            if card and self.matches(view, card):
                return action
        return None

    def move(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action:
        known = self.recall(view, events)
        legal = [action for action in view.legal_actions() if action.do != "snap"]
        there = view.board.hands[view.seat]
        own = [(view.seat, slot) for slot in range(len(there)) if there[slot]]
        worst = max((self.worth(view, known, at) for at in own), default=0)
        total = sum(self.worth(view, known, at) for at in own)
        limit = view.rules.call_limit

        def gain(action: cabo.Action) -> float:
            worths = [self.worth(view, known, at) for at in action.at]
            mine = [at[0] == view.seat for at in action.at]
            if action.do == "call":
                return 100 if total <= (self.call_up_to if limit == "none" else limit) else -1
            if action.do == "take":
                top = self.points(view, view.board.top or "")
                return worst - top - 2 if top <= self.take_up_to else -1
            if action.do == "replace":
                return worths[0] - self.points(view, view.held or "")
            if action.do == "discard":
                twins = [at for at in own if known.get(at, "")[:-1] == (view.held or "")[:-1]]
                return 2 + self.worth(view, known, twins[0]) if twins else 0.5
            if action.do == "swap":
                return sum(w if m else -w for w, m in zip(worths, mine, strict=True)) * (
                    mine[0] != mine[1]
                )
            if action.do == "look":
                news = sum(at not in known for at in action.at)
                own_worth = sum(w for w, m in zip(worths, mine, strict=True) if m)
                return news + own_worth / 10 + 10 * (len(set(mine)) - 1)
            return worths[0] if action.do == "give" else 0

        return max(legal, key=gain)
