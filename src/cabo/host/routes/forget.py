"""The route by which a person has their names and chat erased."""

from cabo.host.service import Request
from cabo.protocol import MAX_MESSAGE_BYTES, http
from cabo.table.members.access import token_hash


async def forget(request: Request) -> http.Forgotten:
    """Open to somebody who is banned, too."""
    request.spend("forgets")
    who = await request.decode(http.Forget, MAX_MESSAGE_BYTES)
    return http.Forgotten(await request.host.moderation.forget(token_hash(who.key)))
