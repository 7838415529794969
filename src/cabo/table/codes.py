"""A table's code, and a seat's token."""

import secrets
from typing import Final

# No vowels, so no words; and nothing that is mistaken for a digit.
CODE_LETTERS: Final = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH: Final = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def tidy_code(typed: str) -> str:
    return "".join(char for char in typed.upper() if char.isalnum())
