"""Player keys, derived as web/src/base/storage/key.ts derives them."""

import hmac
import secrets
from contextlib import suppress

import platformdirs
from yarl import URL


def site_key(secret: str, site: str) -> str:
    """What a server gets in place of the secret, so that it can't pose as the player elsewhere."""
    return hmac.digest(secret.encode(), site.encode(), "sha256").hex()


def terminal_key(site: URL, name: str) -> str:
    """This login's key at `site`. Each name has its own, since people share a computer."""
    path = platformdirs.user_data_path("cabo", appauthor=False) / "player-key-1"
    secret = secrets.token_hex(16)
    # With nowhere to keep it, the key lasts for this game alone.
    with suppress(OSError):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_text(secret, encoding="utf-8")
        secret = path.read_text(encoding="utf-8", errors="replace").strip() or secret
    return site_key(secret, f"{site.origin()} {name.casefold()}")
