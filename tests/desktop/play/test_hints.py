"""Hints in the real window."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from golfcards.desktop.play.help.hint_page import mark_costs, show_hint
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.table.lights import Lights
from golfcards.engine.moves import DISCARD, swap
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import Hint
from golfcards.players.coach.hints import hint
from golfcards.records.golf_file import read_game
from golfcards.rules.differences import differences
from tests.players.positions import position
from tests.playing import rules
from tests.seat import setup, wait_for


def ask(seat):
    seat.key(Qt.Key.Key_H)
    wait_for(lambda: seat.table.lights.labels)


def plain(html):
    return QTextDocumentFragment.fromHtml(html).toPlainText()


def shown(own, top, lifted=False):
    view = position(rules(), own, "? ? ? ? ? ?", top=top)
    return show_hint(hint(view), view, ("A", "B"), Lights(), lifted=lifted, unfolded=False)


def test_a_hint_puts_the_costs_on_the_cards_folds_the_rest_and_is_counted_once(seat):
    seat.start(rules()).play(2)
    seat.click(STOCK)
    for _ in range(2):
        ask(seat)
    worst = hint(view_of(seat.match, 0)).advice[-1]
    labels, body, cost = dict(seat.table.lights.labels), seat.screen.help.body, f"+{worst.cost:.1f}"
    assert set(labels) == {DISCARDS, *(place_of(0, at) for at in range(6))}
    assert labels[place_of(0, worst.move.place)] == cost and cost not in plain(body.text())
    assert seat.table.lights.marked == {spot for spot, label in labels.items() if "+" not in label}
    body.setFocus()
    seat.key(Qt.Key.Key_Tab)
    seat.key(Qt.Key.Key_Return)
    assert cost in plain(body.text()) and "Hide the other moves" in plain(body.text())
    assert read_game(seat.path).hints == 1
    seat.click(DISCARDS)
    assert not seat.table.lights.labels


def test_only_a_games_first_hint_explains_the_plus(seat):
    seat.start(rules()).play(2)
    explained = []
    for _ in range(2):
        seat.click(STOCK)
        ask(seat)
        explained.append("A number with +" in seat.screen.help.body.text())
        seat.click(DISCARDS)
    assert explained == [True, False]


def test_a_hint_while_holding_the_discard_leaves_it_in_hand(seat):
    seat.start(rules()).play(2)
    seat.click(DISCARDS)
    ask(seat)
    assert seat.table.picture.held and place_of(0, 5) in dict(seat.table.lights.labels)


def test_a_hint_to_take_the_discard_marks_where_it_goes():
    before, holding = (shown("7S 9S 4S / ? 9H ?", "7D", lifted) for lifted in (False, True))
    assert before.lights.marked == {DISCARDS, place_of(0, 3)} and STOCK in dict(before.lights.labels)
    reason = "That pairs your 7s: together they score 0."
    assert before.spoken == f"Hint: Take the 7♦ and swap it for card 4. {reason}"
    assert holding.lights.marked == {place_of(0, 3)} and holding.spoken == f"Hint: Swap for card 4. {reason}"


def test_a_poor_discard_in_hand_is_to_be_put_back():
    holding = shown("AS 3S 4S / KH 3H ?", "QD", lifted=True)
    assert holding.lights.marked == {DISCARDS} and "Put the card back" in holding.spoken


def test_moves_that_mirror_each_other_are_one_recommendation():
    holding = shown("KS AS ? / KH AH ?", "2D", lifted=True)
    assert holding.spoken.startswith("Hint: Swap for card 3 or 6.")


def test_a_move_that_the_reason_argues_against_is_not_offered_as_good():
    view = position(rules(), "9D 5D ? / 9H 5H KC", "? ? ? ? ? ?", drew="JC")
    advice = hint(view).advice
    breaking = next(each for each in advice if each.move == swap(0))
    tied = Hint((advice[0], replace(breaking, equal=True, cost=0.02)))
    page = show_hint(tied, view, ("A", "B"), Lights())
    assert "As good" not in page.spoken and dict(page.lights.labels)[place_of(0, 0)] == "+0.1"


def test_only_the_memory_aid_lets_a_hint_add_up_cards_that_were_looked_at(sit):
    def said(memory_aid):
        seat = sit()
        seat.window.start(setup(rules("four"), deal=3, memory_aid=memory_aid))
        seat.wait()
        seat.play(2)
        seat.click(STOCK)
        ask(seat)
        seat.screen.help.hints.follow("fold")
        words, cards = plain(seat.screen.help.body.text()), seat.match.hole.cards[0][2:]
        seat.window.close()
        return [card.short_name in words for card in cards]

    assert not any(said(False)) and any(said(True))


def test_a_hint_for_a_position_that_has_passed_is_dropped(seat):
    seat.start(rules()).play(2)
    seat.key(Qt.Key.Key_H)
    seat.click(STOCK, wait=False)
    wait_for(lambda: not seat.session.worker.busy)
    assert seat.game.hints == 1 and not seat.table.lights.labels and not seat.screen.help.hints.waiting


def test_a_discard_that_is_as_good_is_not_worded_as_praise_of_the_top_card():
    view = position(rules(), "9D 5D ? / 8H 5H KC", "? ? ? ? ? ?", drew="AC")
    advice = hint(view).advice
    discard = next(each for each in advice if each.move == DISCARD)
    labels, _ = mark_costs((advice[0], replace(discard, equal=True, cost=0.02)), 0)
    assert labels[DISCARDS] == "Or put it here"


def test_someone_with_the_memory_aid_is_not_told_to_remember(sit):
    for memory_aid in (False, True):
        seat = sit()
        seat.window.start(setup(rules("four"), deal=3, memory_aid=memory_aid))
        seat.wait()
        seat.screen.introduce("Different", differences(rules(), rules("four"), 2))
        seat.play(2)
        words = seat.screen.help.body.text()
        assert "knock" in words and ("only one look" in words) != memory_aid
        seat.window.close()
