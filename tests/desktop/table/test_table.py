import random
from itertools import product

import pytest
from PySide6.QtCore import QObject, QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.picture import Face
from golfcards.desktop.spots import DISCARDS, STOCK, place_of, plate_of
from golfcards.desktop.table import highlights, motions
from golfcards.desktop.table.art import Art
from golfcards.desktop.table.geometry import badge_box
from golfcards.desktop.table.marks import marks_for
from golfcards.desktop.table.painting import GOLD
from golfcards.engine.dealing import advance
from golfcards.engine.moves import parse_entry
from golfcards.engine.view import view_of
from golfcards.players.yardstick import yardstick
from golfcards.rules.cards import parse_card
from golfcards.rules.games import GRIDS
from golfcards.storage.settings import Settings
from tests.desktop.table.laying import after, centre, lights, open_table, picture, position
from tests.playing import dealt, rules

SIX = ["7S 2S 3S 9H 4S 5S", "AH 2H 3H 4H 5H 6H"]
OPENED = "flip 1,flip 2,flip 1,flip 2"
FOUR = ["7S 2S 3S 9H", "AH 2H 3H 4H"]


def pixels(table, spot, inset=0):
    box = QRect(*map(int, table.scene.seating.boxes[spot]))
    return table.grab(box.adjusted(inset, inset, -inset, -inset)).toImage()


def hover(table, point):
    QTest.mouseMove(table.canvas.viewport(), QPoint(1, 1))
    QTest.mouseMove(table.canvas.viewport(), point)


def key(table, which):
    QTest.keyClick(table.windowHandle(), which)


def check_no_card_moves(qtbot, game, seats, people):
    match = dealt(rules(game, pot=1, paid_peek=1, holes=1), seats)
    table = open_table(qtbot, match, people=people)
    start = {spot: (card.pos(), card.width) for spot, card in table.scene.places.items()}
    boxes, rng = dict(table.scene.seating.boxes), random.Random(seats)
    while match.in_play:
        match, _ = advance(match, yardstick(view_of(match, match.turn)), 1)
        if rng.random() < 0.3 / seats or not match.in_play:
            table.show_picture(picture(match, match.turn, people), lights(match))
            assert table.scene.seating.boxes == boxes
            assert {spot: (card.pos(), card.width) for spot, card in table.scene.places.items()} == start
    table.close()


@pytest.mark.parametrize(("game", "seats", "people"), [("four", 2, 1), ("six", 6, 6), ("ten", 12, 12)])
def test_no_card_moves_from_the_deal_to_the_result(qtbot, game, seats, people):
    check_no_card_moves(qtbot, game, seats, people)


@pytest.mark.sweep
@pytest.mark.parametrize("game", GRIDS)
def test_nor_at_any_table(qtbot, game):
    for seats in range(2, 13):
        check_no_card_moves(qtbot, game, seats, people=seats if seats % 2 else 1)


def test_a_hovered_card_stays_sharp_and_lit(qtbot):
    table = open_table(qtbot, position(rules(), SIX, "KD 7H", OPENED))
    box = table.scene.seating.boxes[STOCK]
    beside = QPoint(int(box.x) - 2, centre(box).y())
    inside, lit = pixels(table, STOCK, 6), table.grab().toImage().pixelColor(beside)
    hover(table, centre(box))
    hovered = table.grab().toImage().pixelColor(beside)
    assert pixels(table, STOCK, 6) == inside
    assert hovered != lit and hovered.lightness() >= lit.lightness() and hovered.red() > 200


def test_a_card_on_show_gives_its_value_under_the_pointer(qtbot, monkeypatch):
    written, pill = [], highlights.pill
    monkeypatch.setattr(highlights, "pill", lambda text, *rest: written.append(text) or pill(text, *rest))
    table = open_table(qtbot, position(rules(), SIX, "KD 7H", OPENED))
    for spot in (place_of(1, 1), place_of(1, 2), DISCARDS):
        hover(table, centre(table.scene.seating.boxes[spot]))
    assert written == ["−2 points", "0 points"]


