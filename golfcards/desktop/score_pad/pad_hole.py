"""One hole on the score pad: what each seat's cards came to, and what the rules then make of that."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self, TypeVar

from golfcards.desktop.score_pad.card_kinds import CardKind, card_kinds
from golfcards.engine.hole import WrittenHole
from golfcards.engine.match import POINTS_LIMIT
from golfcards.records.evening import EveningHole
from golfcards.records.game import Game
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import reason_lines
from golfcards.rules.scoring import LayoutScore, score_layout
from golfcards.rules.settling import SeatResult, settle_alone, settle_scored

KEY = "counted"  # of a written hole
LOOKS_LIMIT = 99

TappedLayout = tuple[CardKind | None, ...]
T = TypeVar("T")


class PadHole(NamedTuple):
    rules: Rules
    figures: tuple[int | None, ...]  # before any penalty or bonus; None until it is typed or counted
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
        typed = notes.get("figures", data.get("scores"))
        figures = [_whole(each, -POINTS_LIMIT, POINTS_LIMIT) for each in _by_seat(typed, players)]
        looks = [_whole(each, 0, LOOKS_LIMIT) or 0 for each in _by_seat(notes.get("looks"), players)]
        kinds = {kind.code: kind for kind in card_kinds(rules)}
        layouts = list(hole.layouts)
        for seat, text in enumerate(_by_seat(notes.get("layouts"), players)):
            if isinstance(text, str) and len(codes := text.split()) == rules.grid.size:
                layouts[seat] = tuple(map(kinds.get, codes))
        closer = _whole(notes.get("closer"), 0, players - 1)
        return cls(rules, tuple(figures), tuple(layouts), tuple(looks), closer).counted()

    @classmethod
    def of(cls, rules: Rules, hole: WrittenHole) -> Self:
        """Notes that do not lead to the hole's scores are not its own."""
        players = len(hole.scores)
        noted = cls.from_dict(rules, players, {"scores": list(hole.scores), **dict(hole.other)})
        return (
            noted if noted.scores == hole.scores else cls.blank(rules, players)._replace(figures=hole.scores)
        )

    @classmethod
    def in_game(cls, game: Game, hole: EveningHole) -> Self:
        """For a written hole."""
        match = game.parts[hole.part].match
        record = match.holes[hole.in_part]
        assert isinstance(record, WrittenHole)
        return cls.of(match.rules, record)

    def to_dict(self) -> dict[str, object]:
        """Empty for a blank hole."""
        is_blank = self == self.blank(self.rules, len(self.figures))
        return {} if is_blank else {"scores": list(self.scores), **self._notes()}

    def written(self, before: WrittenHole | None = None) -> WrittenHole:
        """`before` is the hole that this one corrects, whose unknown keys it keeps."""
        other = {key: value for key, value in (before.other if before else ()) if key != KEY}
        scores = tuple(score for score in self.scores if score is not None)
        return WrittenHole(scores, tuple((other | self._notes()).items()))

    @property
    def scores(self) -> tuple[int | None, ...]:
        """What goes on the card."""
        return tuple(
            None if figure is None else max(-POINTS_LIMIT, min(result.score, POINTS_LIMIT))
            for figure, result in zip(self.figures, self._results(), strict=True)
        )

    @property
    def is_full(self) -> bool:
        return None not in self.figures

    def is_tapped_in(self, seat: int) -> bool:
        return None not in self.layouts[seat]

    @property
    def applies_rules(self) -> bool:
        """A hole that is only typed stands as typed, since the family has done its own sums."""
        return self.closer is not None or any(map(self.is_tapped_in, range(len(self.figures))))

    def typed(self, seat: int, figure: int | None) -> Self:
        """A typed figure takes the place of that seat's layout."""
        if figure == self.figures[seat]:
            return self
        layouts = _with(self.layouts, seat, (None,) * self.rules.grid.size)
        hole = self._replace(figures=_with(self.figures, seat, figure), layouts=layouts)
        return hole if hole.applies_rules else hole._replace(looks=(0,) * len(self.looks))

    def tapped(self, seat: int, place: int, kind: CardKind | None) -> Self:
        return self._replace(layouts=_with(self.layouts, seat, _with(self.layouts[seat], place, kind)))

    def looked(self, seat: int, looks: int) -> Self:
        return self._replace(looks=_with(self.looks, seat, looks))

    def result(self, seat: int) -> SeatResult:
        """While a layout is being tapped in, of its cards so far."""
        if any(self.layouts[seat]) and not self.is_tapped_in(seat):
            return settle_alone(self.rules, self._scored(seat), self.looks[seat])
        return self.counted()._results()[seat]

    def reasons(self, seat: int) -> list[str]:
        result = self.result(seat)
        shown = [
            kind and (kind.card if len(kind.suits) == 1 else Card(kind.rank, ""))
            for kind in self.layouts[seat]
        ]
        return reason_lines(self.rules, shown, result.reasons, knocked=self.rules.knock)

    def additions(self, seat: int) -> list[str]:
        """In words, what the rules add to that seat's figure."""
        added = [reason for reason in self._results()[seat].adjustments if reason.points]
        return reason_lines(self.rules, (), added, knocked=self.rules.knock)

    def counted(self) -> Self:
        """With the figure of every layout that is whole."""
        seats = enumerate(self.figures)
        figures = (self._scored(seat).total if self.is_tapped_in(seat) else figure for seat, figure in seats)
        return self._replace(figures=tuple(figures))

    def _scored(self, seat: int) -> LayoutScore:
        return score_layout(self.rules, [kind and kind.card for kind in self.layouts[seat]])

    def _results(self) -> Sequence[SeatResult]:
        """Penalties and bonuses compare the figures, so they wait for all of them."""
        scored = [
            self._scored(seat) if self.is_tapped_in(seat) else _as_layout(figure)
            for seat, figure in enumerate(self.figures)
        ]
        if self.is_full and self.applies_rules:
            return settle_scored(self.rules, scored, self.closer, self.looks, 0).seats
        return [settle_alone(self.rules, *each) for each in zip(scored, self.looks, strict=True)]

    def _notes(self) -> dict[str, object]:
        layouts = [
            " ".join(kind.code if kind else "?" for kind in layout) if any(layout) else None
            for layout in self.layouts
        ]
        notes: dict[str, object] = {
            **({"layouts": layouts} if any(layouts) else {}),
            **({} if self.closer is None else {"closer": self.closer}),
            **({"looks": list(self.looks)} if any(self.looks) else {}),
            **({} if self.figures == self.scores else {"figures": list(self.figures)}),
        }
        return {KEY: notes} if notes else {}


def closer_matters(rules: Rules) -> bool:
    effects = rules.closer_penalty != "none" or rules.closer_reward != "none" or rules.closer_bonus
    return rules.can_have_closer and bool(effects)


def compares_layouts(rules: Rules) -> bool:
    return closer_matters(rules) or bool(rules.lowest_bonus or rules.tie_penalty)


def _as_layout(figure: int | None) -> LayoutScore:
    return LayoutScore((), () if figure is None else (figure,))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _by_seat(values: object, players: int) -> Sequence[object]:
    return values if isinstance(values, list) and len(values) == players else [None] * players


def _whole(value: object, low: int, high: int) -> int | None:
    return value if type(value) is int and low <= value <= high else None
