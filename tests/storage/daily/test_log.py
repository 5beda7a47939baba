import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from golfcards.records.game import Player
from golfcards.storage.store import Store
from tests.storage.stocking import daily_round, keep, own_scores

DAY = date(2026, 1, 5)


def later(days):
    return DAY + timedelta(days)


def test_the_first_finished_attempt_counts_and_outlives_its_record():
    store = Store()
    keep(store, daily_round(DAY, moves=20))
    assert store.daily.result(DAY) is None
    first, second = daily_round(DAY, seed=1, hints=1), daily_round(DAY, seed=2)
    assert own_scores(first) != own_scores(second)
    path = keep(store, first)
    store.library.save(path, second)  # as after an undo
    keep(store, second)
    store.library.delete(path)
    assert Store().daily.result(DAY) == (own_scores(first), True, path.name)


def test_a_round_with_other_opponents_or_as_practice_does_not_count():
    game = daily_round(DAY)
    keep(Store(), replace(game, players=(*game.players[:2], Player("Chip", "beginner"))))
    keep(Store(), replace(game, practice=True))
    keep(Store(), replace(game, daily=later(7).isoformat()))
    assert Store().daily.days_played() == []
    keep(Store(), game)
    assert Store().daily.result(DAY).helped is False


def test_the_streak_follows_the_dates_played_whatever_the_clock_does():
    store = Store()
    for days in (0, 1, 3, 4, 5):
        keep(store, daily_round(later(days)))
    log = Store().daily
    assert [log.streak(later(days)) for days in range(-1, 8)] == [0, 2, 2, 2, 3, 3, 3, 3, 0]
    keep(store, daily_round(later(2)))  # the day that was missed
    assert (store.daily.streak(later(6)), store.daily.streak(later(60)), store.daily.longest_streak()) == (
        6,
        0,
        6,
    )


def test_par_stays_when_the_expert_improves(home):
    first, better = daily_round(DAY, seed=1), daily_round(DAY, seed=2)
    Store().daily.keep_par(DAY, first)
    Store().daily.keep_par(DAY, better)
    assert (Store().daily.par(DAY), Store().daily.expert_game(DAY).match) == (own_scores(first), first.match)
    shutil.rmtree(home / "par")
    Store().daily.keep_par(DAY, better)
    assert (Store().daily.par(DAY), Store().daily.expert_game(DAY)) == (own_scores(first), None)


def test_results_come_back_from_the_records(home):
    first = daily_round(DAY, seed=1, finished="2026-01-05T09:00:00+00:00")
    keep(Store(), daily_round(DAY, seed=2, finished="2026-01-05T10:00:00+00:00"))
    keep(Store(), first)
    (home / "daily.json").unlink()
    store = Store()
    store.library.survey()
    store.daily.record(store.library.known(over=True))
    assert Store().daily.result(DAY).scores == own_scores(first)


@pytest.mark.parametrize(
    "wrong", [{"2026-01-06": {"scores": [1]}}, {"soon": {}}, {"2026-01-06": {"par": "x"}}]
)
def test_one_wrong_day_costs_only_itself(home, wrong):
    home.mkdir()
    (home / "daily.json").write_text(
        json.dumps({"format": 1, "days": {"2026-01-05": {"scores": [1, 2, 3]}, **wrong}})
    )
    store = Store()
    assert store.daily.days_played() == [DAY]
    assert "damaged" in store.take_problems()[0]


def test_the_sample_opens(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples/daily-1.json", home / "daily.json")
    log = Store().daily
    assert (log.par(DAY), log.result(DAY)) == ((7, -2, 3), ((4, -2, 19), True, "daily.golf"))
    assert (log.par(later(1)), log.result(later(1))) == ((9, 5, 12), None)
