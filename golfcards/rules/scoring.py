"""The one scorer of layouts. It returns its reasons, and takes layouts with unknown cards too."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from golfcards.rules.cards import Card
from golfcards.rules.grouping import lowest_groups
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import BonusKind, Group, ScoreReason
from golfcards.rules.shapes import bonus_shapes, match_shapes

Cards = Sequence[Card | None]


class LayoutScore(NamedTuple):
    groups: tuple[Group, ...]
    counted: tuple[int | None, ...]  # by place; None for a card that is in a group, or unknown
    adjustments: tuple[ScoreReason, ...] = ()  # made to the layout as a whole

    @property
    def reasons(self) -> tuple[ScoreReason, ...]:
        cards = [ScoreReason("card", (at,), n) for at, n in enumerate(self.counted) if n is not None]
        return (*cards, *self.groups, *self.adjustments)

    @property
    def total(self) -> int:
        """The sum of the reasons, without building one for each card."""
        total = sum(filter(None, self.counted))
        for reason in self.groups + self.adjustments:
            total += reason.points
        return total


def score_layout(rules: Rules, cards: Cards) -> LayoutScore:
    """Score the cards given in place order.

    An unknown card (None) counts nothing and matches nothing, and rules about the whole total wait for it.
    """
    values = rules.card_points
    points = [0 if card is None else values[card] for card in cards]
    matches = _matches(rules, cards)
    bonuses = [*_shape_bonuses(rules, cards), *_set_bonuses(rules, cards)]
    if rules.keep_in_bonus:
        kept = [
            n if card and rules.pair_rule(card.rank) == "keep" else 0
            for card, n in zip(cards, points, strict=True)
        ]
        bonuses = [Group(kind, places, n + sum([kept[at] for at in places])) for kind, places, n in bonuses]
    groups = lowest_groups(points, matches, bonuses)
    grouped = {place for group in groups for place in group.places}
    counted = [None if card is None or at in grouped else points[at] for at, card in enumerate(cards)]
    score = LayoutScore(groups, tuple(counted))
    if rules.magic_score is not None and None not in cards and score.total == rules.magic_score:
        score = score._replace(adjustments=(ScoreReason("magic_score", (), -score.total),))
    return score


def match_points(rules: Rules, cards: Cards) -> int | None:
    """What these cards score as one match, or None if they do not match."""
    wild = rules.wild_cards
    rank = None  # of the cards that are not wild
    for card in cards:
        if card is None:
            return None
        if card not in wild:
            if rank is not None and card.rank != rank:
                return None
            rank = card.rank
    ranks = {card.rank for card in cards if card}
    rule = rules.pair_rule(rank or min(ranks))
    if rule == "keep":
        return None
    return rule if isinstance(rule, int) and len(ranks) == 1 else 0


def _matches(rules: Rules, cards: Cards) -> list[Group]:
    return [
        Group("pair", places, points) if len(places) == 2 else Group("line", places, 0)
        for places in match_shapes(rules)
        if (points := match_points(rules, [cards[at] for at in places])) is not None
    ]


def _shape_bonuses(rules: Rules, cards: Cards) -> Iterator[Group]:
    """In these, a wild card is only its own rank."""
    if shapes := bonus_shapes(rules):
        ranks = [card and card.rank for card in cards]
        for shape in shapes:
            rank = "J" if shape.kind == "four_jacks" else ranks[shape.places[0]]
            if rank and all(ranks[at] == rank for at in shape.places):
                yield shape


def _set_bonuses(rules: Rules, cards: Cards) -> Iterator[Group]:
    """Three or four of a kind, anywhere. In these, a wild card stands for any rank."""
    if rules.three_of_a_kind is None and rules.four_of_a_kind is None:
        return
    wilds = [at for at, card in enumerate(cards) if card in rules.wild_cards]
    by_rank: dict[str, list[int]] = {}
    for at, card in enumerate(cards):
        if card and at not in wilds:
            by_rank.setdefault(card.rank, []).append(at)
    pools = [sorted(places + wilds) for places in by_rank.values()] or [wilds]
    sizes: list[tuple[BonusKind, int, int | None]] = [
        ("three_of_a_kind", 3, rules.three_of_a_kind),
        ("four_of_a_kind", 4, rules.four_of_a_kind),
    ]
    for kind, size, points in sizes:
        if points is not None:
            for places in dict.fromkeys([each for pool in pools for each in combinations(pool, size)]):
                yield Group(kind, places, points)
