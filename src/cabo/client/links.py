"""Parses a table's link, as people paste it."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from yarl import URL

from cabo.client.errors import TableError
from cabo.client.keys import site_key
from cabo.words import msg

_PATH = re.compile(r"(?P<site>.*)/t/(?P<code>[a-z0-9 -]+)/?", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    site: URL
    code: str
    token: str | None = field(default=None, repr=False)
    """Only a private seat link has one."""
    key: str | None = field(default=None, repr=False)
    """Only a link with a player key has one."""

    @property
    def api(self) -> URL:
        return self.site / "api" / "tables" / self.code

    def __str__(self) -> str:
        fragment = f"seat={self.token}" if self.token else None
        return str((self.site / "t" / self.code).with_fragment(fragment))


def parse_link(pasted: str) -> Link:
    text = pasted.strip().lstrip("<(\"'“").rstrip(">)\"'”.,!")
    try:
        url = URL(text if "://" in text else f"http://{text}")
    except ValueError:
        url = URL()
    found = _PATH.fullmatch(url.path)
    if not (found and url.host and url.scheme in ("http", "https")):
        shown = repr(pasted.partition("#")[0].strip()[:80])
        raise TableError(says=msg("cli-client-not-a-link", pasted=shown))
    code = re.sub("[ -]", "", found["code"]).upper()
    fields, origin = dict(parse_qsl(url.fragment)), str(url.origin())
    site, _, made_for = fields.get("same", "").partition(" ")
    key = fields.get("key") and site_key(fields["key"], site if made_for == origin else origin)
    return Link(url.with_path(found["site"]), code, fields.get("seat"), key)
