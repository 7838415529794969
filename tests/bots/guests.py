"""Bots such as people write, for the arena to load by name."""

import cabo


class Snapper(cabo.Bot):
    def snap(self, view, events):
        for at, card in self.recall(view, events).items():
            if at[0] == view.seat and self.matches(view, card) and self.points(view, card) > 0:
                return cabo.Action("snap", view.seat, (at,))
        return None

    def move(self, view, events):
        print("thinking")
        return view.legal_actions()[0]


class Stubborn(cabo.Bot):
    def move(self, view, events):
        return view.legal_actions()[0]


class Crasher(Stubborn):
    def move(self, view, events):
        return 1 / 0 if view.held else super().move(view, events)


class Cheat(cabo.Bot):
    def move(self, view, events):
        return cabo.Action("discard", view.seat)


class Unfinished(cabo.Bot):
    pass
