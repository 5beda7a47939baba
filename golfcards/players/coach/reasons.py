"""Finds the plainest true thing to say about a move. Matches and scores come from the real scorer."""

from dataclasses import replace

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, READY, REVEAL, TAKE, Verb
from golfcards.engine.view import View
from golfcards.players.coach.advice import Also, Reason, Why
from golfcards.players.expert.encode_view import seats_from
from golfcards.players.expert.evaluation import Judge
from golfcards.players.expert.search import Weighed
from golfcards.rules.cards import Card
from golfcards.rules.scoring import Group, score_layout

Cards = tuple[Card | None, ...]
_COMPLETES = {
    "pair": Why.PAIRS,
    "line": Why.COMPLETES_LINE,
    "block": Why.COMPLETES_BLOCK,
    "double_column": Why.COMPLETES_COLUMNS,
}


class Explainer:
    def __init__(self, view: View, judge: Judge, weighed: list[Weighed]) -> None:
        self._view, self._judge, self._weighed = view, judge, weighed
        self._seats = seats_from(view)
        self._cards = view.known(self._seats[0])
        self._following = self._seats[1 + int(judge.table.following[0])]
        self._lowest_other = float(judge.table.others.estimate.min()) * judge.kinds.unit

    def reason(self, each: Weighed) -> Reason:
        view, move = self._view, each.move
        if move == DRAW:
            chance = min(95, 5 * round(each.helps * 20))
            return Reason(Why.DRAW_HELPS, n=chance) if chance else Reason(Why.DRAW_PASSES)
        if move in (KNOCK, REVEAL):
            return Reason(Why.CLOSES, n=round(each.estimate), other=round(self._lowest_other))
        if move == READY:
            return Reason(Why.KEEPS_LAYOUT)
        if move.verb is Verb.MOVE:
            return self._trade(*move.places)
        if move.verb in (Verb.PEEK, Verb.FLIP):
            return self._with_effects(self._look(move.verb, move.place), each, None)
        card = view.held or view.discards[-1]
        if move == DISCARD:
            gain = round(max(other.gain for other in self._weighed))
            reason = Reason(Why.PASSES_UP, card.rank, gain) if gain > 0 else Reason(Why.NO_USE, card.rank)
            return self._with_effects(reason, each, card)
        place = each.then.place if move == TAKE and each.then else move.place
        return self._with_effects(self._swap(card, place, each.gain), each, self._cards[place])

    def _swap(self, card: Card, place: int, gain: float) -> Reason:
        rules, old, after = self._view.rules, self._cards[place], _with(self._cards, place, card)
        was, now = score_layout(rules, self._cards), score_layout(rules, after)
        if made := self._new_match(self._cards, after, place):
            return made
        if old is None:
            n = round(gain)
            why = Why.BEATS_UNSEEN if n > 0 else Why.WORSE_THAN_UNSEEN if n else Why.LIKE_UNSEEN
            plain = Reason(why, n=abs(n))
        elif was.counted[place] is None and now.counted[place] is not None:
            return Reason(Why.BREAKS_MATCH, old.rank)
        else:
            n = was.total - now.total
            plain = Reason(Why.SAVES if n > 0 else Why.ADDS if n else Why.LEVEL, old.rank, abs(n))
        builds = (old is None or old.rank != card.rank) and any(
            place in line and len(line) == 3 and _ranks(after, line).count(card.rank) == 2
            for line in self._judge.kinds.groups
        )
        return Reason(Why.BUILDS_LINE, card.rank) if builds and rules.points(card) > 0 else plain

    def _new_match(self, before: Cards, after: Cards, place: int) -> Reason | None:
        """The best match that the card at this place has joined, unless the layout had one like it."""
        rules = self._view.rules

        def sort(group: Group, cards: Cards) -> tuple[str, ...]:
            return group.kind, *sorted(_ranks(cards, group.places))

        had = [sort(group, before) for group in score_layout(rules, before).groups]
        groups = score_layout(rules, after).groups
        has = [sort(group, after) for group in groups]
        for group, like in zip(groups, has, strict=True):
            if place in group.places and has.count(like) > had.count(like):
                return (
                    Reason(_COMPLETES[group.kind], like[1]) if like[1] == like[-1] else Reason(Why.WILD_MATCH)
                )
        return None

    def _trade(self, first: int, second: int) -> Reason:
        cards = self._cards
        moved = cards[first] or cards[second]
        if moved is None:
            return Reason(Why.MOVES_UNSEEN)
        after = _with(_with(cards, first, cards[second]), second, cards[first])
        made = self._new_match(cards, after, first) or self._new_match(cards, after, second)
        return made or Reason(Why.MOVES, moved.rank)

    def _look(self, verb: Verb, place: int) -> Reason:
        view, kinds, known = self._view, self._judge.kinds, self._cards[place]
        if view.phase is Phase.OPENING:
            if view.rules.rearrange or not kinds.groups or not any(self._cards):
                return Reason(Why.OPENS)
            mates = [card for at, card in enumerate(self._cards) if card and kinds.mates[place, at]]
            if not mates:
                return Reason(Why.OPENS_APART)
            matchable = kinds.accepts[kinds.of[mates[0]]]
            return Reason(Why.OPENS_IN_LINE, mates[0].rank) if matchable else Reason(Why.OPENS)
        if verb is Verb.PEEK:
            price = view.rules.paid_peek
            return Reason(Why.PAYS_AGAIN, known.rank, price) if known else Reason(Why.PAYS_TO_SEE, n=price)
        return Reason(Why.TURNS_UP_KNOWN, known.rank) if known else Reason(Why.TURNS_UP)

    def _with_effects(self, reason: Reason, each: Weighed, thrown: Card | None) -> Reason:
        view = self._view
        if each.goes_out:
            gap = self._lowest_other - each.estimate
            also = Also.OUT_AHEAD if gap > 0.5 else Also.OUT_BEHIND if gap < -0.5 else Also.GOES_OUT
            return replace(reason, also=also)
        if thrown is None or each.ends or self._following in view.out:
            return reason
        if view.rules.jack_skips and thrown.rank == "J":
            return replace(reason, also=Also.SKIPS)
        return replace(reason, also=Also.FEEDS) if self._feeds(thrown) else reason

    def _feeds(self, card: Card) -> bool:
        rules, theirs = self._view.rules, self._view.known(self._following)
        total = score_layout(rules, theirs).total
        for at, place in enumerate(self._view.layouts[self._following]):
            after = _with(theirs, at, card)
            if (
                not place.locked
                and score_layout(rules, after).total < total
                and self._new_match(theirs, after, at)
            ):
                return True
        return False


def _with(cards: Cards, place: int, card: Card | None) -> Cards:
    return (*cards[:place], card, *cards[place + 1 :])


def _ranks(cards: Cards, places: tuple[int, ...]) -> list[str]:
    return [card.rank for at in places if (card := cards[at])]
