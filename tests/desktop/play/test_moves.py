"""Making moves with the mouse, and what a slip costs."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QToolTip

from golfcards.desktop.picture import BACK, Face, Look
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, place_of
from golfcards.desktop.table.geometry import badge_box
from golfcards.desktop.wording.preview import preview
from golfcards.engine.moves import REVEAL
from golfcards.rules.games import GRIDS
from tests.playing import rules
from tests.seat import LEFT, setup, wait_for


def opened(seat, chosen=None, seats="pc"):
    """At the first person's first turn, with the moves made so far."""
    seat.start(chosen or rules(), seats).play(2)
    return seat.moves


def tip(seat, spot):
    viewport = seat.table.canvas.viewport()
    at = seat.point(spot)
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, at, viewport.mapToGlobal(at)))
    return QToolTip.text()


def test_one_click_starts_nine_holes_that_end_with_a_winner_and_play_again(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["play"], LEFT)
    game = seat.game
    assert (game.match.rules, game.people, len(game.players)) == (rules("six"), (0,), 3)
    seat.start(rules(), "pcc").play_match()
    assert len(seat.match.results) == 9
    assert seat.table.picture.honours.winners == seat.match.winners and seat.table.scene.banner.items
    seat.press(Command.PLAY_AGAIN)
    assert (len(seat.match.holes), seat.game.names) == (1, ("P1", "P2", "P3"))
    assert seat.game.deal_number != 1


@pytest.mark.sweep
@pytest.mark.parametrize("game", GRIDS)
def test_a_hole_at_a_table_of_twelve(seat, game):
    seat.start(rules(game, holes=1, reveal_all=True, ending="last_round"), "p" + "c" * 11).play(4)
    seat.get_ready()
    seat.make(REVEAL)
    assert seat.screen.results.isVisible()
    assert seat.table.isVisible() and len(seat.table.picture.view.result.seats) == 12


def test_picking_up_the_discard_is_not_final_until_it_is_placed(seat):
    before = opened(seat)
    top = seat.match.hole.discards[-1]
    for put_back in (lambda: seat.click(DISCARDS), lambda: seat.press(Command.CANCEL)):
        seat.click(DISCARDS)
        assert seat.table.scene.held.face == Face(top)
        put_back()
        assert (seat.moves, seat.table.scene.held) == (before, None)
    seat.click(DISCARDS)
    seat.click(place_of(0, 3))
    assert seat.moves[len(before) :][:2] == ["take", "swap 4"]


@pytest.mark.parametrize("command", [Command.KNOCK, Command.REVEAL])
def test_neither_a_click_nor_a_double_click_ends_the_hole(seat, command):
    before = opened(seat, rules(knock=True, reveal_all=True))
    seat.press(command)
    QApplication.processEvents()
    confirm = seat.screen.bar.buttons[Command.CONFIRM]
    QTest.mouseDClick(confirm, LEFT)  # all that a button gets if it appears between the two clicks
    QTest.mouseRelease(confirm, LEFT)
    seat.click(STOCK)
    assert seat.moves == before
    seat.press(Command.CANCEL)
    assert seat.moves == before and STOCK in seat.table.lights.targets


def test_a_peeked_card_stays_up_until_it_is_put_back(seat):
    seat.start(rules("four"))
    for place in (2, 3):
        seat.click(place_of(0, place))
    seat.click(STOCK)
    cards = [slot.card for slot in seat.match.hole.layouts[0]]
    faces = [seat.table.scene.places[place_of(0, place)].face for place in range(4)]
    assert faces == [BACK, BACK, Face(cards[2], Look.PRIVATE), Face(cards[3], Look.PRIVATE)]
    assert seat.moves == ["peek 3", "peek 4"] and "Put back" in seat.note
    seat.press(Command.PUT_BACK)
    assert {card.face for card in seat.table.scene.places.values()} == {BACK}
    assert len(seat.moves) == 4


