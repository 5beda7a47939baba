"""A game as it is stored: the match, who plays it, and notes about it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from golfcards.errors import GolfError, quoted
from golfcards.records.identity import derived_identity
from golfcards.rules.cards import write_cards
from golfcards.text import tr

if TYPE_CHECKING:  # the first screen has no need of the engine
    from golfcards.engine.match import Match

NAME_LIMIT = 40
START_LIMIT = 9999

# Embeddings, overrides, isolates and marks, which would reorder the sentence round a name.
_DIRECTION_CONTROLS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters to Unicode, but they draw nothing


def clean_name(name: str) -> str:
    """A name on one line that cannot disturb the text round it. It is empty if nothing of it would show."""
    name = name.translate(_DIRECTION_CONTROLS).replace("\u2028", " ").replace("\u2029", " ").strip()
    shows = any(unicodedata.category(char)[0] not in "CMZ" and char not in _BLANK_LETTERS for char in name)
    return name if shows else ""


def shown_name(name: str, seat: int) -> str:
    """The one form in which a stored name is shown, spoken or exported."""
    return clean_name(name) or tr("Player {n}").format(n=seat + 1)


def shown_reason(why: str) -> str:
    """The one form in which the reason for an adjustment is shown, spoken or exported."""
    return clean_name("".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in why))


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
    start: int = 0  # the points that their total starts from; `new_game` hands it to the match
    memory_aid: bool = False
    portrait: str | None = None
    person: str | None = None  # the key of the remembered person whose seat it is
    hints: int = 0  # their own share of the game's
    undos: int = 0
    aided: bool = False  # their memory aid has shown them a card, even if it is now off
    seat_before: int | None = None  # in the part that this one carries on; None for a newcomer

    @property
    def played_by_person(self) -> bool:
        return self.computer is None

    @property
    def belongs_to_person(self) -> bool:
        """Whether the seat belongs to a person, whoever plays it just now."""
        return self.played_by_person or self.stand_in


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
    preset: str | None = None  # the name to show for the rules
    practice: bool = False  # left out of the statistics
    daily: str | None = None  # the ISO date whose round this is
    continues: str | None = None  # the file name of the stopped match that this one carries on
    continues_id: str | None = None  # and its identity
    course: str | None = None  # the key of the Tour's course that this is an attempt at
    score_pad: bool = False  # played with real cards
    next_hole: Mapping[str, object] = field(default_factory=dict)  # as far as the pad has it filled in
    game_id: str | None = field(default=None, compare=False)  # see `identity`
    earlier: tuple["Game", ...] = ()  # the parts of the evening before this one: see `evening.py`

    @property
    def identity(self) -> str:
        """The same in every copy of this record, however far each has been played."""
        if self.game_id:
            return self.game_id
        holes = self.match.holes
        # With no time of starting, only a record that is the same throughout is known to be a copy.
        moves = (list(map(str, getattr(each, "entries", ()))) for each in holes)
        began = self.started or str([self.finished, self.deal_number, self.match.totals, *moves])
        deck = write_cards(getattr(holes[0], "deck", ())) if holes else ""
        return derived_identity(began, [player.name for player in self.players], deck)

    @property
    def parts(self) -> tuple["Game", ...]:
        return (*self.earlier, self)

    @property
    def is_carried_on(self) -> bool:
        """Whether its starts are totals from an earlier part, even one that can no longer be found."""
        return bool(self.continues or self.continues_id)

    @property
    def is_on_pad(self) -> bool:
        """Whether it is shown on the score pad, rather than at the table."""
        match = self.match
        if match.in_play or self.score_pad:
            return not match.in_play
        has_computers = len(self.people) < len(self.players)
        return bool(match.holes) and not match.has_cards and (match.over or not has_computers)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(shown_name(player.name, seat) for seat, player in enumerate(self.players))

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.played_by_person)

    @property
    def is_shared(self) -> bool:
        """Whether more than one person has a seat, and so secrets to keep."""
        return sum(player.belongs_to_person for player in self.players) > 1
