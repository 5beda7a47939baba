from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton

from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.dialogs.new_game.portrait_chooser import PortraitChooser
from golfcards.desktop.dialogs.settings import SettingsDialog
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.play.rivals import RivalsAtTable
from golfcards.desktop.tour.dialog import TourDialog
from golfcards.desktop.tour.ending import EndingDialog
from golfcards.desktop.tour.prizes import PrizesDialog
from golfcards.desktop.widgets.portraits import CHOICES
from golfcards.desktop.wording.tour import what_is_next
from golfcards.desktop.worker.progress_jobs import play_out
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.storage.store import Store
from golfcards.storage.tour.attempts import Mark
from golfcards.storage.tour.courses import COURSES
from golfcards.storage.tour.prizes import PRIZES
from golfcards.storage.tour.progress import Progress
from tests.seat import LEFT, wait_for
from tests.storage.stocking import keep
from tests.storage.tour.touring import (
    ACCURATE,
    FINISHED,
    FIRST,
    LAST,
    SECOND,
    THIRD,
    WON,
    attempt,
    give_marks,
)

Key = Qt.Key


@pytest.fixture(autouse=True)
def deals_in_order(monkeypatch):
    numbers = iter(range(1, 100))
    monkeypatch.setattr("golfcards.engine.dealing.random_deal_number", lambda: next(numbers))


@pytest.fixture
def ann():
    people = Store().people
    people.choose(people.add("Ann"))
    return people.current


def showing(kind):
    wait_for(lambda: isinstance(QApplication.activeModalWidget(), kind))
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    wait_for(lambda: QApplication.activeWindow() is dialog)
    return dialog


def open_tour(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["tour"], LEFT)
    return showing(TourDialog)


def begin(seat, button):
    QTest.mouseClick(button, LEFT)
    seat.window.activateWindow()
    seat.wait()


def kept_marks(person, course=FIRST):
    return Store().tour.progress(person).marks(course)


def as_the_expert(seat):
    def next_move(_rng=None):
        match = seat.match.play(TAKE)[0] if seat.screen.input.pending.lifted else seat.match
        return choose("expert", view_of(match, 0), 1)

    seat.next_move = next_move


def test_a_course_from_the_first_screen_to_its_marks_and_on_to_the_next(sit, ann):
    seat = sit()
    begin(seat, open_tour(seat).play_button)
    assert (seat.game.names, seat.match.rules) == (("Ann", "Birdie"), FIRST.rules)
    assert seat.screen.help.title.text() == "1. First Tee" and "First Tee" in seat.window.windowTitle()
    [rival] = seat.screen.findChild(RivalsAtTable).lines
    assert [each.text() for each in rival.lines] == ["Birdie (Beginner)", "Your first game together"]
    menus = seat.window.menus
    assert not any(each.isEnabled() for each in (menus.carry_on, menus.end_early, menus.seats.menuAction()))
    as_the_expert(seat)
    seat.play_match()
    box = seat.screen.results.lead
    wait_for(lambda: box.marks[ACCURATE].is_earned)
    earned = {FINISHED, ACCURATE} | ({WON} if 0 in seat.match.winners else set())
    assert {mark for mark, line in box.marks.items() if line.is_earned} == kept_marks(ann) == earned
    assert box.marks[FINISHED].words.text() == "Finished: a new mark!"
    assert box.prize_words.isVisible() == (len(earned) == 3)
    assert box.next_words.isVisible() and box.next_words.text().startswith("Course 2 is open.")
    assert not menus.undo.isEnabled()
    seat.press(Command.TOUR_MAP)
    tour = showing(TourDialog)
    assert (tour.map.course, tour.total.text()) == (SECOND, f"{len(earned)} of 54 marks")


