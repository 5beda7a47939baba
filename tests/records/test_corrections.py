from dataclasses import replace

import pytest

from golfcards.engine.hole import WrittenHole
from golfcards.errors import GolfError
from golfcards.records.corrections import with_adjustments, with_scores
from golfcards.records.evening import evening_of
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_pad_game
from golfcards.records.table_change import changed_table, rest_of
from golfcards.rules.settling import Adjustment
from tests.playing import rules


def written(game, *holes):
    for scores in holes:
        game = replace(game, match=game.match.write(WrittenHole(scores)))
    return game


def joined_by(game, name):
    rest = rest_of(game)
    return changed_table(game, rest._replace(players=(*rest.players, Player(name))))


@pytest.fixture
def evening():
    """Three parts, played to 50: two holes, one hole and one hole."""
    game = new_pad_game(Setup(rules(target=50), (Player("Ann"), Player("Bob"))))
    game = joined_by(written(game, (10, 1), (10, 2)), "Cy")
    return written(joined_by(written(game, (10, 3, 4)), "Di"), (10, 4, 5, 6))


def test_a_correction_in_an_earlier_part_reaches_the_totals(evening):
    game = with_scores(evening, evening_of(evening).holes[0], WrittenHole((15, 0)))
    assert (game.match.totals, len(game.parts), game.finished) == ((45, 9, 9, 6), 3, None)


@pytest.mark.parametrize(("points", "holes", "parts"), [(11, 4, 3), (21, 3, 2), (31, 2, 1), (41, 1, 1)])
def test_the_evening_ends_where_the_target_is_first_passed(evening, points, holes, parts):
    game = with_adjustments(evening, evening_of(evening).holes[0], [Adjustment(0, points)])
    assert (len(evening_of(game).holes), len(game.parts), game.match.totals[0]) == (holes, parts, 51)
    assert game.match.over
    assert game.finished
    assert not game.match.stopped


def test_taking_a_change_back_opens_the_match_again(evening):
    ended = with_adjustments(evening, evening_of(evening).holes[3], [Adjustment(0, 11)])
    assert with_adjustments(ended, evening_of(ended).holes[3], []) == evening


@pytest.mark.parametrize("note", [{"daily": "2026-05-03"}, {"course": "meadow"}])
def test_the_days_round_and_the_tour_take_no_adjustments(evening, note):
    with pytest.raises(GolfError, match="cannot be adjusted"):
        with_adjustments(replace(evening, **note), evening_of(evening).holes[3], [Adjustment(0, -1)])
