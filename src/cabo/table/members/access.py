"""Hashes of tokens and player keys, and the table's record of who may come back or asks to."""

from hashlib import sha256
from typing import Final

from msgspec.structs import replace

from cabo.protocol.messages import Farewell
from cabo.table.log.entries import Checkpoint, Holder, Member, SeatRequest

RETIRED_KEPT: Final = 20
EARLIER_HOLDERS_KEPT: Final = 8
FORMER_MEMBERS_KEPT: Final = 100


def token_hash(secret: str) -> str:
    """What the log stores in place of a token or a player key."""
    return sha256(secret.encode()).hexdigest()


def key_hash(key: str | None) -> str | None:
    return token_hash(key) if key else None


def person_tag(member: Member) -> str | None:
    """Enough of the key's hash to know a stranger again. It opens nothing."""
    return member.key_hash and member.key_hash[:12]


class Access:
    """Open seat requests, retired secrets, and former members."""

    def __init__(self) -> None:
        self.requests: dict[int, SeatRequest] = {}
        """By their ids, the oldest first."""
        self.asked_at: dict[int, float] = {}
        self.retired: dict[str, Farewell] = {}
        """Why each secret stopped working, by hash, for a device that was offline then."""
        self.former: dict[int, Member] = {}
        """Those who have left, by id, so that they can come back as themselves."""

    def restore(self, checkpoint: Checkpoint, now: float) -> None:
        self.requests = {request.id: request for request in checkpoint.seat_requests}
        self.asked_at = {id: self.asked_at.get(id, now) for id in self.requests}
        self.retired = checkpoint.retired.copy()
        self.former = {}
        for member in checkpoint.former:
            self.remember(member, checkpoint.founder)

    def ask(self, request: SeatRequest, now: float) -> None:
        """Opens a request, and closes any earlier one by the same player key."""
        for older in list(self.requests.values()):
            if request.key_hash and older.key_hash == request.key_hash:
                self.close_request(older.id)
        self.requests[request.id] = request
        self.asked_at[request.id] = now

    def requests_for(self, member: int) -> list[SeatRequest]:
        return [request for request in self.requests.values() if request.member == member]

    def close_request(self, id: int) -> None:
        del self.requests[id], self.asked_at[id]

    def close_requests_for(self, member: int) -> None:
        for request in self.requests_for(member):
            self.close_request(request.id)

    def retire(self, member: Member, farewell: Farewell) -> None:
        """Notes why the member's present token and key are about to stop working.

        Their holder can no longer give this place up in exchange for another.
        """
        for id, request in self.requests.items():
            if request.spare == member.id:
                self.requests[id] = replace(request, spare=None)
        for hashed in filter(None, (member.token_hash, member.key_hash)):
            self.retired.pop(hashed, None)
            self.retired[hashed] = farewell
        while len(self.retired) > RETIRED_KEPT:
            del self.retired[next(iter(self.retired))]

    def remember(self, member: Member, founder: int | None) -> None:
        """Records a former member. When full, it drops first those that a guest could invent."""
        if not (member.token_hash or member.key_hash) or member.role == "screen":
            return
        self.former[member.id] = replace(member, left=True, stand_in=False, done=[])
        if len(self.former) > FORMER_MEMBERS_KEPT:
            least = min(
                self.former.values(),
                key=lambda m: (m.id == founder, m.has_played, not m.newcomer, m.last_deal, -m.id),
            )
            del self.former[least.id]
            self.close_requests_for(least.id)


def hand_over(member: Member, holder: Holder, *, vouched: bool) -> None:
    """Gives the place to a new holder. The last one can take it back, unless only vouched for."""
    if not member.vouched and not (holder.key_hash and holder.key_hash == member.key_hash):
        first, *rest = *member.earlier, member.holder
        member.earlier = (first, *rest[1 - EARLIER_HOLDERS_KEPT :])
    member.token_hash, member.key_hash = holder
    member.vouched = vouched


def hand_back(member: Member, rank: int) -> None:
    """Gives the place to `member.earlier[rank]`, and forgets all who have held it since."""
    member.token_hash, member.key_hash = member.earlier[rank]
    member.earlier, member.vouched = member.earlier[:rank], False
