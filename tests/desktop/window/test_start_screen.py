from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.system.fonts import apply_large_print
from golfcards.desktop.system.language import install_language
from golfcards.desktop.widgets.theme import fitted_font, scaled
from golfcards.desktop.window.start_screen import StartScreen
from golfcards.records.game import Player
from golfcards.records.setup import Setup, solo_setup
from golfcards.storage.store import Store
from tests.choosing import click
from tests.playing import dealt, game_of, rules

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


def offered(screen):
    return [name for name, button in screen.buttons.items() if button.isVisible()]


def test_a_newcomer_has_one_obvious_button_and_gentle_opponents(qtbot, shown):
    screen = shown(Store())
    (primary,) = screen.findChildren(QPushButton, "primary")
    assert primary.hasFocus()
    assert "learn" in offered(screen) and "continue" not in offered(screen)
    you = replace(FIRST_TABLE[0], person=Store().people.current.key)
    assert started(qtbot, screen, primary) == Setup(rules(), (you, *FIRST_TABLE[1:]))


@pytest.mark.parametrize("is_unfinished", [False, True])
def test_there_are_at_most_eight_things_to_click(shown, is_unfinished):
    store = Store()
    store.presets.save("Nan's", rules("four"))
    store.update(last_setup=FAMILY)
    if is_unfinished:
        store.library.save(store.library.new_path(), game_of(dealt(rules())))
    screen = shown(store)
    assert sum(button.isVisible() for button in screen.findChildren(QAbstractButton)) == 8
    assert ("continue" in offered(screen)) == is_unfinished == ("games" not in offered(screen))


def test_a_family_that_has_only_kept_score_is_led_to_its_cards(shown):
    store = Store()
    store.update(last_shared_setup=FAMILY)
    assert "games" in offered(shown(store))


def test_a_family_that_has_only_kept_score_is_asked_once_who_plays_alone(qtbot, shown):
    store = Store()
    store.people.seat(FAMILY.players)
    screen = shown(store)
    assert not any("Mum" in button.accessibleDescription() for button in screen.buttons.values())
    click(qtbot, screen.buttons["play"])
    dialog = QApplication.activeModalWidget()
    qtbot.keyClick(dialog.picker, Qt.Key.Key_Up)
    with qtbot.waitSignal(screen.start_requested) as signal:
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert [each.name for each in signal.args[0].players] == ["Kit", "Birdie", "Chip"]
    assert started(qtbot, screen, screen.buttons["play"]) == signal.args[0]


def test_each_other_button_has_its_signal(qtbot, shown):
    screen = shown(Store())
    for name in ("choose", "questions", "learn", "daily", "tour", "practice", "score_pad"):
        with qtbot.waitSignal(getattr(screen, f"{name}_requested")):
            click(qtbot, screen.buttons[name])


def test_a_family_starts_its_own_rules_with_one_click(qtbot, shown):
    store = Store()
    store.update(last_setup=FAMILY)
    screen = shown(store)
    play = screen.buttons["play"]
    assert play.accessibleName() == "Play “A & B”" and play.accessibleDescription().startswith("Mum, Kit. ")
    mum, kit = (store.people.called(name).player() for name in ("Mum", "Kit"))
    assert (kit.start, kit.memory_aid) == (-9, True)
    assert started(qtbot, screen, play) == FAMILY._replace(players=(mum, kit))


def test_a_solo_player_keeps_their_table_as_far_as_the_cards_go():
    last = solo_setup(rules(), opponents=6, level="strong")
    Store().update(last_setup=last, memory_aid=True)
    players = usual_setup(Store(), rules("nine")).players
    assert players[0].memory_aid and players[1:] == last.players[1:]
    assert len(usual_setup(Store(), rules("ten", packs=1)).players) == 4


@pytest.mark.parametrize(("days", "words"), [(0, "Three new holes"), (4, "Make it 5 days in a row")])
def test_a_streak_invites_the_next_round(shown, monkeypatch, days, words):
    store = Store()
    monkeypatch.setattr(store.daily, "streak", lambda day, _: {date.today(): days}.get(day))
    assert shown(store).buttons["daily"].accessibleDescription() == words


def test_a_caption_shrinks_until_it_fits(qapp):
    words, font = "Grandma Rose: Three new holes", scaled(qapp.font(), 1.3)
    whole = QFontMetrics(font).horizontalAdvance(words)
    for width in range(round(whole * 0.8), whole + 2):
        assert QFontMetrics(fitted_font(font, words, width)).horizontalAdvance(words) < width


@pytest.mark.parametrize("language", ["en", "ja"])
def test_it_fits_the_smallest_window_in_large_print_and_tab_reaches_all(qtbot, shown, language):
    store = Store()
    store.update(last_setup=FAMILY._replace(preset="W" * 40, players=(Player("W" * 40), Player("Kit"))))
    apply_large_print(True)
    install_language(language)
    try:
        screen = shown(store)
        QApplication.processEvents()
        assert (screen.width(), screen.height()) == (800, 520)
        buttons, reached = [screen.buttons[name] for name in offered(screen)], set()
        for _ in buttons:
            button = screen.focusWidget()
            assert button.visibleRegion().boundingRect().width() == button.width()
            assert button.height() >= button.sizeHint().height()
            reached.add(button)
            qtbot.keyClick(button, Qt.Key.Key_Tab)
        assert reached == set(buttons)
    finally:
        install_language("en")
