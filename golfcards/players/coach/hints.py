"""Hints: the Expert's opinion of every legal move, from what the seat has seen and nothing else."""

from dataclasses import replace

from golfcards.engine.events import Took
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, TAKE, Move, Verb, swap
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, Hint
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.move_effect import describe, effect_of
from golfcards.players.coach.reasons import Reason, Why
from golfcards.players.coach.why_better import why_better
from golfcards.players.expert.move_values import value_moves

AS_GOOD = 0.3  # points: about the coach's own error
USUAL_UNIT = 6.7  # the error grows with larger cards, and does not shrink with smaller ones


def hint(view: View) -> Hint:
    """Its reasons name only the cards that the view shows. It is empty out of turn."""
    if not view.legal:
        return Hint(())
    return Hint(Opinion(view).advice, Opinion(_once_taken(view)).advice if TAKE in view.legal else ())


class Opinion:
    def __init__(self, view: View) -> None:
        values = value_moves(view)
        self.unit = max(values.unit, USUAL_UNIT)
        self.values = {each.move: each for each in values.moves}
        self.best = values.moves[0]
        self._as_good = AS_GOOD * self.unit / USUAL_UNIT
        self._for_the_match = values.for_the_match
        self._count = count = Count(view)
        self._effects = {each.move: effect_of(count, each.move, each.then) for each in values.moves}
        advice = []
        for each in values.moves:
            cost = max(0.0, round(self.best.worth - each.worth, 2))
            reason = describe(count, self._effects[each.move])
            advice.append(Advice(each.move, cost, cost <= self._as_good, reason, each.then))
        self.advice = (replace(advice[0], reason=self._why_best(advice)), *advice[1:])

    def why_not(self, move: Move) -> Reason:
        """What the best move has over this one."""
        best, other = self.best, self.values[move]
        for_the_match = self._for_the_match and other.lead > best.lead + self._as_good
        effects = self._effects[best.move], self._effects[move]
        return why_better(self._count, *effects, best.worth - other.worth, for_the_match)

    def _why_best(self, advice: list[Advice]) -> Reason:
        """It is set against the move that a player is likeliest to make in its place."""
        best, *others = advice
        worse = [each for each in others if not each.equal]
        if not worse and others and self._count.view.phase is Phase.OPENING:
            return Reason(Why.ANY_CARD)
        if not worse and others and self._effects[best.move].gain <= 0:
            return Reason(Why.ALL_ALIKE)
        for_points = max(self.values.values(), key=lambda each: each.lead)
        if self._for_the_match and for_points.lead > self.best.lead + 3 * self._as_good:
            return self.why_not(for_points.move)
        effects, gain = self._effects, self._effects[best.move].gain
        greedier = [each for each in (worse if gain > 0 else others) if effects[each.move].gain > gain]
        rivals = [each for each in worse if each.move.verb is not Verb.PEEK]
        if effects[best.move].finishes:
            rivals = [each for each in rivals if not effects[each.move].finishes]
        elif greedier:
            rivals = [max(greedier, key=lambda each: effects[each.move].gain)]
        elif gain > 0:
            rivals = []
        elif best.move == DRAW:
            rivals = rivals or [each for each in others if each.move == TAKE]
        elif best.move == DISCARD:
            rivals = [
                each for each in rivals[:1] if effects[each.move].finishes or effects[each.move].gain == 0
            ]
        elif effects[best.move].place is not None:  # a swap that saves nothing
            rivals = [each for each in others if each.move in (DRAW, DISCARD)] or rivals
        return self.why_not(rivals[0].move) if rivals else best.reason


def _once_taken(view: View) -> View:
    assert view.seat is not None
    *discards, card = view.discards
    return view._replace(
        phase=Phase.TOOK,
        legal=tuple(swap(at) for at, place in enumerate(view.layouts[view.seat]) if not place.locked),
        held=card,
        discards=tuple(discards),
        history=(*view.history, Took(view.seat, card)),
    )
