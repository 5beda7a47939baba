"""Plays on from a position, with the hidden cards dealt afresh: to compare two moves, or to find a score."""

from typing import NamedTuple

import numpy as np

from golfcards.engine.moves import KNOCK
from golfcards.players.expert import inference
from golfcards.players.expert.candidates import Candidates, Line, choosing
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.features import describe
from golfcards.players.expert.network import Forecast, network_for
from golfcards.players.expert.openings import open_at_random
from golfcards.players.expert.pace import Pace, less_for_waiting
from golfcards.players.expert.situation import Situation
from golfcards.players.expert.table_odds import table_odds
from golfcards.players.expert.tables import OVER, Tables, leads

_TURNS = 6  # that are played, by all seats together and in whole rounds; the network forecasts the rest
_WORK = 9000  # places, summed over the turns of all the deals: the limit on time
_HARD_TO_SCORE = 2.5  # times the work for each place
_FEWEST_DEALS = 12
_WORK_A_ROUND, _FEWEST_WHOLE_HOLES = 1800, 24  # where the holes are played to the end
_LEFT_TO_THE_FORECAST = 0.15  # of the deals: the last few would take as long as all the others


class Difference(NamedTuple):
    """In the mover's lead, in points."""

    mean: float
    standard_error: float


class NetworkSeat:
    """Plays whatever the network forecasts best, with no search."""

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds

    def choose(self, _at: Array, now: Situation, candidates: Candidates, _card: Array) -> Array:
        worth = less_for_waiting(self._kinds, now, candidates, self._forecast(now, candidates).lead)
        return np.asarray(worth.argmax(0))

    def expects(self, now: Situation) -> Forecast:
        """[batch], at the start of a turn."""
        forecast = self._forecast(now, choosing(self._kinds, now))
        best = forecast.lead.argmax(0), np.arange(len(now.top))
        return Forecast._make(field[best] for field in forecast)

    def _forecast(self, now: Situation, candidates: Candidates) -> Forecast:
        features = describe(self._kinds, now, table_odds(self._kinds, now), candidates)
        forecast = network_for(self._kinds.rules.game).forecast(features)
        return forecast._replace(lead=np.where(candidates.legal, forecast.lead, -np.inf))


