from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt

from golfcards.desktop.dialogs.people import PeopleDialog
from golfcards.desktop.dialogs.statistics import StatisticsDialog, person_page
from golfcards.desktop.dialogs.statistics.dialog import EVERYONE, FAMILY
from golfcards.desktop.dialogs.statistics.trend import _ACCURACY, MOST_POINTS, Trend
from golfcards.desktop.models.statistics import AVERAGE, BEST, GAMES, HELPED, PLAYER, RULES, WINS
from golfcards.desktop.worker.client import Worker
from golfcards.engine.hole import WrittenHole
from golfcards.engine.match import Match
from golfcards.players.coach.principles import principle_name
from golfcards.players.coach.review import summarise
from golfcards.records.game import Game, Player
from golfcards.storage.statistics import ReviewedGame
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import keep, played, summary
from tests.storage.test_player_results import results_of

LEFT = Qt.MouseButton.LeftButton
NAMES = ("<b>Zoë", "さくら", "Chip")
FAMILY_GAMES = [
    played(day, None, rules("four", holes=1 + day % 2), NAMES, day, levels=["casual"], hints=int(day == 4))
    for day in (2, 3, 4)
]


@pytest.fixture
def opening(qtbot):
    def opened(*games):
        for game in games:
            keep(Store(), game)
        dialog = StatisticsDialog(Store(), worker)
        qtbot.addWidget(dialog)
        dialog.show()
        shown.append(dialog)
        return dialog

    worker, shown = Worker(in_process=True), []
    yield opened
    worker.stop()


@pytest.fixture
def dialog(opening):
    others = (played(rules=rules(holes=1)), played(moves=3, names=NAMES), played(day=9, practice=True))
    return opening(*FAMILY_GAMES, *others)


def show_tab(qtbot, tabs, tab):
    qtbot.mouseClick(tabs, LEFT, pos=tabs.tabRect(tab).center())


def column(view, at):
    return [view.model().index(row, at).data() for row in range(view.model().rowCount())]


def test_with_no_games_it_says_so_and_offers_no_choices(opening):
    dialog = opening()
    assert dialog.empty.isVisible() and "Finish a game" in dialog.empty.advice.text()
    assert not dialog.rules_box.isVisible()


def test_it_leads_with_whoever_played_last(qtbot, dialog):
    page, totals = dialog.person, [game.match.totals for game in FAMILY_GAMES]
    assert page.isVisible() and page.name.text() == "<b>Zoë"
    assert page.figures.text().startswith("3 games · ")
    assert page.levels.records["casual"].text() == f"{sum(own < chip for own, _, chip in totals)} of 3"
    qtbot.keyClick(page.person_box, Qt.Key.Key_Down)
    lowest = min(result.scores[1] for game in FAMILY_GAMES for result in game.match.results)
    assert (page.name.text(), page.bests.figures[0].text()) == ("さくら", str(lowest))


def test_accuracy_is_the_coachs_and_is_worked_out_newest_first_and_once(qtbot, opening):
    page = opening(*FAMILY_GAMES).person
    assert "3 games still to look at" in page.trend.meaning.text()
    seen, store = [], Store()
    store.library.survey()
    games = store.library.known(over=True)
    page.queue.reviewed.connect(lambda: seen.append([bool(Store().reviews.get(game, 0)) for game in games]))
    qtbot.waitUntil(lambda: not page.queue.busy, timeout=60_000)
    assert seen == [[True, False, False], [True, True, False], [True, True, True]]
    coach = [summarise(game.match, 0) for game in FAMILY_GAMES]
    again = opening().person
    assert not again.queue.busy
    expected = [each.accuracy.percent for each in coach]
    assert [point.value for point in again.trend.chart.points] == expected
    assert again.bests.figures[2].text() == str(max(each.accuracy.percent for each in coach))
    mistakes = coach[0].by_principle + coach[1].by_principle + coach[2].by_principle
    most = max(mistakes.values())
    assert again.mistake.principle.text() in [
        principle_name(each) for each in mistakes if mistakes[each] == most
    ]
    assert f"{most} of the {mistakes.total()} in your last 3 games" in again.mistake.count.text()


def test_with_very_many_games_it_opens_before_it_loads_their_reviews(qtbot, opening, monkeypatch):
    monkeypatch.setattr(person_page, "MANY_GAMES", 0)
    page = opening(FAMILY_GAMES[0]).person
    assert page.figures.text().startswith("1 game") and not page.queue.busy
    qtbot.waitUntil(lambda: len(page.trend.chart.points) == 1, timeout=60_000)


def test_closing_stops_the_coach(qtbot, opening):
    dialog = opening(*FAMILY_GAMES)
    assert dialog.person.queue.busy
    dialog.close()
    qtbot.waitUntil(lambda: not dialog.person.queue._worker.busy)
    assert not (Store().folder / "reviews-3.jsonl").exists()


def test_many_games_are_grouped_so_that_the_whole_history_shows(qtbot):
    games = [summary(n * 86_400, [20 if n < 500 else 10, 0]) for n in range(1000)]
    trend = Trend()
    qtbot.addWidget(trend)
    trend.tabs.setCurrentIndex(1)
    trend.show_games(results_of(games)["Ann"], [], 0)
    values = [point.value for point in trend.chart.points]
    assert (values[0], values[-1]) == (10, 5) and 100 < len(values) <= MOST_POINTS
    assert trend.verdict.text() == "5.0 in your last 10 games, 10.0 in your first 10"


