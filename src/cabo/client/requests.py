"""Calls the server's HTTP routes. Every failure is a `TableError`."""

import os
from contextlib import suppress
from typing import Final, TypeVar

import aiohttp
import msgspec
from yarl import URL

from cabo.client.errors import TableError
from cabo.client.links import Link
from cabo.protocol import http
from cabo.protocol.options import Role
from cabo.record.text import plain
from cabo.words import msg

T = TypeVar("T")

TIMEOUT: Final = 10.0


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT))


async def new_table(site: URL, wanted: http.NewTable) -> Link:
    """Opens a table, and returns its host's private link."""
    ticket = await _request(site / "api" / "tables", http.Ticket, wanted)
    return Link(site, ticket.code, ticket.token)


async def take_seat(link: Link, name: str, role: Role, key: str | None = None) -> Link:
    """Joins, or with a private link takes over that seat. Returns the seat's new private link."""
    if link.token:
        ticket = await _request(link.api / "move", http.Ticket, http.MoveSeat(link.token))
        if key:
            with suppress(TableError):  # the old link is used up, so the new one mustn't be lost
                await _request(
                    link.api / "place", http.FoundPlace, http.FindPlace(key, ticket.token)
                )
    else:
        who = http.Join(name, role, key=link.key or key)
        ticket = await _request(link.api / "join", http.Ticket, who)
    return Link(link.site, ticket.code, ticket.token)


async def finished_round(site: URL, id: str) -> http.FinishedRound:
    return await _request(site / "api" / "rounds" / id, http.FinishedRound)


async def _request(url: URL, kind: type[T], body: object = None) -> T:
    method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
    headers = {"Content-Type": "application/json"}
    where = str(url.origin())
    try:
        async with session() as web, web.request(method, url, data=data, headers=headers) as reply:
            answer = await reply.read()
        if reply.ok:
            return msgspec.json.decode(answer, type=kind)
        problem = msgspec.json.decode(answer, type=http.Problem)
        raise TableError(plain(problem.message), says=problem.says)
    except msgspec.DecodeError:
        says = msg("cli-client-not-cabo", site=where, status=reply.status)
        raise TableError(says=says) from None
    except TimeoutError:
        raise TableError(says=msg("cli-client-no-answer", site=where, seconds=TIMEOUT)) from None
    except aiohttp.ClientError as error:
        plain_cause = isinstance(error, OSError) and not isinstance(error, aiohttp.ClientSSLError)
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if plain_cause and number > 0 else error
        says = msg("cli-client-unreachable", site=where, cause=str(cause))
        raise TableError(says=says) from None
