"""A rule that adds shapes to `match_shapes`, as docs/adding-a-rule.md promises: a matched row scores 0."""

import random

import pytest

from golfcards.players.choose import choose
from golfcards.players.coach.hints import Opinion
from golfcards.players.expert import card_kinds, fast_scorer
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules import shapes
from golfcards.rules.cards import parse_cards
from golfcards.rules.games import GRIDS
from golfcards.rules.scoring import score_layout
from tests.players.expert.test_fast_scorer import crowded_layouts, real_totals
from tests.players.positions import position
from tests.playing import rules


@pytest.fixture(autouse=True)
def rows_match_too(monkeypatch):
    usual = shapes._match_shapes
    monkeypatch.setattr(
        shapes, "_match_shapes", lambda game, *how: (*usual(game, *how), *GRIDS[game].row_places)
    )
    card_kinds.kinds_of.cache_clear()
    yield
    card_kinds.kinds_of.cache_clear()


@pytest.mark.parametrize(
    ("game", "options", "layout", "total"),
    [
        ("six", {}, "7S 7H 7D 4S 5S 6S", 15),
        ("six", {}, "7S 7H 7D 7C 5S 6S", 11),
        ("six", {}, "7S 7H 8D 4S 5S 8S", 23),
        ("six", {"twos_pair": -20}, "2S 2H 2D 2C 5S 6S", -9),
        ("six", {"block": -20, "packs": 2}, "7S 7H 7D 7C 7S 6S", -14),
        ("eight", {}, "9S 9H 9D 9C AS 3S 4S 9S", 8),
        ("ten", {"wild_rank": "J"}, "9S 9H JD 9C 9S AS 3S 4S 5S 6S", 15),
        ("four", {"match": "column"}, "9S 9H 9D 3S", 12),
    ],
)
def test_a_row_scores_0_beside_the_pairs(game, options, layout, total):
    score = score_layout(rules(game, **options), parse_cards(layout))
    assert score.total == sum(reason.points for reason in score.reasons) == total


@pytest.mark.parametrize("game", GRIDS)
@pytest.mark.parametrize("options", [{}, {"match": "any"}, {"wild_rank": "7", "three_of_a_kind": -5}])
def test_the_fast_scorer_agrees(game, options):
    kinds = card_kinds.Kinds(rules(game, **{"match": "column", **options}), 2)
    made, cards = crowded_layouts(random.Random(1), kinds, 60, ["7", "2"])
    assert fast_scorer.score(kinds, cards).total * kinds.unit == pytest.approx(
        real_totals(kinds, made), abs=0.01
    )


def test_the_players_and_the_coach_use_it():
    view = position(rules(), "9S 9H 8S / ? ? ?", "? ? ? ? ? ?", drew="9D")
    assert str(choose("expert", view, 0)) == str(Opinion(view).advice[0].move) == "swap 3"
    assert play_hole(rules("eight"), LEVELS, 1).results
