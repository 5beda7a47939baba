"""The deal, the opening and the moves of a turn."""

import pytest

from golfcards.engine.match import Match
from golfcards.engine.moves import IllegalMove, MalformedMove, parse_entry
from golfcards.engine.view import view_of
from golfcards.rules.cards import PACK, parse_cards
from tests.engine.diagrams import after, legal, picture, table
from tests.playing import rules

PASS = "draw, discard"


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    match, _ = Match.start(rules("four"), 3, first_dealer=1).deal(PACK)
    assert picture(match, 2) == "(AS) (4S) / (7S) (10S)"
    assert picture(match, 0) == "(2S) (5S) / (8S) (JS)"
    assert picture(match, 1) == "(3S) (6S) / (9S) (QS)"
    assert (match.turn, match.hole.discards, match.hole.stock) == (2, PACK[12:13], PACK[13:])


def test_the_six_card_game_deals_six():
    match, _ = Match.start(rules("six"), 2, 1).deal(PACK)
    assert picture(match, 0) == "(AS) (3S) (5S) / (7S) (9S) (JS)"


@pytest.mark.parametrize(
    ("opening", "moves"),
    [
        ("peek_near", "peek 3, peek 4"),
        ("peek_any", "peek 1, peek 2, peek 3, peek 4"),
        ("flip", "flip 1, flip 2, flip 3, flip 4"),
        ("hand", "draw, take, knock"),
    ],
)
def test_openings(opening, moves):
    assert legal(table(opening=opening, opening_cards=2)) == moves


def test_each_player_completes_their_opening_before_the_next():
    match = after(table(opening_cards=2), "peek 4")
    assert (match.turn, legal(match)) == (0, "peek 3")
    match = after(match, "peek 3")
    assert (match.turn, picture(match, 0)) == (1, "(AS) (2S) / (3S) (4S)")
    match = after(match, "peek 3, peek 4")
    assert (match.turn, legal(match)) == (0, "draw, take, knock")


def test_rearranged_cards_stay_as_they_face():
    match = after(table(opening="flip", opening_cards=1, rearrange=True), "flip 1, move 1 4, move 1 2")
    assert (match.turn, picture(match, 0)) == (0, "(2S) (4S) / (3S) AS")
    assert after(match, "ready").turn == 1


def test_everyone_may_rearrange_even_with_no_opening_cards():
    match = after(table(opening="flip", rearrange=True), "ready")
    assert legal(match) == "ready, move 1 2, move 1 3, move 1 4, move 2 3, move 2 4, move 3 4"


def test_reviewing_shows_whatever_lies_at_the_opening_places_by_then():
    match = table(piles="KC 9C", opening_cards=1, review_opening=True)
    match = after(match, f"peek 3, peek 3, draw, swap 3, {PASS}, draw, swap 1")
    own, other = view_of(match, 0).layouts
    assert [str(place.known) for place in own if place.reviewable] == ["9C"]
    assert not any(place.reviewable for place in other)


@pytest.mark.parametrize(("face", "laid"), [("down", "(9C)"), ("up", "9C")])
def test_a_swap_discards_the_old_card(face, laid):
    match = after(table(piles="KC 9C", swap_face=face), "draw, swap 2")
    assert picture(match, 0) == f"(AS) {laid} / (3S) (4S)"
    assert match.hole.discards == parse_cards("KC 2S")


def test_a_face_down_swap_covers_a_place_that_was_face_up():
    match = after(table(piles="KC", opening="flip", opening_cards=1), "flip 1, flip 1, take, swap 1")
    assert picture(match, 0) == "(KC) (2S) / (3S) (4S)"


@pytest.mark.parametrize(
    ("rule", "face_up", "flips"),
    [("never", 2, False), ("unless_last", 2, True), ("unless_last", 3, False), ("always", 3, True)],
)
def test_flipping_after_a_discard(rule, face_up, flips):
    opening = ", ".join(f"flip {place + 1}" for place in range(face_up))
    match = table(opening="flip", opening_cards=face_up, flip_after_discard=rule)
    assert after(match, f"{opening}, {opening}, {PASS}").turn == (0 if flips else 1)


def test_face_up_cards_stay():
    match = after(table(swap_face="up", lock="face_up"), f"take, swap 2, {PASS}, draw")
    assert legal(match) == "swap 1, swap 3, swap 4, discard"


