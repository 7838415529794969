"""Links that hold a whole record, since the static site has no server to keep one."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from cabo.host.service import Request
from cabo.protocol.refusal import Refusal
from cabo.record.files import MAX_RECORD_BYTES
from cabo.words import msg


async def to_link(request: Request) -> str:
    """Packs a record for a link. It ends in a letter, since chat apps drop final punctuation."""
    packed = zlib.compress(await request.read(MAX_RECORD_BYTES), 9)
    return urlsafe_b64encode(packed).decode().rstrip("=") + "z"


async def from_link(request: Request) -> str:
    unzip, text = zlib.decompressobj(), request.params["text"].rpartition("z")[0]
    with suppress(ValueError, zlib.error):
        record = unzip.decompress(urlsafe_b64decode(text + "=="), MAX_RECORD_BYTES)
        if unzip.eof:
            return record.decode("utf-8-sig", "replace")
    raise Refusal("bad_record", msg("review-bad-link"), 400)
