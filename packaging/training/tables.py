"""Many holes of the same rules played in step: a twin of the engine that is fast enough to learn from.

It leaves out paid looks and rearranging, which players work out by search. Everyone opens at random places
before the first turn.
"""

import numpy as np

from golfcards.engine.legal import legal_moves
from golfcards.engine.moves import Verb
from golfcards.engine.play import deal, play
from golfcards.players.expert import inference
from golfcards.players.expert.candidates import Line, locks
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.situation import LARGEST_POT, NO_CLOSER, Situation
from golfcards.rules.rules import Rules
from golfcards.rules.settling import settle

OVER = -1


def _openings(rules: Rules) -> Array:
    """[opening, place]: every choice of first cards that the engine allows."""
    size = rules.grid.size
    if rules.opening == "hand":
        return np.ones((1, size), np.bool_)
    holes = [deal(rules, 2, 1, rules.deck(2))[0]]
    for _ in range(rules.opening_cards):
        after = [play(hole, move)[0] for hole in holes for move in legal_moves(hole)]
        holes = list({tuple(slot.opened for slot in hole.layouts[0]): hole for hole in after}.values())
    return np.array([[slot.opened for slot in hole.layouts[0]] for hole in holes])


class Tables:
    """Seat 0 plays first. Arrays are shaped as in `Situation`, but hold the truth."""

    def __init__(self, kinds: Kinds, count: int, rng: np.random.Generator) -> None:
        self.kinds, self.rng = kinds, rng
        rules, seats, size = kinds.rules, kinds.players, kinds.rules.grid.size
        deck = np.repeat(np.arange(kinds.unknown), kinds.counts.astype(int))
        self.decks = rng.permuted(np.tile(deck, (count, 1)), axis=1)
        dealt = seats * size
        self.cards = self.decks[:, :dealt].T.reshape(size, seats, count).swapaxes(0, 1).copy()
        self.top = self.decks[:, dealt].copy()
        self.stock_size = np.full(count, len(deck) - dealt - 1)
        self.pile = np.zeros((kinds.unknown, count), REAL)  # the discards, with the top one
        self.pile[self.top, np.arange(count)] = 1
        openings = _openings(rules)
        self.opened = openings[rng.integers(len(openings), size=(seats, count))].swapaxes(1, 2).copy()
        self.face_up = self.opened & (rules.opening == "flip")
        self.owner_saw, self.all_saw = self.opened.copy(), self.face_up.copy()
        self.swapped = np.zeros_like(self.opened)
        self.ceilings = np.full(self.cards.shape, inference.NO_CEILING, REAL)
        self.out = np.zeros((seats, count), np.bool_)
        self.turns = np.zeros((seats, count), int)
        self.closer = np.full(count, NO_CLOSER)
        self.turn = np.zeros(count, int)
        self.pot = min(rules.pot * seats * int(rng.choice([1, 1, 1, 2, 4])), int(LARGEST_POT * kinds.unit))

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
        return Situation(
            *(cards, face_up, owner_saw, opened, seen(self._locked()), seen(self.ceilings)),
            *(unseen, unseen, seen(self.out), self.top[at]),
            np.where(closer == NO_CLOSER, NO_CLOSER, (closer - seat) % kinds.players),
            *(self.turns[seat, at], self.stock_size[at], np.full(len(at), self.pot, REAL)),
        )

    def draw(self, seat: int, at: Array) -> Array:
        self._cap(seat, at, inference.after_passing(self.kinds, self.top[at]))
        cards: Array = self.decks[at, -self.stock_size[at]]
        self.stock_size[at] -= 1
        return cards

    def finish_turn(self, seat: int, at: Array, lines: tuple[Line, ...], chosen: Array, held: Array) -> None:
        """Play the chosen line at each table. `held` is the card drawn, or else the top discard."""

        def having(verb: Verb) -> Array:
            return np.array([any(move.verb is verb for move in line) for line in lines])[chosen]

        places = np.array([next((move.place for move in line if move.places), 0) for line in lines])[chosen]
        swapping, discarding, flipping = having(Verb.SWAP), having(Verb.DISCARD), having(Verb.FLIP)
        taken = having(Verb.TAKE)
        self.pile[held[taken], at[taken]] -= 1
        self._swap(seat, at[swapping], places[swapping], held[swapping], taken[swapping])
        self._cap(seat, at[discarding], inference.after_discarding(self.kinds, held[discarding]))
        self._discard(at[discarding], held[discarding])
        for field in (self.face_up, self.owner_saw, self.all_saw):
            field[seat, places[flipping], at[flipping]] = True
            field[seat][:, at[having(Verb.REVEAL)]] = True
        self.closer[at[having(Verb.KNOCK)]] = seat
        self._pass_on(seat, at, (swapping | discarding) & (self.kinds.skips[self.top[at]] > 0))
        if self.kinds.rules.knock_ends_hole:
            self.turn[at[having(Verb.KNOCK)]] = OVER

    def scores(self) -> Array:
        """[seat, table], by the real scorer, in units. A chip counts as a point."""
        kinds, scores = self.kinds, []
        for table, closer in zip(self.cards.transpose(2, 0, 1).tolist(), self.closer.tolist(), strict=True):
            layouts = [[kinds.cards[kind] for kind in layout] for layout in table]
            result = settle(kinds.rules, layouts, None if closer < 0 else closer, [0] * len(table), self.pot)
            scores.append([seat.score - seat.chips for seat in result.seats])
        units: Array = np.array(scores, REAL).T / REAL(kinds.unit)
        return units

    def _locked(self) -> Array:
        fields = (self.cards, self.face_up, self.swapped & ~self.opened)
        return locks(self.kinds, *(field.swapaxes(0, 1) for field in fields)).swapaxes(0, 1)

    def _cap(self, seat: int, at: Array, ceiling: Array) -> None:
        kept = (self.owner_saw[seat] & ~self._locked()[seat])[:, at]
        ceilings = self.ceilings[seat]
        ceilings[:, at] = np.minimum(ceilings[:, at], np.where(kept, ceiling, inference.NO_CEILING))

    def _discard(self, at: Array, cards: Array) -> None:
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
        self._discard(at, old)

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
        following = self._next_in_hole(np.full(len(at), seat), at)
        following = np.where(
            skips & (following != self.closer[at]), self._next_in_hole(following, at), following
        )
        empty = self.stock_size[at] == 0
        over = out & (rules.ending == "first_out") | self.out[:, at].all(0) | (following == self.closer[at])
        over |= empty & (rules.stock_out == "end")
        self.turn[at] = np.where(over, OVER, following)
        for table in at[empty & ~over]:
            self._restock(table)

    def _restock(self, table: int) -> None:
        self.pile[self.top[table], table] -= 1
        stock = self.rng.permutation(
            np.repeat(np.arange(self.kinds.unknown), self.pile[:, table].astype(int))
        )
        self.decks[table, -len(stock) :] = stock
        self.stock_size[table] = len(stock)
        self.pile[:, table] = 0
        self.pile[self.top[table], table] = 1
