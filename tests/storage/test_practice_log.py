import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from golfcards.players.coach.principles import Principle
from golfcards.storage.practice_log import Outcome
from golfcards.storage.reviews import PastMistake, StoredMistake
from golfcards.storage.store import Store

SAMPLE = Path(__file__).parent.parent / "samples" / "practice-1.json"


def past(hole, margin, principle=None, entry=0, file="a.golf"):
    mistake = StoredMistake(hole, entry, margin, margin, principle or f"principle {hole}")
    return PastMistake(SimpleNamespace(file_name=file), 0, mistake)


def round_of(mistakes, length=5):
    """From a store that is opened afresh, as on another day."""
    log, served = Store().practice, []
    while len(served) < length and (one := log.next_mistake(mistakes, served)):
        served.append(one)
    return served


def test_the_costliest_come_first():
    mistakes = [past(hole, margin) for hole, margin in enumerate([2, 7, 1, 5, 3, 4])]
    assert [each.mistake.margin for each in round_of(mistakes)] == [7, 5, 4, 3, 2]


def test_a_round_is_varied_while_it_can_be():
    same_hole, third_match = past(0, 8, entry=5), past(2, 7, "match")
    mistakes = [past(0, 9, "match"), same_hole, past(1, 7.5, "match"), third_match, past(3, 1)]
    assert round_of(mistakes)[2:] == [mistakes[4], same_hole, third_match]


def test_two_moves_of_one_turn_come_in_the_order_of_play():
    swap, draw, elsewhere = past(0, 9, entry=7), past(0, 8, entry=6), past(0, 7, entry=7, file="b.golf")
    assert round_of([swap, draw, elsewhere]) == [draw, elsewhere, swap]
    assert Store().practice.next_mistake([swap, draw], [swap]) is None


def test_a_round_of_one_games_mistakes_leaves_out_those_got_right_until_all_are():
    small, large = mistakes = [past(0, 2), past(0, 9, entry=6)]
    log = Store().practice
    assert log.round_of(mistakes, 5) == [large, small] and log.round_of(mistakes, 1) == [large]
    log.note_mistake(large, Outcome.RIGHT)
    assert log.round_of(mistakes, 5) == [small]
    log.note_mistake(small, Outcome.RIGHT)
    assert log.round_of(mistakes, 5) == [large, small]


def test_a_miss_comes_back_first_until_it_is_got_right():
    clear, faint = mistakes = [past(0, 9), past(1, 2)]
    Store().practice.note_mistake(faint, Outcome.MISSED)
    assert round_of(mistakes) == [faint, clear]
    Store().practice.note_mistake(faint, Outcome.RIGHT)
    assert round_of(mistakes) == [clear]
    Store().practice.note_mistake(clear, Outcome.UNCLEAR)
    assert round_of(mistakes) == []


def test_misses_take_turns_and_leave_room_for_new_mistakes():
    mistakes, log = [past(hole, 9 - hole) for hole in range(7)], Store().practice
    for hole in (0, 1, 2, 3, 4, 0):
        log.note_mistake(mistakes[hole], Outcome.MISSED)
    assert [each.mistake.hole for each in round_of(mistakes, 7)] == [1, 2, 3, 5, 6, 4, 0]


def test_principles_that_were_missed_come_first_and_those_just_served_last():
    log = Store().practice
    log.note_principle(Principle.MATCH, Outcome.RIGHT)
    log.note_principle(Principle.WAIT, Outcome.MISSED)
    due = Store().practice.principles_due([Principle.LOWER])
    assert sorted(due) == sorted(Principle)
    assert (due[:2], due[-2:]) == ([Principle.WAIT, Principle.HIDDEN], [Principle.MATCH, Principle.LOWER])


def test_the_sample_of_format_1_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "practice.json")
    file = "2026-03-01-190512-5f0c21aa.golf"
    right, unclear, missed, new = (
        past(hole, 9 - entry / 10, entry=entry, file=file)
        for hole, entry in ((1, 13), (0, 8), (2, 20), (3, 0))
    )
    assert round_of([right, unclear, missed, new]) == [missed, new]
    assert Store().practice.principles_due([])[0] is Principle.WAIT


def test_what_is_not_understood_is_kept(home):
    home.mkdir()
    data = {"format": 1, "later": [1], "mistakes": {"gone": "missed"}, "principles": {"bluff": "right"}}
    (home / "practice.json").write_text(json.dumps(data))
    store = Store()
    assert store.practice.principles_due([]) == list(Principle)
    store.practice.note_principle(Principle.WAIT, Outcome.RIGHT)
    data["people"] = {store.people.current.key: {"wait": "right"}}
    assert (json.loads((home / "practice.json").read_text()), store.take_problems()) == (data, [])


def test_a_newer_file_is_left_alone_and_practice_goes_on(home):
    home.mkdir()
    (home / "practice.json").write_text(text := '{"format": 2, "mistakes": []}')
    store, one = Store(), past(0, 3)
    store.practice.note_mistake(one, Outcome.RIGHT)
    assert store.practice.next_mistake([one], []) is None
    assert (home / "practice.json").read_text() == text
    assert "newer version" in store.take_problems()[0]


@pytest.mark.parametrize("mistakes", [[], {"a.golf hole 1 move 1": [1]}])
def test_a_damaged_table_is_set_aside_and_the_other_kept(home, mistakes):
    home.mkdir()
    data = {"format": 1, "mistakes": mistakes, "principles": {"wait": "missed"}}
    (home / "practice.json").write_text(json.dumps(data))
    store = Store()
    assert store.practice.next_mistake([past(0, 3)], []) == past(0, 3)
    assert store.practice.principles_due([])[0] is Principle.WAIT
    assert len(store.take_problems()) == len(list((home / "damaged").iterdir())) == 1


def test_each_person_has_their_own_principles_and_a_merge_joins_them(tmp_path):
    store = Store(tmp_path)
    ann, bo = store.people.add("Ann"), store.people.add("Bo")
    first, *_, second, last = Principle
    for person, principle in ((ann, last), (bo, second)):
        store.people.choose(person)
        assert store.practice.principles_due([])[0] == first
        store.practice.note_principle(principle, Outcome.MISSED)
        assert Store(tmp_path).practice.principles_due([])[:2] == [principle, first]
    store.people.merge(ann, into=bo)
    assert Store(tmp_path).practice.principles_due([])[:3] == [last, second, first]
