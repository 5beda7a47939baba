import json
import re
import shutil
from pathlib import Path

import pytest

from golfcards.errors import GolfError
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.resources import asset
from golfcards.storage.people.names import folded
from golfcards.storage.people.person import EARLIER
from golfcards.storage.player_results import results_by_person
from golfcards.storage.store import Store
from tests.copying import copy_sample
from tests.storage.stocking import SHORT, finished, keep, played, summary

SAMPLE = Path(__file__).parents[1] / "samples" / "people-1.json"


@pytest.fixture
def people(tmp_path):
    people = Store(tmp_path).people
    people.meet([summary(1, [3, 4])])
    return people


def names(people):
    return [each.name for each in people.everyone()]


def test_a_new_store_has_only_you_and_writes_nothing(tmp_path):
    people = Store(tmp_path).people
    assert names(people) == ["You"]
    assert people.current.own({EARLIER: 1}) == [1]
    assert not (tmp_path / "people.json").exists()


def test_the_first_to_give_a_name_keeps_what_you_began(tmp_path):
    people = Store(tmp_path).people
    you = people.current
    people.seat([Player("Bo"), Player("Ann"), Player("Chip", "casual")])
    assert names(people) == ["Ann", "Bo"]
    assert people.current.name == "Bo"
    assert people.current.own({you.key: "practice"}) == ["practice"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "ann"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("\uff21nn", " Ann "),
        ("ｻｸﾗ", "サクラ"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_a_name_is_found_in_any_case_or_form(tmp_path, one, other):
    people = Store(tmp_path).people
    people.meet([summary(2, [1, 2], (one, "Bo")), summary(1, [1, 2], (other, "Bo"))])
    assert sorted(names(people)) == sorted([one, "Bo"])
    assert people.find(other) == people.find(one) != people.find("Bo")


def test_the_names_that_the_program_gives_are_known_in_every_language():
    for path in asset("translations").glob("*.ts"):
        for source in ("You", "Player {n}"):
            pattern = rf"<source>{re.escape(source)}</source>\s*<translation>(.*?)<"
            translated = re.search(pattern, path.read_text(encoding="utf-8"))[1]
            assert folded(translated.format(n=2)) == folded(source.format(n=2))


def test_history_follows_a_rename_and_not_the_name(people, tmp_path):
    anna = people.rename(people.find("Ann"), "Anna")
    (seated, _) = people.seat([Player("ann"), Player("Bo")])
    people = Store(tmp_path).people
    assert people.names_in(summary(1, [3, 4])) == ["Anna", "Bo"]
    assert people.find("Ann") == people.find("Anna") == anna
    assert people.of(seated) == people.called("Ann") != anna


def test_two_people_can_exchange_names(people):
    ann, bo = people.everyone()
    people.rename(ann, "x")
    people.rename(bo, "Ann")
    people.rename(ann, "Bo")
    assert people.in_game(summary(1, [3, 4])) == [ann, bo]
    assert (people.called("Ann"), people.called("Bo")) == (bo, ann)


@pytest.mark.parametrize(("name", "words"), [(" ", "needs a name"), ("BO", "already"), ("x" * 41, "limit")])
def test_a_bad_name_is_refused(people, name, words):
    with pytest.raises(GolfError, match=words):
        people.rename(people.find("Ann"), name)
    assert names(people) == ["Ann", "Bo"]


def test_a_merge_joins_names_keys_and_whatever_is_filed_under_them(people, tmp_path):
    ann, bo = people.everyone()
    people.merge(ann, into=bo)
    people = Store(tmp_path).people
    assert names(people) == ["Bo"]
    assert people.current == people.find("ann") == people.find("?", ann.key) == bo
    assert people.current.own({ann.key: 1, bo.key: 2, "other": 3}) == [2, 1]
    assert people.names_in(summary(1, [3, 4])) == ["Ann", "Bo"]  # one table never shows a name twice


def test_someone_removed_stays_away_and_can_come_back(people):
    ann = people.find("Ann")
    people.remove(ann)
    people.meet([summary(1, [3, 4])])
    assert (names(people), people.current.name) == (["Bo"], "Bo")
    assert people.add("Ann").own({ann.key: 1}) == []
    assert people.find("Ann").removed
    assert people.restore(ann).name == "Ann (2)"
    assert people.find("Ann") == ann


def test_removing_everyone_leaves_a_new_you(tmp_path):
    people = Store(tmp_path).people
    first = people.current
    people.remove(first)
    assert names(people) == ["You"]
    assert people.of(people.current.player()) == people.current != first


def test_a_table_is_remembered_but_not_its_guests_or_running_totals(people):
    people.seat([Player("bo", start=-5, memory_aid=True, portrait="owl"), Player("Player 2")])
    people.seat([Player("Bo", start=31), Player("Ann")], with_help=False)
    assert names(people) == ["Ann", "Bo"]
    bo = people.called("Bo")
    assert bo.player() == Player("Bo", start=-5, memory_aid=True, portrait="owl", person=bo.key)
    assert people.current == bo  # they last played alone


def test_after_a_shared_game_you_gives_way_to_someone_who_was_there(tmp_path):
    people = Store(tmp_path).people
    people.seat([Player("You"), Player("Chip", "casual")])
    people.seat([Player("Mum"), Player("Bo")])
    assert people.current.name == "Mum"


def test_people_are_found_in_a_store_from_before_they_were_kept(tmp_path):
    store = Store(tmp_path)
    keep(store, played(names=("dad", "Chip"), levels=("casual",)))
    store.update(last_setup=Setup(SHORT, (Player("Mum", portrait="cat"), Player("Dad", start=-3))))
    (tmp_path / "people.json").unlink()
    people = Store(tmp_path).people
    assert [(each.name, each.portrait, each.start) for each in people.everyone()] == [
        ("Dad", None, -3),
        ("Mum", "cat", 0),
    ]
    assert people.current == people.get(EARLIER) == people.called("Dad")


def test_the_sample_opens_and_is_written_back_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "people.json")
    store = Store(tmp_path)
    people = store.people
    assert names(people) == ["Ann", "Anna", "Bo"]
    assert people.current == people.find("あなた") == people.find("Ann") != people.find("Ann", "c-ann-2")
    people.update(people.current, portrait="fox")
    assert json.loads((tmp_path / "people.json").read_text()) == json.loads(SAMPLE.read_text())
    assert not store.take_problems()


@pytest.mark.parametrize("damage", [[7], [{"name": "No key"}], [{"key": "c-bo", "name": "Twice"}]])
def test_a_damaged_entry_costs_only_itself(tmp_path, damage):
    data = json.loads(SAMPLE.read_text())
    (tmp_path / "people.json").write_text(json.dumps(data | {"people": data["people"] + damage}))
    store = Store(tmp_path)
    assert names(store.people) == ["Ann", "Anna", "Bo"]
    assert "was damaged" in store.take_problems()[0]


@pytest.mark.parametrize("name", [" Anna ", "Anna\n", "An\0na"])
def test_stray_characters_in_a_stored_name_do_not_lose_the_person(tmp_path, name):
    (tmp_path / "people.json").write_text(SAMPLE.read_text().replace('"Anna"', json.dumps(name)))
    store = Store(tmp_path)
    assert (names(store.people), store.take_problems()) == (["Ann", "Anna", "Bo"], [])


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "people.json").write_text('{"format": 2}')
    people = Store(tmp_path).people
    people.add("Ann")
    assert names(people) == ["Ann"]
    assert (tmp_path / "people.json").read_text() == '{"format": 2}'


