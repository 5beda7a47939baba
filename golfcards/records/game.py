"""A game as it is stored: the match, who plays it, and notes about it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from golfcards.errors import GolfError, quoted
from golfcards.text import tr

if TYPE_CHECKING:  # the first screen has no need of the engine
    from golfcards.engine.match import Match

FORMAT = 1
NAME_LIMIT = 40


def check_name(name: str) -> None:
    if len(name) > NAME_LIMIT:
        raise GolfError(
            tr("The name {name} is longer than the limit of 40 characters.").format(name=quoted(name))
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise GolfError(
            tr("The name {name} holds a character that cannot be shown.").format(name=quoted(name))
        )


@dataclass(frozen=True)
class Player:
    name: str
    computer: str | None = None  # the level that plays this seat
    stand_in: bool = False  # the seat is a person's, and the computer only plays it for now
    other: Mapping[str, object] = field(default_factory=dict)  # keys that this version does not know

    @property
    def is_person(self) -> bool:
        return self.computer is None

    @property
    def is_persons(self) -> bool:
        """Whether the seat belongs to a person, whoever plays it just now."""
        return self.is_person or self.stand_in


@dataclass(frozen=True)
class Game:
    match: "Match"
    players: tuple[Player, ...]
    deal_number: int | None = None
    started: str | None = None  # ISO 8601
    finished: str | None = None
    hints: int = 0
    undos: int = 0
    memory_aid: bool = False
    other: Mapping[str, object] = field(default_factory=dict)
    # The unknown keys of holes, by deck, so that they cannot stray to another hole after an undo.
    other_by_deck: Mapping[str, Mapping[str, object]] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def is_shared(self) -> bool:
        """Whether more than one person has a seat, and so secrets to keep."""
        return sum(player.is_persons for player in self.players) > 1

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.undos or self.memory_aid)
