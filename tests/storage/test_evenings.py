"""Whole evenings in the library: their files, their copies, and what earlier releases stored."""

import json
import os
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest import mock

import pytest

from golfcards.errors import GolfError
from golfcards.records.evening import evening_of
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game, write_game
from golfcards.records.table_change import ended_early
from golfcards.storage import cache_file, index
from golfcards.storage.evening_files import EveningFiles, read_evening
from golfcards.storage.evenings import stored_evenings
from golfcards.storage.store import Store
from golfcards.storage.summary import summary_of
from tests.copying import copy_sample
from tests.evenings import begun, played_on, reseated, three_tables, written
from tests.storage.mishandling import full_disk
from tests.storage.stocking import daily_round, finished, keep, played

SAMPLES = Path(__file__).parent.parent / "samples"


def listed():
    """As the next run finds them: each game's holes, and whether it is over."""
    library = Store().library
    finished(library)
    return [(each.holes, each.last.over) for each in library.evenings()]


def games_played(name):
    """The holes that this player had in each game."""
    library = Store().library
    finished(library)
    everyone = (seats for evening in library.evenings() for seats in evening.players)
    own = (seats for seats in everyone if seats[-1][0].names[seats[-1][1]] == name)
    return [sum(part.holes for part, _ in seats) for seats in own]


def stored(game, path=None):
    files = EveningFiles(Store().library, game, path)
    files.save(game)
    return files


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def chain(home):
    """Three parts that release 1.1.0 stored, with the rows of its index."""
    copy_sample("evening-1.1.0", home / "games")
    rows, _ = cache_file.read_rows(home / "games/index-2.jsonl")
    (home / "games/index-2.jsonl").unlink()
    for name, changed, *_ in rows:
        os.utime(home / "games" / name, ns=(changed, changed))
    stats = {path.name: path.stat() for path in (home / "games").iterdir()}  # Windows rounds the times
    stamped = ([name, stats[name].st_mtime_ns, stats[name].st_size, *rest] for name, _, _, *rest in rows)
    cache_file.write_rows(home / "index-2.jsonl", stamped)
    return sorted((home / "games").iterdir())


def test_a_chain_stored_by_1_1_is_one_evening(chain):
    before = [path.read_bytes() for path in chain]
    evening = evening_of(read_evening(chain[-1]))
    rows = [
        (each.name, [hole.score(row) for hole in evening.holes], each.total, each.chips)
        for row, each in enumerate(evening.players)
    ]
    assert rows == [
        ("Cy", [None, None, 8, 9], 37, 0),
        ("Annie", [11, 8, 8, 20], 47, -2),
        ("Bo", [8, 11, 6, None], 25, 2),
    ]
    assert listed() == [(4, True)] and games_played("Annie") == [4]
    assert Store().library.last_part(chain[0]) == chain[-1]
    assert [path.read_bytes() for path in chain] == before


def test_opening_a_first_part_opens_its_evening_even_with_no_index(chain, home):
    (home / "index-2.jsonl").unlink()
    assert Store().library.last_part(chain[0]) == chain[-1]


def test_a_first_part_that_1_1_failed_to_stop_is_still_part_of_its_evening(chain):
    first = read_game(chain[0])
    Store().library.save(chain[0], replace(first, match=first.match._replace(stopped=False)))
    assert Store().library.latest_unfinished() is None
    assert listed() == [(4, True)] and games_played("Bo") == [3]
    assert len(evening_of(read_evening(chain[-1])).holes) == 4


def test_a_first_part_that_was_played_to_its_own_end_is_a_game_of_its_own(chain):
    first = read_game(chain[0])
    Store().library.save(chain[0], played_on(replace(first, match=first.match._replace(stopped=False)), 2))
    assert sorted(listed()) == [(2, True), (4, True)] and len(read_evening(chain[-1]).parts) == 2


def test_a_copy_that_1_1_saved_elsewhere_finds_its_earlier_parts_in_the_library(chain, tmp_path):
    copy = Path(shutil.copy(chain[-1], tmp_path / "sent.golf"))
    assert (len(read_evening(copy).parts), len(read_evening(copy, Store().library).parts)) == (1, 3)


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("{")])
def test_an_evening_opens_without_a_part_that_is_lost(chain, harm):
    harm(chain[0])
    evening = evening_of(read_evening(chain[-1]))
    assert [(each.start, each.total) for each in evening.players] == [(28 - 8, 37), (19, 47), (19, 25)]