def test_the_eye_looks_while_the_rest_of_the_card_swaps(qtbot):
    match = position(rules("four", review_opening=True), FOUR, "KD 7H", "peek 3,peek 4,peek 3,peek 4,draw")
    table, heard = open_table(qtbot, match), []
    table.chosen.connect(lambda spot: heard.append(("swap", spot.place)))
    table.looked_at.connect(lambda spot: heard.append(("look", spot.place)))
    boxes = table.scene.seating.boxes
    for place in (2, 0):
        box = boxes[place_of(0, place)]
        for point in (centre(badge_box(box)), centre(box)):
            QTest.mouseClick(table.canvas.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert heard == [("look", 2), ("swap", 2), ("swap", 0), ("swap", 0)]


def test_enter_chooses_nothing_until_the_focus_shows(qtbot):
    table, chosen = open_table(qtbot, position(rules(), SIX, "KD 7H", OPENED + ",draw")), []
    table.chosen.connect(chosen.append)
    table.spots.go_to(DISCARDS)
    plain = pixels(table, place_of(0, 0))
    key(table, Qt.Key.Key_Return)
    assert not chosen and table.spots.focus == place_of(0, 0)
    assert pixels(table, place_of(0, 0)) != plain
    key(table, Qt.Key.Key_Return)
    assert chosen == [place_of(0, 0)]


def test_arrows_reach_what_can_be_used_first_and_then_the_rest(qtbot):
    table = open_table(qtbot, position(rules(), SIX, "KD 7H", OPENED))
    table.take_focus()
    path = []
    for arrow in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Down):
        key(table, arrow)
        path.append(table.spots.focus)
    assert path == [STOCK, DISCARDS, STOCK, plate_of(0)]


def test_numbers_show_on_their_whole_seat_and_labels_on_their_cards_alone(qtbot):
    match = position(rules(), SIX, "KD 7H", OPENED)
    table, spots = open_table(qtbot, match), (place_of(1, 3), DISCARDS, place_of(1, 4), place_of(0, 3), STOCK)
    before = [pixels(table, spot, 3) for spot in spots]
    asked = lights(match)._replace(numbers=frozenset(spots[:1]), labels=((DISCARDS, "+1.5"),))
    table.show_picture(picture(match), asked)
    assert [pixels(table, spot, 3) != was for spot, was in zip(spots, before, strict=True)] == [1, 1, 1, 0, 0]
    assert "+1.5" in table.spots.buttons[DISCARDS].accessibleDescription()


def test_a_move_leaves_the_other_seats_cards_unpainted(qtbot):
    match = position(rules(), [*SIX, "AC 2C 3C 4C 5C 6C"], "KD 7H", OPENED + ",flip 1,flip 2")
    table = open_table(qtbot, match)
    painted = []

    class Watcher(QObject):
        def eventFilter(self, _viewport, event):
            if isinstance(event, QPaintEvent):
                painted.append(QRegion(event.region()))
            return False

    table.canvas.viewport().installEventFilter(Watcher(table))
    for moves in ("draw", "draw,discard"):  # the first painting may still be of the whole table
        painted.clear()
        table.show_picture(picture(after(match, moves)))
        qtbot.waitUntil(lambda: bool(painted))
        QApplication.processEvents()
    card = centre(table.scene.seating.boxes[place_of(2, 4)])
    assert not any(region.contains(card) for region in painted)


def test_a_seat_marks_its_pair_its_last_change_and_its_last_hidden_card(qtbot):
    match = position(rules(), SIX, "KD 7H QD QC JD JC 8D 8C", OPENED + ",draw,swap 4,draw,discard")
    marks = marks_for(picture(match), 0)
    assert ([each.places for each in marks.groups], marks.changed, marks.last_hidden) == (
        [(0, 3)],
        (3,),
        None,
    )
    assert marks_for(picture(after(match, "draw,discard")), 0).changed == (3,)
    match = after(match, "draw,swap 3,draw,discard,draw,swap 6")
    marks = marks_for(picture(match), 0)
    assert (marks.changed, marks.last_hidden) == ((5,), 4)
    table = open_table(qtbot, match)
    buttons = table.spots.buttons
    assert buttons[place_of(0, 0)].accessibleName().endswith("): 7 of spades, Pair: 0 points")
    assert "1 hidden card" in buttons[plate_of(0)].accessibleName()


