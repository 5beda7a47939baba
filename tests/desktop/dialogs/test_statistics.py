import pytest
from PySide6.QtCore import QPoint, Qt

from golfcards.desktop.dialogs.statistics import StatisticsDialog
from golfcards.desktop.models.statistics import ASSISTED, AVERAGE, BEST, GAMES, PLAYER, WINS
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import keep, played

NAMES = ("<b>Zoë", "さくら")
GAMES_PLAYED = [played(day, names=NAMES, day=day, hints=int(day == 3)) for day in (1, 2, 3)]


def opened(qtbot):
    dialog = StatisticsDialog(Store())
    qtbot.addWidget(dialog)
    dialog.open()
    qtbot.waitUntil(lambda: not dialog.catching_up.busy)
    return dialog


@pytest.fixture
def dialog(qtbot):
    for game in (*GAMES_PLAYED, played(rules=rules("four", holes=1)), played(moves=3, names=NAMES)):
        keep(Store(), game)
    return opened(qtbot)


def column(dialog, at):
    return [dialog.model.index(row, at).data() for row in range(dialog.model.rowCount())]


def test_with_no_games_it_says_so(qtbot):
    dialog = opened(qtbot)
    assert "Finish a game" in dialog.view.accessibleDescription()
    assert not dialog.chart.isVisible()


def test_the_figures_are_those_of_the_records(dialog, qtmodeltester):
    qtmodeltester.check(dialog.model)
    scores = [result.scores[0] for game in GAMES_PLAYED for result in game.match.results]
    wins = sum(0 in game.match.winners for game in GAMES_PLAYED)
    shown = [column(dialog, at)[0] for at in (PLAYER, GAMES, WINS, AVERAGE, BEST, ASSISTED)]
    assert shown == ["<b>Zoë", "3", str(wins), f"{sum(scores) / 6:.1f}", str(min(scores)), "1"]
    assert dialog.caption.text().startswith("<b>Zoë, ")
    assert dialog.caption.textFormat() == Qt.TextFormat.PlainText


def test_games_with_help_are_told_apart(qtbot, dialog):
    assert [outing.assisted for outing in dialog.chart.outings] == [False, False, True]
    qtbot.keyClick(dialog.help_box, Qt.Key.Key_Down)
    assert column(dialog, GAMES) == ["2", "2", "1", "1"]
    qtbot.keyClick(dialog.help_box, Qt.Key.Key_Down)
    assert column(dialog, PLAYER) == list(NAMES)
    assert [outing.assisted for outing in dialog.chart.outings] == [True]


def test_one_rule_set_can_be_chosen(qtbot, dialog):
    qtbot.keyClick(dialog.rules_box, Qt.Key.Key_Down)
    assert dialog.rules_box.currentText().startswith("Four-card")
    assert column(dialog, PLAYER) == ["Ann", "Bo"]
    keep(dialog._store, played(rules=rules("eight", holes=1)))
    dialog.catching_up.changed.emit()  # as when a rebuild comes upon other rules
    assert dialog.rules_box.count() == 4
    assert column(dialog, PLAYER) == ["Ann", "Bo"]
    qtbot.keyClick(dialog.help_box, Qt.Key.Key_End)
    assert "No finished game fits" in dialog.view.nothing


def test_the_chart_follows_the_chosen_player_through_sorting(qtbot, dialog, qtmodeltester):
    qtbot.keyClick(dialog.view, Qt.Key.Key_Down)
    assert [outing.total for outing in dialog.chart.outings] == [g.match.totals[1] for g in GAMES_PLAYED]
    header = dialog.view.horizontalHeader()
    spot = QPoint(header.sectionViewportPosition(AVERAGE) + 15, 5)
    for _ in range(2):
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        averages = [float(text) for text in column(dialog, AVERAGE)]
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        assert averages == sorted(averages, reverse=descending)
        assert dialog.chosen.name == "さくら"
    qtmodeltester.check(dialog.model)
