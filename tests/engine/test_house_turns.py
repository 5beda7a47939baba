"""Opening patterns, locked columns, passing and knocking after a turn, as little diagrams."""

import pytest

from golfcards.engine import events as ev
from golfcards.engine.hole import Phase
from golfcards.engine.moves import IllegalMove, parse_entry
from golfcards.engine.view import view_of
from tests.engine.diagrams import after, ending, legal, picture, table

SIXES = ("7S 2S 3S / 7H 4S 5S", "AH 6H 8H / 9H 10H QH")
WAIT = "draw, discard"


def six(**options):
    return table(*SIXES, game="six", **options)


def events_of(match, move):
    return match.play(parse_entry(move))[1]


@pytest.mark.parametrize(
    ("pattern", "places"),
    [("any", "12346"), ("column", "2"), ("apart", "1346"), ("rows", "123"), ("near", "46")],
)
@pytest.mark.parametrize(("opening", "verb"), [("flip", "flip"), ("peek_any", "peek")])
def test_the_second_opening_card_follows_the_pattern(pattern, places, opening, verb):
    match = after(six(opening=opening, opening_cards=2, opening_pattern=pattern), f"{verb} 5")
    assert legal(match) == ", ".join(f"{verb} {place}" for place in places)


def test_an_opening_at_the_turn_is_followed_by_that_turn():
    match = after(six(opening_cards=1, opening_at_turn=True, rearrange=True), "flip 1, move 1 2, ready")
    assert (match.turn, legal(match)) == (0, "draw, take")
    match = after(match, WAIT)
    assert (match.turn, match.hole.phase) == (1, Phase.OPENING)
    assert legal(after(match, f"flip 1, ready, {WAIT}")) == "draw, take"


def test_a_turn_lost_to_a_jack_leaves_the_opening_waiting():
    match = after(
        six(piles="AC JC", opening_cards=1, opening_at_turn=True, jack_skips=True), f"flip 1, {WAIT}"
    )
    assert (match.turn, match.hole.phase) == (0, Phase.CHOOSING)
    assert after(match, WAIT).hole.phase is Phase.OPENING