def test_records_that_carry_each_other_on_open(chain):
    record = json.loads(chain[0].read_text(encoding="utf-8"))
    chain[0].write_text(json.dumps(record | {"continues": chain[1].name}), encoding="utf-8")
    assert len(read_evening(chain[-1]).parts) == 3 and listed() == [(4, True)]


def test_playing_on_in_an_old_chain_leaves_its_earlier_files_alone(chain):
    before = [path.read_bytes() for path in chain[:2]]
    stored(read_evening(chain[-1]), chain[-1])
    assert [path.read_bytes() for path in chain[:2]] == before and listed() == [(4, True)]


def test_each_part_is_a_record_that_older_releases_can_follow(home):
    path = stored(three_tables()).path
    last = read_game(path)
    middle = read_game(path.with_name(last.continues))
    assert last.earlier == () and middle.match.stopped and path.with_name(middle.continues).exists()
    assert listed() == [(3, False)] and Store().library.latest_unfinished() == path
    assert evening_of(read_evening(path)).holes == evening_of(three_tables()).holes


def test_a_part_is_found_by_its_identity_when_its_file_is_renamed(home):
    path = stored(three_tables()).path
    path.with_name(read_game(path).continues).rename(path.with_name("from the laptop.golf"))
    assert len(read_evening(path, Store().library).parts) == 3 and listed() == [(3, False)]


@pytest.mark.parametrize("writes", [0, 1])
def test_a_save_that_fails_while_the_table_changes_is_made_good(writes):
    game = written(begun(holes=2), (1, 2))
    files, library = stored(game), Store().library
    game, real, calls = reseated(game, "Bo", "Ann"), library.save, []

    def save(*args):
        calls.append(args)
        if len(calls) <= writes:
            return real(*args)
        with full_disk():
            return real(*args)

    with mock.patch.object(files._library, "save", save), pytest.raises(GolfError):
        files.save(game)
    assert listed() == [(1, False)]  # had the program stopped here
    files.save(written(game, (3, 4)))
    assert listed() == [(2, True)] and games_played("Ann") == [2]
    assert read_game(files.path.with_name(read_game(files.path).continues)).match.stopped


def test_ending_just_after_a_change_leaves_no_empty_part(home):
    game = three_tables()
    stored(game).save(ended_early(game))
    assert listed() == [(3, True)] and len(list((home / "games").iterdir())) == 2


def test_synced_duplicates_count_once_and_are_deleted_with_their_game(chain, home):
    stored(written(three_tables(), (1, 1)))
    for path in list((home / "games").iterdir()):
        shutil.copy(path, path.with_name(f"{path.stem} (conflicted copy).golf"))
    assert listed() == [(4, True), (4, True)] and games_played("Cy") == [2, 2]
    library = Store().library
    finished(library)
    library.delete_evening(library.evenings()[0])
    assert len(list((home / "games").iterdir())) == 6 and listed() == [(4, True)]


def test_a_saved_copy_that_is_played_again_counts_as_it_first_ended(tmp_path):
    game = written(begun(holes=2), (1, 2))
    write_game(tmp_path / "copy.golf", game)
    first = stored(replace(written(game, (30, 2)), finished="2026-01-01T12:00:00+00:00")).path
    os.utime(first, (1000, 1000))
    files = stored(read_evening(tmp_path / "copy.golf"))
    assert listed() == [(1, False), (2, True)]
    files.save(written(game, (0, 30)))
    assert [each.path for each in finished(Store().library)] == [first]


def test_an_old_copy_of_a_game_that_was_finished_since_is_not_offered(home):
    game = written(begun(holes=2), (1, 2))
    stale = stored(game).path
    os.utime(stale, (1000, 1000))
    stored(written(game, (3, 4)))
    assert Store().library.latest_unfinished() is None and listed() == [(2, True)]


def test_two_games_on_one_deal_are_two_games(store):
    for game in (begun(holes=1), begun(holes=1)):
        keep(store, played_on(game))
    assert listed() == [(1, True), (1, True)]