@pytest.mark.parametrize(
    ("options", "clicks", "reason"),
    [
        ({}, [place_of(0, 4)], "A card must be drawn or taken first."),
        ({}, [place_of(1, 4)], "That card is not yours; it belongs to P2."),
        ({}, [STOCK, STOCK], "The drawn card must be swapped in or discarded first."),
        ({"lock": "face_up"}, [DISCARDS, place_of(0, 0)], "That place is locked: face-up cards stay."),
        ({"flip_turn": True}, [place_of(0, 0)], "That card is already face up."),
    ],
)
def test_a_refused_click_says_why_and_changes_nothing(seat, options, clicks, reason):
    opened(seat, rules(**options))
    for spot in clicks:
        before = seat.moves
        seat.click(spot)
    assert seat.note.endswith(reason) and seat.moves == before


def test_a_click_during_an_animation_only_hurries_it(sit):
    seat = sit(animation="relaxed")
    seat.window.start(setup(rules()))
    for made in ([], ["flip 1"]):
        assert seat.table.animator.busy
        seat.click(place_of(0, 1), wait=False)
        assert not seat.table.animator.busy and seat.moves == made
        seat.click(place_of(0, 0), wait=False)


def test_a_double_click_is_one_move(seat):
    before = opened(seat)
    seat.click(STOCK)
    seat.window.menus.pause.trigger()
    handle, viewport = seat.window.windowHandle(), seat.table.canvas.viewport()
    QTest.mouseDClick(handle, LEFT, pos=viewport.mapTo(seat.window, seat.point(DISCARDS)))
    assert seat.moves == [*before, "draw", "discard"] and "not your turn" not in seat.note


def test_a_press_from_before_the_turn_chooses_nothing(seat):
    opened(seat)
    seat.click(STOCK)
    seat.click(DISCARDS, wait=False)
    viewport = seat.table.canvas.viewport()
    QTest.mousePress(viewport, LEFT, pos=seat.point(STOCK))
    seat.wait()
    before = seat.moves
    QTest.mouseRelease(viewport, LEFT, pos=seat.point(STOCK))
    assert seat.moves == before


def test_dragging_makes_each_move(seat):
    seat.start(rules(rearrange=True)).play(2)
    for start, end, made in [
        (place_of(0, 0), place_of(0, 5), ["move 1 6"]),
        (STOCK, DISCARDS, ["draw", "discard"]),
        (DISCARDS, place_of(0, 2), ["take", "swap 3"]),
        (STOCK, place_of(0, 3), ["draw", "swap 4"]),
    ]:
        count = len(seat.moves)
        seat.drag(start, end)
        assert seat.moves[count : count + len(made)] == made
        if start.place == 0 and end.place == 5:
            seat.press(Command.READY)


def test_a_wrong_drop_slides_back(seat):
    before = opened(seat)
    seat.window.change_settings(animation="quick")
    seat.drag(STOCK, place_of(1, 0), wait=False)
    held = seat.table.scene.held
    assert seat.table.animator.busy and held.pos().toPoint() == seat.point(place_of(1, 0))
    seat.wait()
    assert (seat.table.scene.held.pos().toPoint() - seat.point(HAND)).manhattanLength() <= 2
    assert seat.moves == [*before, "draw"] and "cannot go there" in seat.note


def test_previews_and_tooltips_use_only_the_cards_on_show(seat):
    opened(seat, rules("four", match="any"))
    seat.click(STOCK)
    picture, targets = seat.table.picture, seat.table.lights.targets
    previews = {preview(picture, place_of(0, place), targets).effect for place in range(4)}
    assert previews == {("The new card goes in face down.",)}
    assert {tip(seat, place_of(0, place)) for place in range(4)} == {
        "<p style='white-space:pre'>Face down</p>"
    }


def test_a_tooltip_gives_the_value_under_the_rules_in_play(seat):
    opened(seat, rules(values=dict.fromkeys(("A", "J", "Q", "K", *map(str, range(2, 11))), 17)))
    assert f"{seat.match.hole.layouts[0][0].card.name}: 17 points" in tip(seat, place_of(0, 0)).lower()