def test_only_places_unseen_in_the_opening_lock():
    match = table(lock="unseen_once", opening_cards=1)
    match = after(match, f"peek 3, peek 3, take, swap 3, {PASS}, take, swap 1, {PASS}, take")
    assert legal(match) == "swap 2, swap 3, swap 4"


def test_the_opening_mark_follows_a_moved_card():
    match = table(lock="unseen_once", opening="flip", opening_cards=1, rearrange=True)
    match = after(match, "flip 1, move 1 4, ready, flip 1, ready")
    assert (
        legal(after(match, f"take, swap 4, {PASS}, take, swap 1, {PASS}, take")) == "swap 2, swap 3, swap 4"
    )


def test_a_hand_never_locks():
    match = after(table(lock="unseen_once", opening="hand"), f"take, swap 1, {PASS}, take")
    assert legal(match) == "swap 1, swap 2, swap 3, swap 4"


@pytest.mark.parametrize("look", ["peek 1", f"flip 1, {PASS}"])
def test_later_peeks_and_flips_do_not_lift_the_lock(look):
    match = table(lock="unseen_once", paid_peek=1, flip_turn=True)
    assert legal(after(match, f"{look}, take, swap 1, {PASS}, {look}, take")) == "swap 2, swap 3, swap 4"


def test_the_discard_cannot_be_taken_when_every_place_is_locked():
    match = table(lock="unseen_once")
    for place in "1234":
        match = after(match, f"take, swap {place}, {PASS}")
    assert legal(match) == "draw, knock"
    assert legal(after(match, "draw")) == "discard"


def test_paid_looks_come_before_the_turn_any_number_of_times():
    match = after(table(paid_peek=2), "peek 1, peek 1, peek 2")
    assert (match.turn, match.hole.peeks) == (0, (3, 0))


@pytest.mark.parametrize(
    ("options", "moves", "cause"),
    [
        ({"opening_cards": 2}, "draw", "opening cards must be chosen"),
        ({"opening_cards": 2}, "peek 1", "bottom row"),
        ({"opening_cards": 2}, "peek 3, peek 3", "already been looked at"),
        ({"opening_cards": 2}, "flip 3", "not turned face up"),
        ({"opening_cards": 2, "opening": "flip"}, "peek 3", "not looked at"),
        ({"opening_cards": 2, "opening": "flip"}, "flip 3, flip 3", "already face up"),
        ({"opening": "flip", "rearrange": True}, "move 2 1", "the lower first"),
        ({"opening": "flip", "rearrange": True}, "move 2 2", "two different places"),
        ({"opening": "flip", "rearrange": True}, "draw", "Rearranging must be finished"),
        ({}, "ready", "cannot be rearranged"),
        ({}, "swap 1", "drawn or taken first"),
        ({}, "draw, draw", "swapped in or discarded"),
        ({}, "take, discard", "must be swapped in"),
        ({}, "draw, swap 0", "from 1 to 4"),
        ({}, "draw, swap 5", "from 1 to 4"),
        ({}, "peek 1", "do not allow looking"),
        ({}, "flip 1", "do not allow turning a card"),
        ({}, "reveal", "do not allow turning everything"),
        ({"knock": False, "swap_face": "up"}, "knock", "do not allow knocking"),
        ({}, "knock, knock", "already closed"),
        ({}, f"knock, {PASS}, draw", "hole is over"),
        ({}, "restock AS", "not due"),
        ({"paid_peek": 1}, "draw, peek 1", "swapped in or discarded"),
        ({"paid_peek": 1, "flip_turn": True}, "flip 1, flip 1, peek 1", "already face up"),
        ({"flip_after_discard": "always"}, f"{PASS}, draw", "must be turned up"),
        ({"lock": "unseen_once"}, f"take, swap 1, {PASS}, take, swap 1", "had its one swap"),
        ({"lock": "face_up", "swap_face": "up"}, f"take, swap 1, {PASS}, take, swap 1", "face-up cards stay"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(options, moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(table(**options), moves)


@pytest.mark.parametrize(
    "text", ["", "skip", "pass 1", "swap", "swap x", "swap -1", "swap 1 2", "draw 1", "swap ²", "move 1"]
)
def test_malformed_moves_are_a_different_error(text):
    with pytest.raises(MalformedMove):
        parse_entry(text)
