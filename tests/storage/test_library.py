import json
import os
import random
import shutil
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from golfcards.errors import GolfError
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game, write_game
from golfcards.storage import cache_file, index
from golfcards.storage.store import Store
from tests.playing import random_rules, rules
from tests.storage.mishandling import full_disk, held_open, read_only
from tests.storage.stocking import AWKWARD_NAMES, finished, keep, played

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def store():
    return Store()


def paths(summaries):
    return [summary.path for summary in summaries]


def test_a_game_keeps_its_path_through_finishing_and_undo(store):
    library, path = store.library, store.library.new_path()
    for game in (played(moves=5), played(), played(moves=6), played()):
        library.save(path, replace(game, finished="2026-01-01T12:00:00+00:00"))
        assert read_game(path) == game
        for seen in (library, Store().library):
            assert seen.latest_unfinished() == (None if game.match.over else path)
            lists = [paths(seen.unfinished()), paths(finished(seen))]
            assert lists == ([[], [path]] if game.match.over else [[path], []])


def test_a_finished_game_is_given_a_date(store):
    assert read_game(keep(store, replace(played(), finished=None))).finished


def test_new_games_leave_the_old_ones_newest_first(store):
    old, new, middle = (keep(store, played(moves=3), changed=when) for when in (1000, 3000, 2000))
    late, early = keep(store, played(day=9)), keep(store, played(day=2))
    assert store.library.latest_unfinished() == new
    assert paths(store.library.unfinished()) == [new, middle, old]
    assert paths(finished(store.library)) == [late, early]
    store.library.delete(new)
    assert not new.exists()
    assert store.library.latest_unfinished() == middle


def test_a_summary_tells_the_public_facts(store):
    game = played(undos=2, deal_number=77)
    game = replace(game, players=(Player("Ann", "expert", stand_in=True), Player("Bo", "casual")))
    keep(store, game)
    [summary] = finished(Store().library)
    first, second = (result.scores for result in game.match.results)
    assert summary.best_holes == [min(first[0], second[0]), min(first[1], second[1])]
    assert (tuple(summary.totals), tuple(summary.winners)) == (game.match.totals, game.match.winners)
    assert (summary.levels, summary.deal_number, summary.was_helped(0)) == ([None, "casual"], 77, True)


def test_a_failed_save_leaves_the_last_good_one(store):
    path = keep(store, played(moves=3))
    with full_disk(), pytest.raises(GolfError, match="the disk is full"):
        store.library.save(path, played())
    assert read_game(store.library.latest_unfinished()) == played(moves=3)
    assert list(path.parent.iterdir()) == [path]


def test_saving_and_setting_aside_wait_for_a_virus_scanner(store):
    path = keep(store, played(moves=3))
    with held_open(times=2):
        store.library.save(path, played(moves=4))
    assert read_game(path) == played(moves=4)
    path.write_text("{")
    with held_open(times=2):
        assert store.library.set_aside(path).read_text() == "{"


def test_a_game_too_large_to_read_again_is_not_written(store):
    path = keep(store, played(moves=3))
    with pytest.raises(GolfError, match="limit of 10 MB"):
        store.library.save(path, played(moves=4, other={"notes": "x" * 11_000_000}))
    assert read_game(path) == played(moves=3)


def test_a_kill_between_the_last_save_and_its_unmarking_resumes_nothing(store):
    path = keep(store, played(moves=3))
    write_game(path, played())
    assert Store().library.latest_unfinished() is None
    assert paths(finished(Store().library)) == [path]


def test_only_stale_drafts_are_swept_up(store):
    path = keep(store, played())
    stale, fresh, other = (path.with_name(name) for name in (".a.golf.1.tmp", ".b.golf.2.tmp", "notes.tmp"))
    for each in (stale, fresh, other):
        each.touch()
    for each in (stale, other):
        os.utime(each, (1000, 1000))
    assert paths(finished(store.library)) == [path]
    assert set(path.parent.iterdir()) == {path, fresh, other}


def test_files_elsewhere_are_never_moved_or_deleted(store, tmp_path):
    own = tmp_path / "own.golf"
    own.write_text("{")
    assert store.library.holds(store.library.new_path())
    assert not store.library.holds(own)
    assert store.library.set_aside(own) is None
    with pytest.raises(GolfError):
        store.library.delete(own)
    assert own.exists()


def test_a_damaged_game_is_set_aside_and_the_one_before_comes_next(store):
    before, damaged = keep(store, played(moves=3), changed=1000), keep(store, played(moves=4))
    damaged.write_text('{"format": 1, "ru')
    assert store.library.latest_unfinished() == damaged
    kept = store.library.set_aside(damaged)
    assert kept.read_text() == '{"format": 1, "ru'
    assert str(kept) in store.take_problems()[0]
    assert store.library.latest_unfinished() == before


def test_a_game_that_cannot_be_opened_just_now_is_not_taken_for_damaged(store):
    path = keep(store, played(moves=3))
    with mock.patch.object(Path, "open", side_effect=PermissionError):
        assert store.library.set_aside(path) is None
    assert store.library.latest_unfinished() == path


@pytest.mark.parametrize(
    "change",
    [
        {"format": 99},
        {"rules": {"game": "six", "mulligans": 2}},
        {"rules": {"game": "six", "lock": "spiral"}},
    ],
)
def test_a_newer_versions_game_is_passed_over_and_left_alone(store, change):
    before, newer = keep(store, played(moves=3), changed=1000), keep(store, played(moves=4))
    written = json.dumps(json.loads(newer.read_text()) | change)
    newer.write_text(written)
    assert store.library.latest_unfinished() == before
    assert store.library.set_aside(newer) is None
    assert paths(store.library.unfinished()) == [before]
    assert store.library.unreadable == 1
    assert newer.read_text() == written
    [problem] = store.take_problems()
    assert "newer version" in problem


