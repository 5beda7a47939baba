import json
import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from golfcards.players.coach.accuracy import Accuracy
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.rules.settling import Adjustment
from golfcards.storage import index
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from golfcards.storage.daily.recovery import finding_rounds
from golfcards.storage.daily.result import award_shown
from golfcards.storage.store import Store
from tests.copying import copy_sample
from tests.playing import random_play
from tests.storage.stocking import daily_round, keep, own_scores

DAY = date(2026, 1, 5)
SAMPLES = Path(__file__).parents[2] / "samples"


def later(days):
    return DAY + timedelta(days)


def result(name="Ann", day=DAY):
    store = Store()
    return store.daily.result(day, store.people.find(name))


def find_rounds():
    store = Store()
    return any(list(finding_rounds(store.library, store.daily)))


def at(hour):
    return f"2026-01-05T{hour:02}:00:00+00:00"


def holes(*accuracies):
    return [Accuracy(each, 1) for each in accuracies]


def test_the_first_finished_attempt_counts_and_outlives_its_record():
    store = Store()
    keep(store, daily_round(DAY, moves=20))
    assert result() is None
    first, second = daily_round(DAY, seed=1, hints=1), daily_round(DAY, seed=2)
    assert own_scores(first) != own_scores(second)
    path = keep(store, first)
    keep(store, second)
    store.library.delete(path)
    find_rounds()
    assert result()[:3] == (own_scores(first), True, path.name)


def test_each_person_has_their_own_first_try_streak_and_award():
    store = Store()
    anns, bos = daily_round(DAY, seed=1), daily_round(DAY, seed=2, player=Player("Bo"))
    paths = [keep(store, game) for game in (daily_round(later(-1)), anns, bos)]
    ann, bo = map(store.people.find, ("Ann", "Bo"))
    store.daily.keep_award(DAY, bo, paths[2].name, holes(100, 100, 100))
    assert (result("ann").scores, result("Bo").scores) == (own_scores(anns), own_scores(bos))
    assert (result("Ann").grade, result("Bo").grade.award) == (None, Award.GOLD)
    assert [store.daily.streak(DAY, each) for each in (ann, bo)] == [2, 1]
    store.people.rename(bo, "Bob")
    assert result("Bob").scores == own_scores(bos)
    store.people.merge(ann, bo)
    assert store.daily.streak(DAY, store.people.find("Bob")) == 2


@pytest.mark.parametrize(
    ("accuracy", "award"),
    [
        (100, "gold"),
        (98, "gold"),
        (97, "silver"),
        (93, "silver"),
        (92, "bronze"),
        (85, "bronze"),
        (84, "finished"),
    ],
)
def test_the_award_goes_by_accuracy(accuracy, award):
    assert award_for(accuracy) == award


def test_an_award_is_for_the_first_try_and_stays_when_the_coach_changes():
    store = Store()
    first, second = (keep(store, daily_round(DAY, seed=seed)) for seed in (1, 2))
    ann = store.people.find("Ann")
    store.daily.keep_award(DAY, ann, second.name, holes(100, 100, 100))
    assert result().awaits_award
    store.daily.keep_award(DAY, ann, first.name, [*holes(86, 100), Accuracy()])
    store.daily.keep_award(DAY, ann, first.name, holes(100, 100, 100))
    assert result().grade == (Award.SILVER, 93, (86, 100, None))


def test_a_changed_round_or_a_practice_game_does_not_count():
    game = daily_round(DAY)
    players = (Player("Ann", start=-5), *game.players[1:])
    ahead = new_game(Setup(game.match.rules, players, game.deal_number))
    for changed in (
        replace(game, players=(*game.players[:2], Player("Chip", "beginner"))),
        replace(game, practice=True),
        replace(game, daily=later(7).isoformat()),
        replace(game, match=game.match.adjusted(2, (Adjustment(0, -5, ""),))),
        replace(
            ahead, match=random_play(ahead.match, random.Random(1), None, game.deal_number), daily=game.daily
        ),
    ):
        assert changed.match.over
        keep(Store(), changed)
    assert result() is result(day=later(7)) is None
    keep(Store(), game)
    assert result().helped is False


def test_the_streak_follows_the_dates_played_whatever_the_clock_does():
    store = Store()
    for days in (0, 1, 3, 4, 5):
        keep(store, daily_round(later(days)))
    log, ann = Store().daily, store.people.find("Ann")
    assert [log.streak(later(days), ann) for days in range(-1, 8)] == [0, 2, 2, 2, 3, 3, 3, 3, 0]
    keep(store, daily_round(later(2)))  # the day that was missed
    assert [store.daily.streak(later(days), ann) for days in (6, 60)] == [6, 0]
    assert store.daily.longest_streak(ann) == 6


