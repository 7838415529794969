"""Every route that a host answers, under `/api/`. docs/ describes each for programs."""

from collections.abc import Awaitable, Callable
from typing import Final, NamedTuple

from cabo.host.routes import coach, forget, manners, pad, places, puzzles, quick, standings, tables
from cabo.host.service import Request


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Request], Awaitable[object]]
    """Returns what is to be sent as JSON, or a `Download`."""
    status: int = 200


ROUTES: Final = [
    Route("GET", "site", tables.site),
    Route("POST", "rules", tables.explain_rules),
    Route("POST", "tables", tables.create, 201),
    Route("GET", "tables/{code}", tables.info),
    Route("GET", "rounds/{id}", tables.finished_round),
    Route("POST", "tables/{code}/place", places.find),
    Route("POST", "tables/{code}/join", places.join, 201),
    Route("POST", "tables/{code}/move", places.move),
    Route("POST", "tables/{code}/ask", places.ask, 201),
    Route("POST", "tables/{code}/asked", places.check_request),
    Route("POST", "tables/{code}/withdraw", places.withdraw_request),
    Route("GET", "tables/{code}/standings", standings.standings),
    Route("GET", "tables/{code}/standings.csv", standings.spreadsheet),
    Route("GET", "tables/{code}/rounds", standings.rounds),
    Route("POST", "tables/{code}/report", manners.report, 201),
    Route("GET", "privacy", manners.privacy),
    Route("POST", "tables/{code}/hint", coach.hint),
    Route("POST", "forget", forget.forget),
    Route("POST", "replay", coach.replay),
    Route("POST", "review", coach.review),
    Route("POST", "example", coach.example),
    Route("POST", "quick", quick.seek),
    Route("POST", "quick/stop", quick.stop),
    Route("POST", "quick/rating", quick.rating),
    Route("POST", "tables/{code}/private", quick.go_private),
    Route("GET", "puzzles", puzzles.listing),
    Route("POST", "puzzles/question", puzzles.question),
    Route("POST", "puzzles/answer", puzzles.answer),
    Route("POST", "score", pad.score),
]
