"""Reads the server's messages. A newer server may add kinds, which the protocol says to ignore."""

from typing import Any, Final, get_args, get_type_hints

import msgspec

from cabo.engine.events import Kind
from cabo.protocol.messages import Notice, ServerMessage

_TYPES: Final = [kind.__struct_config__.tag for kind in get_args(ServerMessage)]
_NOTICE_KINDS: Final = get_args(get_type_hints(Notice)["kind"])
_KINDS: Final = {"events": get_args(Kind), "notices": _NOTICE_KINDS, "chat": _NOTICE_KINDS}


def decode(text: str) -> ServerMessage | None:
    """None for a message of an unknown type. Raises `msgspec.DecodeError` for a malformed one."""
    data = msgspec.json.decode(text, type=dict[str, Any])
    if data.get("type") not in _TYPES:
        return None
    for part in (data, *data.get("log", ()), *data.get("missed", ())):
        for field in _KINDS.keys() & part.keys():
            part[field] = [each for each in part[field] if each["kind"] in _KINDS[field]]
    message: ServerMessage = msgspec.convert(data, ServerMessage)
    return message
