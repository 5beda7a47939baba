"""The named computer players. Each has one face and one level.

A record holds only a name and a level, so a seat is a rival's when both are that rival's.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from golfcards.records.game import Player
from golfcards.text import QT_TR_NOOP, tr


class Rival(NamedTuple):
    english_name: str
    japanese_name: str  # as records hold it, so that it is known whatever the language is now
    level: str
    english_introduction: str

    @property
    def key(self) -> str:
        """Names the portrait too."""
        return self.english_name.lower()

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def introduction(self) -> str:
        return tr(self.english_introduction)

    @property
    def player(self) -> Player:
        return Player(self.name, self.level)


# fmt: off
_ALL = (
    Rival(QT_TR_NOOP("Birdie"), "バーディー", "beginner",
          QT_TR_NOOP("Learned the game last week, and hums while she thinks.")),
    Rival(QT_TR_NOOP("Divot"), "ディボット", "beginner",
          QT_TR_NOOP("Plays first and wonders why afterwards.")),
    Rival(QT_TR_NOOP("Mulligan"), "マリガン", "beginner",
          QT_TR_NOOP("Has played for fifty years, mostly for the company.")),
    Rival(QT_TR_NOOP("Daisy"), "デイジー", "beginner",
          QT_TR_NOOP("The youngest in the club. She likes the cards with pictures.")),
    Rival(QT_TR_NOOP("Chip"), "チッピー", "casual",
          QT_TR_NOOP("Always ready for one more hole.")),
    Rival(QT_TR_NOOP("Sandy"), "サンディ", "casual",
          QT_TR_NOOP("Plays on the beach, with a shell on the pile to hold it down.")),
    Rival(QT_TR_NOOP("Woody"), "ウッディ", "casual",
          QT_TR_NOOP("A carpenter, who built his own card table.")),
    Rival(QT_TR_NOOP("Pip"), "ピップ", "casual",
          QT_TR_NOOP("Runs the café, and plays between pots of tea.")),
    Rival(QT_TR_NOOP("Heather"), "ヘザー", "strong",
          QT_TR_NOOP("Says little and notices a lot.")),
    Rival(QT_TR_NOOP("Fern"), "ファーン", "strong",
          QT_TR_NOOP("A birdwatcher, with a birdwatcher's patience.")),
    Rival(QT_TR_NOOP("Brook"), "ブルック", "strong",
          QT_TR_NOOP("Swims the lake before breakfast, and loves a close finish.")),
    Rival(QT_TR_NOOP("Reed"), "リーディ", "strong",
          QT_TR_NOOP("Plays the clarinet, and never hurries a note.")),
    Rival(QT_TR_NOOP("Hazel"), "ヘーゼル", "expert",
          QT_TR_NOOP("The club's champion. She taught half of its members.")),
    Rival(QT_TR_NOOP("Bogey"), "ボギー", "expert",
          QT_TR_NOOP("A retired detective, who is kinder than he looks.")),
    Rival(QT_TR_NOOP("Caddie"), "キャディー", "expert",
          QT_TR_NOOP("Knows every course, and every way to play it.")),
    Rival(QT_TR_NOOP("Rowan"), "ローワン", "expert",
          QT_TR_NOOP("An astronomer, who counts cards as easily as stars.")),
)
# fmt: on
RIVALS = {rival.key: rival for rival in _ALL}
_BY_NAME = {name: rival for rival in _ALL for name in (rival.english_name, rival.japanese_name)}


def rivals_at(level: str) -> tuple[Rival, ...]:
    return tuple(rival for rival in _ALL if rival.level == level)


def rival_named(name: str) -> Rival | None:
    """In any language."""
    return _BY_NAME.get(name) or next((rival for rival in _ALL if rival.name == name), None)


def rival_playing(name: str, level: str | None) -> Rival | None:
    """Nobody if the level is not the name's own, as may be so in a game from an earlier version."""
    rival = rival_named(name) if level else None
    return rival if rival and rival.level == level else None


def rival_of(player: Player) -> Rival | None:
    return None if player.belongs_to_person else rival_playing(player.name, player.computer)


def is_given_name(name: str) -> bool:
    """Whether a computer player's name is one of ours, and not one that somebody typed."""
    return rival_named(name) is not None or name in map(_guest_name, range(1, 25))


def free_opponent(level: str, taken: Collection[str] = ()) -> Player:
    """The first rival of this level whose name is not taken, and after the last of them a numbered guest."""
    names = {name.casefold() for name in taken}
    seated = {rival_named(name.capitalize()) for name in taken}
    rivals = (rival.name for rival in rivals_at(level) if rival not in seated)
    guests = map(_guest_name, count(1))
    return Player(next(name for name in chain(rivals, guests) if name.casefold() not in names), level)


def with_rivals(players: Iterable[Player]) -> tuple[Player, ...]:
    """For a new match: each seat keeps its level, and a rival of another level gives way to one of that."""
    seats = list(players)
    misplaced = [
        row
        for row, seat in enumerate(seats)
        if not seat.belongs_to_person and rival_named(seat.name) and not rival_of(seat)
    ]
    taken = [seat.name for row, seat in enumerate(seats) if row not in misplaced]
    for row in misplaced:
        taken.append(free_opponent(seats[row].computer or "", taken).name)
        seats[row] = replace(seats[row], name=taken[-1], portrait=None)
    return tuple(seats)


def _guest_name(number: int) -> str:
    return tr("Guest {n}").format(n=number)
