"""The keys of the table, listed once. Handling, the labels on cards and buttons, and Help > Keys read it."""

import sys
from enum import Enum

from golfcards.desktop.spots import DISCARDS, STOCK, Kind, Spot
from golfcards.text import QT_TR_NOOP, tr

_CARD_KEYS = "1234567890"


class TableKey(Enum):
    """Each with its keys, as Qt spells them, and what it does."""

    DRAW = ("D",), QT_TR_NOOP("Draw from the stock")
    TAKE = ("T",), QT_TR_NOOP("Take the top discard")
    CARD = tuple(_CARD_KEYS), QT_TR_NOOP("Choose one of your cards, counting from the top left")
    DISCARD = ("X",), QT_TR_NOOP("Discard the drawn card")
    PASS = ("N",), QT_TR_NOOP("Pass, or say no to turning a card up or knocking")
    KNOCK = ("K",), QT_TR_NOOP("Knock")
    REVEAL = ("R",), QT_TR_NOOP("Turn all up")
    PEEK = ("L",), QT_TR_NOOP("Pay to look at a card")
    LOOK_AGAIN = ("A",), QT_TR_NOOP("Look again")
    COVER = ("C",), QT_TR_NOOP("Cover your cards, in a shared game")
    CANCEL = ("Esc",), QT_TR_NOOP("Put back, or change your mind")

    def __init__(self, keys: tuple[str, ...], meaning: str) -> None:
        self.keys, self.meaning = keys, meaning

    @property
    def label(self) -> str:
        return "1 – 9, 0" if self is TableKey.CARD else self.keys[0]


class Topic(Enum):
    """What a screen reader can be asked to say, each with its key."""

    HAND = "I", QT_TR_NOOP("The card in hand")
    DISCARD = "U", QT_TR_NOOP("The top discard")
    OWN_CARDS = "Y", QT_TR_NOOP("Your cards")
    OTHERS_CARDS = "O", QT_TR_NOOP("The others' cards, in turn")
    LAST_MOVES = "W", QT_TR_NOOP("The last moves")
    SCORES = "S", QT_TR_NOOP("The scores")
    PROMPT = "Q", QT_TR_NOOP("What to do now")

    def __init__(self, key: str, subject: str) -> None:
        self.key, self.subject = key, subject


def window_keys() -> str:
    """For a screen reader. On a Mac the system has its own keys for the menus."""
    return "" if sys.platform == "darwin" else tr("F1 reads the rules, and F10 opens the menus.")


def table_key(pressed: str) -> TableKey | None:
    return next((each for each in TableKey if pressed in each.keys), None)


def key_for(spot: Spot, holding: bool) -> str:
    """The key that chooses a pile or one of the mover's cards."""
    if spot.kind is Kind.PLACE:
        return TableKey.CARD.keys[spot.place]
    keys = {STOCK: TableKey.DRAW, DISCARDS: TableKey.DISCARD if holding else TableKey.TAKE}
    return keys[spot].label if spot in keys else ""
