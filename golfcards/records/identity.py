"""What tells one game from another, whatever its file is called and however often it is copied."""

import json
import os
import re
from collections.abc import Sequence


def new_identity() -> str:
    return os.urandom(8).hex()


def is_identity(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{16}", value))


def derived_identity(began: str, names: Sequence[str], first_deck: str) -> str:
    """For a record that was stored without one, from what stays the same as it is played. Never change it."""
    from hashlib import sha256  # late, since the first screen has no need of it

    return sha256(json.dumps([began, list(names), first_deck]).encode()).hexdigest()[:16]
