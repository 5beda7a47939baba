import pickle
import re

import pytest

from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, TAKE, flip, parse_entry, swap
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import grouped, moves_text, plan_text, remembering
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.ending_reasons import why_finish
from golfcards.players.coach.hints import Opinion, hint
from golfcards.players.coach.match_reasons import for_the_match
from golfcards.players.coach.move_effect import effect_of
from golfcards.players.coach.natural_move import natural_move
from golfcards.players.coach.reasons import reason_text
from golfcards.players.coach.why_better import why_better
from tests.players.coach.test_reasons import check_all
from tests.players.positions import case, position
from tests.playing import dealt, rules

SIX, FOUR = rules("six"), rules("four")
UNSEEN = "? ? ? ? ? ?"
NAMES = ("You", "Chip", "Sandy")


def said(view):
    opinion = Opinion(view)
    check_all(view, opinion)
    return {str(advice.move): reason_text(advice.reason, NAMES) for advice in opinion.advice}


def best(view):
    return next(iter(said(view).items()))


def test_each_move_is_described_in_the_games_words():
    assert said(position(SIX, "7S 9S 4S / ? 9H ?", UNSEEN, drew="7D")) == {
        "swap 4": "That pairs your 7s: together they score 0.",
        "swap 6": "This 7 counts 7, and a card that you have not seen counts about 5.",
        "swap 1": "The 7 in place of your 7 leaves your score the same.",
        "swap 3": "The 7 in place of your 4 adds 3 points to your score.",
        "swap 2": "That breaks up your matched 9s.",
        "swap 5": "That breaks up your matched 9s.",
        "discard": "That throws away the 7, which could lower your score.",
    }


@pytest.mark.parametrize(
    ("table", "own", "drew", "move", "reason"),
    [
        (rules("nine"), "QS QH ? / ? ? ? / ? ? ?", "QC", "swap 3", "That puts three queens in a line"),
        (rules(block=-20), "8S 8H ? / 8D ? ?", "8C", "swap 5", "set of 8s: together they score −20"),
        (rules(three_of_a_kind=-9), "8S 8H ? / ? ? ?", "8C", "swap 3", "set of 8s: together they score −9"),
        (rules(wild_jacks=True), "8S ? ? / ? ? ?", "JS", "swap 4", "The wild card makes that a match"),
        (rules(wild_rank="3"), "9S ? ? / ? ? ?", "3S", "swap 4", "The wild card makes that a match"),
        (rules(kings_pair=-10), "KS ? ? / ? ? ?", "KD", "swap 4", "your kings: together they score −10"),
        (rules(magic_score=22), "9S 3S 4S / AH ? AS", "4D", "swap 5", "exactly 22, which counts as 0"),
    ],
)
def test_reasons_follow_the_rules(table, own, drew, move, reason):
    assert reason in said(position(table, own, "? " * table.grid.size, drew=drew))[move]


def test_the_odds_of_a_draw_are_a_plain_count():
    view = remembering(position(FOUR, "(AS) (7S) (KS) (KH)", "? ? ? ?", top="2D"))
    assert said(view)["draw"] == "About 5 in 10 new cards would lower your score."


def test_a_discard_that_would_save_a_point_is_not_called_useless():
    reasons = said(position(SIX, "QS 3S 4S / AH KH ?", "? ? ? AD 4D ?", drew="9D"))
    assert "not" not in reasons["discard"] and "unlikely" not in reasons["discard"]


def test_going_out_is_explained_by_who_is_lower():
    ahead = best(position(SIX, "5S KS AS / 5H KH ?", "9D 8D 7D / 3D 4D ?", drew="3S"))
    assert ahead[0] == "swap 6" and ahead[1].endswith(
        "Finish while you are probably ahead: you would have about 4, and Chip has about 36. "
        "The hole then ends at once."
    )
    behind = Opinion(
        position(rules(closer_penalty="add"), "9S 8S 7S / 3H 4H ?", "KD AD 2D / KC AC ?", drew="5D")
    )
    words = reason_text(behind.why_not(parse_entry("swap 6")), NAMES)
    assert "too soon to go out" in words
    assert words.endswith("If you finished now you would have about 36, and Chip has about 4.")


def test_the_last_card_is_spared_while_behind():
    table = rules(flip_after_discard="optional_last", closer_penalty="add")
    view = position(table, "9S 8S 7S / 3H 4H ?", "KD AD ? / KC ? ?", phase=Phase.FLIPPING)
    move, reason = best(view)
    assert move == "pass" and "too soon to go out" in reason and "Chip has about 18" in reason


def test_a_knock_after_the_turn_is_advised_with_low_cards_only():
    table = rules("four", knock_after_turn=True)
    low, high = (
        best(position(table, own, "? ? ? ?", phase=Phase.KNOCKING))
        for own in ("(KS) (KH) (AS) (KD)", "(9S) (QH) (8S) (JD)")
    )
    assert low[0] == "knock" and low[1].startswith("Your cards are probably the lowest")
    assert high[0] == "pass" and high[1].startswith("Do not")