def test_it_speaks_of_first_games_only_once_the_coach_has_reached_them(qtbot):
    own = results_of([summary(n, [1, 2]) for n in range(5)])["Ann"]
    reviewed, trend = [ReviewedGame(result, 100, 1, []) for result in own], Trend()
    qtbot.addWidget(trend)
    trend.show_games(own, reviewed[1:], waiting=1)
    assert trend.verdict.text() == "100 in your last game"
    trend.show_games(own, reviewed, waiting=0)
    assert trend.verdict.text() == "100 in your last 2 games, 100 in your first 2"


def test_who_leads_whom_is_offered_only_to_a_family(qtbot, opening):
    assert not opening(played(names=NAMES[::2], levels=["casual"])).tabs.isTabVisible(FAMILY)
    dialog = opening(*FAMILY_GAMES)
    show_tab(qtbot, dialog.tabs, FAMILY)
    wins = [
        sum(game.match.totals[one] < game.match.totals[1 - one] for game in FAMILY_GAMES) for one in (0, 1)
    ]
    leader = wins.index(max(wins))
    assert column(dialog.family_view, 0) == [
        f"{NAMES[leader]} leads {NAMES[1 - leader]}, {max(wins)} to {min(wins)}"
    ]


def test_the_figures_are_those_of_the_records_and_of_people_only(qtbot, dialog, qtmodeltester):
    show_tab(qtbot, dialog.tabs, EVERYONE)
    view = dialog.everyone_view
    qtmodeltester.check(dialog.everyone)
    scores = [result.scores[0] for game in FAMILY_GAMES for result in game.match.results]
    wins = sum(0 in game.match.winners for game in FAMILY_GAMES)
    shown = [column(view, at)[0] for at in (PLAYER, RULES, GAMES, WINS, AVERAGE, BEST)]
    assert shown == ["<b>Zoë", "Four-card Golf", "3", str(wins), f"{sum(scores) / 4:.1f}", str(min(scores))]
    assert (column(view, PLAYER)[-1], column(view, HELPED)) == ("Bo", ["1", "1", "0", "0"])


def test_games_are_chosen_by_help_and_by_rules(qtbot, dialog):
    show_tab(qtbot, dialog.tabs, EVERYONE)
    view = dialog.everyone_view
    qtbot.keyClick(dialog.help_box, Qt.Key.Key_Down)
    assert column(view, GAMES) == ["2", "2", "1", "1"]
    qtbot.keyClick(dialog.rules_box, Qt.Key.Key_End)
    assert (dialog.rules_box.currentText(), column(view, PLAYER)) == ("Six-card Golf", ["Ann", "Bo"])
    keep(dialog._store, played(rules=rules("eight", holes=1)))
    dialog.catching_up.changed.emit()  # as when a rebuild comes upon other rules
    assert (dialog.rules_box.count(), column(view, PLAYER)) == (4, ["Ann", "Bo"])
    qtbot.keyClick(dialog.help_box, Qt.Key.Key_End)
    assert dialog.empty.isVisible() and "No finished game fits" in dialog.empty.heading.text()


def test_a_heading_sorts_by_number(qtbot, dialog):
    show_tab(qtbot, dialog.tabs, EVERYONE)
    header = dialog.everyone_view.horizontalHeader()
    for _ in range(2):
        qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(AVERAGE) + 15, 5))
        averages = [float(text) for text in column(dialog.everyone_view, AVERAGE)]
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        assert averages == sorted(averages, reverse=descending) != sorted(averages, reverse=not descending)


def test_games_are_summed_up_as_the_plain_mean_of_their_accuracies(qtbot):
    result = SimpleNamespace(game=SimpleNamespace(played=1e9))
    trend = Trend()
    qtbot.addWidget(trend)
    games = [ReviewedGame(result, marks, holes, []) for marks, holes in ((82 * 9, 9), (100, 1))]
    trend.show_games([], games * 2, 0)
    assert trend.verdict.text() == "91 in your last 2 games, 91 in your first 2"


def test_the_chart_of_one_faultless_game_ends_at_100(qtbot):
    trend = Trend()
    qtbot.addWidget(trend)
    trend._plot([(0, 100, 1)], _ACCURACY)
    assert max(trend.chart._ticks()) == 100 > min(trend.chart._ticks())


def test_a_person_renamed_from_here_is_shown_at_once(qtbot, dialog):
    qtbot.mouseClick(dialog.people_button, LEFT)
    dialog._store.people.rename(dialog._store.people.find("<b>Zoë"), "Zoe")
    dialog.findChild(PeopleDialog).reject()
    assert dialog.person.person_box.currentText() == "Zoe"
    assert dialog.person.figures.text().startswith("3 games")


def test_someone_who_plays_only_with_real_cards_is_shown_no_accuracy(opening):
    match = Match.start(rules(holes=1), 2, 0).write(WrittenHole((3, 9)))
    page = opening(Game(match, (Player("Ann"), Player("Bo")), score_pad=True)).person
    assert not (page.queue.busy or page.mistake.isVisible() or page.levels.isVisible())
    assert [point.value for point in page.trend.chart.points] == [3]
