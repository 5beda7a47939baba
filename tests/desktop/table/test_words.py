"""What the plates and the previews say."""

import random

import pytest

from golfcards.desktop.spots import DISCARDS, Kind, place_of
from golfcards.desktop.wording.news import table_news
from golfcards.desktop.wording.plates import changed_places, plate_facts, plate_for
from golfcards.desktop.wording.preview import preview, swap_labels
from golfcards.desktop.wording.table import closing_notice
from golfcards.engine import moves
from golfcards.engine.dealing import advance
from golfcards.engine.events import Swapped
from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.text import number
from tests.desktop.table.laying import after, lights, picture, position
from tests.playing import dealt, random_rules, rules

SIX = ["7S 2S 3S 9H 4S 5S", "AH 2H 3H 4H 5H 6H"]
OPENED = "flip 1,flip 2,flip 1,flip 2"
FOUR = ["7S 2S 3S 9H", "AH 2H 3H 4H", "AD 2D 3D 4D", "AC 2C 3C 4C"]
PEEKED = "peek 3,peek 4," * 4


def said(match, spot, **options):
    return preview(picture(match, match.turn, **options), spot, lights(match).targets)


@pytest.mark.parametrize(
    ("options", "turn", "words"),
    [
        ({}, "draw,swap 4", "Kept 7♥ in place of 9♥"),
        ({}, "take,swap 1", "Took K♦ in place of 7♠"),
        ({}, "draw,discard", "Drew 7♥ and discarded it"),
        ({"flip_after_discard": "always"}, "draw,discard,flip 3", "Discarded 7♥, turned up 3♠"),
        ({"flip_after_discard": "optional"}, "draw,discard,pass", "Drew 7♥ and discarded it"),
        ({"pass_turn": True}, "pass", "Passed"),
    ],
)
def test_a_plate_tells_the_last_move_until_the_next_is_made(options, turn, words):
    match = position(rules(**options), SIX, "KD 7H", f"{OPENED},{turn},draw,swap 1,draw")
    assert plate_for(picture(match), 0).note[0] == words


def test_every_card_of_an_opening_is_told_and_marked():
    shown = picture(position(rules(), SIX, "KD 7H", OPENED))
    assert plate_for(shown, 0).note[0] == "Turned up 7♠ and 2♠" and changed_places(shown.view, 0) == (0, 1)


def test_a_plate_never_names_a_card_that_went_in_face_down():
    match = position(rules("four"), FOUR, "KD 7H", PEEKED + "take,swap 1")
    note = plate_for(picture(match), 0).note
    assert note == ("Took the discard in place of 7♠", "Took the discard")


def test_a_knock_is_told_in_the_middle_of_the_table():
    match = position(rules("four"), FOUR, "KD 7H", PEEKED + "draw,discard,knock,draw,discard")
    shown = picture(match)
    assert closing_notice(shown) == "P2 knocked: last turns"


def test_points_are_plain_and_nothing_is_left_out():
    match = position(rules(pot=1, paid_peek=2), SIX, "KD 7H", OPENED)
    assert plate_facts(picture(match), 1) == ["Casual", "−1 point showing", "Turned up A♥ and 2♥", "Dealer"]
    assert plate_for(picture(match), 0).points == ("5 points showing", "5 so far")
    assert plate_facts(picture(after(match, "peek 3")), 0)[0] == "5 points showing · +2 for looking"


@pytest.mark.parametrize(
    ("penalty", "words"),
    [("none", "21 points"), ("add", "21, +10 penalty: 31"), ("double", "21, doubled: 42")],
)
def test_a_result_says_what_was_scored_besides_the_cards(penalty, words):
    chosen = rules("four", closer_penalty=penalty, closer_penalty_points=10, knock_ends_hole=True)
    shown = picture(position(chosen, FOUR, "KD", PEEKED + "knock"))
    assert plate_for(shown, 0).points[0] == words
    assert [plate_for(shown, seat).lit for seat in range(4)] == [False, True, True, True]


