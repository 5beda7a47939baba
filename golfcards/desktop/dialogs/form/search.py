"""Finding rules by the words that people type."""

import unicodedata
from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit

_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_SPELLINGS = str.maketrans("−–’", "--'") | _KATAKANA_AS_HIRAGANA


def matches(query: str, texts: Iterable[str]) -> bool:
    """Whether every word of the query is there, whatever its case, width, dashes or plural."""
    found = _plain(" ".join(texts))
    return all((word.removesuffix("s") if len(word) > 3 else word) in found for word in _plain(query).split())


def search_box(name: str) -> QLineEdit:
    box = QLineEdit(placeholderText=name, clearButtonEnabled=True)
    box.setAccessibleName(name)
    return box


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_SPELLINGS)