def test_it_warns_of_feeding_the_next_player():
    opinion = Opinion(position(SIX, "JS QS 3S / 4H 5H ?", "JH 3C 4C / ? ? ?", drew="KD"))
    words = reason_text(opinion.why_not(parse_entry("swap 1")), NAMES)
    assert words.endswith("If the king replaced your jack, Chip could pick that jack up and make a match.")


def test_a_jack_that_skips_is_a_reason_to_throw_it():
    view = position(rules(jack_skips=True), "JS QS 3S / 4H ? ?", "KH 3C ? / ? ? ?", drew="KD")
    words = reason_text(Opinion(view).why_not(parse_entry("swap 2")), NAMES)
    assert said(view) and words.endswith("Throwing away the jack makes Chip miss a turn.")


def test_a_last_turn_steers_clear_of_a_tie():
    table = rules(tie_penalty=20, ending="last_round", match="none")
    view = position(
        table,
        "KS AS 3S / 4H 5H 6H",
        "KH AH 3C / 4C 5C 4D",
        "9D 9C 8D / 8C 7D 7C",
        drew="4S",
        closer=1,
        out=frozenset({1}),
    )
    move, reason = best(view)
    assert move == "swap 5" and reason.endswith("keeps you from tying with Chip, which would add 20 points.")


def test_a_remembered_card_is_named_only_with_the_memory_aid():
    view = position(rules("four", paid_peek=1), "(3S) (4H) (QS) (AH)", "? ? ? ?", top="2D")
    assert not any("queen" in reason or "8" in reason for reason in said(view).values())
    assert said(view)["take"].startswith(
        "That is the highest of the cards that you know, and the 2 is lower."
    )
    assert said(remembering(view))["take"].startswith("The 2 in place of your queen saves you 8 points.")


def test_the_hint_for_a_lifted_discard_is_that_for_a_taken_one():
    match = dealt(SIX)
    for place in (0, 1, 0, 1):
        match, _ = advance(match, flip(place), 1)
    lifted = pickle.loads(pickle.dumps(hint(view_of(match, 0)))).once_taken
    assert lifted == hint(view_of(match.play(TAKE)[0], 0)).advice


def test_as_good_covers_the_coachs_error_and_like_moves_are_grouped():
    view = position(FOUR, "? ? (AS) (KS)", "? ? ? ?", drew="2D")
    advice = hint(view).advice
    assert [each.equal for each in advice] == [each.cost <= 0.31 for each in advice]
    assert moves_text([each.move for each in grouped(advice)[0]], view) == "Swap for card 1 or 2"


def test_going_out_to_lose_the_match_is_explained_by_the_standings():
    words = reason_text(Opinion(case("pot-last-hole")).why_not(parse_entry("swap 5")), NAMES)
    assert words.endswith("finishing now would probably lose you the match to Chip.")


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ((70, 90), "finishing now will probably win you the match"),
        ((99, 60), "Chip will probably win the match. Your best chance is to finish"),
    ],
)
def test_a_move_that_ends_the_match_says_who_will_probably_win_it(totals, words):
    view = position(SIX, "KS 3S 4S / KD 3D ?", "5H 6H 2H / 5C ? ?", totals=totals, hole=9, drew="4D")
    count = Count(view, [0, 0])
    assert words in reason_text(why_finish(count, effect_of(count, swap(5))), NAMES)


def test_someone_behind_in_the_match_is_told_why_a_draw_beats_a_sure_card():
    view = position(SIX, "4S 2D AS / ? ? KD", "KH 3D 2H / KC ? ?", totals=(92, 72), hole=9, top="3H")
    count = Count(view, [0, 0])
    reason = for_the_match(count, effect_of(count, DRAW), effect_of(count, TAKE, swap(4)))
    assert "you need a big saving" in reason_text(reason, NAMES)


def test_nobody_is_told_to_wait_when_this_turn_is_their_last_either_way():
    table = rules("four", swap_face="up", lock="face_up", knock=False, flip_after_discard="always")
    view = position(table.set("ending", "all_out"), "6D 2H / 3D ?", "QC 3C / ? ?", top="4S")
    assert all("too soon" not in words and "no more turns" in words for words in said(view).values())


def test_a_high_card_is_not_kept_for_a_match_that_the_new_card_could_make_as_well():
    view = position(rules(flip_after_discard="optional"), "? JC 3D / ? 5S ?", "KH 6C ? / ? 6S QS", drew="9S")
    count = Count(view, [0, 0])
    reason = why_better(count, effect_of(count, DISCARD, flip(0)), effect_of(count, swap(1)), cost=0.9)
    assert reason_text(reason, NAMES).startswith("Discarding lets you turn up a hidden card")


def test_the_flip_that_ends_the_hole_is_named():
    view = case("unmentioned-flip")
    first = hint(view).advice[0]
    assert plan_text(first.move, first.then, view) == "Discard, then turn up your last card"
    assert best(view)[1].endswith("The hole then ends at once.")


