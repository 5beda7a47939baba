"""Skipped turns, and every way that a hole or a match ends."""

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import DISCARD, DRAW, IllegalMove, Restock
from golfcards.errors import GolfError
from golfcards.rules.cards import PACK, RANKS
from tests.engine.diagrams import after, ending, legal, table
from tests.playing import dealt, rules

PASS = "draw, discard"
# Everyone starts one card short of going out.
NEARLY_OUT = {"opening": "flip", "opening_cards": 3, "swap_face": "up", "flip_turn": True}


def nearly_out(players, **options):
    return after(
        table(players=players, **NEARLY_OUT, **options), ", ".join(["flip 1, flip 2, flip 3"] * players)
    )


def test_after_a_knock_play_goes_on_until_it_would_come_back():
    match = after(table(players=3), f"{PASS}, knock, {PASS}")
    assert (match.turn, legal(match)) == (0, "draw, take")
    assert ending(after(match, PASS)) == "LAST_ROUND"


def test_first_out_ends_the_hole_at_once():
    match = after(nearly_out(3), "flip 4")
    assert (ending(match), match.results[0].closer) == ("FIRST_OUT", 0)


def test_first_out_cuts_a_knock_short_and_the_knocker_stays_the_closer():
    match = after(nearly_out(3), "knock, flip 4")
    assert (ending(match), match.results[0].closer) == ("FIRST_OUT", 0)


def test_last_round_gives_everyone_else_one_turn():
    match = after(nearly_out(3, ending="last_round"), "flip 4, flip 4")
    assert (match.turn, legal(match)) == (2, "draw, take, flip 4")
    match = after(match, "flip 4")
    assert (ending(match), match.results[0].closer) == ("LAST_ROUND", 0)


def test_all_out_passes_over_those_who_are_out_and_has_no_closer():
    match = after(nearly_out(3, ending="all_out"), f"flip 4, {PASS}, flip 4, {PASS}")
    assert match.turn == 1
    match = after(match, "flip 4")
    assert (ending(match), match.results[0].closer) == ("ALL_OUT", None)


def test_a_knock_under_all_out_gives_a_last_turn_only_to_those_still_in():
    match = after(nearly_out(3, ending="all_out"), f"flip 4, knock, {PASS}")
    assert (ending(match), match.results[0].closer) == ("LAST_ROUND", 1)


def test_the_last_player_in_may_knock_and_so_close():
    match = after(nearly_out(2, ending="all_out"), "flip 4, knock")
    assert (ending(match), match.results[0].closer) == ("LAST_ROUND", 1)


def test_revealing_goes_out():
    assert ending(after(table(reveal_all=True), "reveal")) == "FIRST_OUT"


def test_a_drawn_jack_skips_the_next_player():
    assert after(table(players=3, piles="KC JC", jack_skips=True), PASS).turn == 2
    assert after(table(players=2, piles="KC JC", jack_skips=True), PASS).turn == 0
    assert after(table(players=3, piles="KC JC"), PASS).turn == 1


def test_a_swapped_out_jack_skips_but_a_flipped_one_does_not():
    match = table("JS 2S / 3S 4S", "5H 6H / 7H 8H", jack_skips=True, flip_turn=True)
    assert after(match, "draw, swap 1").turn == 0
    assert after(match, "flip 1").turn == 1


def test_a_jack_still_skips_after_the_flip_that_follows_it():
    match = table(players=3, piles="KC JC", jack_skips=True, flip_after_discard="always")
    assert after(match, f"{PASS}, flip 1").turn == 2


def test_the_first_upturned_jack_skips_nobody():
    match = table(players=3, piles="JC", jack_skips=True, flip_turn=True)
    assert (match.turn, after(match, "flip 1").turn, after(match, "knock").turn) == (0, 1, 1)


def test_a_last_turn_can_be_lost_to_a_jack():
    match = after(table(players=3, piles="KC JC", jack_skips=True), f"knock, {PASS}")
    assert (ending(match), match.hole.turns) == ("LAST_ROUND", (1, 1, 0))


def test_going_out_with_a_jack_costs_the_only_opponent_their_last_turn():
    match = table("AS 2S / 3S JS", "5H 6H / 7H 8H", **NEARLY_OUT, ending="last_round", jack_skips=True)
    match = after(match, "flip 1, flip 2, flip 3, flip 1, flip 2, flip 3, draw, swap 4")
    assert (ending(match), match.hole.turns) == ("LAST_ROUND", (1, 0))


def test_a_jack_just_before_the_closer_skips_nobody():
    match = after(table(players=3, piles="KC 9C JC", jack_skips=True), f"knock, {PASS}, {PASS}")
    assert (ending(match), match.hole.turns) == ("LAST_ROUND", (1, 1, 1))


