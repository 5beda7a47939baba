import pytest

from golfcards.engine.moves import DRAW, TAKE, Verb
from golfcards.players.choose import choose
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import Plan, simulate
from tests.players.positions import case, position
from tests.playing import rules

SIX, UNSEEN = rules("six"), "? ? ? ? ? ?"


def share(level, view, wanted, tries=24):
    return sum(wanted(choose(level, view, seed)) for seed in range(tries)) / tries


@pytest.mark.parametrize("level", LEVELS[:3])
def test_nobody_leaves_a_minus_two_that_it_could_use(level):
    assert share(level, case("two-on-the-pile"), TAKE.__eq__, 12) == 1
    small_gain = "AS KS 3S / KH AH ?"
    assert share(level, position(SIX, small_gain, UNSEEN, top="2D"), TAKE.__eq__, 12) == 1
    assert (
        share(level, position(SIX, small_gain, UNSEEN, drew="2D"), lambda it: it.verb is Verb.SWAP, 12) == 1
    )


@pytest.mark.parametrize("level", LEVELS[:2])
def test_a_minus_two_that_would_only_spoil_a_column_is_left(level):
    view = position(rules(opening="hand"), "2S 9S 9C / (KS) 9H 9D", UNSEEN, top="2D")
    assert share(level, view, DRAW.__eq__, 6) == 1


def test_only_the_beginner_misses_pairs_and_only_now_and_then():
    view = position(SIX, "QS 3S 4S / ? ? ?", UNSEEN, drew="QD", top="9D")
    assert 0.2 < share("beginner", view, lambda move: move.places == (3,)) < 0.8
    assert share("casual", view, lambda move: move.places == (3,), 12) == 1


def test_only_the_beginner_forgets_to_look_at_the_pile():
    view = position(rules("four", opening="hand"), "(QS) (9S) (3S) (4S)", "? ? ? ?", top="AD")
    assert 0.2 < share("beginner", view, TAKE.__eq__) < 0.8
    assert share("casual", view, TAKE.__eq__, 12) == 1


def test_only_the_beginner_forgets_an_ace_and_throws_it_away():
    view = position(rules("four"), "(AS) (AH) (2S) (KS)", "? ? ? ?", drew="3D")
    assert 0.2 < share("beginner", view, lambda move: move.verb is Verb.SWAP) < 0.9
    assert share("casual", view, lambda move: move.verb is Verb.SWAP, 12) == 0


@pytest.mark.parametrize("level", LEVELS[:3])
def test_nobody_pays_to_see_a_card_that_it_knows(level):
    dear = rules("four", paid_peek=1, values={"J": 50, "Q": 50, "10": 50})
    view = position(dear, "(7S) (8S) (9S) (6S)", "? ? ? ?", peeks=(1, 0))
    assert share(level, view, lambda move: move.verb is Verb.PEEK, 12) == 0


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "deals", "loss"), [("six", 100, 4), ("four", 150, 2.5)])
def test_the_beginner_loses_to_the_yardstick(game, deals, loss):
    result = simulate(Plan(rules(game), ("yardstick", "beginner"), deals, 1), workers=1).results()[0]
    assert result.margin == pytest.approx(loss, abs=result.margin_ci95)
    assert result.margin > result.margin_ci95
