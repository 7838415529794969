"""Positions that would take an evening to reach, made by editing a real table's welcome."""

import json

from playwright.sync_api import expect

NAMES = [
    *("Ann", "Alexandra", "Alexander", "Maximiliane Oberhuberova", "Wolfgang Amadeus Wimmer"),
    *("Bo", "Christopher", "Christopher 2", "Dominique", "Esperanza", "Friederike", "Guillaume"),
    *("Hannelore", "Inmaculada", "Jean-Baptiste", "Konstantin"),
]
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
TURN = [{"do": "draw"}, {"do": "take"}, {"do": "call"}]


class Stage:
    """Ann's page at a table of bots. `show` reloads it on a position that stands still.

    The commands that the page sends go no further than `sent`.
    """

    def __init__(self, site, seats, rules="tamalou", **visit):
        self.ann = site.host(rules, seats - 1, {"relaxed": True}, True, **visit)
        self.edits = ()
        self.sent = []
        expect(self.ann.page.locator(".felt")).to_be_visible()
        self.direct(self.ann)

    def direct(self, visitor):
        """Gives the visitor's page the same positions, from when it is next loaded."""
        visitor.page.route_web_socket("**/api/**", self._relay)

    def show(self, *edits):
        self.edits = (with_long_names, *edits)
        self.ann.page.reload()
        expect(self.ann.page.locator(".own, .results")).to_be_visible()
        return self.ann

    def _relay(self, page):
        def edit(text):
            message = json.loads(text)
            if message["type"] == "welcome":
                for change in self.edits:
                    change(message)
            if message["type"] != "update":
                page.send(json.dumps(message))

        def note(text):
            self.sent.append(json.loads(text))
            if self.sent[-1]["type"] in ("hello", "ping"):
                server.send(text)

        server = page.connect_to_server()
        server.on_message(edit)
        page.on_message(note)


def with_long_names(welcome):
    for member, name in zip(welcome["table"]["members"], NAMES, strict=False):
        member["name"] = name


def long_hint():
    """With the longest kind of reason."""
    why = {
        "id": "coach-why-call-robbed",
        "args": {"often": {"id": "coach-often", "args": {"n": 4}}},
    }
    advice = {"id": "coach-advice", "args": {"move": "Draw"}}
    return {"action": {"do": "draw", "seat": 0}, "advice": advice, "why": why, "cards": []}


def in_play(offers=TURN, you=None, **board):
    """Ann's turn, with a queen on the pile. `you` and `board` are fields of the protocol's."""

    def edit(welcome):
        welcome["table"]["stage"] = "play"
        welcome["pace"] |= {"waiting": [0], "looking": [], "discard": 1}
        welcome["board"] |= {"phase": "turn", "actor": 0, "top": "QS", "pile": 5, **board}
        welcome["you"] |= {"look": None, "offers": list(offers), **(you or {})}

    return edit


def match_over(rounds, champions):
    """The last seat has just won the last round, and Ann has lost the match by a long way."""

    def edit(welcome):
        seats = range(len(welcome["table"]["seats"]))
        points = [3 if seat in champions else 5 + seat for seat in seats]
        points[0] = 38
        last = [*points[:-1], 0]
        played = [points] * (rounds - 1) + [last]
        welcome["table"] |= {
            "stage": "results",
            "round": rounds - 1,
            "sheet": {
                "points": played,
                "scores": [
                    [sum(row[seat] for row in played[: n + 1]) for seat in seats]
                    for n in range(rounds)
                ],
                "winners": champions,
            },
            "outcome": {
                "hands": [[RANKS[(seat + i) % 13] + "SHDC"[i] for i in range(4)] for seat in seats],
                "totals": [*points[:-1], 2],
                "winners": [seats[-1]],
                "reason": "call_won",
                "caller": seats[-1],
                "called_on": 4,
                "points": last,
            },
        }
        welcome["board"] |= {"phase": "over", "actor": None, "caller": seats[-1]}
        welcome["pace"] |= {"waiting": [0], "awaited": [welcome["you"]["member"]], "looking": []}
        welcome["you"] |= {"look": None, "offers": [], "may_ask": True}

    return edit
