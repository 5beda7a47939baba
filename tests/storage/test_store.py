import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from golfcards import text
from golfcards.errors import GolfError
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.storage.settings import Settings
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.mishandling import full_disk, read_only
from tests.storage.stocking import AWKWARD_NAMES, finished, keep, played

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE_SETTINGS = Settings(
    animation="quick",
    pace="slow",
    table_colour="slate",
    card_back="argyle",
    four_colour=True,
    muted=True,
    memory_aid=True,
    language="ja",
    geometry="AdnQyw==",
    window_state="AAAA/w==",
    recent=("games/Sunday.golf",),
    last_setup=Setup(rules("four", jokers=2), (Player("さくら"), Player("Chip", "strong")), 42),
    tutorial_offered=True,
    playing="2026-01-02-030405-0a1b2c3d.golf",
)
SAMPLE_SETTINGS_2 = Settings(
    large_print=True,
    last_setup=Setup(
        rules(pass_turn=True),
        (Player("さくら", start=-10, memory_aid=True, portrait="fox"), Player("Chip", "strong")),
        preset="Gran's",
    ),
    last_rules=rules("four"),
    rules_played=("six pass_turn=true", "four"),
)


@pytest.fixture(autouse=True)
def made(home):
    home.mkdir()


def test_looking_at_a_new_store_writes_nothing(home):
    store = Store()
    assert store.folder == home
    assert store.settings == Settings()
    assert store.presets.names() == finished(store.library) == store.library.unfinished() == []
    assert store.library.latest_unfinished() is None
    assert store.take_problems() == list(home.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are Linux's")
def test_without_the_variable_it_uses_the_systems_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("GOLFCARDS_HOME")
    for kind in ("DATA", "CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    store = Store()
    store.update(muted=True)
    assert (tmp_path / "CONFIG/golfcards/settings.json").exists()
    assert keep(store, played()).parent == tmp_path / "DATA/golfcards/games"
    assert store.log_folder.is_relative_to(tmp_path / "STATE")


def test_the_store_brings_in_neither_qt_nor_numpy():
    code = "import sys, golfcards.storage.store; print({'PySide6', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("settings", [SAMPLE_SETTINGS, SAMPLE_SETTINGS_2])
def test_every_setting_comes_back(settings):
    Store().update(**vars(settings))
    assert Store().settings == settings


def test_format_2_is_written_only_while_something_needs_it(home):
    def formats():
        return [json.loads((home / name).read_text())["format"] for name in ("settings.json", "presets.json")]

    store, plain = Store(), Setup(rules(), (Player("Ann", memory_aid=True), Player("Bo")), preset="Ours")
    store.update(large_print=True, last_setup=plain)
    store.presets.save("Ours", rules())
    assert formats() == [1, 1]
    assert "pass_turn" not in (home / "settings.json").read_text() + (home / "presets.json").read_text()
    store.update(last_setup=plain._replace(rules=rules(lock="full_column")))
    store.presets.save("New", rules(pass_turn=True))
    assert formats() == [2, 2]
    store.update(last_setup=plain._replace(players=(Player("Ann", start=-5), Player("Bo"))))
    store.presets.delete("New")
    assert formats() == [2, 1]
    store.update(last_setup=plain)
    assert formats() == [1, 1]


def test_the_samples_of_format_2_open(home):
    shutil.copy(SAMPLES / "settings-2.json", home / "settings.json")
    shutil.copy(SAMPLES / "presets-2.json", home / "presets.json")
    store = Store()
    assert store.settings == SAMPLE_SETTINGS_2
    assert store.presets.get("Gran's") == rules(wild_rank="2", flip_after_discard="optional")
    assert store.take_problems() == []


def test_rules_are_new_only_the_first_time():
    assert Store().note_started(rules()) is None
    assert Store().note_started(rules("four")) == rules()
    assert Store().note_started(rules(holes=3)) is None
    assert Store().note_started(rules(jokers=2)) == rules(holes=3)


def test_settings_with_a_newer_versions_rule_stay_whole_and_the_rest_still_count(home):
    setup = {"rules": {"game": "six", "mulligans": 2}, "players": [{"name": "A"}, {"name": "B"}]}
    written = json.dumps({"format": 1, "pace": "slow", "last_setup": setup})
    (home / "settings.json").write_text(written)
    store = Store()
    store.update(muted=True)
    assert store.settings == Settings(pace="slow", muted=True)
    [problem] = store.take_problems()
    assert "newer version" in problem
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("settings.json", written)]


def test_a_newer_versions_choice_is_kept_until_another_is_made(home):
    (home / "settings.json").write_text('{"format": 1, "table_colour": "purple"}')
    store = Store()
    store.update(muted=True)
    assert store.settings == Settings(muted=True)
    assert "newer version" in store.take_problems()[0]
    assert json.loads((home / "settings.json").read_text())["table_colour"] == "purple"
    store.update(table_colour="green")
    assert json.loads((home / "settings.json").read_text())["table_colour"] == "green"


def test_a_recent_path_that_is_not_unicode_comes_back():
    Store().update(recent=("caf\udce9.golf",))
    assert Store().settings.recent == ("caf\udce9.golf",)


def test_the_samples_open(home):
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    shutil.copy(SAMPLES / "presets-1.json", home / "presets.json")
    store = Store()
    assert store.settings == SAMPLE_SETTINGS
    assert store.presets.get("Zoë's way") == rules(jokers=2, ending="last_round")
    assert store.take_problems() == []


def test_unknown_keys_are_kept(home):
    later = {"name": "Later", "rules": {"game": "six", "mulligans": 2}}
    (home / "settings.json").write_text('{"format": 1, "volume": 3}')
    (home / "presets.json").write_text(json.dumps({"format": 1, "order": 1, "presets": [later]}))
    store = Store()
    store.update(muted=True)
    store.presets.save("Ours", rules())
    assert store.presets.names() == ["Ours"]
    assert json.loads((home / "settings.json").read_text())["volume"] == 3
    presets = json.loads((home / "presets.json").read_text())
    assert presets["order"] == 1 and later in presets["presets"]
    [problem] = store.take_problems()
    assert '"Later" need a newer version' in problem
    with pytest.raises(GolfError, match="choose another"):
        store.presets.save("Later", rules())


@pytest.mark.parametrize("name", ["settings.json", "presets.json"])
@pytest.mark.parametrize(
    "data",
    [b"", b'{"format": 1, "mu', b"\x89PNG\0\xff", b"[]", b"{}", b'{"format": "1"}', b"[" * 9999],
    ids=len,
)
def test_a_damaged_file_is_set_aside_and_told_once(home, name, data):
    for _ in range(2):
        (home / name).write_bytes(data)
        store = Store()
        store.update(muted=True)
        store.presets.save("Ours", rules())
        [problem] = store.take_problems()
        assert name in problem and "damaged" in problem
        assert store.take_problems() == []
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [data, data]
    assert Store().settings.muted and Store().presets.names() == ["Ours"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"pace": ""},
        {"playing": "x" * 300},
        {"playing": "\ud800"},
        {"geometry": "\ud800"},
        {"window_state": "\ud800"},
        {"pace": []},
        {"four_colour": 1},
        {"recent": [1]},
        {"recent": "a"},
        {"geometry": None},
        {"last_setup": 3},
        {"last_setup": {"rules": {"game": "six"}, "players": []}},
        {"last_setup": {"rules": {"game": "six"}, "players": [1, 2]}},
        {"last_setup": {"rules": {"game": 5}, "players": [{"name": "A"}, {"name": "B"}]}},
    ],
)
def test_one_wrong_setting_costs_only_itself(home, wrong):
    original = json.dumps({"format": 1, "muted": True, **wrong})
    (home / "settings.json").write_text(original)
    for problems in (1, 0):
        store = Store()
        assert store.settings == Settings(muted=True)
        assert [next(iter(wrong)) in each for each in store.take_problems()] == [True] * problems
    assert (home / "damaged/settings.json").read_text() == original


