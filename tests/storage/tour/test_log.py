import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from golfcards.records.game import Player
from golfcards.rules.settling import Adjustment
from golfcards.storage.people.person import Person
from golfcards.storage.store import Store
from golfcards.storage.tour.courses import COURSES
from golfcards.storage.tour.progress import Progress
from tests.storage.stocking import finished, keep
from tests.storage.tour.touring import ACCURATE, FINISHED, FIRST, SECOND, THIRD, WON, attempt, give_marks


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def ann(store):
    return store.people.add("Ann")


def marks(person, course=FIRST):
    """As the next start of the program finds them."""
    store = Store()
    return store.tour.progress(store.people.get(person.key)).marks(course)


def test_a_loss_opens_the_next_course_and_a_win_adds_its_mark(store, ann):
    assert not store.tour.progress(ann).is_open(SECOND)
    keep(store, attempt(ann.player()))
    progress = store.tour.progress(ann)
    assert marks(ann) == {FINISHED}
    assert (progress.next_course, progress.is_open(SECOND), progress.is_open(THIRD)) == (SECOND, True, False)
    keep(store, attempt(ann.player(), wins=True))
    keep(store, attempt(ann.player()))
    assert marks(ann) == {FINISHED, WON}


@pytest.mark.parametrize(
    ("notes", "accuracy", "is_earned"),
    [
        ({}, 93, True),
        ({}, 92, False),
        ({}, None, False),
        ({"memory_aid": True}, 93, True),
        ({"hints": 1}, 100, False),
        ({"undos": 1}, 100, False),
    ],
)
def test_a_hint_or_an_undo_costs_only_the_mark_for_accuracy(store, ann, notes, accuracy, is_earned):
    keep(store, attempt(ann.player(), wins=True, **notes))
    store.tour.grade(finished(store.library)[0], accuracy)
    assert marks(ann) == {FINISHED, WON} | ({ACCURATE} if is_earned else set())


def test_accuracy_counts_in_a_lost_match(store, ann):
    keep(store, attempt(ann.player()))
    (game,) = store.tour.worth_grading(finished(store.library))
    store.tour.grade(game, 95)
    assert marks(ann) == {FINISHED, ACCURATE} and not store.tour.worth_grading([game])


def test_a_game_that_is_not_the_course_as_it_is_set_earns_nothing(store, ann):
    keep(store, attempt(ann.player(), wins=True))
    (game,) = finished(store.library)
    bo = store.people.add("Bo")
    game = game._replace(people=[bo.key, None])
    for changes in (
        {"course": None},
        {"course": SECOND.key},
        {"course": "moon"},
        {"over": False},
        {"practice": True},
        {"stopped": True},
        {"starts": [-5, 0]},
        {"written_holes": 1},
        {"levels": [None, None]},
        {"rules": game.rules.set("holes", 2)},
    ):
        store.tour.grade(game._replace(**changes), 100)
        assert store.tour.progress(bo).total == 0, changes
    store.tour.grade(game, 100)
    assert store.tour.progress(bo).total == 3


def test_the_pencil_wins_no_mark(store, ann):
    game = attempt(ann.player())
    keep(store, replace(game, match=game.match.adjusted(0, [Adjustment(0, -500, "")])))
    assert marks(ann) == {FINISHED}


def test_marks_outlive_the_games_the_caches_and_a_change_to_the_course(store, ann, monkeypatch):
    keep(store, attempt(ann.player(), wins=True))
    (game,) = finished(store.library)
    store.tour.grade(game, 99)
    store.tour.grade(game, 10)  # a later coach thinks less of it
    shutil.rmtree(store.library.folder)
    for cache in store.folder.glob("*.jsonl"):
        cache.unlink()
    monkeypatch.setitem(COURSES, FIRST.key, FIRST._replace(holes=5))
    assert marks(ann) == {FINISHED, WON, ACCURATE}


def test_progress_is_a_persons_through_a_rename_and_a_merge(store, ann):
    bo = store.people.add("Bo")
    keep(store, attempt(ann.player(), wins=True))
    keep(store, attempt(bo.player(), SECOND))
    assert (marks(bo), marks(ann, SECOND)) == (set(), set())
    store.people.rename(ann, "Annie")
    assert marks(store.people.add("Ann")) == set()
    store.people.merge(ann, bo)
    assert (marks(bo), marks(bo, SECOND)) == ({FINISHED, WON}, {FINISHED})


def test_a_course_added_in_between_closes_nothing():
    progress = Progress({FIRST.key: {FINISHED}, THIRD.key: {FINISHED}, "retired": {FINISHED, WON}})
    assert [course.number for course in COURSES.values() if progress.is_open(course)] == [1, 2, 3, 4]
    assert (progress.next_course, progress.total) == (SECOND, 4)


def test_only_the_latest_attempt_waits_to_be_carried_on(store, ann):
    def waiting(person):
        games = [*finished(store.library), *store.library.known(over=False)]
        game = store.tour.unfinished(games, person, FIRST)
        return game and game.path

    path = keep(store, attempt(ann.player(), moves=6), changed=1000)
    assert (waiting(ann), waiting(store.people.add("Bo")), marks(ann)) == (path, None, set())
    keep(store, attempt(ann.player()), changed=2000)
    assert waiting(ann) is None


def test_prizes_go_by_the_best_persons_marks_and_not_by_the_sum(store, ann):
    give_marks(store, ann, [FIRST, SECOND], (FINISHED, WON, ACCURATE))
    give_marks(store, store.people.add("Bo"), [FIRST, SECOND])
    assert [prize.key for prize in store.tour.prizes()] == ["tulips"]


def test_the_first_format_is_read(store):
    store.folder.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "samples/tour-1.json", store.folder / "tour.json")
    progress = store.tour.progress(Person("2e96a9f2", "Ann"))
    assert (progress.total, progress.marks(SECOND), progress.saw_ending) == (6, {FINISHED, ACCURATE}, False)
    assert store.tour.progress(Person("5c1d7a03", "Bo")).saw_ending and not store.take_problems()


def test_damage_loses_only_what_it_touches_and_unknown_things_are_kept(store, ann):
    sound = {"marks": {FIRST.key: [" Won", "swift"], "moon": ["finished"]}, "hat": "red"}
    damaged = sound | {"marks": sound["marks"] | {SECOND.key: 3}}
    path = store.folder / "tour.json"
    path.write_text(json.dumps({"format": 1, "people": {ann.key: damaged, "x": [], "y": {"marks": 1}}}))
    assert store.tour.progress(ann).by_course == {FIRST.key: {WON}, "moon": {FINISHED}}
    assert "tour.json was damaged" in store.take_problems()[0]
    assert json.loads(path.read_text())["people"][ann.key] == sound


def test_a_newer_file_is_left_alone(store, ann):
    path = store.folder / "tour.json"
    path.write_text('{"format": 2}')
    keep(store, attempt(Player("Ann")))
    assert store.tour.progress(ann).total == 1 and path.read_text() == '{"format": 2}'
