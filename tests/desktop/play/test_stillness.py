"""Nothing that appears beside or beneath the table moves or covers a card."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of, plate_of
from golfcards.desktop.table.plates import plate_parts
from golfcards.engine.moves import KNOCK
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.rules.games import GRIDS
from tests.playing import rules
from tests.seat import wait_for

SMALLEST = (800, 560)


def area(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def cards(seat):
    """Where each card and pile lies in the window. None may be under anything, or off the table."""
    QApplication.processEvents()
    screen, table = seat.screen, area(seat.table)
    boxes = {
        spot: QRect(*map(int, box)).translated(table.topLeft())
        for spot, box in seat.table.scene.seating.boxes.items()
    }
    assert seat.table.isVisible() and all(map(table.contains, boxes.values()))
    assert not table.intersects(area(screen.column)) and not table.intersects(area(screen.bar))
    return boxes


def play_a_match_of_one_hole(seat, game, seats):
    chosen = rules(game, holes=1, knock=True, knock_ends_hole=True, opening="peek_any", opening_cards=1)
    players = (Player("A name of forty letters, no more nor less"[:40]), Player("B"))
    computers = (Player(f"C{at}", "yardstick") for at in range(seats - 2))
    seat.window.start(Setup(chosen, (*players, *computers), 5))
    seat.wait()
    assert seat.screen.handover.isVisible()
    first = cards(seat)
    seat.take_the_machine()
    assert cards(seat) == first
    seat.play(2)
    seat.key(Qt.Key.Key_H)
    seat.take_the_machine()
    wait_for(lambda: not seat.screen.help.hints.waiting)
    assert seat.screen.help.isVisible() and cards(seat) == first
    seat.click(place_of(1, 0))
    assert seat.screen.bar.is_refusing and cards(seat) == first
    seat.make(KNOCK)
    assert seat.screen.handover.isVisible() and cards(seat) == first
    seat.take_the_machine()
    assert seat.screen.results.isVisible() and cards(seat) == first


@pytest.mark.parametrize(
    ("game", "seats", "size"), [("six", 3, (1366, 768)), ("four", 2, SMALLEST), ("nine", 12, (1024, 640))]
)
def test_no_handover_hint_refusal_or_result_moves_a_card(sit, game, seats, size):
    play_a_match_of_one_hole(sit(size), game, seats)


@pytest.mark.sweep
@pytest.mark.parametrize("game", GRIDS)
def test_nor_does_any_at_any_table(seat, game):
    for seats in range(2, 13):
        play_a_match_of_one_hole(seat, game, seats)


def test_the_lesson_and_an_introduction_move_no_card(seat):
    seat.start(rules(holes=1))
    first = cards(seat)
    seat.screen.introduce("What is different", ["Twos count 2. " * 20] * 8)
    assert seat.screen.help.isVisible() and cards(seat) == first
    seat.screen.help.close_button.click()
    assert seat.screen.column.overview.isVisible() and cards(seat) == first
    seat.window.starter.learn()
    seat.wait()
    while seat.match.in_play:
        assert cards(seat) == first
        seat.click(*seat.table.lights.marked)
    assert cards(seat) == first


def test_a_dock_takes_room_only_from_the_table_and_gives_it_back(seat):
    seat.start(rules(), "pcccc")
    first, column, bar = cards(seat), seat.screen.column.width(), seat.screen.bar.height()
    seat.window.menus.moves.trigger()
    assert cards(seat)[STOCK].width() < first[STOCK].width()
    assert (seat.screen.column.width(), seat.screen.bar.height()) == (column, bar)
    seat.window.menus.moves.trigger()
    assert cards(seat) == first


@pytest.mark.parametrize("large_print", [False, True])
def test_the_winners_buttons_show_whole_in_the_smallest_window(sit, large_print):
    seat = sit(SMALLEST, large_print=large_print)
    seat.start(rules(holes=1, knock=True, knock_ends_hole=True), "p" + "c" * 11).play(2)
    first = cards(seat)
    seat.make(KNOCK)
    assert cards(seat) == first and seat.window.size().toTuple() == SMALLEST
    for command in (Command.REVIEW, Command.SAME_DEAL, Command.HOME, Command.PLAY_AGAIN):
        button = seat.screen.bar.buttons[command]
        assert button.isVisible() and area(seat.screen.bar).contains(area(button))
        assert button.width() >= button.sizeHint().width()


@pytest.mark.parametrize(("seats", "size"), [("ppppp", (1366, 768)), ("pc", (1024, 640)), ("pccc", SMALLEST)])
def test_large_print_makes_no_card_smaller(sit, seats, size):
    seat = sit(size).start(rules(), seats)
    plain = cards(seat)
    seat.window.change_settings(large_print=True)
    assert seat.table.scene.art.faces == "large" and seat.window.size().toTuple() == size
    assert all(box.width() >= plain[spot].width() for spot, box in cards(seat).items())


@pytest.mark.parametrize(("size", "large_print"), [((1366, 768), False), (SMALLEST, False), (SMALLEST, True)])
def test_the_handover_leaves_the_discard_in_view_and_the_tools_in_reach(sit, size, large_print):
    seat = sit(size, large_print=large_print).start(rules("four"), "ppppp")
    seat.play(10)
    seat.click(STOCK)
    seat.click(DISCARDS)
    handover = seat.screen.handover
    sheet = area(handover.button.parent())
    assert (
        handover.isVisible()
        and area(handover).contains(sheet)
        and not sheet.intersects(cards(seat)[DISCARDS])
    )
    tools = area(seat.screen.column.tools)
    assert not handover.isAncestorOf(seat.window.childAt(tools.center())) and not sheet.intersects(tools)


def test_a_remark_moves_nothing(seat):
    seat.start(rules(), "pcc")
    first = cards(seat)
    seat.table.show_remark(1, "Nicely done!", "pleased")
    seat.session.redraw()
    assert (
        seat.table.remarks.words == {1: "Nicely done!"} and seat.table.scene.plate(1).expression == "pleased"
    )
    assert cards(seat) == first


@pytest.mark.parametrize("large_print", [False, True])
def test_a_remark_covers_no_name(sit, large_print):
    seat = sit((1366, 768), large_print=large_print).start(rules(), "pccccc")
    scene = seat.table.scene
    for at in range(1, 6):
        seat.table.show_remark(at, "Nicely done!")
        box, row = (
            scene.seating.boxes[plate_of(at)],
            plate_parts(scene.plate(at), scene.seating, at, large_print)[1][0],
        )
        name = row.translated(box.x, box.y).adjusted(2, 2, -2, -2)
        (bubble,) = seat.table.remarks._layer.items
        assert not bubble.sceneBoundingRect().intersects(name), at
        seat.table.remarks.clear()


def test_words_too_long_for_the_bar_are_cut_short_and_whole_in_the_tooltip(seat):
    seat.start(rules())
    first, words = cards(seat), "<b>Saved</b> in " + "a folder/" * 60 + "game.golf"
    seat.screen.say(words)
    assert cards(seat) == first and "…" in seat.note and seat.note.endswith("game.golf")
    assert seat.screen.bar.note.toolTip().count("a folder/") == 60
    assert "<b>" not in seat.screen.bar.note.toolTip() and STOCK in first
