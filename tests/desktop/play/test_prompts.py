"""What the bar asks and warns of, under the rules that add a choice."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from golfcards.desktop.keys import TableKey, key_for
from golfcards.desktop.play.prompts import Command, PendingMove, spots_of, turn_prompt
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.table.marks import marks_for
from golfcards.desktop.wording.news import alert
from golfcards.desktop.wording.plates import plate_for
from golfcards.desktop.wording.table import closing_notice
from golfcards.engine.dealing import advance
from golfcards.engine.moves import Verb
from golfcards.engine.view import view_of
from tests.playing import dealt, random_rules, rules

BUTTON_VERBS = {
    Command.PASS: Verb.PASS,
    Command.KNOCK: Verb.KNOCK,
    Command.REVEAL: Verb.REVEAL,
    Command.READY: Verb.READY,
    Command.DISCARD: Verb.DISCARD,
    Command.PEEK: Verb.PEEK,
}


def own(*places):
    return {place_of(0, place) for place in places}


def offered(seat):
    return dict(seat.screen.prompt.commands)


def discard(seat):
    seat.click(STOCK)
    seat.click(DISCARDS)


@pytest.mark.parametrize("seed", range(40))
def test_just_the_legal_moves_are_offered_and_a_last_turn_is_the_last(seed):
    rng = random.Random(seed)
    match = dealt(random_rules(rng, 3), 3, seed + 1)
    warned, mover = set(), None
    while match.in_play:
        view = view_of(match, match.turn)
        prompt = turn_prompt(view, PendingMove())
        buttons = {BUTTON_VERBS[command] for command, _ in prompt.commands if command in BUTTON_VERBS}
        assert buttons <= {move.verb for move in view.legal}
        lit = [move for move in view.legal if move.verb not in buttons - {Verb.DISCARD}]
        assert all(spots_of(move, view.turn) for move in lit)
        assert prompt.lights.targets == {spot for move in lit for spot in spots_of(move, view.turn)}
        assert view.turn == mover or view.turn not in warned
        assert prompt.text.startswith("Last turn!") == ("last turns" in alert(view, "ABC"))
        warned |= {view.turn} if prompt.text.startswith("Last turn!") else set()
        mover = view.turn
        match, _ = advance(match, rng.choice(view.legal), 1)


@pytest.mark.parametrize(
    ("pattern", "words", "lit"),
    [("column", "one column", (4,)), ("apart", "different column", (0, 2, 3, 5)), ("rows", "row", (3, 4, 5))],
)
def test_only_the_allowed_opening_cards_are_lit(seat, pattern, words, lit):
    seat.start(rules(opening_pattern=pattern)).click(place_of(0, 1))
    assert seat.table.lights.targets == own(*lit) and words in seat.screen.prompt.text
    seat.click(min(own(0, 2, 4) - own(*lit), key=lambda spot: spot.place))
    assert seat.moves == ["flip 2"] and seat.screen.bar.is_refusing


@pytest.mark.parametrize(
    ("choose", "move"),
    [
        (lambda seat: seat.click(place_of(0, 5)), "flip 6"),
        (lambda seat: seat.press(Command.PASS), "pass"),
        (lambda seat: seat.key(Qt.Key.Key_N), "pass"),
    ],
)
def test_an_optional_flip_takes_one_click_either_way(seat, choose, move):
    seat.start(rules(flip_after_discard="optional"), "pp").play(4)
    discard(seat)
    assert offered(seat) == {Command.PASS: "Leave them down"} and seat.table.lights.targets == own(2, 3, 4, 5)
    choose(seat)
    seat.wait()
    assert seat.moves[-1] == move and seat.match.turn == 1
    assert move != "pass" or plate_for(seat.table.picture, 0).note[0].endswith("and discarded it")


@pytest.mark.parametrize(("command", "move"), [(Command.KNOCK, "knock"), (Command.PASS, "pass")])
def test_a_knock_after_the_turn_takes_one_click_either_way(seat, command, move):
    seat.start(rules(knock=True, knock_after_turn=True), "pp").play(4)
    assert Command.KNOCK not in offered(seat)
    discard(seat)
    assert seat.screen.bar.buttons[Command.PASS].hasFocus()
    seat.press(command)
    assert seat.moves[-1] == move and seat.match.turn == 1
    assert bool(closing_notice(seat.table.picture)) == (move == "knock")


def test_the_knock_says_when_it_ends_the_hole_at_once(seat):
    seat.start(rules(knock=True, knock_ends_hole=True)).play(2)
    seat.press(Command.KNOCK)
    assert "ends at once" in seat.screen.prompt.text


def test_passing_and_the_reveal_limit(seat):
    seat.start(rules(pass_turn=True, reveal_all=True, reveal_limit=3), "pp").play(4)
    assert list(offered(seat)) == [Command.PASS]
    seat.key(Qt.Key.Key_R)
    assert seat.screen.bar.is_refusing
    seat.click(DISCARDS)
    seat.key(Qt.Key.Key_N)
    assert len(seat.moves) == 4 and "put it back" in seat.note
    seat.click(place_of(0, 2))
    seat.press(Command.PASS)
    assert seat.moves[-1] == "pass" and list(offered(seat)) == [Command.REVEAL, Command.PASS]


def test_a_frozen_column_is_not_lit_and_says_why(seat):
    seat.start(rules(lock="full_column", opening_pattern="column")).play(2)
    seat.click(STOCK)
    assert seat.table.lights.targets == own(1, 2, 4, 5) | {DISCARDS}
    seat.click(place_of(0, 0))
    assert seat.moves[-1] == "draw" and "column" in seat.note


def test_one_hidden_card_is_warned_of_once_and_a_swap_is_told_once(seat):
    seat.start(rules(), "pp").play(4)
    for place in (2, 3, 4):
        assert marks_for(seat.table.picture, 0).last_hidden is None
        seat.click(STOCK)
        seat.click(place_of(0, place))
        assert plate_for(seat.table.picture, 0).note[0].startswith("Kept")
        assert not seat.table.lights.numbers and not seat.note
        discard(seat)
    assert marks_for(seat.table.picture, 0).last_hidden == 5 and not seat.screen.bar.alert.isVisible()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "the hole ends."),
        ({"holes": 1}, "the hole ends."),
        ({"ending": "all_out"}, "you get no more turns."),
        (
            {"ending": "last_round", "closer_penalty": "double"},
            "the others get one last turn. If anyone scores less, your score is doubled.",
        ),
    ],
)
def test_what_going_out_risks_is_said_without_any_pointing(seat, options, words):
    seat.start(rules(opening_cards=5, **{"closer_wins_ties": True} | options), "pp").play(10)
    alert = seat.screen.bar.alert
    assert not alert.isVisible()
    seat.key(Qt.Key.Key_D)
    assert alert.isVisible() and alert.text() == f"If your last card turns face up, {words}"
    seat.key(Qt.Key.Key_X)
    assert not alert.isVisible()


def test_going_out_in_the_last_of_several_holes_is_said_to_end_the_match(seat):
    seat.start(rules(opening_cards=5, holes=2), "pp").play()
    seat.deal_again()
    seat.play(10)
    seat.key(Qt.Key.Key_D)
    assert seat.screen.bar.alert.text() == "If your last card turns face up, the match ends."


def test_so_is_what_a_knock_risks(seat):
    chosen = rules(knock=True, closer_penalty="add", closer_penalty_points=10, closer_wins_ties=False, pot=1)
    seat.start(chosen).play(2)
    seat.press(Command.KNOCK)
    assert seat.screen.bar.alert.text() == (
        "If anyone scores the same or less, you get 10 points more and you pay 2 chips."
    )


def test_no_instruction_lingers_during_the_final_reveal(seat):
    seat.start(rules(opening_cards=5), "pp").play(10)
    seat.click(STOCK)
    seat.window.change_settings(animation="relaxed")
    seat.click(place_of(0, 5), wait=False)
    bar = seat.screen.bar
    assert seat.table.animator.busy and bar.prompt.text() == "The hole is over."
    assert not any(widget.isVisible() for widget in (*bar.buttons.values(), bar.alert, seat.screen.results))
    seat.table.hurry()


def test_enter_discards_nothing_after_resuming(sit):
    seat = sit().start(rules())
    seat.play(2)
    seat.click(STOCK)
    before = seat.moves
    seat.window.close()
    seat = sit()
    seat.window.resume()
    seat.wait()
    seat.key(Qt.Key.Key_Return)
    assert seat.moves == before and seat.table.spots.focus in own(*range(6))


def test_the_key_on_a_lit_card_is_the_one_that_chooses_it(seat):
    seat.start(rules("ten"), "pp")
    for spot, move in [(place_of(0, 9), "flip 10"), (place_of(0, 0), "flip 1")]:
        seat.key(Qt.Key(ord(key_for(spot, holding=False))))
        seat.wait()
        assert seat.moves[-1] == move
    seat.play(2)
    for spot, move in [(STOCK, "draw"), (DISCARDS, "discard")]:
        seat.key(Qt.Key(ord(key_for(spot, holding=spot == DISCARDS))))
        seat.wait()
        assert seat.moves[-1] == move


def test_no_key_has_two_meanings(seat):
    menus = [
        each.toString()
        for menu in seat.window.menuBar().actions()
        for action in menu.menu().actions()
        for each in action.shortcuts()
    ]
    keys = [each for key in TableKey for each in key.keys] + menus
    assert "H" in menus and len(set(keys)) == len(keys)


def test_a_risk_is_whole_in_large_print_although_the_last_move_shares_its_row(sit):
    seat = sit(large_print=True)
    seat.start(rules(closer_penalty="double_plus_five", opening_cards=5, ending="last_round"), "pp").play(10)
    seat.click(STOCK)
    QApplication.processEvents()
    alert = seat.screen.bar.alert
    assert alert.isVisible() and "…" not in alert.text() and alert.text().endswith("doubled, plus 5.")