def compare(kinds: Kinds, now: Situation, held: int | None, first: Line, second: Line | None) -> Difference:
    """How much better the first line does than the second, on the same deals. `now` is a batch of one.

    `held` is the card drawn, if one has been. If not, the second line is None, for a draw.
    """
    rounds = max(1, _TURNS // kinds.players)
    count = max(_FEWEST_DEALS, round(_WORK / 2 / rounds / _work_of_a_round(kinds)))
    tables, seat = dealt_afresh(kinds, now, held, count, copies=2), NetworkSeat(kinds)
    card = np.full(count, now.top[0] if held is None else held)
    for copy, line in enumerate((first, second)):
        at = np.arange(count) + copy * count
        if line:
            tables.finish_turn(0, at, (line,), np.zeros(count, int), card)
        else:
            tables.draw_and_play(0, at, tables.situation(0, at), seat)
    for turn in range(1, rounds * kinds.players):
        tables.play_turn(turn % kinds.players, seat)
    lead = _results(tables, seat)[0].reshape(2, count) * kinds.unit
    gains = lead[0] - lead[1]
    return Difference(float(gains.mean()), float(gains.std(ddof=1)) / count**0.5)


def lead_after_knocking(kinds: Kinds, now: Situation) -> float:
    """The mover's, in points, once the others have had their last turns."""
    count = max(_FEWEST_DEALS, round(_WORK_A_ROUND / _work_of_a_round(kinds)))
    tables, seat = dealt_afresh(kinds, now, None, count), NetworkSeat(kinds)
    tables.finish_turn(0, np.arange(count), ((KNOCK,),), np.zeros(count, int), tables.top)
    return float(_results(tables, seat)[0].mean()) * kinds.unit


def mean_score(kinds: Kinds, now: Situation) -> float:
    """The mover's, in points, when networks play the hole out from the start of this turn."""
    count = max(_FEWEST_WHOLE_HOLES, round(_WORK_A_ROUND / _work_of_a_round(kinds)))
    return float(final_scores(dealt_afresh(kinds, now, None, count)).mean())


def final_scores(tables: Tables) -> Array:
    """Seat 0's, in points, [table]."""
    seat = NetworkSeat(tables.kinds)
    while (tables.turn != OVER).mean() > _LEFT_TO_THE_FORECAST:
        for mover in range(tables.kinds.players):
            tables.play_turn(mover, seat)
    return _results(tables, seat)[1] * tables.kinds.unit


def _work_of_a_round(kinds: Kinds) -> float:
    return kinds.rules.grid.size * kinds.players * (_HARD_TO_SCORE if kinds.is_hard_to_score else 1)


def dealt_afresh(kinds: Kinds, now: Situation, held: int | None, count: int, copies: int = 1) -> Tables:
    """This many deals that fit all that the mover knows, and then the same deals again for each copy."""
    # The same position must always give the same answer, and different ones must not share their luck.
    rng = np.random.default_rng([*now.cards.ravel(), *now.top, *now.stock_size])
    cards, stocks = _hidden_cards_dealt(kinds, now, count, rng)
    paces = [Pace.EXPERT if now.limited[0] else Pace.PERSON] * kinds.players
    tables = Tables(kinds, paces, np.tile(cards, copies), np.tile(stocks, (copies, 1)), rng)
    tables.face_up[:], tables.owner_saw[:], tables.opened[:] = now.face_up, now.owner_saw, now.opened
    tables.all_saw[:] = now.cards != kinds.unknown
    tables.all_saw[0] = now.face_up[0]
    if kinds.rules.opening_at_turn:
        open_at_random(tables, np.flatnonzero(~now.owner_saw[:, :, 0].any(1)))
    tables.swapped[:], tables.ceilings[:], tables.out[:] = now.locked, now.ceilings, now.out
    tables.top[:], tables.closer[:], tables.pot = now.top, now.closer, int(now.pot[0])
    tables.turns[:] = now.most_turns
    tables.turns[0] = now.turns
    in_play = [*tables.cards[:, :, 0].ravel(), *stocks[0], *([] if held is None else [held])]
    tables.pile[:] = (kinds.counts - np.bincount(in_play, minlength=kinds.unknown))[:, None]
    return tables


def _hidden_cards_dealt(
    kinds: Kinds, now: Situation, count: int, rng: np.random.Generator
) -> tuple[Array, Array]:
    """The layouts, [seat, place, deal], and the stocks, [deal, card]."""
    one_pool = now.stock.sum() + now.buried.sum() > now.stock_size[0] + (now.cards == kinds.unknown).sum()
    left = np.tile(now.buried if one_pool else now.buried + now.stock, count)
    # After a reshuffle the cards that are known to be in the stock go last.
    likely = np.where(one_pool | (now.buried > 0), 1, 0.01)
    cards, deals = np.tile(now.cards, count), np.arange(count)
    for seat, place in np.argwhere(now.cards[:, :, 0] == kinds.unknown):
        odds = left * likely
        if now.owner_saw[seat, place, 0]:
            odds = odds * inference.likelihood(kinds, now.ceilings[seat, place])
        cards[seat, place] = (odds / rng.exponential(size=odds.shape)).argmax(0)
        left[cards[seat, place], deals] -= 1
    stocks = np.repeat(np.tile(np.arange(kinds.unknown), count), left.T.ravel().astype(int))
    return cards, rng.permuted(stocks.reshape(count, -1), axis=1)


def _results(tables: Tables, seat: NetworkSeat) -> tuple[Array, Array]:
    """Seat 0's lead and score: counted where the hole is over, and forecast where it is its turn again."""
    # Once seat 0 is out, nothing but the limit on turns would stop the others from waiting for ever.
    tables.paces = [Pace.EXPERT] * tables.kinds.players
    while ((tables.turn != OVER) & (tables.turn != 0)).any():  # it has been skipped, or has gone out
        for other in range(1, tables.kinds.players):
            tables.play_turn(other, seat)
    scores = tables.scores()
    lead, score = leads(scores)[0], scores[0]
    if len(at := (tables.turn == 0).nonzero()[0]):
        lead[at], score[at], _ = seat.expects(tables.situation(0, at))
    return lead, score