def test_the_memory_aid_keeps_showing_what_was_seen_and_marks_the_game(seat):
    opened(seat, rules("four"))
    assert not seat.game.memory_aid
    seat.window.menus.memory_aid.trigger()
    layout = seat.match.hole.layouts[0]
    shown = {spot: card.face for spot, card in seat.table.scene.places.items() if card.face != BACK}
    assert shown == {place_of(0, at): Face(layout[at].card, Look.REMEMBERED) for at in (2, 3)}
    assert seat.game.memory_aid


def test_looking_again_is_no_move(seat):
    before = opened(seat, rules("four", review_opening=True))
    seat.click(place_of(0, 3))
    assert seat.session.looking == {place_of(0, 3)}
    seat.click(place_of(0, 3))
    seat.press(Command.LOOK_AGAIN)
    assert seat.session.looking == {place_of(0, 2), place_of(0, 3)} and seat.moves == before


@pytest.mark.parametrize("pile", [STOCK, DISCARDS])
def test_the_eye_looks_even_with_a_card_in_hand(seat, pile):
    opened(seat, rules("four", review_opening=True))
    seat.click(pile)
    before, held, spot = seat.moves, seat.table.picture.held, place_of(0, 3)
    eye = QPoint(*map(round, badge_box(seat.table.scene.seating.boxes[spot]).centre))
    for looking in ({spot}, set()):
        QTest.mouseClick(seat.table.canvas.viewport(), LEFT, pos=eye)
        seat.wait()
        assert (seat.session.looking, seat.moves, seat.table.picture.held) == (looking, before, held)
    seat.click(spot)
    assert "swap 4" in seat.moves[len(before) : len(before) + 2]


def test_paused_computers_wait(seat):
    before = opened(seat)
    seat.key(Qt.Key.Key_P)
    seat.click(STOCK)
    seat.click(DISCARDS, wait=False)
    heard = []
    seat.window.worker.ask(partial(int), heard.append, owner=seat.window)  # answered after the player's own
    wait_for(lambda: heard)
    assert seat.moves == [*before, "draw", "discard"]
    seat.press(Command.RESUME)
    assert seat.match.turn == 0 and len(seat.moves) == len(before) + 4


def test_undo_and_redo_walk_the_persons_decisions(seat):
    seat.start(rules(holes=1, pot=2))
    states = []
    while seat.match.in_play:
        if not seat.screen.input.pending.lifted:
            states.append(seat.match)
        seat.play(1)
    end = seat.match
    for state in reversed(states):
        seat.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        assert seat.match == state
    assert not seat.window.menus.undo.isEnabled() and seat.game.undos == len(states)
    assert seat.game.finished is None
    for state in [*states[1:], end]:
        seat.window.menus.redo.trigger()
        assert seat.match == state
    seat.window.menus.undo.trigger()
    seat.play(2)
    assert not seat.window.menus.redo.isEnabled()


def test_a_shared_game_offers_to_take_a_move_back(seat):
    before = opened(seat, rules(opening_cards=1, pass_turn=True), "pp")
    seat.press(Command.PASS)
    (button,) = (each for each in seat.screen.column.findChildren(QPushButton) if each.text() == "Take back")
    QTest.mouseClick(button, LEFT)
    assert seat.moves == before


def test_the_same_deal_gives_the_same_cards(seat):
    seat.start(rules(holes=1, opening_cards=5), deal=77).play()
    deck = seat.match.hole.deck
    seat.window.menus.same_deal.trigger()
    assert (seat.match.hole.deck, seat.moves) == (deck, [])


def test_no_tooltip_covers_the_swap_previews(seat, monkeypatch):
    opened(seat)
    shown = []
    monkeypatch.setattr(QToolTip, "showText", lambda *args: shown.append(args))
    seat.click(STOCK)
    for place in range(6):
        tip(seat, place_of(0, place))
    assert not shown
    seat.click(DISCARDS)
    tip(seat, place_of(0, 0))
    assert shown