def test_it_is_the_first_to_go_out_who_is_said_to_have_gone_out():
    turns = "".join(f",draw,swap {place}" * 2 for place in (3, 4, 5, 6))
    match = position(rules(ending="last_round"), SIX, "KD", OPENED + turns)
    assert (
        match.hole.out == {0, 1}
        and table_news(picture(match), with_move=False) == "P1 was first to have every card face up."
    )


def test_cards_turned_up_for_the_last_turns_are_explained():
    chosen = rules("four", reveal_before_last_turn=True, ending="last_round")
    match = position(chosen, FOUR, "KD 7H", PEEKED + "knock,draw,discard,draw")
    shown = picture(match, 2)
    assert table_news(shown, with_move=False) == "Everyone else turned all their cards up for the last turns."
    assert table_news(shown, with_move=True).startswith("P2: Drew 7♥ and discarded it. Everyone")
    assert not said(match, place_of(2, 0)).warning


def test_a_swap_is_previewed_on_each_card_that_shows():
    match = position(rules(), SIX, "KD 7H", OPENED + ",draw")
    labels = [swap_labels(picture(match), place_of(0, at), lights(match).targets)[:1] for at in range(6)]
    assert labels == [("Swap\n+0 points",), ("Swap\n+9 points",), (), ("Pair!",), (), ()]


def test_a_pair_that_would_cancel_minus_cards_is_not_held_out_as_a_gain():
    match = position(rules(), SIX, "KD 2D", OPENED + ",draw")
    assert swap_labels(picture(match), place_of(0, 4), lights(match).targets) == ()


def test_a_preview_of_a_face_down_swap_gives_no_points_unless_the_card_stays_in_view():
    match = position(rules("four"), FOUR, "KD 7H", PEEKED + "draw")
    assert said(match, place_of(0, 3)).effect == ("The new card goes in face down.",)
    assert said(match, place_of(0, 3), memory_aid=True).effect == ("Points showing: 12 → 10.",)


def test_a_card_that_is_being_looked_at_has_no_preview():
    match = position(rules("four", review_opening=True), FOUR, "KD 7H", PEEKED + "draw")
    assert said(match, place_of(0, 3), looking={place_of(0, 3)}) == ((), "")


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({}, "This ends the hole."),
        ({"holes": 1}, "This ends the hole and the match."),
        ({"target": 50}, "This ends the hole, and perhaps the match."),
        ({"ending": "last_round"}, "You go out: this is your last turn."),
    ],
)
def test_a_preview_says_what_a_move_ends(options, warning):
    turns = "".join(f",draw,swap {place},draw,discard" for place in (3, 4, 5))
    match = position(rules(**options), SIX, "KD", OPENED + turns + ",draw")
    assert said(match, place_of(0, 5)).warning == warning
    assert not said(match, place_of(0, 0)).warning and not said(match, DISCARDS).warning


def test_every_preview_comes_true_under_random_rules():
    checked = ended = 0
    for seed in range(40):
        rng = random.Random(seed)
        match = dealt(random_rules(rng, 3), 3, seed + 1)
        for _ in range(150):
            if not match.in_play:
                break
            move, seat, before = rng.choice(match.legal), match.turn, match
            match, events = advance(match, move, 1)
            if move.verb not in ("swap", "flip", "discard") or before.hole.phase is Phase.OPENING:
                continue
            spot = place_of(seat, move.place) if move != moves.DISCARD else DISCARDS
            effect, warning = said(before, spot)
            if not before.rules.jack_skips:  # a hidden jack can end a hole unforeseen
                assert ("ends the hole" in warning) == (not match.in_play), (seed, move)
            ended += not match.in_play
            if effect and spot.kind is Kind.PLACE and match.in_play:
                swapped = next(event for event in events if isinstance(event, Swapped))
                if "face down" in effect[0]:
                    assert not swapped.face_up and not view_of(match, seat).shown(seat)[move.place]
                else:
                    assert effect[0].endswith(f"→ {number(picture(match, seat).showing(seat).total)}."), seed
                checked += 1
    assert checked > 300 and ended > 10