def test_a_file_that_is_replaced_is_kept_beside_ours():
    game = written(begun(holes=3), (1, 2))
    files = stored(game)
    theirs = files.path
    write_game(theirs, written(game, (5, 5), (6, 6)))
    data = theirs.read_bytes()
    files.save(written(game, (0, 0)))
    assert theirs.read_bytes() == data and files.path != theirs and files.times_replaced == 1
    files.save(written(reseated(written(game, (0, 0)), "Bo", "Ann"), (0, 0)))
    assert listed() == [(3, True), (3, True)] and files.times_replaced == 1


def test_a_file_that_is_only_touched_is_not_a_second_game():
    game = written(begun(holes=3), (1, 2))
    files = stored(game)
    os.utime(files.path, (1000, 1000))
    files.save(written(game, (0, 0)))
    assert listed() == [(2, False)] and not files.times_replaced


def test_deleting_one_of_two_games_that_began_alike_spares_what_they_share():
    game = reseated(written(begun(holes=3), (1, 2)), "Bo", "Ann")
    files = stored(game)
    write_game(files.path, written(read_game(files.path), (5, 5)))
    files.save(written(game, (0, 0), (0, 0)))
    library = Store().library
    finished(library)
    library.delete_evening(next(each for each in library.evenings() if each.last.over))
    assert listed() == [(2, False)]


def test_a_practice_game_is_never_the_game_to_continue(store):
    real = keep(store, played(moves=3), changed=1000)
    keep(store, played(moves=4, practice=True), changed=2000)
    assert store.library.latest_unfinished() == real


@pytest.mark.parametrize("name", ["index-1.jsonl", "index-2.jsonl"])
def test_rows_that_1_0_made_of_later_records_are_put_right(store, home, name):
    old = {"started": "2026-01-05T10:00:00+00:00", "game_id": None}
    keep(store, daily_round(date(2026, 1, 5), **old))
    keep(store, replace(played(2, practice=True), **old))
    keep(store, replace(played(3, names=("Cy", "Di")), **old))
    right = finished(store.library)
    rows, _ = cache_file.read_rows(home / index.FILE_NAME)
    (home / index.FILE_NAME).unlink()
    cache_file.write_rows(home / name, (row[:15] for row in rows))  # all that 1.0.0 knew of
    assert [each.names for each in Store().library.recently_finished()] == [["Cy", "Di"]]
    assert finished(Store().library) == right
    assert any(each.daily for each in right) and any(each.practice for each in right)


def test_help_is_put_down_to_the_seat_that_had_it():
    def helped(players, **notes):
        summary = summary_of(Path("a.golf"), (0, 0), replace(played(), players=players, **notes))
        return [summary.was_helped(seat) for seat in (0, 1)]

    ann, bo = Player("Ann"), Player("Bo")
    assert helped((ann, replace(bo, hints=2)), hints=2) == [False, True]
    assert helped((replace(ann, undos=1), bo), undos=1) == [True, False]
    assert helped((replace(ann, aided=True), bo), memory_aid=True) == [True, False]
    assert helped((ann, replace(bo, hints=1)), hints=2) == [True, True]  # one was under an older release


def test_the_sample_of_a_saved_evening_opens():
    game = read_evening(SAMPLES / "evening.golf")
    rows = [(each.name, each.player.person, each.total, each.chips) for each in evening_of(game).players]
    assert rows == [("Cy", "p3", 25, -3), ("Ann", "p1", 18, -2), ("Bo", "p2", 8, 1)]
    assert [(each.hints, each.undos, each.aided) for each in game.parts[0].players] == [
        (2, 0, False),
        (0, 1, True),
    ]


def test_the_sample_of_index_3_opens(tmp_path):
    rows, _ = index.read_index(SAMPLES / "index-3.jsonl", tmp_path)
    [evening] = stored_evenings(rows.values())
    assert [sum(part.points(seat) for part, seat in seats) for seats in evening.players] == [13, 23, 8]
    assert (evening.holes, evening.last.written_holes, evening.last.winners) == (3, 1, [1])


def test_the_identity_of_a_record_that_has_none_never_changes():
    assert read_game(SAMPLES / "evening-1.1.0/part-1.golf").identity == "629ff535ba440741"
