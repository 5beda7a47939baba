import re
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from golfcards.desktop.dialogs import library_views
from golfcards.desktop.dialogs.games import FINISHED, UNFINISHED, GamesDialog
from golfcards.desktop.models.games import DEAL, HELP, PLAYERS, RESULT, RULES
from golfcards.storage import index
from golfcards.storage.evening_files import EveningFiles
from golfcards.storage.store import Store
from tests.evenings import three_tables
from tests.playing import rules
from tests.storage.stocking import AWKWARD_NAMES, daily_round, keep, played

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def games():
    store = Store()
    return {
        "old": keep(store, played(moves=3), changed=1000),
        "new": keep(store, played(moves=4, names=("Cy", "Di")), changed=2000),
        "won": keep(store, played(day=1, deal_number=None)),
        "awkward": keep(store, played(day=2, names=AWKWARD_NAMES, hints=1, undos=1, deal_number=4711)),
    }


@pytest.fixture
def opening(qtbot):
    def opened(wait=True):
        dialog = GamesDialog(Store())
        qtbot.addWidget(dialog)
        dialog.open()
        if wait:
            qtbot.waitUntil(lambda: not dialog.catching_up.busy)
        return dialog

    return opened


def show_tab(qtbot, dialog, tab):
    qtbot.mouseClick(dialog.tabs, LEFT, pos=dialog.tabs.tabRect(tab).center())


def answer(qtbot, dialog, text):
    [box] = [box for box in dialog.findChildren(QMessageBox) if box.isVisible()]
    said = box.text()
    assert box.textFormat() == Qt.TextFormat.PlainText
    qtbot.mouseClick(next(each for each in box.buttons() if text in each.text().replace("&", "")), LEFT)
    return said


def test_an_empty_library_says_so_and_offers_nothing(opening):
    dialog = opening()
    assert "No unfinished games" in dialog.view.accessibleDescription()
    buttons = (dialog.open_button, dialog.again_button, dialog.export_button, dialog.delete_button)
    assert not any(button.isEnabled() for button in buttons)
    assert not dialog.catching_up.isVisible()


def test_a_game_is_resumed_by_keyboard(qtbot, games, opening):
    dialog = opening()
    assert dialog.chosen.last.path == games["new"]
    qtbot.keyClick(dialog.view, Qt.Key.Key_Down)
    resumed = []
    dialog.resume.connect(resumed.append)
    qtbot.keyClick(dialog.view, Qt.Key.Key_Return)
    assert resumed == [games["old"]]
    assert not dialog.isVisible()


def test_a_double_click_shows_the_card_of_a_finished_game(qtbot, games, opening):
    dialog = opening()
    show_tab(qtbot, dialog, FINISHED)
    spot = dialog.view.visualRect(dialog.found.index(1, 0)).center()
    qtbot.mouseClick(dialog.view.viewport(), LEFT, pos=spot)
    assert not dialog.again_button.isEnabled()  # it has no deal number
    with qtbot.waitSignal(dialog.card_asked) as card:
        qtbot.mouseDClick(dialog.view.viewport(), LEFT, pos=spot)
    assert card.args[0].match == played(day=1, deal_number=None).match
    with qtbot.waitSignal(dialog.replay) as chosen:
        qtbot.mouseClick(dialog.replay_button, LEFT)
    assert chosen.args == [games["won"]]


def test_a_deal_is_found_and_played_again(qtbot, games, opening):
    dialog = opening()
    show_tab(qtbot, dialog, FINISHED)
    qtbot.keyClicks(dialog.search, "4711 a&b")
    assert dialog.found.rowCount() == 1
    qtbot.keyClicks(dialog.search, "x")
    assert "No game matches" in dialog.view.empty.heading.text()
    qtbot.keyClick(dialog.search, Qt.Key.Key_Backspace)
    with qtbot.waitSignal(dialog.play_again) as chosen:
        qtbot.mouseClick(dialog.again_button, LEFT)
    assert chosen.args == [games["awkward"]]


def test_the_table_shows_names_as_typed(qtbot, qtmodeltester, games, opening):
    dialog = opening()
    model = dialog.model
    assert [model.index(0, at).data() for at in (PLAYERS, RESULT)] == ["Cy, Di", "Hole 1 of 2"]
    qtmodeltester.check(model)
    show_tab(qtbot, dialog, FINISHED)
    qtmodeltester.check(model)
    match = played(names=AWKWARD_NAMES).match
    players = ", ".join(f"{name} ({total})" for name, total in zip(AWKWARD_NAMES, match.totals, strict=True))
    shown = [model.index(0, at).data() for at in (PLAYERS, RESULT, DEAL, HELP)]
    assert shown == [players, AWKWARD_NAMES[match.winners[0]], "4711", "Undo, Hints"]
    tip = model.index(0, PLAYERS).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == players


def test_rule_sets_of_one_name_are_told_apart(opening):
    store = Store()
    store.presets.save("Gran's", rules(holes=1, knock=True))
    for day, change in enumerate(({"packs": 2}, {"packs": 3}, {"knock": True}), 1):
        keep(store, played(rules=rules(holes=1, **change), day=day))
    dialog = opening()
    assert dialog.tabs.currentIndex() == FINISHED  # there being no others
    own, second, first = (dialog.model.index(row, RULES) for row in range(3))
    assert (own.data(), second.data()) == ("Gran's", f"{first.data()} (set 2)")
    assert "Packs: 3" in second.data(Qt.ItemDataRole.ToolTipRole)


