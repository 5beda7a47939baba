"""Starting games from the first screen and from a result."""

import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.play.prompts import Command
from golfcards.storage.store import Store
from tests.playing import dealt, game_of, random_play, rules
from tests.seat import LEFT, setup


def click(seat, name):
    QTest.mouseClick(seat.window.start_screen.buttons[name], LEFT)
    seat.wait()


def test_the_first_game_seats_a_beginner_and_a_casual(seat):
    click(seat, "play")
    assert [player.computer for player in seat.game.players] == [None, "beginner", "casual"]
    assert seat.match.rules == rules()


def test_new_rules_are_introduced_once_and_move_no_card(seat):
    def introduction():
        page = seat.screen.help
        return page.body.text() if page.isVisible() else ""

    seat.start(rules())
    assert introduction() == ""
    seat.start(rules("four"))
    assert "you get only one look" in introduction()
    boxes = seat.table.scene.seating.boxes
    QTest.mouseClick(seat.screen.help.close_button, LEFT)
    assert introduction() == "" and seat.table.scene.seating.boxes == boxes
    seat.start(rules()).start(rules("four"))
    assert introduction() == ""


def test_the_title_has_the_presets_name(seat):
    seat.window.start(setup(rules(jokers=2), deal=7)._replace(preset="Gran's [*] <way>"))
    assert seat.window.windowHandle().title() == "Gran's [*] <way> – Golf Cards"


def test_a_run_of_wins_offers_stronger_opponents_who_then_stay(seat):
    library = seat.window.store.library
    matches = (
        random_play(dealt(rules("four", holes=1), number=n), random.Random(n), number=n) for n in range(1, 99)
    )
    won = [match for match in matches if match.winners == (0,)][:3]
    for match in won:
        library.save(path := library.new_path(), game_of(match, "beginner"))
    seat.window.starter.take_up(game_of(won[-1], "beginner"), path)
    QTest.mouseClick(seat.screen.results.step_button, LEFT)
    seat.wait()
    assert seat.match.in_play and seat.game.players[1].computer == "casual"
    assert Store().settings.last_setup.players[1].computer == "casual"


def test_the_lesson_leads_on_to_a_real_match(seat):
    click(seat, "learn")
    seat.play()
    seat.press(Command.PLAY_AGAIN)
    assert seat.path and [player.computer for player in seat.game.players] == [None, "beginner", "casual"]


def test_todays_round_is_played_from_the_first_screen_and_cannot_be_changed(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["daily"], LEFT)
    dialog = QApplication.activeModalWidget()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    seat.wait()
    menus = seat.window.menus
    assert seat.game.daily and "The round of" in seat.window.windowTitle() and not Store().settings.last_setup
    assert not any(each.isEnabled() for each in (menus.seats.menuAction(), menus.carry_on, menus.end_early))


def test_a_family_of_five_is_three_clicks_from_its_rules_even_after_a_game_alone(sit):
    family = setup(rules(jokers=2, holes=4), "ppppp", None)._replace(preset="Ours")
    seat = sit(last_setup=family)
    QTest.mouseClick(seat.window.start_screen.buttons["choose"], LEFT)
    QTest.mouseClick(QApplication.activeModalWidget().start_button, LEFT)
    seat.window.starter.start_and_remember(setup(rules("four")))
    seat.window.menus.home.trigger()
    QTest.mouseClick(seat.window.start_screen.buttons["choose"], LEFT)
    dialog = QApplication.activeModalWidget()
    QTest.mouseClick(dialog.players.last_table, LEFT)
    QTest.mouseClick(dialog.start_button, LEFT)
    assert (seat.game.names, seat.match.rules) == (("P1", "P2", "P3", "P4", "P5"), family.rules)
    assert seat.game.preset == "Ours" and all(each.person for each in seat.game.players)
