"""Finds positions that each teach a principle, by dealing holes under the given rules and playing them."""

from collections.abc import Collection, Container, Iterator
from itertools import count, islice

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.exercise import Exercise
from golfcards.players.coach.make_exercise import exercise_at, has_clear_best, opinion_at, principle_of
from golfcards.players.coach.principles import Principle
from golfcards.rules.rules import Rules

SEAT = 0
_LEVEL = "casual"
_HOLES = 9  # so that the first is far from the end of the match, and only its own points count
_MORE_TRIES = 40
_MOST_POSITIONS = 300  # under some rules no move ever matters
_MOST_MOVES = 60  # a player, in a hole


def teaching_positions(
    rules: Rules, players: int, seed: int, tries: int, taught: Collection[Principle] = ()
) -> list[Exercise]:
    """At most one for each principle, from `tries` positions, or from more if those gave nothing new."""
    found: dict[Principle, Exercise] = {}
    for tried, match in enumerate(islice(_positions(rules, players, seed), _MOST_POSITIONS), 1):
        if match and (exercise := _teaching(match, found)):
            found[exercise.principle] = exercise
        if found and tried >= (tries if found.keys() - taught else tries + _MORE_TRIES):
            break
    return list(found.values())


def _teaching(match: Match, known: Container[Principle]) -> Exercise | None:
    """Not if its reason teaches nothing new, or a guess would probably be right."""
    opinion = opinion_at(match)
    best = opinion.advice[0]
    if best.reason.is_vague or principle_of(best) in known or not has_clear_best(opinion):
        return None
    cards = view_of(match, SEAT).known(SEAT)
    equals = (each.move for each in opinion.advice if each.equal)
    if len({(move.verb, *(cards[at] for at in move.places)) for move in equals}) > 1:
        return None  # they would each need a reason of their own
    exercise = exercise_at(match)
    right = sum(each.is_right for each in exercise.answers.values())
    return exercise if exercise.is_clear and 2 * right <= len(exercise.answers) else None


def _positions(rules: Rules, players: int, seed: int) -> Iterator[Match | None]:
    """The seat's choices, in hole after hole. None marks each deal, since a hole may offer no choice."""
    start = Match.start(rules.with_options({"holes": _HOLES, "target": None}), players, players - 1)
    for number in count(seed):
        yield None
        match, _ = deal_next(start, number)
        while (turn := match.turn) is not None and len(match.hole.entries) < _MOST_MOVES * players:
            in_turn = match.hole.phase not in (Phase.OPENING, Phase.REARRANGING, Phase.TOOK)
            if turn == SEAT and in_turn and len(match.legal) > 1:
                yield match
            match, _ = advance(match, choose(_LEVEL, view_of(match, turn), number), number)