def test_the_people_of_a_store_from_release_1_1_keep_their_history(tmp_path):
    home = copy_sample("store-1.1.0", tmp_path / "home")
    games = {path: path.read_bytes() for path in (home / "games").iterdir()}
    store = Store(home)
    people = store.people
    assert names(people) == ["Ann", "Bo", "Cy"]
    records = [*finished(store.library), *store.library.known(over=False)]
    ann = people.rename(people.get(EARLIER), "Anna")
    assert people.current == people.find("Ann") == ann
    assert {each.name: len(own) for each, own in results_by_person(records, people).items()} == {
        "Anna": 4,
        "Bo": 1,
        "Cy": 1,
    }
    assert games == {path: path.read_bytes() for path in games} and not store.take_problems()


def test_in_mid_game_a_new_name_renames_and_a_known_one_hands_the_seat_over(people):
    ann, bo = people.everyone()
    cy = people.add("Cy")
    table = [ann.player(), bo.player(), Player("Player 3"), Player("Chip", "casual")]
    seats = people.rename_seats(table, ["Anna", "cy", "Di", "Robot"])
    assert names(people) == ["Anna", "Bo", "Cy", "Di"]
    assert [people.of(each) for each in seats] == [ann, cy, people.called("Di"), None]
    assert people.find("Player 3").is_guest