@pytest.mark.parametrize("name", ["argues-against-itself", "breaks-a-match", "queen-for-a-seven"])
def test_a_reason_neither_argues_for_another_move_nor_invents_a_plan(name):
    move, reason = best(case(name))
    assert "another" not in reason and "breaks up" not in reason
    if move == "draw" and (figures := re.findall(r"about (\d+)", reason)):
        assert "save only" in reason and figures == sorted(set(figures))


def test_a_beginner_keeps_two_of_a_line_together():
    view = position(rules("nine"), "6C ? ? / 6D ? ? / ? 6S ?", "? " * 9, drew="5S")
    count = Count(view, ())
    assert natural_move(count, [effect_of(count, swap(at)) for at in (0, 7)]).move == swap(7)


def test_a_pair_that_saves_nothing_is_no_reason():
    reasons = said(position(SIX, "KS 9S 4S / 5D 9H ?", UNSEEN, drew="KD"))
    assert reasons["swap 4"].startswith("The king in place of your 5 saves you 5 points.")


def test_the_last_card_is_never_turned_up_to_see_whether_to_replace_it():
    for theirs in ("KD 3D ? / 3C ? ?", "KD AD ? / KC 5C ?", "9D 3D ? / 3C ? ?"):
        view = position(
            rules(flip_after_discard="optional"), "5S 3S KS / 5H 4H ?", theirs, phase=Phase.FLIPPING
        )
        assert "replace" not in best(view)[1]


def test_there_is_no_hint_out_of_turn():
    assert hint(view_of(dealt(SIX), 1)).advice == ()


def test_a_low_layout_that_is_told_to_play_on_hears_about_knocking():
    table = rules("four", closer_penalty="highest")
    move, reason = best(position(table, "(4S) (AH) (3S) (KS)", "KH KD AS ?", top="8D"))
    assert move == "draw" and "knock" in reason


@pytest.mark.parametrize(("rival", "races"), [("? ? 6C / 4S ? ?", True), ("? JS 6C / 4S ? 6S", False)])
def test_no_race_is_promised_to_someone_who_is_last_in_it(rival, races):
    _, reason = best(position(SIX, "? ? ? / AS 4H ?", rival, drew="8D"))
    assert "may add points for now" in reason and ("nearer to going out" in reason) == races


def test_a_match_for_the_next_player_is_named_before_a_card_that_can_wait():
    view = position(SIX, "9S KD 3H / ? ? ?", "? ? 9H / 4S AS ?", "? 2C ? / 2D ? 5C", drew="AH", top="3D")
    assert "Chip could pick that 9 up and make a match" in best(view)[1]


def test_two_of_a_rank_in_a_line_are_named():
    view = position(
        rules("nine", match="column"), "5S ? 7C / 10S ? ? / ? ? ?", "? ? ? 4H 5H 10D ? ? ?", drew="7D"
    )
    assert "two 7s in a line" in best(view)[1]


def test_a_wild_card_cancels_a_hidden_card_as_well_as_the_discard():
    table = rules("four", match="any", wild_rank="3", swap_face="up")
    move, reason = best(position(table, "2S 3D / ? AH", "4C KS / ? ?", top="10S"))
    assert move == "draw" and "so would the hidden card" in reason and "would save" not in reason


def test_a_knock_with_one_card_unseen_is_answered_too():
    move, reason = best(remembering(position(FOUR, "(3C) ? / (AH) (AC)", "KD AD / (KH) (4D)", top="JH")))
    assert move == "draw" and "knock" in reason


def test_a_high_card_that_is_kept_from_the_next_player_says_so():
    view = position(SIX, "3D KS ? / ? ? ?", "QH 5S 4C / ? ? ?", drew="QD", top="JC", turns=0)
    move, reason = best(view)
    assert move.startswith("swap") and "Chip could take it to make a match" in reason


def test_a_poor_draw_that_must_be_kept_is_not_said_to_do_nothing():
    table = rules("ten", must_swap=True, flip_turn=True)
    view = position(table, "? 10H ? ? ? / 8S 10C ? ? ?", "? ? ? 3D ? / 7D ? ? ? 5S", top="7C", turns=1)
    count = Count(view, [0, 0])
    reason = why_better(count, effect_of(count, flip(2)), effect_of(count, DRAW), cost=0.5)
    assert reason_text(reason, NAMES).endswith("you would have to keep even a poor card.")


def test_a_pair_of_minus_cards_is_not_praised():
    view = position(rules(match="any"), "2D ? ? / AD ? ?", UNSEEN, drew="2S")
    assert said(view)["swap 2"] == "Matched 2s lose their minus points, but the swap still lowers your score."


def test_a_useless_card_is_thrown_away_for_that_reason_and_not_for_the_timing():
    move, reason = best(position(SIX, "4D 8C 7H / ? 8D 7S", "QS AD 3S / QC ? 3C", drew="JH", top="9C"))
    assert move == "discard" and reason.startswith("The jack improves none")
