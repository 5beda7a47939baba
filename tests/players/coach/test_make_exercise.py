import random

import pytest

from golfcards.engine.hole import Phase
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.players.coach.make_exercise import exercise_at
from golfcards.players.coach.review import review_move
from golfcards.players.coach.teaching import teaching_positions
from golfcards.rules.cards import RANKS
from tests.playing import dealt, random_play, random_rules, rules


def choices(match):
    """All that the table lets a person do."""
    swaps = match.play(TAKE)[0].legal if TAKE in match.legal else ()
    return {(move,) for move in match.legal if move != TAKE} | {(TAKE, swap) for swap in swaps}


def with_other_unseen_cards(match):
    hole, known = match.hole, view_of(match, match.turn).layouts
    places = [(seat, at) for seat, row in enumerate(known) for at, each in enumerate(row) if not each.known]
    cards = [*hole.stock, *(hole.layouts[seat][at].card for seat, at in places)]
    random.Random(1).shuffle(cards)
    layouts = [list(row) for row in hole.layouts]
    for seat, at in places:
        layouts[seat][at] = layouts[seat][at]._replace(card=cards.pop())
    changed = hole._replace(layouts=tuple(map(tuple, layouts)), stock=tuple(cards))
    return match._replace(holes=(*match.holes[:-1], changed))


@pytest.mark.parametrize("seed", range(8))
def test_every_choice_costs_what_a_review_of_its_moves_would_say(seed):
    rng = random.Random(seed)
    match = dealt(random_rules(rng, 3) if seed > 1 else rules(("six", "four")[seed]), 3)
    while match.hole.phase is not (Phase.CHOOSING if seed % 4 < 3 else Phase.DREW):
        match = random_play(match, rng, 1)
    exercise = exercise_at(match)
    assert set(exercise.answers) == choices(match)
    assert exercise.answers[exercise.best].decision.cost == 0
    for choice in rng.sample(sorted(exercise.answers), 2):
        states = (match, match.play(choice[0])[0])
        moves = [review_move(view_of(at, match.turn), move) for at, move in zip(states, choice, strict=False)]
        decision = exercise.answers[choice].decision
        assert decision.cost == pytest.approx(sum(each.cost for each in moves), abs=0.4 if choice[1:] else 0)
        assert decision.lesson == next((each.lesson for each in moves if each.lesson), None)
    assert exercise_at(with_other_unseen_cards(match)).answers == exercise.answers


def check_teaching(chosen, players, seed, tries):
    found = teaching_positions(chosen, players, seed, tries)
    assert len({each.principle for each in found}) == len(found) > 0
    for each in found:
        assert each.match.rules.with_options({"holes": chosen.holes, "target": chosen.target}) == chosen
        assert each.seat == 0 and each.match.players == players
        assert min(advice.cost for advice in each.advice if not advice.equal) >= 1
        wrong = [answer.decision.cost for answer in each.answers.values() if not answer.is_right]
        assert min(wrong) >= 1 and 2 * len(wrong) >= len(each.answers)
    return found


def test_made_up_positions_are_clear_and_teach_different_principles():
    assert len(check_teaching(rules("six", holes=1), 3, 5, 30)) >= 3


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(16))
def test_there_are_clear_positions_under_any_rules(seed):
    players = 2 + seed % 3
    check_teaching(random_rules(random.Random(seed), players), players, seed, 10)


def test_where_no_move_matters_there_is_nothing_to_teach(monkeypatch):
    monkeypatch.setattr("golfcards.players.coach.teaching._MOST_POSITIONS", 15)
    assert teaching_positions(rules("four", values=dict.fromkeys(RANKS, 0)), 2, 1, 5) == []
