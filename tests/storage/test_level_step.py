from dataclasses import replace

import pytest

from golfcards.storage.level_step import level_step
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import keep, played

PLACES = {"first": 0, "second": 1, "last": 2}


def game_ending(place, levels, day):
    for seed in range(100):
        game = played(seed, rules=rules("four", holes=1), names=("Ann", "B", "C"), levels=levels, day=day)
        totals = game.match.totals
        if len(set(totals)) == 3 and sorted(totals).index(totals[0]) == PLACES[place]:
            return game
    raise AssertionError(place)


def offers(places, levels=("beginner", "casual"), first_day=1, **notes):
    """What is offered after each game, as the levels of the opponents."""
    store, found = Store(), []
    for day, place in enumerate(places.split(), first_day):
        game = replace(game_ending(place, levels, day), **notes)
        keep(store, game)
        step = level_step(store.library, game, store.people)
        found.append(step and (step.up, step.games, [player.computer for player in step.setup.players[1:]]))
    return found


def test_three_wins_offer_a_step_up_and_the_next_offer_waits_for_three_more():
    up = ["casual", "strong"]
    assert offers("first " * 6) == [None, None, (True, 3, up), None, None, (True, 6, up)]


def test_a_step_down_takes_coming_last_or_a_long_run_of_losses():
    down = ["beginner", "beginner"]
    assert offers("last last last") == [None, None, (False, 3, down)]
    assert offers("first" + " second" * 6, first_day=4) == [None] * 6 + [(False, 6, down)]


def test_a_loss_or_other_opponents_start_the_count_again():
    assert not any(offers("first first second first first"))
    assert offers("first first", ("casual", "casual"), first_day=6) == [None, None]


@pytest.mark.parametrize(("place", "level"), [("first", "expert"), ("last", "beginner")])
def test_nothing_is_offered_past_the_ends(place, level):
    assert not any(offers(f"{place} " * 3, (level, level)))


def test_practice_games_offer_nothing_and_do_not_count():
    assert not any(offers("first first first first first", practice=True))
    assert offers("first", first_day=6) == [None]