def test_a_jack_skips_the_next_player_who_is_still_in():
    match = nearly_out(4, piles="KC 9C 8C 7C JC", ending="all_out", jack_skips=True)
    assert after(match, f"{PASS}, flip 4, {PASS}, {PASS}, {PASS}").turn == 3


def test_a_player_left_alone_plays_on():
    match = nearly_out(2, piles="KC JC", ending="all_out", jack_skips=True)
    assert after(match, f"flip 4, {PASS}").turn == 1


def one_card_left(**options):
    return after(table(**options), ", ".join([PASS] * 42))


def test_an_empty_stock_is_refilled_with_all_discards_but_the_top():
    match = after(one_card_left(), PASS)
    *under, top = match.hole.discards
    assert (match.hole.phase, match.legal) == (Phase.RESTOCKING, ())
    with pytest.raises(IllegalMove, match="reshuffled first"):
        match.play(DRAW)
    with pytest.raises(IllegalMove, match=f"one {top} too many"):
        match.play(Restock(match.hole.discards))
    match, _ = match.play(Restock(tuple(reversed(under))))
    assert (match.turn, match.hole.discards, match.hole.stock[0]) == (1, (top,), under[-1])


def test_an_empty_stock_can_end_the_hole_but_not_in_mid_turn():
    match = after(one_card_left(stock_out="end"), "draw")
    assert match.in_play
    match = after(match, "discard")
    assert (ending(match), match.results[0].closer) == ("STOCK_OUT", None)


def test_no_restock_follows_the_turn_that_ends_the_hole():
    assert ending(after(one_card_left(), f"knock, {PASS}")) == "LAST_ROUND"


def test_paid_looks_stop_at_2000_entries_and_the_next_turn_ends_the_hole():
    match = after(table(paid_peek=1), ", ".join(["peek 1"] * 1997))
    assert after(match, PASS).in_play
    assert ending(after(match, f"peek 1, {PASS}")) == "TOO_LONG"
    match = after(match, "peek 1, peek 1, peek 1")
    assert legal(match) == "draw, take, knock"
    assert after(match, PASS).results[0].scores == (2010, 26)


def test_rearranging_stops_at_2000_entries_but_the_openings_are_finished():
    match = table(opening="flip", opening_cards=1, rearrange=True)
    match = after(match, ", ".join(["flip 1", *["move 1 2"] * 1999]))
    assert legal(match) == "ready"
    match = after(match, "ready, flip 1, ready, draw")
    assert ending(after(match, "discard")) == "TOO_LONG"


def finished(match):
    """The hole knocked at once, and the next one dealt if there is one."""
    match = after(match, "knock")
    while match.in_play:
        match = advance(advance(match, DRAW, 1)[0], DISCARD, 1)[0]
    return match if match.over else deal_next(match, 1)[0]


def flat(points, players=2, **options):
    """Every card counts the same, so every layout scores four times these points."""
    return dealt(rules("four", opening_cards=0, values=dict.fromkeys(RANKS, points), **options), players)


def test_the_deal_moves_one_seat_on_and_ties_share_the_win():
    match = finished(finished(finished(flat(1, players=3, holes=4))))
    assert ([hole.dealer for hole in match.holes], match.winners) == ([2, 0, 1, 2], ())
    assert finished(match).winners == (0, 1, 2)


def test_a_target_must_be_passed_and_replaces_the_number_of_holes():
    match = finished(finished(flat(1, holes=1, target=8)))
    assert (match.totals, match.over) == ((8, 8), False)
    assert finished(match).over


def test_a_match_to_a_target_stops_at_200_holes():
    match = flat(0, target=1)
    while not match.over:
        match = finished(match)
    assert len(match.results) == 200
    with pytest.raises(GolfError, match="already over"):
        match.deal(PACK)


def test_a_failed_closer_doubles_the_pot_which_carries_over_and_is_left_on_the_table():
    match = flat(1, pot=3, holes=2, closer_wins_ties=False)
    assert (match.chips, match.pot) == ((-3, -3), 6)
    match = finished(match)
    assert (match.chips, match.pot) == ((-9, -3), 12)
    match = finished(match)
    assert (match.chips, match.pot, match.winners) == ((-9, -15), 24, (0, 1))


def test_everyone_stakes_again_once_the_pot_is_won():
    match = finished(flat(1, pot=3))
    assert (match.chips, match.pot) == ((0, -6), 6)


@pytest.mark.parametrize(("players", "dealer"), [(1, 0), (13, 0), (2, 2), (2, -1)])
def test_a_table_that_cannot_be_seated_is_refused(players, dealer):
    with pytest.raises(GolfError, match=r"2 to 12 players|first dealer"):
        Match.start(rules(), players, dealer)
