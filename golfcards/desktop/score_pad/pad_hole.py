"""One hole on the score pad: each seat's score, and the layouts that it was counted from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self, TypeVar

from golfcards.desktop.score_pad.card_kinds import CardKind, card_kinds
from golfcards.engine.hole import WrittenHole
from golfcards.engine.match import POINTS_LIMIT
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import reason_lines
from golfcards.rules.settling import SeatResult, settle, settle_alone

KEY = "counted"  # of a written hole
LOOKS_LIMIT = 99

TappedLayout = tuple[CardKind | None, ...]
T = TypeVar("T")


class PadHole(NamedTuple):
    rules: Rules
    scores: tuple[int | None, ...]  # None until it is typed or counted
    layouts: tuple[TappedLayout, ...]
    looks: tuple[int, ...]  # paid for
    closer: int | None = None

    @classmethod
    def blank(cls, rules: Rules, players: int) -> Self:
        return cls(rules, (None,) * players, ((None,) * rules.grid.size,) * players, (0,) * players)

    @classmethod
    def from_dict(cls, rules: Rules, players: int, data: Mapping[str, object]) -> Self:
        """These are only notes, so whatever makes no sense is left blank."""
        hole, counted = cls.blank(rules, players), data.get(KEY)
        notes = counted if isinstance(counted, dict) else {}
        scores = [_whole(each, -POINTS_LIMIT, POINTS_LIMIT) for each in _by_seat(data.get("scores"), players)]
        looks = [_whole(each, 0, LOOKS_LIMIT) or 0 for each in _by_seat(notes.get("looks"), players)]
        kinds = {kind.code: kind for kind in card_kinds(rules)}
        layouts = list(hole.layouts)
        for seat, text in enumerate(_by_seat(notes.get("layouts"), players)):
            if isinstance(text, str) and len(codes := text.split()) == rules.grid.size:
                layouts[seat] = tuple(map(kinds.get, codes))
        return cls(
            rules, tuple(scores), tuple(layouts), tuple(looks), _whole(notes.get("closer"), 0, players - 1)
        )

    @classmethod
    def of(cls, rules: Rules, hole: WrittenHole) -> Self:
        return cls.from_dict(rules, len(hole.scores), {"scores": list(hole.scores), **dict(hole.other)})

    def to_dict(self) -> dict[str, object]:
        """Empty for a blank hole."""
        is_blank = self == self.blank(self.rules, len(self.scores))
        return {} if is_blank else {"scores": list(self.scores), **self._notes()}

    def written(self, before: WrittenHole | None = None) -> WrittenHole:
        """`before` is the hole that this one corrects, whose unknown keys it keeps."""
        other = {key: value for key, value in (before.other if before else ()) if key != KEY}
        scores = tuple(score for score in self.scores if score is not None)
        return WrittenHole(scores, tuple((other | self._notes()).items()))

    @property
    def is_full(self) -> bool:
        return None not in self.scores

    def is_tapped_in(self, seat: int) -> bool:
        return None not in self.layouts[seat]

    @property
    def all_tapped_in(self) -> bool:
        return all(map(self.is_tapped_in, range(len(self.scores))))

    def typed(self, seat: int, score: int | None) -> Self:
        """A typed score takes the place of that seat's layout."""
        if score == self.scores[seat]:
            return self
        layouts = _with(self.layouts, seat, (None,) * self.rules.grid.size)
        return self._replace(scores=_with(self.scores, seat, score), layouts=layouts).looked(seat, 0)

    def tapped(self, seat: int, place: int, kind: CardKind | None) -> Self:
        return self._replace(layouts=_with(self.layouts, seat, _with(self.layouts[seat], place, kind)))

    def looked(self, seat: int, looks: int) -> Self:
        return self._replace(looks=_with(self.looks, seat, looks))

    def result(self, seat: int) -> SeatResult:
        """Of the cards so far. Penalties and bonuses compare the layouts, so they wait for all of them."""
        cards = [[kind and kind.card for kind in layout] for layout in self.layouts]
        if not self.all_tapped_in:
            return settle_alone(self.rules, cards[seat], self.looks[seat])
        whole = [[card for card in layout if card] for layout in cards]
        return settle(self.rules, whole, self.closer, self.looks, 0).seats[seat]

    def reasons(self, seat: int) -> list[str]:
        shown = [
            kind and (kind.card if len(kind.suits) == 1 else Card(kind.rank, ""))
            for kind in self.layouts[seat]
        ]
        return reason_lines(self.rules, shown, self.result(seat).reasons, knocked=self.rules.knock)

    def counted(self) -> Self:
        """With the score of every layout that is whole."""
        seats = enumerate(self.scores)
        scores = (self.result(seat).score if self.is_tapped_in(seat) else score for seat, score in seats)
        return self._replace(scores=tuple(scores))

    def _notes(self) -> dict[str, object]:
        if not any(map(any, self.layouts)):
            return {}
        layouts = [
            " ".join(kind.code if kind else "?" for kind in layout) if any(layout) else None
            for layout in self.layouts
        ]
        closer = {} if self.closer is None else {"closer": self.closer}
        return {
            KEY: {"layouts": layouts, **closer, **({"looks": list(self.looks)} if any(self.looks) else {})}
        }


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _by_seat(values: object, players: int) -> Sequence[object]:
    return values if isinstance(values, list) and len(values) == players else [None] * players


def _whole(value: object, low: int, high: int) -> int | None:
    return value if type(value) is int and low <= value <= high else None
