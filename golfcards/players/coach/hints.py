"""Hints: the Expert's opinion of every legal move, from what the seat has seen and nothing else."""

from dataclasses import replace
from functools import cached_property

from golfcards.engine.events import Took
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DRAW, TAKE, Move, swap
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, Hint
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.contrasts import AS_GOOD, Alternative, Contrasts
from golfcards.players.coach.ending_reasons import how_it_ends
from golfcards.players.coach.looking_ahead import builds_line
from golfcards.players.coach.move_effect import Effect, effect_of
from golfcards.players.coach.natural_move import natural_draw, natural_move, natural_take
from golfcards.players.coach.plain_reason import describe
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.players.coach.why_best import why_best
from golfcards.players.expert.move_values import value_moves

_MIRRORED = 0.002  # typical cards, between two moves that are the same but for their places
_OF_ANY_HIDDEN_CARD = {
    *(Why.UNSEEN, Why.HIDDEN_FIRST, Why.CAN_WAIT, Why.CAN_WAIT_SEEN, Why.KNOW_MORE, Why.MUST_KEEP),
    *(
        Why.PLAY_FOR_NOW,
        Why.NEARER_OUT,
        Why.BEATS_A_DRAW,
        Why.FLIP_IS_SURE,
        Why.FLIP_KEEPS_NOTHING,
        Why.FLIP_GIVES_NOTHING,
    ),
    *(Why.HURRY, Why.LIKE_UNSEEN, Why.PLAY_SAFE, Why.BUILDS_LINE, Why.CAN_WAIT_TO_MATCH),
}
USUAL_UNIT = 6.7  # the error grows with larger cards, and does not shrink with smaller ones


def hint(view: View) -> Hint:
    """Its reasons name only the cards that the view shows. It is empty out of turn."""
    if not view.legal:
        return Hint(())
    opinion = Opinion(view)
    return Hint(opinion.advice, opinion.once_taken.advice if TAKE in view.legal else ())


class Opinion:
    """Where the natural move is as good as the Expert's, it is the one that the coach advises."""

    def __init__(self, view: View) -> None:
        values = value_moves(view)
        self.unit = max(values.unit, USUAL_UNIT)
        self.values = {each.move: each for each in values.moves}
        self.best = values.moves[0]
        self._count = count = Count(view, values.estimates)
        self._costs = {each.move: max(0.0, round(self.best.worth - each.worth, 2)) for each in values.moves}
        self._effects = {each.move: effect_of(count, each.move, each.then) for each in values.moves}
        if DRAW in self._effects:
            self._effects[DRAW] = natural_draw(count)
        as_a_beginner = self._effects | ({TAKE: natural_take(count)} if TAKE in self._effects else {})
        self.natural = natural_move(count, list(as_a_beginner.values())).move
        self._first = self.natural if self._costs[self.natural] <= AS_GOOD * self.unit else self.best.move
        self._costs[self._first] = 0.0
        if self._first == TAKE:
            self._effects[TAKE] = effect_of(count, TAKE, self.once_taken.advice[0].move)
        elif TAKE in self._effects:
            as_a_beginner[TAKE] = self._likeliest_take(as_a_beginner[TAKE])
        rivals = [
            Alternative(as_a_beginner[move], self._costs[move], self.values[self._first].lead - each.lead)
            for move, each in self.values.items()
            if move != self._first
        ]
        best = self._effects[self._first]
        self._contrasts = Contrasts(count, best, rivals, self.natural, self.unit, values.for_the_match)

    @cached_property
    def advice(self) -> tuple[Advice, ...]:
        swaps = self.once_taken._contrasts if self._first == TAKE else None
        first = replace(
            self._advice(self._first), reason=self._with_the_place(why_best(self._contrasts, swaps))
        )
        others = [self._advice(move) for move in self.values if move != self._first]
        return first, *(
            replace(each, same_reason=self._mirrors(each, first), looks_worse=self._looks_worse(each.move))
            for each in others
        )

    @cached_property
    def once_taken(self) -> "Opinion":
        """Of the swaps, for someone who has picked the discard up."""
        view, seat = self._count.view, self._count.seat
        *discards, card = view.discards
        return Opinion(
            view._replace(
                phase=Phase.TOOK,
                legal=tuple(map(swap, self._count.free)),
                held=card,
                discards=tuple(discards),
                history=(*view.history, Took(seat, card)),
            )
        )

    def why_not(self, move: Move) -> Reason:
        """What the best move has over this one. If that cannot be put into words, it says so."""
        return self._contrasts.why_not(move)

    def _likeliest_take(self, natural: Effect) -> Effect:
        """Of the places that a beginner would think of, the one that most needs an answer."""
        count, experts = self._count, self._effects[TAKE]
        if experts.gain >= natural.gain and experts.gain > 0:
            return experts
        takes = (effect_of(count, TAKE, swap(at)) for at in count.free)
        greediest = max(takes, key=lambda each: each.gain)
        return greediest if natural.gain <= 0 < greediest.gain else natural

    def _with_the_place(self, reason: Reason) -> Reason:
        """Taking is called close for the Expert's place, which need not be the one argued against."""
        take = self._contrasts.others.get(TAKE)
        if take is None or take.effect.place == self._effects[TAKE].place:
            return reason
        place = self._effects[TAKE].place if reason.move == TAKE else reason.place
        return replace(reason, place=place, after=tuple(map(self._with_the_place, reason.after)))

    def _advice(self, move: Move) -> Advice:
        effect, then = self._effects[move], self.values[move].then
        if move == TAKE and effect.place is not None:
            then = swap(effect.place)
        reason = describe(self._count, effect).followed_by(how_it_ends(self._count, effect))
        return Advice(move, self._costs[move], self._costs[move] <= AS_GOOD * self.unit, reason, then)

    def _looks_worse(self, move: Move) -> bool:
        best, other = self._effects[self._first], self._effects[move]
        is_kept_for_nothing = best.place is None and other.place is not None and other.gain <= 0
        return move != self.natural and (is_kept_for_nothing or other.gain < best.gain - 1)

    def _mirrors(self, each: Advice, first: Advice) -> bool:
        if each.move.verb is not first.move.verb or len(each.move.places) != 1 or not each.equal:
            return False
        said, cards = {part.why for part in first.reason.parts()}, self._count.cards
        if Why.ANY_CARD in said:
            return not cards[each.move.place]
        if Why.BUILDS_LINE in said and not builds_line(self._count, self._effects[each.move]):
            return False
        gap = abs(self.values[each.move].worth - self.values[first.move].worth)
        is_any_hidden = said - {Why.LITTLE_WORSE, Why.CLOSE} <= _OF_ANY_HIDDEN_CARD and not (
            cards[each.move.place] or cards[first.move.place]
        )
        is_alike = replace(each.reason, place=None) == replace(self._advice(first.move).reason, place=None)
        is_named = each.move.place in first.reason.places
        return (is_any_hidden or gap < _MIRRORED * self.unit) and is_alike and not is_named
