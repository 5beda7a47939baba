"""The names of the computer players. Light enough to import at start-up: the thinking is in `choose`."""

from golfcards.text import QT_TR_NOOP, tr

LEVELS = ("beginner", "casual", "strong", "expert")
LEVEL_NAMES = {
    "beginner": QT_TR_NOOP("Beginner"),
    "casual": QT_TR_NOOP("Casual"),
    "strong": QT_TR_NOOP("Strong"),
    "expert": QT_TR_NOOP("Expert"),
    "yardstick": QT_TR_NOOP("Yardstick"),
}


def playable_level(level: str) -> str:
    """A record may name a computer player that this version lacks; the expert stands in for it."""
    return level if level in LEVEL_NAMES else "expert"


def level_name(level: str) -> str:
    return tr(LEVEL_NAMES[playable_level(level)])
