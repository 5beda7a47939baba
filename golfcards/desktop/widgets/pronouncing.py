"""Text that was written for the eye, made fit for a speech synthesiser."""

import re

from golfcards.rules.cards import SUIT_SIGNS, parse_card
from golfcards.text import sentences, tr

_CARD = re.compile(f"(10|[2-9AJQK])[{''.join(SUIT_SIGNS.values())}]")
_STOPS = tuple(".!?…。！？")


def pronounced(*texts: str) -> str:
    """Each line becomes a sentence, and "A♦" becomes "ace of diamonds"."""
    lines = (line.strip() for text in texts for line in text.splitlines())
    whole = sentences(*(_with_stop(line) for line in lines if line))
    return spelt_out(whole)


def has_card_signs(text: str) -> bool:
    return _CARD.search(text) is not None


def spelt_out(text: str) -> str:
    text = _CARD.sub(lambda found: parse_card(found[0]).name, text)
    return text.replace(" · ", tr(", ")).replace(" → ", tr(" to "))


def _with_stop(line: str) -> str:
    return line if line.endswith(_STOPS) else tr("{sentence}.").format(sentence=line)