def test_par_stays_when_the_expert_improves(home):
    first, better = daily_round(DAY, seed=1), daily_round(DAY, seed=2)
    Store().daily.keep_par(DAY, first)
    Store().daily.keep_par(DAY, better)
    assert (Store().daily.par(DAY), Store().daily.expert_game(DAY).match) == (own_scores(first), first.match)
    shutil.rmtree(home / "par")
    Store().daily.keep_par(DAY, better)
    assert (Store().daily.par(DAY), Store().daily.expert_game(DAY)) == (own_scores(first), None)


def test_results_come_back_with_the_log_and_the_index_lost(home):
    first = daily_round(DAY, seed=1, finished=at(9))
    keep(Store(), first, changed=1e9)
    keep(Store(), daily_round(DAY, seed=2, finished=at(10)))
    for name in ("daily.json", index.FILE_NAME):
        (home / name).unlink()
    assert find_rounds() and result().scores == own_scores(first)
    assert not find_rounds()


def test_a_round_copied_in_counts_even_if_the_day_was_replayed_before_it_was_noticed(home, tmp_path):
    first = daily_round(DAY, seed=1, finished=at(9))
    elsewhere = keep(Store(tmp_path / "other"), first)
    keep(Store(), daily_round(DAY, seed=2, finished=at(10)))
    shutil.copy(elsewhere, home / "games")
    find_rounds()
    assert result().scores == own_scores(first)


def test_a_replay_with_the_clock_put_back_displaces_nothing():
    first = daily_round(DAY, seed=1, finished=at(9))
    keep(Store(), first)
    keep(Store(), daily_round(DAY, seed=2, finished=at(1)))
    find_rounds()
    assert result().scores == own_scores(first)


@pytest.mark.parametrize(
    "wrong",
    [
        {"scores": [1]},
        {"par": "x"},
        {"rounds": []},
        {"rounds": {"a": 3}},
        {"rounds": {"a": {"scores": [1, 2, 3], "played": "noon"}}},
        {"rounds": {"a": {"scores": [1, 2, 3], "award": "gold"}}},
        {"repeats": 1},
    ],
)
def test_one_wrong_day_costs_only_itself(home, wrong):
    home.mkdir()
    days = {"2026-01-05": {"scores": [1, 2, 3]}, "2026-01-06": wrong, "soon": {}}
    (home / "daily.json").write_text(json.dumps({"format": 2, "days": days}))
    store = Store()
    assert store.daily.days_played(store.people.current) == [DAY]
    assert "2026-01-06" in store.take_problems()[0]


def test_the_samples_open(home):
    home.mkdir()
    shutil.copy(SAMPLES / "daily-1.json", home / "daily.json")
    log, you = Store().daily, Store().people.current
    assert (log.par(DAY), log.result(DAY, you)) == ((7, -2, 3), ((4, -2, 19), True, "daily.golf", None, None))
    assert (log.par(later(1)), log.result(later(1), you)) == ((9, 5, 12), None)
    shutil.copy(SAMPLES / "daily-2.json", home / "daily.json")
    assert result("Ann", later(1)).grade == (Award.GOLD, 91, (100, 82, None)), "as it was awarded"


def test_rounds_from_before_the_awards_keep_their_scores_pars_streak_and_colours(home):
    copy_sample("store-1.1.0", home)
    days = [date(2026, 11, day) for day in (2, 3, 4)]
    find_rounds()
    store = Store()
    log, ann = store.daily, store.people.find("Ann")
    keep(store, again := daily_round(days[0]))
    log.keep_par(days[0], again)
    log.keep_award(days[0], ann, result(day=days[0]).file_name, holes(100, 100, 100))
    assert [result(day=day).scores for day in days] == [(34, 21, 30), (8, 8, 24), (12, 16, 23)]
    assert [log.par(day) for day in days] == [(7, 15, -2), (13, 22, 6), (11, -5, 0)]
    assert [award_shown(result(day=day), log.par(day)) for day in days] == ["finished", "gold", "finished"]
    assert [log.streak(days[2], each) for each in (ann, store.people.find("Bo"))] == [3, 0]
    assert (
        schedule.new_round(days[0], Player("Ann")).match.hole.deck
        == log.expert_game(days[0]).match.holes[0].deck
    )
