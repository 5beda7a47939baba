"""Every sentence of the coach is true."""

import random

import pytest

from golfcards import text
from golfcards.engine.dealing import advance
from golfcards.engine.moves import swap
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.hints import Opinion
from golfcards.players.coach.principles import Principle, principle_lesson, principle_name
from golfcards.players.coach.reasons import Reason, reason_text
from golfcards.players.coach.why import Why
from tests.players.coach.plain_count import check
from tests.playing import dealt, random_rules


def positions(seed):
    """Of a hole under random rules, played well but for a random move now and then."""
    rng = random.Random(seed)
    players = rng.choice((2, 2, 3, 5))
    match = dealt(random_rules(rng, players, rng.choice((0.08, 0.2, 0.35))), players, seed)
    for _ in range(160):
        if not match.in_play:
            break
        view = view_of(match, match.turn)
        view = remembering(view) if seed % 3 == 0 else view
        if seed % 4 == 1:
            totals = tuple(random.Random(seed).sample(range(70, 90), players))
            view = view._replace(hole_number=view.rules.holes, totals=totals)
        opinion = Opinion(view)
        if view.seat == 0:
            yield view, opinion
        match, _ = advance(match, rng.choice(view.legal) if rng.random() < 0.1 else opinion.best.move, seed)


def check_all(view, opinion):
    best, *others = opinion.advice
    assert sorted(each.move for each in opinion.advice) == sorted(view.legal)
    assert [each.cost for each in opinion.advice] == sorted(each.cost for each in opinion.advice)
    check(view, opinion.unit, best.reason, best, others)
    for each in others:
        check(view, opinion.unit, each.reason, each, [])
        if not each.equal:
            check(view, opinion.unit, opinion.why_not(each.move), best, [each])


@pytest.mark.parametrize(
    "seed", [*range(1, 4), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(4, 36))]
)
def test_every_number_and_claim_agrees_with_a_plain_count(seed):
    for view, opinion in positions(seed):
        check_all(view, opinion)


def test_every_reason_is_worded_and_translated():
    text.install_translator(lambda english: f"<{english}>")
    for why in Why:
        words = reason_text(Reason(why, "K", "Q", 3, -2, seat=1, place=0, move=swap(1)), ("Al", "{Bo}"))
        assert words.startswith("<") and "{" not in words.replace("{Bo}", "")


def test_every_principle_is_taught():
    assert {why.principle for why in Why} == set(Principle)
    assert len({words(each) for each in Principle for words in (principle_name, principle_lesson)}) == 20


def test_a_rival_called_you_is_not_mistaken_for_the_mover():
    names = ("Chip", "You")
    assert (
        reason_text(Reason(Why.STAY_BEHIND_SEEN, seat=1), names)
        == "Your opponent is probably lower than you."
    )
    assert reason_text(Reason(Why.STAY_BEHIND, n=9, other=4, seat=1), names).endswith(
        "and your opponent has about 4."
    )
