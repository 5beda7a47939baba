import random
from dataclasses import replace

import pytest

from golfcards.records.game import Player
from golfcards.records.golf_file import game_from_dict, game_to_dict
from golfcards.records.practice_game import both_endings, practice_game
from tests.playing import dealt, game_of, random_play, rules

MATCH = random_play(dealt(rules("four", holes=3), 3), random.Random(1))
PLAYERS = (
    Player("You", memory_aid=True),
    Player("Gran", "expert", stand_in=True),
    Player("Birdie", "beginner"),
)
GAME = replace(
    game_of(MATCH), players=PLAYERS, hints=2, daily="2026-03-01", continues="a.golf", preset="Ours"
)


def test_it_is_the_game_up_to_that_move_and_counts_for_nothing():
    game = practice_game(GAME, 0, 1, 7)
    assert game.match.holes[0] == MATCH.holes[0]
    assert (game.match.hole.deck, game.match.hole.entries) == (
        MATCH.holes[1].deck,
        MATCH.holes[1].entries[:7],
    )
    assert game.match.totals == MATCH.results[0].scores
    assert (game.practice, game.preset, game.daily, game.continues, game.hints) == (
        True,
        "Ours",
        None,
        None,
        0,
    )
    assert game.deal_number is None, "its later holes would be those of the real match"
    assert game_from_dict(game_to_dict(game)) == game


@pytest.mark.parametrize(
    ("seat", "seated"),
    [
        (0, [("You", None), ("Gran", "expert"), ("Birdie", "beginner")]),
        (2, [("Chip", "casual"), ("Gran", "expert"), ("Birdie", None)]),
    ],
)
def test_one_person_plays_and_no_computer_is_called_you(seat, seated):
    game = practice_game(GAME, seat, 0, 0)
    assert [(each.name, each.computer) for each in game.players] == seated
    assert not game.is_shared


def test_the_new_hole_is_compared_with_the_old_even_after_a_restart():
    game = game_from_dict(game_to_dict(practice_game(GAME, 2, 1, 7)))
    match, rng = game.match, random.Random(9)
    while match.in_play:
        assert both_endings(replace(game, match=match)) is None
        match = random_play(match, rng, moves=1)
    assert both_endings(replace(game, match=match)) == tuple(
        (each.holes[1].cards[2], (scores := each.results[1].scores)[2], min(scores[:2]) - scores[2])
        for each in (MATCH, match)
    )
    assert both_endings(replace(game, match=random_play(match, rng))) is None
    for wrong in (
        3,
        {"hole": 2, "seat": 9, "cards": "AS", "score": 1, "lead": 0},
        {**game.other["first_time"], "cards": "?"},
    ):
        assert both_endings(replace(game, match=match, other={"first_time": wrong})) is None


def test_a_match_that_was_stopped_can_be_played_on():
    game = practice_game(replace(GAME, match=MATCH.before_hole(2).stop()), 0, 1, 3)
    assert game.match.in_play and not game.match.over