@pytest.mark.parametrize(
    ("before", "now", "words"),
    [
        (set(), {FINISHED}, "Course 2 is open. 2 more marks earn a prize."),
        ({FINISHED}, {FINISHED, WON}, "1 more mark earns a prize."),
        (set(), set(Mark), "Course 2 is open."),
    ],
)
def test_a_result_says_what_comes_next(before, now, words):
    assert what_is_next(Progress({FIRST.key: before}), Progress({FIRST.key: now})) == words


def test_a_hint_costs_the_last_mark_and_only_new_cards_make_another_attempt(sit, ann):
    seat = sit()
    begin(seat, open_tour(seat).play_button)
    seat.window.menus.hint.trigger()
    as_the_expert(seat)
    graded = []
    seat.screen.results.graded.connect(lambda _, summary: graded.append(summary.accuracy.percent))
    seat.play_match()
    wait_for(lambda: graded)
    assert graded[0] >= 90 and kept_marks(ann) - {WON} == {FINISHED}
    assert "no hint or undo" in seat.screen.results.lead.marks[ACCURATE].words.text()
    first = seat.game
    seat.press(Command.NEW_ATTEMPT)
    assert (seat.game.course, seat.game.hints, seat.game.players[0].person) == (FIRST.key, 0, ann.key)
    assert seat.game.deal_number != first.deal_number
    seat.window.starter.same_deal_as(first)
    assert (seat.game.deal_number, seat.game.course) == (first.deal_number, None)


def test_the_map_grades_what_a_quit_left_and_finds_marks_whose_file_was_lost(sit, ann, home):
    players = (replace(ann.player(), computer="expert"), *FIRST.opponents)
    game = play_out(new_game(Setup(FIRST.rules, players, 3)))
    keep(Store(), replace(game, players=(ann.player(), *FIRST.opponents), course=FIRST.key))
    assert ACCURATE not in kept_marks(ann)
    for path in (home / "tour.json", *home.glob("*.jsonl")):
        path.unlink()
    tour = open_tour(sit())
    wait_for(lambda: "Accurate" in tour.map.buttons[FIRST.key].accessibleName())
    assert kept_marks(ann) >= {FINISHED, ACCURATE}


def test_an_unfinished_course_is_carried_on_or_started_again(sit, ann):
    path = keep(Store(), attempt(ann.player(), moves=5))
    seat = sit()
    tour = open_tour(seat)
    wait_for(tour.again_button.isVisible)
    assert tour.play_button.text() == "Carry on"
    begin(seat, tour.play_button)
    assert seat.path == path
    seat.window.menus.tour.trigger()
    tour = showing(TourDialog)
    wait_for(tour.again_button.isVisible)
    begin(seat, tour.again_button)
    assert seat.path != path and seat.game.course == FIRST.key and not seat.moves


def test_the_map_works_by_keyboard_and_by_ear(sit, ann):
    give_marks(Store(), ann, [FIRST], (FINISHED, WON))
    seat = sit()
    tour = open_tour(seat)

    def heard(*keys):
        for key in keys:
            seat.key(key)
        face = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        assert face.role() == QAccessible.Role.RadioButton and face.state().checked
        assert tour.page.idea.text() == tour.map.course.idea
        assert face.text(QAccessible.Text.Description).startswith(tour.map.course.idea)
        return face.text(QAccessible.Text.Name)

    assert heard() == "Course 2, Windmill Meadow. No marks yet."
    assert heard(Key.Key_Left, Key.Key_Left) == "Course 1, First Tee. Marks: Finished and Won."
    assert [heard(Key.Key_Up).split(",")[0] for _ in range(17)] == [f"Course {n}" for n in range(2, 19)]
    assert heard(Key.Key_Home, *[Key.Key_Right] * 5, Key.Key_Left) == "Course 7, Pear Orchard. Not open yet."
    seat.key(Key.Key_Return)
    assert tour.isVisible() and tour.closed_note.text() == "Finish course 6 to open this one."
    seat.key(Key.Key_Tab)
    assert not isinstance(QApplication.focusWidget(), QRadioButton)
    tour.map.take_focus()
    heard(Key.Key_Home, Key.Key_Up)
    seat.key(Key.Key_Return)
    assert seat.game.course == SECOND.key


