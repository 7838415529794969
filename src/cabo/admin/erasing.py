"""Rewrites a log's entries without one person's names and chat. Each still does what it did."""

from collections.abc import Iterable
from itertools import count
from typing import Any, Final

import msgspec

from cabo.admin.people import People, Traces
from cabo.store.base import DatedRow

# Names are stored as text, so this one has to do in every language.
ANONYMOUS: Final = "Anon"

Json = dict[str, Any]


def erased(rows: Iterable[DatedRow], people: People, theirs: Traces) -> dict[int, bytes]:
    """The new body of each entry that changes, by `seq`."""
    eraser, changed = _Eraser(people, theirs), {}
    for seq, body, _, _ in rows:
        # As plain JSON, since today's types would drop the fields of an older format.
        try:
            before, after = msgspec.json.decode(body), msgspec.json.decode(body)
            eraser.erase(after)
        except (ValueError, LookupError, TypeError):
            if eraser.finds_any(body):
                changed[seq] = b""
        else:
            if after != before:
                changed[seq] = msgspec.json.encode(after)
    return changed


class _Eraser:
    def __init__(self, people: People, theirs: Traces) -> None:
        self._theirs = theirs
        self._names = {name for _, name in theirs.names}
        taken = {name.casefold() for _, name in people.names() - theirs.names}
        numbered = (f"{ANONYMOUS} {number}" for number in count(1))
        self._anonymous = next(name for name in numbered if name.casefold() not in taken)
        self._titles = {
            title
            for title in theirs.titles
            if any(name.casefold() in title.casefold() for name in self._names)
        }
        self._seats_by_mark: dict[str, list[int]] = {}

    def erase(self, entry: Json) -> None:
        match entry["is"]:
            case "checkpoint":
                self._checkpoint(entry)
            case "joined":
                self._rename(entry["member"], "id")
            case "admitted" if entry.get("joined"):
                self._rename(entry["joined"]["member"], "id")
            case "asked":
                self._request(entry["request"])
            case "renamed":
                self._rename(entry, "member")
            case "kept":
                self._retitle(entry)
            case "said" if self._said(entry):
                del entry["text"]

    def finds_any(self, damaged: bytes) -> bool:
        texts = self._names | {text for _, text in self._theirs.lines}
        return any(msgspec.json.encode(text)[:-1] in damaged for text in texts)

    def _checkpoint(self, entry: Json) -> None:
        for member in (*entry["members"], *entry.get("former", ())):
            self._rename(member, "id")
        if "chat" in entry:
            entry["chat"] = [line for line in entry["chat"] if not self._said(line)]
            for line in entry["chat"]:
                self._rename(line, "member")
        for request in entry.get("seat_requests", ()):
            self._request(request)
        if game := entry.get("game"):
            self._seats_by_mark[entry["mark"]] = game["seats"]
        if last := entry.get("last"):
            seats = self._seats_by_mark.get(last["review"])
            for seat, name in enumerate(last["names"]):
                if (seats[seat], name) in self._theirs.names if seats else name in self._names:
                    last["names"][seat] = self._anonymous
        # These hold a name, and nothing else that says whose it was.
        farewells = ((farewell, "by") for farewell in entry.get("retired", {}).values())
        for holder, field in ((entry, "ended_by"), *farewells):
            if holder.get(field) in self._names:
                holder[field] = self._anonymous
        self._retitle(entry)

    def _rename(self, named: Json, id_field: str) -> None:
        if (named[id_field], named["name"]) in self._theirs.names:
            named["name"] = self._anonymous

    def _request(self, request: Json) -> None:
        if request.get("name") and request["id"] in self._theirs.requests:
            request["name"] = self._anonymous

    def _said(self, line: Json) -> bool:
        member, text = line["member"], line.get("text")
        return bool(text) and (member in self._theirs.seats or (member, text) in self._theirs.lines)

    def _retitle(self, entry: Json) -> None:
        if entry.get("title") in self._titles:
            entry["title"] = self._anonymous
