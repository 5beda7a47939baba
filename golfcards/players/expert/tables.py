"""Many holes of the same rules played in step: a twin of the engine, fast enough for play-outs and training.

It leaves out the opening, paid looks and rearranging, which players work out by search.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from golfcards.engine.moves import Verb
from golfcards.players.expert import fast_scorer, inference
from golfcards.players.expert.candidates import Candidates, Line, choosing, holding, locks
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.pace import Pace, paced
from golfcards.players.expert.situation import NO_CLOSER, Situation
from golfcards.rules.settling import closer_succeeds

OVER = -1
_VERBS = tuple(Verb)


class Seat(Protocol):
    def choose(self, at: Array, now: Situation, candidates: Candidates, card: Array, /) -> Array:
        """The index of a candidate for each of these tables. `card` is the one that could be swapped in."""


def leads(scores: Array) -> Array:
    """[seat, table]: the others' mean score less each seat's own."""
    ahead: Array = (scores.sum(0) - scores) / (len(scores) - 1) - scores
    return ahead


@lru_cache(maxsize=64)
def _spelt_out(lines: tuple[Line, ...]) -> tuple[Array, Array]:
    """Which verbs each line has, [line, verb], and the place that it names."""
    verbs = [[any(move.verb is verb for move in line) for verb in _VERBS] for line in lines]
    places = [next((move.place for move in line if move.places), 0) for line in lines]
    return np.array(verbs), np.array(places)


class Tables:
    """Seat 0 plays first. Arrays are shaped as in `Situation`, but hold the truth."""

    def __init__(
        self, kinds: Kinds, paces: Sequence[Pace], cards: Array, stocks: Array, rng: np.random.Generator
    ) -> None:
        """With every card face down and unseen, and no discards. `stocks` is [table, card], the top first."""
        self.kinds, self.paces, self.cards, self.rng = kinds, paces, cards, rng
        seats, _, count = cards.shape
        room = int(kinds.counts.sum()) - stocks.shape[1]  # for a reshuffle to make a longer stock
        self.stocks, self.stock_size = np.pad(stocks, ((0, 0), (room, 0))), np.full(count, stocks.shape[1])
        self.top = np.full(count, kinds.unknown)
        self.pile = np.zeros((kinds.unknown, count), REAL)  # the discards, with the top one
        self.restocked = np.zeros(count, np.bool_)
        self.left = np.zeros_like(self.pile)  # of a new stock, the cards not seen to leave it
        flags = np.zeros((5, *cards.shape), np.bool_)
        self.face_up, self.owner_saw, self.all_saw, self.opened, self.swapped = flags
        self.ceilings = np.full(cards.shape, inference.NO_CEILING, REAL)
        self.out = np.zeros((seats, count), np.bool_)
        self.turns = np.zeros((seats, count), int)
        self.closer = np.full(count, NO_CLOSER)
        self.turn = np.zeros(count, int)
        self.pot = 0

    def play_turn(self, seat: int, player: Seat) -> None:
        """At every table where it is this seat's turn."""
        (at,) = (self.turn == seat).nonzero()
        if not len(at):
            return
        now = self.situation(seat, at)
        candidates = choosing(self.kinds, now)
        chosen = player.choose(at, now, candidates, now.top)
        (drawing,), (done,) = (chosen == 0).nonzero(), chosen.nonzero()
        if len(done):
            self.finish_turn(seat, at[done], candidates.lines, chosen[done], now.top[done])
        if len(drawing):
            self.draw_and_play(seat, at[drawing], now.pick(drawing), player)

    def draw_and_play(self, seat: int, at: Array, now: Situation, player: Seat) -> None:
        cards = self.draw(seat, at)
        now = now.having_seen(cards, drawn=True)
        candidates = holding(self.kinds, now, cards)
        self.finish_turn(seat, at, candidates.lines, player.choose(at, now, candidates, cards), cards)

    def situation(self, seat: int, at: Array) -> Situation:
        """What this seat knows at these tables."""
        kinds = self.kinds
        order = np.roll(np.arange(kinds.players), -seat)

        def seen(field: Array) -> Array:
            return field.take(at, axis=-1)[order]

        face_up, owner_saw, opened = seen(self.face_up), seen(self.owner_saw), seen(self.opened)
        known = seen(self.all_saw)
        known[0] = owner_saw[0]
        cards = np.where(known, seen(self.cards), kinds.unknown)
        placed = np.bincount(
            (cards * len(at) + np.arange(len(at))).ravel(), minlength=len(kinds.points) * len(at)
        )
        unseen = (kinds.counts[:, None] - self.pile[:, at] - placed.reshape(-1, len(at))[:-1]).astype(REAL)
        closer = self.closer[at]
        stock = buried = unseen
        if (restocked := self.restocked[at]).any():
            stock = np.where(restocked, np.clip(self.left[:, at], 0, unseen), unseen)
            buried = unseen - stock * restocked
        now = Situation(
            *(cards, face_up, owner_saw, opened, seen(self._locked()), seen(self.ceilings)),
            *(stock, buried, seen(self.out), self.top[at]),
            np.where(closer == NO_CLOSER, NO_CLOSER, (closer - seat) % kinds.players),
            *(self.turns[seat, at], self.turns[:, at].max(0), self.stock_size[at]),
            np.full(len(at), self.pot, REAL),
        )
        people = np.array([self.paces[other] is Pace.PERSON for other in order[1:]])
        return paced(kinds, now, self.paces[seat], people)

    def draw(self, seat: int, at: Array) -> Array:
        self._cap(seat, at, inference.after_passing(self.kinds, self.top[at]))
        cards: Array = self.stocks[at, -self.stock_size[at]]
        self.stock_size[at] -= 1
        return cards

    def finish_turn(self, seat: int, at: Array, lines: tuple[Line, ...], chosen: Array, held: Array) -> None:
        """Play the chosen line at each table. `held` is the card drawn, or else the top discard."""
        verbs, places = (table[chosen] for table in _spelt_out(lines))

        def having(verb: Verb) -> Array:
            return verbs[:, _VERBS.index(verb)]

        swapping, discarding, flipping = having(Verb.SWAP), having(Verb.DISCARD), having(Verb.FLIP)
        taken = having(Verb.TAKE)
        self.pile[held[taken], at[taken]] -= 1
        self._swap(seat, at[swapping], places[swapping], held[swapping], taken[swapping])
        self._cap(seat, at[discarding], inference.after_discarding(self.kinds, held[discarding]))
        self.put_on_pile(at[discarding], held[discarding])
        shown = discarding | (swapping & ~taken & self.face_up[seat, places, at])
        self.left[held[shown], at[shown]] -= 1
        for field in (self.face_up, self.owner_saw, self.all_saw):
            field[seat, places[flipping], at[flipping]] = True
            field[seat][:, at[having(Verb.REVEAL)]] = True
        self.closer[at[having(Verb.KNOCK)]] = seat
        self._pass_on(seat, at, (swapping | discarding) & (self.kinds.skips[self.top[at]] > 0))
        if self.kinds.rules.knock_ends_hole:
            self.turn[at[having(Verb.KNOCK)]] = OVER

    def scores(self) -> Array:
        """[seat, table], in units. A chip counts as a point."""
        kinds, layouts = self.kinds, self.cards.swapaxes(0, 1)
        totals = np.rint(fast_scorer.totals(kinds, layouts, layouts[0].size) * kinds.unit).astype(int)
        scores = np.empty(totals.shape, REAL)
        for closer in np.unique(self.closer).tolist():
            at = self.closer == closer
            scores[:, at] = fast_scorer.settled(kinds, totals[:, at], None if closer == NO_CLOSER else closer)
            if closer != NO_CLOSER:
                scores[closer, at] -= np.where(
                    closer_succeeds(kinds.rules, list(totals[:, at]), closer), self.pot, -self.pot
                )
        return scores / REAL(kinds.unit)

    def _locked(self) -> Array:
        fields = (self.cards, self.face_up, self.swapped & ~self.opened)
        return locks(self.kinds, *(field.swapaxes(0, 1) for field in fields)).swapaxes(0, 1)

    def _cap(self, seat: int, at: Array, ceiling: Array) -> None:
        kept = (self.owner_saw[seat] & ~self._locked()[seat])[:, at]
        ceilings = self.ceilings[seat]
        ceilings[:, at] = np.minimum(ceilings[:, at], np.where(kept, ceiling, inference.NO_CEILING))

    def put_on_pile(self, at: Array, cards: Array) -> None:
        self.top[at] = cards
        self.pile[cards, at] += 1

    def _swap(self, seat: int, at: Array, places: Array, cards: Array, taken: Array) -> None:
        cell = seat, places, at
        face_up = {"up": True, "down": False}.get(self.kinds.rules.swap_face, self.face_up[cell])
        old = self.cards[cell]
        kept, new = inference.after_swapping(self.kinds, old, self.owner_saw[cell])
        self._cap(seat, at, kept)
        self.ceilings[cell], self.cards[cell] = new, cards
        self.face_up[cell], self.all_saw[cell] = face_up, taken | face_up
        self.owner_saw[cell] = self.swapped[cell] = True
        self.put_on_pile(at, old)

    def _next_in_hole(self, seats: Array, at: Array) -> Array:
        seats = (seats + 1) % self.kinds.players
        for _ in range(self.kinds.players):
            gone = self.out[seats, at] & (seats != self.closer[at])
            if not gone.any():
                break
            seats = (seats + gone) % self.kinds.players
        return np.asarray(seats)

    def _pass_on(self, seat: int, at: Array, skips: Array) -> None:
        rules = self.kinds.rules
        self.turns[seat, at] += 1
        out = self.out[seat, at] = self.face_up[seat][:, at].all(0)
        if rules.ending != "all_out":
            self.closer[at[out & (self.closer[at] == NO_CLOSER)]] = seat
        if rules.reveal_before_last_turn:
            others, closed = np.arange(self.kinds.players) != seat, at[self.closer[at] == seat]
            for field in (self.face_up, self.owner_saw, self.all_saw):
                field[..., closed] |= others[:, None, None]
        following = self._next_in_hole(np.full(len(at), seat), at)
        following = np.where(
            skips & (following != self.closer[at]), self._next_in_hole(following, at), following
        )
        empty = self.stock_size[at] == 0
        over = self.out[:, at].all(0) | (following == self.closer[at])
        over |= (out & (rules.ending == "first_out")) | (empty & (rules.stock_out == "end"))
        self.turn[at] = np.where(over, OVER, following)
        for table in at[empty & ~over]:
            self._restock(table)

    def _restock(self, table: int) -> None:
        self.pile[self.top[table], table] -= 1
        stock = self.rng.permutation(
            np.repeat(np.arange(self.kinds.unknown), self.pile[:, table].astype(int))
        )
        self.stocks[table, -len(stock) :] = stock
        self.stock_size[table] = len(stock)
        self.restocked[table], self.left[:, table] = True, self.pile[:, table]
        self.pile[:, table] = 0
        self.pile[self.top[table], table] = 1