def test_a_restock_comes_before_a_waiting_opening():
    options = {"packs": 1, "jokers": 4, "opening_cards": 1, "opening_at_turn": True, "jack_skips": True}
    layouts = [
        " ".join(rank + suit for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"])
        for suit in "SHDC"
    ]
    match = table(*layouts, "QS QH QD QC KS KH KD KC JK JK", game="ten", piles="JK JK JS JH JD JC", **options)
    # Jacks skip seats 2 and 4, then 1 and 3; then the stock is gone, with seat 4 still to open.
    match = after(match, f"flip 1, {WAIT}, flip 1, {WAIT}, flip 1, {WAIT}, {WAIT}, flip 1, {WAIT}")
    assert (match.turn, match.hole.phase) == (4, Phase.RESTOCKING)
    assert after(match, "restock JK JK JS JH JD").hole.phase is Phase.OPENING


def test_a_new_card_can_face_as_the_old_one_did():
    match = table(piles="KC QC JC", swap_face="same", opening="flip", opening_cards=1)
    match = after(match, f"flip 1, flip 1, take, swap 1, {WAIT}, draw, swap 2")
    assert picture(match, 0) == "KC (JC) / (3S) (4S)"


@pytest.mark.parametrize(
    ("options", "column", "locked"),
    [
        ({"lock": "full_column"}, (2, 5), True),
        ({"lock": "matched_column"}, (2, 5), False),
        ({"lock": "matched_column"}, (1, 4), True),
        ({"lock": "matched_column", "wild_rank": "4"}, (2, 5), True),
        ({"lock": "matched_column", "wild_rank": "4", "twos_pair": "keep"}, (2, 5), False),
    ],
)
def test_a_column_locks_when_its_last_card_shows(options, column, locked):
    match = after(six(flip_turn=True, **options), f"flip {column[0]}, {WAIT}")
    places, cleared = tuple(at - 1 for at in column), options["lock"] == "matched_column"
    assert not any(place.locked for place in view_of(match, None).layouts[0])
    assert events_of(match, f"flip {column[1]}")[1:] == (ev.ColumnLocked(0, places, cleared),) * locked
    match = after(match, f"flip {column[1]}, {WAIT}, take")
    assert {move.place for move in match.legal} == set(range(6)) - set(places if locked else ())
    for at, place in enumerate(view_of(match, None).layouts[0]):
        assert (place.locked, place.cleared) == (locked and at in places, locked and cleared and at in places)


def test_a_column_is_not_cleared_while_it_can_still_be_rearranged():
    match = after(six(lock="matched_column", opening_cards=2, rearrange=True), "flip 1, flip 4")
    assert not view_of(match, 0).layouts[0][0].cleared
    assert events_of(match, "ready")[1:] == (ev.ColumnLocked(0, (0, 3), True),)
    assert events_of(after(match, "move 1 2"), "ready")[1:] == ()


@pytest.mark.parametrize(
    ("rule", "opening_cards", "moves"),
    [
        ("optional", 2, "flip 3, flip 4, pass"),
        ("optional", 3, "flip 4, pass"),
        ("optional_last", 2, "flip 3, flip 4"),
        ("optional_last", 3, "flip 4, pass"),
        ("endgame", 2, "draw, take, knock"),
        ("endgame", 3, "flip 4, pass"),
    ],
)
def test_what_may_follow_a_discard(rule, opening_cards, moves):
    match = table(opening="flip", opening_cards=opening_cards, flip_after_discard=rule)
    opening = ", ".join(f"flip {n + 1}" for n in range(opening_cards))
    assert legal(after(match, f"{opening}, {opening}, {WAIT}")) == moves


def test_the_endgame_begins_with_anyones_last_card():
    match = table(opening="flip", opening_cards=2, flip_after_discard="endgame", swap_face="up")
    assert (
        legal(after(match, f"flip 1, flip 2, flip 1, flip 2, take, swap 3, {WAIT}")) == "flip 3, flip 4, pass"
    )


def test_each_pass_says_what_was_declined():
    match = table(pass_turn=True, flip_after_discard="optional", knock_after_turn=True)
    history = after(match, f"pass, pass, {WAIT}, pass, pass").hole.history
    passes = [(event.seat, event.declined) for event in history if isinstance(event, ev.Passed)]
    assert passes == [(0, "turn"), (0, "knock"), (1, "flip"), (1, "knock")]


def test_a_knock_after_the_turn_is_offered_only_until_someone_closes():
    match = table(knock_after_turn=True)
    assert (legal(match), legal(after(match, WAIT))) == ("draw, take", "knock, pass")
    assert ending(after(match, f"{WAIT}, knock, {WAIT}")) == "LAST_ROUND"


@pytest.mark.parametrize("choice", ["knock", "pass"])
def test_a_jack_still_skips_after_the_choice_to_knock(choice):
    match = table(
        players=3, piles="KC JC", knock_after_turn=True, jack_skips=True, flip_after_discard="optional"
    )
    assert after(match, f"{WAIT}, pass, {choice}").turn == 2


def test_a_knock_can_end_the_hole_at_once():
    match = after(table(knock_ends_hole=True), "knock")
    assert (ending(match), match.results[0].closer) == ("KNOCK", 0)


def test_everything_is_turned_up_only_within_the_limit():
    match = table(reveal_all=True, reveal_limit=3, flip_turn=True)
    assert "reveal" not in legal(match) and "reveal" in legal(after(match, f"flip 1, {WAIT}"))


@pytest.mark.parametrize(
    ("options", "moves", "cause"),
    [
        ({}, "pass", "do not allow passing"),
        ({"flip_after_discard": "optional_last"}, f"{WAIT}, pass", "must be turned up"),
        ({"flip_after_discard": "optional"}, f"{WAIT}, draw", "turn a card up or not"),
        ({"knock": True, "knock_after_turn": True}, "knock", "comes after the turn"),
        ({"knock": True, "knock_after_turn": True}, f"{WAIT}, draw", "knock or not"),
        ({"reveal_all": True, "reveal_limit": 2}, "reveal", "Too many cards"),
        ({"opening_cards": 2, "opening_pattern": "apart"}, "flip 1, flip 4", "different columns"),
        ({"lock": "full_column"}, f"take, swap 1, {WAIT}, take, swap 4, {WAIT}, take, swap 1", "frozen"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(options, moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(six(**options), moves)


def test_a_drawn_card_must_be_swapped_in_while_any_place_can_take_it():
    match = table(must_swap=True, lock="unseen_once")
    assert legal(after(match, "draw")) == "swap 1, swap 2, swap 3, swap 4"
    with pytest.raises(IllegalMove, match="must be swapped in"):
        after(match, "draw, discard")
    all_locked = after(match, ", ".join(f"draw, swap {place}" for place in "11223344"))
    assert legal(after(all_locked, "draw")) == "discard"


def revealing(**options):
    return table(players=3, ending="last_round", reveal_before_last_turn=True, **options)


def test_the_others_turn_their_cards_up_at_a_knock_and_keep_their_last_turns():
    match = after(revealing(), "knock")
    assert [picture(match, seat) for seat in (0, 1)] == ["(AS) (2S) / (3S) (4S)", "5H 6H / 7H 8H"]
    assert (match.turn, match.hole.out) == (1, frozenset())
    assert ending(after(match, f"{WAIT}, {WAIT}")) == "LAST_ROUND"


def test_nothing_is_left_to_open_or_turn_up_once_the_cards_are_revealed():
    options = {"opening_cards": 1, "opening_at_turn": True, "reveal_all": True}
    match = after(revealing(**options, flip_after_discard="always"), "peek 3, knock")
    assert legal(match) == "draw, take"
    assert after(match, WAIT).turn == 2