def test_a_game_is_listed_under_its_own_name_and_kind(opening):
    store = Store()
    first = played(day=1, preset="Gran's", names=("\u202eAnn", ""))
    first = keep(store, replace(first, match=first.match.before_hole(1).stop()))
    keep(store, played(day=2, continues=first.name, rules=rules("four", holes=1)))
    keep(store, played(day=3, practice=True, rules=rules("nine", holes=1)))
    keep(store, daily_round(date(2026, 1, 5), finished="2026-01-05T12:00:00+00:00"))
    model = opening().model
    names = ["Daily round: Six-card Golf", "Practice: Nine-card Golf", "Gran's, Four-card Golf"]
    assert [model.index(row, RULES).data() for row in range(model.rowCount())] == names
    assert re.fullmatch(r"Ann \(\d+\), Bo \(\d+\), Player 2 \(left\)", model.index(2, PLAYERS).data())


def test_an_evening_is_one_row_that_is_exported_and_deleted_whole(qtbot, opening, tmp_path, home):
    game = three_tables()
    EveningFiles(Store().library, game).save(game)
    dialog = opening()
    assert [dialog.tabs.tabText(tab) for tab in range(2)] == ["Unfinished (1)", "Finished (0)"]
    shown = [dialog.model.index(0, at).data() for at in (PLAYERS, RESULT, DEAL)]
    assert shown == ["Ann (10), Cy (11), Bo (left)", "Hole 4 of 4", ""]
    assert not dialog.again_button.isVisible()
    qtbot.keyClicks(dialog.search, "bo")
    export(qtbot, dialog, tmp_path / "scores")
    qtbot.waitUntil((tmp_path / "scores.csv").exists)
    assert "3,4,3,-5" in (tmp_path / "scores.csv").read_text(encoding="utf-8-sig")
    qtbot.mouseClick(dialog.delete_button, LEFT)
    answer(qtbot, dialog, "Delete")
    assert not list((home / "games").iterdir())


def test_games_that_cannot_be_read_are_not_said_to_be_none(opening, home):
    home.mkdir()
    (home / "games").write_text("a file where the folder should be")
    said = opening().view.accessibleDescription()
    assert "cannot be read" in said and str(home / "games") in said


def test_deleting_asks_first_and_spares_the_game_in_play(qtbot, games, opening):
    Store().update(playing=games["old"].name)
    dialog = opening()
    qtbot.mouseClick(dialog.delete_button, LEFT)
    assert "Cy, Di" in answer(qtbot, dialog, "Cancel")
    assert games["new"].exists()
    qtbot.mouseClick(dialog.delete_button, LEFT)
    answer(qtbot, dialog, "Delete")
    assert not games["new"].exists()
    assert dialog.tabs.tabText(UNFINISHED) == "Unfinished (1)"
    assert dialog.chosen.last.path == games["old"]
    assert not dialog.delete_button.isEnabled()


def export(qtbot, dialog, target):
    qtbot.mouseClick(dialog.export_button, LEFT)
    name = dialog.findChild(QFileDialog).findChild(QLineEdit)
    name.setText(str(target))
    qtbot.keyClick(name, Qt.Key.Key_Return)


def test_scores_are_exported(qtbot, games, opening, tmp_path):
    dialog = opening()
    assert not dialog.export_button.isEnabled()  # no hole is finished
    show_tab(qtbot, dialog, FINISHED)
    export(qtbot, dialog, tmp_path / "scores")
    qtbot.waitUntil((tmp_path / "scores.csv").exists)
    assert '"\'=1+1"' in (tmp_path / "scores.csv").read_text(encoding="utf-8-sig")
    assert str(tmp_path / "scores.csv") in dialog.saved.text()


def test_exporting_a_game_that_has_gone_says_so(qtbot, games, opening, tmp_path):
    dialog = opening()
    show_tab(qtbot, dialog, FINISHED)
    games["awkward"].unlink()
    export(qtbot, dialog, tmp_path / "scores")
    qtbot.waitUntil(lambda: dialog.findChild(QMessageBox) is not None)
    assert "no such file" in answer(qtbot, dialog, "OK")


def test_a_lost_index_is_rebuilt_behind_the_open_dialog(qtbot, qapp, games, opening, home, monkeypatch):
    (home / index.FILE_NAME).unlink()
    (home / "games/bad.golf").write_text("{")
    monkeypatch.setattr(library_views, "FIRST_SLICE", 0)
    monkeypatch.setattr(library_views, "SLICE", 0)
    dialog = opening(wait=False)
    assert dialog.model.rowCount() == 0
    assert dialog.catching_up.bar.isVisible()
    turns = 0
    while dialog.catching_up.busy:
        qapp.processEvents()
        turns += 1
    assert turns > 50
    assert [dialog.tabs.tabText(tab) for tab in range(2)] == ["Unfinished (2)", "Finished (2)"]
    assert "1 stored game is damaged" in dialog.catching_up.label.text()
    assert not dialog.catching_up.bar.isVisible()


def test_closing_stops_a_rebuild(games, opening, monkeypatch):
    monkeypatch.setattr(library_views, "FIRST_SLICE", 0)
    dialog = opening(wait=False)
    assert dialog.catching_up.busy
    dialog.close()
    assert not dialog.catching_up.busy
