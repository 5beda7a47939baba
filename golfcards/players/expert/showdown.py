"""The end of a hole, counted instead of forecast: the hidden cards are tried in every way they may lie."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from golfcards.players.expert import fast_scorer, inference
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.hidden_cards import guesses
from golfcards.players.expert.match_odds import MatchOdds
from golfcards.players.expert.situation import NO_CLOSER, Situation
from golfcards.players.expert.table_odds import TableOdds
from golfcards.players.expert.turn_end import TurnEnd, still_to_play
from golfcards.rules.settling import closer_succeeds

# Limits on the work for one batch of candidates.
_LAYOUTS = 160_000
_HARD_LAYOUTS = 40_000  # where bonuses or rival pairings make each one slower
_CHECKED_CARDS = 6_000  # that the real scorer may be given
_FEWEST_GUESSES, _MOST_GUESSES = 16, 2800  # the second is enough for every way that three cards may lie
_GUESSES_AT_OTHERS, _GUESSES_FOR_REAL_SETTLING = 400, 24


class Outcome(NamedTuple):
    """Expected values, in units, [candidate, batch]."""

    lead: Array  # the others' mean score less the mover's
    score: Array
    chips: Array  # the same lead, in chips
    wins: Array  # the chance of winning the match
    loses_now: Array  # the chance that the match ends with this hole, and is lost
    layout: Array
    feed: Array  # what the discard takes off the lead; `lead` has it already


_SETTLED_FIELDS = Outcome._fields.index("layout")  # those before it follow from the layouts' totals alone


class Showdown:
    def __init__(self, kinds: Kinds, now: Situation, table: TableOdds, match: MatchOdds | None) -> None:
        """`now` is a batch of one."""
        self._kinds, self._now, self._table, self._match = kinds, now, table, match
        counts = table.buried[:, 0].astype(float) * float(now.buried.sum())
        self._counts = np.where(counts > 1e-3, counts, 0)
        # Those who still have a turn are expected to gain what a draw gains them on average.
        self._draw_gains = table.draw[:, 0] @ table.others.best[:, :, 0]
        self._to_play = still_to_play(kinds, now)[:, 0] & (now.closer[0] != NO_CLOSER)

    def outcome(self, candidates: Candidates, now: Situation, end: TurnEnd, wanted: Array) -> Outcome:
        """For the `wanted` candidates, and 0 for the rest. `now` may have seen more cards than the first."""
        rows = which, batch = wanted.nonzero()
        totals, chances = self._own_totals(candidates.cards[:, which, batch], now, batch)
        own, spread = _by_whole_total(totals, chances)

        closes, goes_on = end.closes[rows], ~end.ends[rows] & self._to_play.any()
        fields = np.zeros((len(Outcome._fields), len(which)))
        for case in set(zip(closes.tolist(), goes_on.tolist(), strict=True)):
            alike = (closes == case[0]) & (goes_on == case[1])
            fields[:_SETTLED_FIELDS, alike] = self._by_own_total(own, *case) @ spread[alike].T
        lead, score, _, _, _, layout, feed = fields
        layout += (totals * chances).sum(1) / self._kinds.unit
        unrounded = layout - spread @ own / self._kinds.unit
        feed += goes_on * self._feeds(candidates)[rows] / (self._kinds.players - 1)
        lead -= unrounded + feed
        score += unrounded
        whole = np.zeros((len(fields), *wanted.shape))
        whole[:, which, batch] = fields
        return Outcome._make(whole)

    def _own_totals(self, cards: Array, now: Situation, batch: Array) -> tuple[Array, Array]:
        """In points, and their chances, [row, guess]."""
        kinds, unknown = self._kinds, cards == self._kinds.unknown
        (places,) = unknown.any(1).nonzero()
        layouts = _HARD_LAYOUTS if kinds.is_hard_to_score else _LAYOUTS
        most = min(max(_FEWEST_GUESSES, layouts // cards.shape[1]), _MOST_GUESSES)
        guessed = guesses(self._counts, np.ones((len(places), 1)), most)
        filled = np.repeat(cards[:, :, None], len(guessed.chances), axis=2)
        for place, kind in zip(places, guessed.cards, strict=True):
            filled[place, unknown[place]] = kind
        # A card that has been seen since cannot be one of the hidden ones.
        left = np.maximum(1 - guessed.used / np.maximum(self._counts, 1e-9), 1e-9)
        chances = guessed.chances * np.exp(np.log(left) @ (self._now.buried - now.buried)).T
        chances /= chances.sum(1, keepdims=True)
        return fast_scorer.totals(kinds, filled, _CHECKED_CARDS // len(cards)) * kinds.unit, chances[batch]

    @cached_property
    def _others(self) -> tuple[Array, Array]:
        """Their totals in points, [other seat, guess], and the chance of each guess."""
        kinds, now = self._kinds, self._now
        cards = now.cards[1:, :, 0].T
        hidden = cards == kinds.unknown
        ceilings = np.where(now.owner_saw[1:, :, 0].T, now.ceilings[1:, :, 0].T, inference.NO_CEILING)
        fits = inference.likelihood(kinds, ceilings[hidden]).T
        most = _GUESSES_AT_OTHERS if kinds.understood else _GUESSES_FOR_REAL_SETTLING
        # After a reshuffle a card that its owner drew may have been a discard, so none is ruled out.
        counts = now.buried[:, 0].astype(float)
        guessed = guesses(counts if counts.sum() >= len(fits) else counts + now.stock[:, 0], fits, most)
        filled = np.repeat(cards[:, :, None], len(guessed.chances), axis=2)
        filled[hidden] = guessed.cards
        totals = fast_scorer.totals(kinds, filled, _CHECKED_CARDS // 4 // len(cards))
        chances = guessed.chances
        if (closer := int(now.closer[0])) != NO_CLOSER:
            chances = chances * inference.after_knocking(totals[closer - 1])
        return np.rint(totals * kinds.unit).astype(int), chances / chances.sum()

    def _by_own_total(self, own: Array, closes: bool, goes_on: bool) -> Array:
        """The settled fields of an outcome, for each of the mover's totals."""
        kinds, (others, chances) = self._kinds, self._others
        gains = self._draw_gains * self._to_play * goes_on * kinds.unit
        totals = np.empty((kinds.players, len(own), len(chances)), int)
        totals[0], totals[1:] = own[:, None], (others - np.rint(gains)[:, None])[:, None]
        closer = 0 if closes else None if self._now.closer[0] == NO_CLOSER else int(self._now.closer[0])
        scores = fast_scorer.settled(kinds, totals, closer)
        lead = scores[1:].mean(0) - scores[0] + (np.rint(gains) - gains).mean()
        chips = wins = loses_now = np.zeros(len(own))
        if closer is not None and (pot := float(self._now.pot[0]) / kinds.unit):
            won = pot * (2 * closer_succeeds(kinds.rules, list(totals), closer) @ chances - 1)
            chips = won if closes else -won / (kinds.players - 1)
        if self._match:
            wins, loses_now = (chance @ chances for chance in self._match.after_scores(scores))
        return np.array(
            [lead @ chances / kinds.unit, scores[0] @ chances / kinds.unit, chips, wins, loses_now]
        )

    def _feeds(self, candidates: Candidates) -> Array:
        """[candidate, batch]: what the next player gains from the discard, beyond what a draw would."""
        table, following = self._table, self._table.following[0]
        by_draw = self._draw_gains[following]
        offered = np.maximum(table.others.best[:, following, 0] - by_draw, 0)
        thrown = np.where(self._kinds.skips[:-1], -by_draw, offered)
        by_top = [np.append(gains, gains @ table.buried[:, 0])[candidates.top] for gains in (thrown, offered)]
        return np.where(candidates.discards(), *by_top)


def _by_whole_total(totals: Array, chances: Array) -> tuple[Array, Array]:
    """From [row, guess] to the whole numbers that occur, and each row's chance of each, [row, number]."""
    rounded = np.rint(totals).astype(int)
    above_lowest = rounded - rounded.min()
    occurs = np.bincount(above_lowest.ravel()) > 0  # much faster than `unique`, which sorts
    numbers, column = occurs.nonzero()[0] + rounded.min(), (occurs.cumsum() - 1)[above_lowest]
    rows = len(totals)
    cells = np.arange(rows)[:, None] * len(numbers) + column
    return numbers, np.bincount(cells.ravel(), chances.ravel(), rows * len(numbers)).reshape(rows, -1)
