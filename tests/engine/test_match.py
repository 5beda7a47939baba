"""Head starts, stopping early, extra holes, and playing a match again."""

import random

import pytest

from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from tests.engine.diagrams import after, deck_for
from tests.playing import dealt, random_play, rules

LEVEL, FIRST_LOWER, MINUS = (
    ("AS 2S / 3S 4S", "AH 2H / 3H 4H"),
    ("AS 2S / 3S 4S", "AH 2H / 3H 5H"),
    "JK JK / KS KH",
)


def started(starts=(), **options):
    return Match.start(rules("four", opening_cards=0, knock_ends_hole=True, **options), 2, 1, starts)


def dealt_with(match, layouts):
    return match.deal(deck_for(match.rules, layouts[:: -1 if len(match.holes) % 2 else 1], ""))[0]


def played(match, *holes):
    for layouts in holes:
        match = after(dealt_with(match, layouts), "knock")
    return match


def test_a_start_is_in_the_totals_and_ends_no_match_before_a_hole():
    match = started((500, -3), target=100)
    assert not match.over
    match = played(match, FIRST_LOWER)
    assert (match.results[0].scores, match.totals, match.winners) == ((10, 11), (510, 8), (1,))


def test_level_leaders_play_on_until_one_is_lowest():
    match = played(started(holes=1, tie_break="extra_holes"), LEVEL)
    assert (match.over, match.in_extra_holes, view_of(match, 0).extra_hole) == (False, True, False)
    assert view_of(dealt_with(match, LEVEL), 0).extra_hole
    assert played(match, LEVEL, FIRST_LOWER).winners == (0,)


def test_extra_holes_end_even_if_no_total_is_above_the_target_by_then():
    match = played(started(target=9, jokers=4, tie_break="extra_holes"), LEVEL, (MINUS, "JK KD / KC AS"))
    assert (match.totals, match.winners) == ((0, 6), (0,))


def test_after_200_holes_the_win_is_shared():
    match = played(started(holes=1, tie_break="extra_holes"), *[LEVEL] * 199)
    assert not match.over and played(match, LEVEL).winners == (0, 1)


def test_stopping_drops_the_hole_in_play_with_its_stakes_and_shares_a_tie():
    match = played(started(pot=2, tie_break="extra_holes"), LEVEL)
    stopped = dealt_with(match, LEVEL).stop()
    assert stopped == match._replace(stopped=True)
    assert (stopped.chips, stopped.pot, stopped.winners) == ((2, -2), 0, (0, 1))
    with pytest.raises(GolfError, match="already over"):
        dealt_with(stopped, LEVEL)
    with pytest.raises(GolfError, match="before one hole is finished"):
        dealt_with(started(), LEVEL).stop()


def test_playing_again_from_any_hole_gives_the_same_steps():
    match = random_play(dealt(rules("four", holes=4, pot=1), 3), random.Random(1))
    steps = list(match.steps())
    for first in range(4):
        assert list(match.steps(first)) == [step for step in steps if len(step[0].holes) > first]