def test_each_course_has_a_place_of_its_own_on_the_map(seat):
    tour = open_tour(seat)
    for button in tour.map.buttons.values():
        assert tour.map.rect().contains(button.geometry())
        assert tour.map.childAt(button.geometry().center()) is button


def test_each_person_has_their_own_map(sit, ann):
    store = Store()
    give_marks(store, ann, [FIRST, SECOND])
    store.people.add("Bo")
    seat = sit()
    assert "Course 3 is next" in seat.window.start_screen.buttons["tour"].accessibleDescription()
    tour = open_tour(seat)
    assert tour.map.course == THIRD
    QTest.keyClick(tour.picker, Key.Key_Down)
    assert (tour.map.course, tour.total.text()) == (FIRST, "0 of 54 marks")
    begin(seat, tour.play_button)
    assert seat.game.names[0] == "Bo"


def test_any_course_opens_in_new_game_for_the_family(sit, ann):
    seat = sit(last_setup=Setup(FIRST.rules.set("holes", 6), (ann.player(), Player("Bo"))))
    tour = open_tour(seat)
    QTest.mouseClick(tour.map.buttons["castle"], LEFT)
    QTest.mouseClick(tour.family_button, LEFT)
    begin(seat, showing(NewGameDialog).start_button)
    assert (seat.game.names, seat.game.course) == (("Ann", "Bo"), None)
    assert seat.match.rules == COURSES["castle"].rules.set("holes", 6)


def test_only_earned_prizes_can_be_used_and_they_join_the_free_ones(sit, ann):
    give_marks(Store(), ann, list(COURSES.values())[:7])
    seat = sit()
    tour, store = open_tour(seat), seat.window.store
    QTest.mouseClick(tour.prizes_button, LEFT)
    prizes = showing(PrizesDialog)
    for button in prizes.buttons.values():
        QTest.mouseClick(button, LEFT)
    chosen = (store.settings.card_back, store.people.current.portrait, store.settings.table_colour)
    assert chosen == ("tulips", "duckling", "green")
    assert [prizes.buttons[each].accessibleName() for each in PRIZES[1:3]] == [
        "Duckling portrait: In use",
        "Heather table: Needs 12 marks",
    ]
    chooser = PortraitChooser("cat", prizes, store.tour.portraits())
    assert chooser.list.count() == len(CHOICES) + 1
    prizes.reject()
    tour.reject()
    seat.window.change_settings(card_back="navy")
    seat.window.menus.settings.trigger()
    offered = {button.objectName() for button in showing(SettingsDialog).findChildren(QRadioButton)}
    assert offered == {"green", "blue", "red", "slate", "navy", "crimson", "argyle", "sunset", "tulips"}


def test_the_ending_comes_once_after_the_last_course_even_a_lost_one(sit, ann):
    give_marks(Store(), ann, list(COURSES.values())[:-1], tuple(Mark))
    seat = sit()
    tour = open_tour(seat)
    QApplication.processEvents()
    assert not tour.findChild(EndingDialog) and not tour.ending_button.isVisible()
    tour.reject()
    keep(seat.window.store, attempt(ann.player(), LAST, hints=1))
    seat.window.menus.tour.trigger()
    ending = showing(EndingDialog)
    assert [words.text() for words in ending.words[:2]] == [
        "Ann, you have finished the Tour!",
        "All 18 courses played, 17 of them won, and 52 marks earned.",
    ]
    QTest.mouseClick(ending.button, LEFT)
    showing(TourDialog).reject()
    tour = open_tour(sit())
    QApplication.processEvents()
    assert not tour.findChild(EndingDialog) and tour.ending_button.isVisible() and tour.map.course == LAST