def test_the_index_says_what_the_records_say_under_random_rules(store, home):
    rng = random.Random(5)
    for seed in range(15):
        chosen = replace(random_rules(rng, 4), holes=1, target=None)
        keep(store, played(seed, 5 if seed % 3 == 0 else None, chosen, AWKWARD_NAMES, hints=seed % 2))
    before = store.library.unfinished(), finished(store.library)
    indexed = Store().library
    assert indexed.survey() == []
    assert (indexed.known(over=False), indexed.known(over=True)) == before
    (home / index.FILE_NAME).unlink()
    shutil.rmtree(home / "unfinished")
    rebuilt = Store().library
    assert len(rebuilt.survey()) == 15
    assert (finished(rebuilt), rebuilt.unfinished()) == before[::-1]
    assert rebuilt.latest_unfinished() == before[0][0].path


@pytest.mark.parametrize(
    ("spoil", "lost"),
    [
        (lambda data: data[:-20], 1),
        (lambda data: data.replace(b"Ann", b"Amy", 1), 1),
        (lambda data: data.replace(b"\n", b"\r\n") + b"\r\n", 0),
        (lambda data: b"\0\xff" * 300, 3),
    ],
)
def test_a_damaged_index_costs_only_a_rereading(store, home, spoil, lost):
    for day in (1, 2, 3):
        keep(store, played(day, day=day))
    right = finished(store.library)
    (home / index.FILE_NAME).write_bytes(spoil((home / index.FILE_NAME).read_bytes()))
    library = Store().library
    assert len(library.survey()) == lost
    assert finished(library) == right
    assert Store().library.survey() == []


def test_records_changed_behind_its_back_are_noticed(store):
    edited, removed = keep(store, played()), keep(store, played())
    assert len(finished(store.library)) == 2
    write_game(edited, played(names=("Cy", "Di")))
    removed.unlink()
    write_game(edited.with_name("added.golf"), played(names=("Ed", "Flo"), day=2))
    assert [summary.names for summary in finished(store.library)] == [["Ed", "Flo"], ["Cy", "Di"]]


def test_a_game_saved_while_it_is_being_read_is_not_indexed_as_it_was(store):
    path = keep(store, played(moves=9))
    steps = store.library.catching_up(store.library.survey())
    next(steps), next(steps)
    store.library.save(path, played())
    list(steps)
    assert store.library.known(over=False) == []
    assert paths(store.library.known(over=True)) == [path]


def test_the_index_sheds_its_outdated_lines(store, home):
    keep(store, played())
    file = home / index.FILE_NAME
    file.write_bytes(file.read_bytes() * 600)
    assert Store().library.survey() == []
    assert len(file.read_bytes().splitlines()) == 1
    assert Store().library.survey() == []


@pytest.mark.parametrize("claim", ["no", True, "2026-01-01T12:00:00+00:00"])
def test_only_its_moves_say_that_a_game_is_finished(store, claim):
    path = keep(store, played(moves=3))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"finished": claim}))
    assert Store().library.latest_unfinished() == path


@pytest.mark.parametrize("mode", [0o000, 0o444])
def test_games_out_of_reach_are_said_to_be_so(mode):
    files = {"games/a.golf": "{}", "unfinished/a.golf": ""}
    with read_only(files, modes={"games": mode, "unfinished": 0o777}) as folder:
        store = Store(folder)
        assert store.library.find("a.golf") is store.library.latest_unfinished() is None
        [problem] = store.take_problems()
        assert "cannot be read" in problem and "permission" in problem
        assert store.library.survey() == []
        assert (folder / "unfinished/a.golf").exists()


def test_a_stored_game_is_found_by_its_name_alone(store):
    path = keep(store, played())
    assert store.library.find(path.name) == path
    assert [store.library.find(name) for name in ("", "..", "x" * 300 + ".golf", "a\0.golf")] == [None] * 4


def test_the_last_releases_index_spares_a_rebuild(store, home):
    old = keep(store, played(started="2026-01-01T11:00:00+00:00", game_id=None))
    rows, _ = cache_file.read_rows(home / index.FILE_NAME)
    (home / index.FILE_NAME).unlink()
    cache_file.write_rows(home / "index-2.jsonl", (row[:15] for row in rows))
    new = keep(Store(), played(day=2))
    library = Store().library
    assert list(library.catching_up(library.survey())) == [0]  # one step, and no move is played
    assert paths(library.known(over=True)) == [new, old] and Store().library.survey() == []


def test_the_sample_of_index_2_opens(tmp_path):
    summaries, _ = index.read_index(SAMPLES / "index-2.jsonl", tmp_path)
    evening, daily = summaries["evening.golf"], summaries["daily.golf"]
    assert evening.rules == rules(holes=2, pass_turn=True)
    assert (evening.preset, evening.starts, evening.continues) == ("Gran's", [-10, 25], "before.golf")
    assert (evening.stopped, evening.was_helped(0), evening.was_helped(1)) == (True, False, True)
    assert evening.player(0) == Player("さくら", start=-10, portrait="fox")
    assert (daily.daily, daily.round_scores, daily.practice) == ("2026-01-05", [4, -2, 19], False)


def test_the_sample_of_index_1_opens(tmp_path):
    shutil.copy(SAMPLES / "index-1.jsonl", tmp_path)
    summaries, _ = index.read_index(tmp_path / index.FILE_NAME, tmp_path)
    summary = summaries["sample.golf"]
    assert summary.rules == rules("four", holes=2)
    assert (summary.names, summary.levels) == (["さくら", "Chip"], [None, "strong"])
    assert (summary.totals, summary.best_holes, summary.hints) == ([48, 38], [24, 14], 2)