def test_one_wrong_preset_costs_only_itself(home):
    presets = [
        7,
        {"name": "Odd", "rules": {"game": "six", "jokers": []}},
        {"name": "Ours", "rules": {"game": "four"}},
    ]
    (home / "presets.json").write_text(json.dumps({"format": 1, "presets": presets}))
    store = Store()
    assert store.presets.names() == ["Ours"]
    [problem] = store.take_problems()
    assert "damaged" in problem and problem.endswith('The trouble is in "Odd".')


@pytest.mark.parametrize("name", ["settings.json", "presets.json"])
def test_a_newer_versions_file_is_left_alone(home, name):
    (home / name).write_text('{"format": 99}')
    store = Store()
    store.update(muted=True)
    store.presets.save("Ours", rules())
    assert store.settings.muted and store.presets.names() == ["Ours"]
    [problem] = store.take_problems()
    assert "newer version" in problem
    assert (home / name).read_text() == '{"format": 99}'


def test_a_full_disk_is_told_once_and_the_next_save_makes_up_for_it(home):
    store = Store()
    store.update(pace="slow")
    with full_disk():
        store.update(muted=True)
        store.update(four_colour=True)
    [problem] = store.take_problems()
    assert "the disk is full" in problem
    assert Store().settings == Settings(pace="slow")
    store.update(pace="quick")
    assert Store().settings == Settings(pace="quick", muted=True, four_colour=True)
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_a_read_only_store_still_works():
    game = played(moves=3)
    with read_only({"settings.json": '{"format": 1, "pace": "slow"}', "presets.json": "{"}) as folder:
        store = Store(folder)
        store.update(muted=True)
        store.presets.save("Ours", rules())
        assert store.settings == Settings(pace="slow", muted=True)
        unsaved, damaged = store.take_problems()
        assert "permission" in unsaved and "damaged" in damaged
        with pytest.raises(GolfError, match=r"could not be saved in .*permission"):
            keep(store, game)
        assert store.library.latest_unfinished() is None
        assert finished(store.library) == []


def test_problems_are_worded_in_the_language_chosen_afterwards(home):
    (home / "settings.json").write_text("{")
    store = Store()
    assert store.settings == Settings()
    text.install_translator(lambda words: words.replace("damaged", "壊れた").replace("cut off", "途切れた"))
    [problem] = store.take_problems()
    assert "壊れた" in problem and "途切れた" in problem


def test_presets_are_saved_replaced_and_deleted():
    presets = Store().presets
    for jokers, name in enumerate(AWKWARD_NAMES):
        presets.save(name, rules(jokers=jokers))
    presets.save(" A&B ", rules("nine"))
    presets.delete("=1+1")
    presets = Store().presets
    assert presets.names() == ["<b>Zoë", "A&B", "さくら"]
    assert presets.get("A&B") == rules("nine")
    assert presets.name_of(rules(jokers=3)) == presets.name_of(rules(jokers=3, holes=3)) == "さくら"
    with pytest.raises(GolfError, match="no house rules named"):
        presets.get("=1+1")
    with pytest.raises(GolfError, match="need a name"):
        presets.save("  ", rules())
