"""A host's dealings with its operator: bans, reports, and requests to be forgotten."""

from cabo.host.room import Room
from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import Member
from cabo.table.running.broadcaster import Connection
from cabo.table.table import Table


class Moderation:
    """That of a host with no operator, such as a browser. A server's is in `cabo.admin`."""

    def check_ban(self, address: str, *key_hashes: str | None) -> None:
        """Raises a `Dismissal` if the address or any of the keys is banned."""

    def arrived(self, connection: Connection, room: Room, member: int, address: str) -> None:
        """A member has connected, until `left` is called."""

    def left(self, connection: Connection) -> None:
        """The connection has ended."""

    async def report(self, table: Table, reporter: Member, reported: Member, reason: str) -> bool:
        """Stores a report, with what the reported member has said. False if it can't be taken."""
        raise _no_operator()

    async def forget(self, key_hash: str) -> int:
        """Erases a person's names and chat, and returns the number of tables that had any."""
        raise _no_operator()


def _no_operator() -> Refusal:
    return Refusal("bad_request", "Only a server has this route.", 404)
