import pytest

from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.simulation.simulate import play_hole
from tests.players.positions import position
from tests.playing import dealt, rules

FOUR, SIX = rules("four"), rules("six")
UNSEEN = "? ? ? ? ? ?"


def move(view):
    return str(choose("yardstick", view, 0))


def test_it_opens_with_the_lowest_legal_place():
    assert move(view_of(dealt(FOUR), 0)) == "peek 3"
    assert move(view_of(dealt(SIX), 0)) == "flip 1"


@pytest.mark.parametrize(
    ("layout", "turns", "expected"),
    [("(AS) (2S) (3S) (4S)", 0, "knock"), ("(2H) (2S) (3S) (4S)", 9, "draw"), ("? ? (9S) (9H)", 10, "knock")],
)
def test_it_knocks_at_ten_points_or_ten_turns(layout, turns, expected):
    assert move(position(FOUR, layout, "? ? ? ?", turns=turns)) == expected


@pytest.mark.parametrize(("top", "expected"), [("6D", "take"), ("7D", "draw")])
def test_it_takes_for_a_gain_of_three(top, expected):
    assert move(position(SIX, "9S 3S 4S / ? ? ?", UNSEEN, top=top)) == expected


@pytest.mark.parametrize(("drew", "expected"), [("8D", "swap 1"), ("JD", "discard"), ("9D", "swap 5")])
def test_it_swaps_for_any_gain_at_the_lowest_of_equal_places(drew, expected):
    assert move(position(SIX, "9S 9H 4S / KS ? ?", UNSEEN, drew=drew)) == expected


def test_after_twenty_turns_it_draws_into_a_face_down_place():
    assert move(position(SIX, "9S 3S 4S / KS ? ?", UNSEEN, top="2D", turns=20)) == "draw"
    assert move(position(SIX, "QS 3S 4S / KS ? ?", UNSEEN, drew="JD", turns=20)) == "swap 5"


def test_it_passes_an_optional_flip_and_knocks_after_its_turn():
    optional = rules(flip_after_discard="optional_last")
    assert move(position(optional, "9S 3S 4S / KS 5S ?", UNSEEN, phase=Phase.FLIPPING)) == "pass"
    assert move(position(optional, "9S 3S 4S / KS ? ?", UNSEEN, phase=Phase.FLIPPING)) == "flip 5"
    after = rules("four", knock_after_turn=True)
    assert move(position(after, "(AS) (2S) (3S) (4S)", "? ? ? ?")) == "draw"
    assert move(position(after, "(AS) (2S) (3S) (4S)", "? ? ? ?", phase=Phase.KNOCKING)) == "knock"
    assert move(position(after, "(2H) (2S) (3S) (4S)", "? ? ? ?", phase=Phase.KNOCKING)) == "pass"


def test_it_does_not_rearrange():
    view = position(rules(rearrange=True), "9S 9H ? / ? ? ?", UNSEEN, phase=Phase.REARRANGING)
    assert move(view) == "ready"


@pytest.mark.parametrize(("game", "stated"), [("four", 10.3), ("six", 7.8)])
def test_its_stated_averages(game, stated):
    totals = [sum(play_hole(rules(game), ("yardstick",) * 2, deal).totals) / 2 for deal in range(250)]
    assert sum(totals) / len(totals) == pytest.approx(stated, abs=0.7)
