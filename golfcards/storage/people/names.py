"""When two spellings are one name, and the names that the program gives when nobody has typed one."""

import re
import unicodedata
from functools import lru_cache

from golfcards.records.game import NAME_LIMIT, clean_name
from golfcards.text import tr

YOU = "you"
# In every language, folded, since a record keeps the names of the language that it was begun in.
_YOU = (YOU, "あなた")
_NUMBERED = re.compile(r"(?:player |プレイヤー)([0-9]{1,2})")


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The same for a name in any letter case, spacing or Unicode form."""
    lower = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", clean_name(name)).casefold())
    plain = " ".join(lower.split())
    if numbered := _NUMBERED.fullmatch(plain):
        return f"player {numbered[1]}"
    return YOU if plain in _YOU else plain


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(folded(name)))


def in_this_language(name: str) -> str:
    """A name that the program gave changes with the language. Any other stays as it was typed."""
    if numbered := _NUMBERED.fullmatch(folded(name)):
        return tr("Player {n}").format(n=numbered[1])
    return tr("You") if folded(name) == YOU else name


def typed_name(text: str) -> str:
    """As much of what was typed or pasted as a record can hold."""
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))[:NAME_LIMIT]
