from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.system.fonts import apply_large_print
from golfcards.desktop.system.language import install_language
from golfcards.desktop.window.start_screen import StartScreen
from golfcards.records.game import Player
from golfcards.records.setup import Setup, solo_setup
from golfcards.storage.settings import Settings
from golfcards.storage.store import Store
from tests.choosing import click
from tests.playing import rules

FIRST_TABLE = (Player("You"), Player("Birdie", "beginner"), Player("Chip", "casual"))
FAMILY = Setup(
    rules(jokers=2, holes=4), (Player("Mum"), Player("Kit", start=-9, memory_aid=True)), None, "A & B"
)


@pytest.fixture
def shown(qtbot):
    kept = []

    def show(store):
        screen = StartScreen(store)
        qtbot.addWidget(screen)
        kept.append(screen)
        screen.refresh()
        screen.resize(800, 520)
        with qtbot.waitActive(screen):
            screen.show()
        return screen

    return show


def started(qtbot, screen, button):
    with qtbot.waitSignal(screen.start_requested) as signal:
        click(qtbot, button)
    return signal.args[0]


def test_a_newcomer_has_one_obvious_button_and_gentle_opponents(qtbot, shown):
    screen = shown(Store())
    (primary,) = screen.findChildren(QPushButton, "primary")
    assert primary.hasFocus()
    assert not screen.buttons["again"].isVisible() and not screen.buttons["continue"].isVisible()
    assert started(qtbot, screen, primary) == Setup(rules(), FIRST_TABLE)
    assert started(qtbot, screen, screen.buttons["quick"]) == Setup(rules(holes=3), FIRST_TABLE)
    for game, button in screen.choices.games.items():
        assert started(qtbot, screen, button) == Setup(rules(game), FIRST_TABLE)


def test_each_other_button_has_its_signal(qtbot, shown):
    screen = shown(Store())
    for name in ("choose", "questions", "learn", "daily", "practice", "games", "statistics", "settings"):
        with qtbot.waitSignal(getattr(screen, f"{name}_requested")):
            click(qtbot, screen.buttons[name])


def test_a_family_starts_its_own_rules_with_one_click(qtbot, shown):
    store = Store()
    screen = shown(store)
    store.presets.save("<b>Nan's", rules("four", pot=1))
    store.presets.save("Impossible", rules(swap_face="down"))
    store.update(last_setup=FAMILY)
    screen.refresh()
    screen.refresh()
    (preset,) = screen.choices.presets
    assert started(qtbot, screen, preset) == Setup(rules("four", pot=1), FAMILY.players, None, "<b>Nan's")
    assert screen.choices.players.text() == "Playing: Mum, Kit"
    assert screen.buttons["again"].accessibleName() == "Play as last time: A & B"
    assert started(qtbot, screen, screen.buttons["again"]) == FAMILY
    assert started(qtbot, screen, screen.buttons["play"]).players == FIRST_TABLE


def test_a_solo_player_keeps_their_table_as_far_as_the_cards_go():
    last = solo_setup(rules(), opponents=6, level="strong")
    settings = Settings(last_setup=last, memory_aid=True)
    players = usual_setup(settings, rules("nine")).players
    assert players[0].memory_aid and players[1:] == last.players[1:]
    assert len(usual_setup(settings, rules("ten", packs=1)).players) == 4


@pytest.mark.parametrize(("days", "words"), [(0, ""), (1, ""), (5, "5 days in a row")])
def test_a_streak_shows_from_its_second_day(shown, monkeypatch, days, words):
    store = Store()
    monkeypatch.setattr(store.daily, "streak", {date.today(): days}.get)
    assert shown(store).choices.streak.text() == words


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_fits_the_smallest_window_in_large_print_and_tab_reaches_all(qtbot, shown, language):
    store = Store()
    for n in range(9):
        store.presets.save(f"{n}{'W' * 39}", rules(jokers=n))
    store.update(last_setup=FAMILY._replace(preset="W" * 40, players=(Player("W" * 40), Player("Kit"))))
    apply_large_print(True)
    install_language(language)
    try:
        screen = shown(store)
        screen.buttons["continue"].show()
        QApplication.processEvents()
        assert (screen.width(), screen.height()) == (800, 520)
        assert screen.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
        buttons, reached = screen.findChildren(QPushButton), set()
        for _ in buttons:
            button = screen.focusWidget()
            assert button.visibleRegion().boundingRect().width() == button.width()
            assert button.fontMetrics().horizontalAdvance(button.text()) < button.width()
            reached.add(button)
            qtbot.keyClick(button, Qt.Key.Key_Tab)
        assert reached == set(buttons)
    finally:
        install_language("en")
