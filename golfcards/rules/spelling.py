"""One spelling for the keys, words, cards and moves that people type. Names are never touched."""

# A Japanese keyboard types full-width letters, and pasted text brings true minus signs and invisible spaces.
_PLAIN: dict[int, int | None] = {0xFEE0 + code: code for code in range(0x21, 0x7F)}
_PLAIN |= {ord("−"): ord("-"), 0x200B: None, 0xFEFF: None}


def plain(text: str) -> str:
    """In lower case and ordinary letters, with no space at either end."""
    return (text if text.isascii() else text.translate(_PLAIN)).strip().lower()
