"""A plain count over the cards that a seat has not seen. Every number in a reason comes from here."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from golfcards.engine import events as ev
from golfcards.engine.view import View
from golfcards.rules.cards import Card
from golfcards.rules.score_reason import Group
from golfcards.rules.scoring import LayoutScore, score_layout

Cards = tuple[Card | None, ...]
_MANY_TURNS = 4
_DEALS = 60  # of the unknown cards, to estimate what a layout will score


class MadeMatch(NamedTuple):
    group: Group
    ranks: tuple[str, ...]


class Rival(NamedTuple):
    score: int  # if the hole ended now
    seat: int
    is_counted: bool  # from cards on show alone, so that the figure may be said


def with_card(cards: Cards, place: int, card: Card | None) -> Cards:
    return (*cards[:place], card, *cards[place + 1 :])


class Count:
    def __init__(self, view: View, estimates: Sequence[float]) -> None:
        """`estimates` are the Expert's, by seat. They stand in for a count of cards that a rival has seen."""
        assert view.seat is not None
        self.view, self.seat, self.rules = view, view.seat, view.rules
        self.cards = view.known(view.seat)
        self.shown = view.shown(view.seat)
        self.has_secrets = self.cards != self.shown  # no reason may name or add up what is only remembered
        self.free = self.free_places(view.seat)
        self.rivals = [seat for seat in range(view.players) if seat != self.seat]
        self._estimates = estimates
        self.stock, self.face_down = _unseen(view)
        points = [self.rules.points(card) for card in self.face_down.elements()]
        # A whole number, so that "about 5" is never said to be more or less than a 5.
        self.average = round(sum(points) / len(points)) if points else 0
        self._plain_rules = self.rules.set("magic_score", None)
        self._scores: dict[Cards, LayoutScore] = {}

    def free_places(self, seat: int) -> list[int]:
        return [at for at, place in enumerate(self.view.layouts[seat]) if not place.locked]

    def hidden(self, seat: int) -> list[int]:
        return [at for at, place in enumerate(self.view.layouts[seat]) if not place.face_up]

    def counts(self, place: int) -> int:
        """What one of the seat's cards adds as things stand: nothing if it is matched."""
        return self.score(self.cards).counted[place] or 0 if self.cards[place] else self.average

    def score(self, cards: Cards) -> LayoutScore:
        """Of the known cards, before any magic score."""
        if cards not in self._scores:
            self._scores[cards] = score_layout(self._plain_rules, cards)
        return self._scores[cards]

    def is_magic(self, cards: Cards) -> bool:
        return None not in cards and self.score(cards).total == self.rules.magic_score

    def total(self, cards: Cards) -> int:
        """With each unknown card at the average, and matching nothing."""
        return 0 if self.is_magic(cards) else self.score(cards).total + self.average * cards.count(None)

    def gain(self, cards: Cards, place: int, card: Card) -> int:
        return self.total(cards) - self.total(with_card(cards, place, card))

    def best_gain(self, cards: Cards, places: Iterable[int], card: Card) -> int:
        return max((self.gain(cards, place, card) for place in places), default=0)

    def share_saving(self, cards: Cards, places: Sequence[int]) -> float:
        """The share of the stock that would lower the total in one of these places."""
        saving = sum(n for card, n in self.stock_kinds if self.best_gain(cards, places, card) > 0)
        return saving / max(self.stock.total(), 1)

    def share_lower(self, card: Card) -> float:
        """The share of the stock that counts less than this card."""
        points = self.rules.points
        return sum(n for each, n in self.stock_kinds if points(each) < points(card)) / self.stock.total()

    def draw_gain(self, cards: Cards, places: Sequence[int]) -> float:
        """What a card from the stock saves on average, put to its best use in one of these places."""
        gains = ((self.best_gain(cards, places, card), n) for card, n in self.stock_kinds)
        saved = sum(n * (gain if self.rules.must_swap else max(gain, 0)) for gain, n in gains)
        return saved / max(self.stock.total(), 1)

    def new_match(self, before: Cards, after: Cards, place: int) -> MadeMatch | None:
        """The match that the card at this place has joined, unless the layout had one just like it."""
        had = Counter((each.group.kind, each.ranks) for each in self._matches(before))
        has = Counter((each.group.kind, each.ranks) for each in self._matches(after))
        new = [each for each in self._matches(after) if (each.group.kind, each.ranks) in has - had]
        joined = [each for each in new if place in each.group.places]
        return min(joined, key=lambda each: not each.group.is_bonus, default=None)

    def expected(self, cards: Cards) -> int:
        """What a layout would score on average if the hole ended now, chance matches included."""
        pool = sorted(self.face_down.elements(), key=lambda card: (self.rules.points(card), card))
        if None not in cards or not pool:
            return self.total(cards)
        # Each unknown place runs evenly through the cards, so that only chance matches are sampled.
        evenly = [pool[(2 * deal + 1) * len(pool) // (2 * _DEALS)] for deal in range(_DEALS)]
        rng = random.Random(0)
        places = [[card] * _DEALS if card else rng.sample(evenly, _DEALS) for card in cards]
        return round(sum(map(self.total, zip(*places, strict=True))) / _DEALS)

    @cached_property
    def lowest_rival(self) -> Rival:
        return min(self.rival_scores)

    @cached_property
    def rival_scores(self) -> list[Rival]:
        """A card that only its owner has seen is likely to be lower than a count says."""
        view, rivals = self.view, []
        for seat in self.rivals:
            if any(place.owner_saw and not place.known for place in view.layouts[seat]):
                rivals.append(Rival(round(self._estimates[seat]), seat, False))
            else:
                rivals.append(
                    Rival(self.expected(view.known(seat)), seat, view.known(seat) == view.shown(seat))
                )
        return rivals

    @cached_property
    def turns_left(self) -> int:
        """Roughly how many more turns the seat can count on, after this one."""
        view, rules = self.view, self.rules
        if view.closer is not None:
            return 0
        turns = _MANY_TURNS
        if rules.ending != "all_out":
            soonest = min(len(self.hidden(seat)) for seat in self.rivals)
            turns = soonest + (rules.ending == "last_round")
        if rules.knock:
            turns = min(turns, max(1, _MANY_TURNS - view.turns[self.seat] // 2))
        if rules.lock == "face_up" and (rules.must_swap or rules.flip_after_discard == "always"):
            turns = min(turns, len(self.free) - 1)
        return min(turns, _MANY_TURNS)

    @cached_property
    def stock_kinds(self) -> list[tuple[Card, int]]:
        """One card of each kind that the rules tell apart, and how many there are."""
        like: dict[tuple[str, int, bool], Card] = {}
        kinds: Counter[Card] = Counter()
        for card, n in self.stock.items():
            kinds[like.setdefault((card.rank, self.rules.points(card), self.rules.is_wild(card)), card)] += n
        return list(kinds.items())

    def _matches(self, cards: Cards) -> list[MadeMatch]:
        return [
            MadeMatch(group, tuple(sorted(card.rank for at in group.places if (card := cards[at]))))
            for group in self.score(cards).groups
        ]


def _unseen(view: View) -> tuple[Counter[Card], Counter[Card]]:
    """What a draw may bring, and what may lie face down. They differ once the discards are reshuffled."""
    unseen = view.unseen()
    for event in reversed(view.history):
        if isinstance(event, ev.Restocked):
            stock = Counter(event.cards) & unseen
            return stock or unseen, unseen - stock or unseen
    return unseen, unseen