def test_a_frozen_column_looks_frozen_and_says_so(qtbot):
    tables = [
        open_table(qtbot, position(rules(lock=lock), SIX, "KD 8H", OPENED + ",draw,swap 4"))
        for lock in ("none", "full_column")
    ]
    plain, frozen = (pixels(table, place_of(0, 0)).pixelColor(4, 60) for table in tables)
    assert frozen.blue() - frozen.red() > 20 > plain.blue() - plain.red()
    assert "Frozen" in tables[1].spots.buttons[place_of(0, 0)].accessibleName()
    assert pixels(tables[0], place_of(0, 2), 4) == pixels(tables[1], place_of(0, 2), 4)


def test_a_matched_column_is_swept_aside_and_stays_so_at_the_result(qtbot):
    match = position(rules(lock="matched_column", reveal_all=True), SIX, "KD 7H", OPENED + ",draw,swap 4")
    table = open_table(qtbot, match)
    for shown in (match, after(match, "reveal")):
        table.show_picture(picture(shown))
        small = {
            spot
            for spot, card in table.scene.places.items()
            if card.width < table.scene.seating.boxes[spot].width
        }
        assert small == {place_of(0, 0), place_of(0, 3)}
        assert "Cleared away" in table.spots.buttons[place_of(0, 3)].accessibleName()


def test_a_wild_card_says_so_only_while_its_face_shows(qtbot):
    tame, wild = (
        open_table(qtbot, position(rules(wild_rank=rank), SIX, "2D", OPENED)) for rank in (None, "2")
    )
    wild_threes = open_table(qtbot, position(rules(wild_rank="3"), SIX, "2D", OPENED))
    assert pixels(tame, DISCARDS) != pixels(wild, DISCARDS)
    assert pixels(tame, place_of(1, 0)) == pixels(wild, place_of(1, 0))
    assert pixels(tame, place_of(1, 2)) == pixels(wild_threes, place_of(1, 2))
    assert "wild" in wild.spots.buttons[DISCARDS].accessibleName()


@pytest.mark.parametrize(("size", "faces"), [((1500, 980), "full"), ((576, 470), "small")])
def test_a_table_has_one_style_of_face_and_large_print_has_its_own(qtbot, size, faces):
    table, seven = open_table(qtbot, position(rules(), SIX), size=size), Face(parse_card("7S"))
    assert table.scene.art.faces == faces
    table.set_looks(Settings(large_print=True))
    assert table.scene.art.card(seven, 120).toImage() != Art().card(seven, 120).toImage()
    assert table.scene.art.faces == "large"


@pytest.mark.parametrize(("move", "called"), [("swap 4", ["Pair"]), ("swap 5", [])])
def test_a_pair_is_called_out_as_it_is_made(qtbot, monkeypatch, move, called):
    written, pill = [], motions.pill
    monkeypatch.setattr(motions, "pill", lambda text, *rest: written.append(text) or pill(text, *rest))
    match = position(rules(), SIX, "KD 7H", OPENED + ",draw")
    table, (match, events) = open_table(qtbot, match), match.play(parse_entry(move))
    table.act(events, picture(match))
    table.hurry()
    assert written == called


def test_in_a_shared_game_only_the_mover_is_gold_and_bright(qtbot):
    table = open_table(qtbot, position(rules(), SIX, "KD 7H", OPENED), people=2)
    image, boxes = table.grab().toImage(), table.scene.seating.boxes

    def colours(spot):
        box, ratio = boxes[spot], image.devicePixelRatio()
        points = product(range(box.x + 6, box.right - 6, 3), range(box.y + 6, box.bottom - 6, 3))
        return [image.pixelColor(round(x * ratio), round(y * ratio)) for x, y in points]

    mover, other = (colours(plate_of(seat)) for seat in (0, 1))
    assert mover.count(GOLD) > len(mover) / 2 and GOLD not in other
    bright, dim = (max(each.lightness() for each in colours(place_of(seat, 0))) for seat in (0, 1))
    assert bright > 245 and dim < 205
