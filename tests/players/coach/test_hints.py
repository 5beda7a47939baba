import pickle
import random

import pytest

from golfcards import text
from golfcards.engine.dealing import advance
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.advice import Also, Reason, Why, reason_text
from golfcards.players.coach.hints import hint
from golfcards.rules.scoring import score_layout
from tests.players.positions import position
from tests.playing import dealt, random_rules, rules

SIX = rules("six")
UNSEEN = "? ? ? ? ? ?"


def said(view):
    return {str(advice.move): reason_text(advice.reason) for advice in hint(view)}


def test_reasons_are_in_the_games_words():
    assert said(position(SIX, "7S 9S 4S / ? 9H ?", UNSEEN, drew="7D")) == {
        "swap 4": "pairs your 7s",
        "swap 6": "replaces an unseen card, for about 2 more on average",
        "swap 1": "replaces your 7 for the same score",
        "swap 3": "replaces your 4 and raises your score by 3",
        "swap 2": "breaks up your matched 9s",
        "swap 5": "breaks up your matched 9s",
        "discard": "passes up the 7, which could lower your score by about 12",
    }


@pytest.mark.parametrize(
    ("table", "own", "drew", "move", "reason"),
    [
        (rules("nine"), "QS QH ? / ? ? ? / ? ? ?", "QC", "swap 3", "completes a line of queens"),
        (
            rules("nine"),
            "8S ? ? / ? ? ? / ? ? 3S",
            "8C",
            "swap 2",
            "puts two 8s in a line; but it leaves less to gain from the cards to come",
        ),
        (rules(block=-20), "8S 8H ? / 8D ? ?", "8C", "swap 5", "completes a square of 8s"),
        (rules(double_column=-10), "8S ? 8H / 8D ? ?", "8C", "swap 6", "completes two columns of 8s"),
        (rules(wild_jacks=True), "8S ? ? / ? ? ?", "JS", "swap 4", "makes a match with a wild jack"),
        (SIX, "5S KS AS / 5H KH ?", "AD", "swap 6", "pairs your aces, and goes out while you look lowest"),
        (
            rules(jack_skips=True),
            "JS 3S ? / ? ? ?",
            "AD",
            "swap 1",
            "replaces your jack and lowers your score by 9, and the jack skips the next player",
        ),
    ],
)
def test_reasons_follow_the_rules(table, own, drew, move, reason):
    assert said(position(table, own, "? " * table.grid.size, drew=drew))[move] == reason


def test_a_reason_says_why_the_greediest_move_is_not_the_best():
    reasons = said(position(SIX, "? ? 8S / ? KH ?", "2S 4D ? / ? 5D ?", drew="JD"))
    best = next(iter(reasons))
    assert best.startswith("swap") and "more on average" in reasons[best]
    assert reasons[best].endswith("it brings you nearer to going out")
    assert reasons["discard"].endswith("but it brings you no nearer to going out")


def test_it_warns_of_feeding_the_next_player():
    reasons = said(position(SIX, "JS QS 3S / 4H 5H ?", "JH 3C 4C / ? ? ?", drew="KD"))
    assert reasons["swap 1"].endswith("a card that they can match")
    assert reasons["swap 2"] == "replaces your queen and lowers your score by 10"


def test_take_names_the_swap_that_follows():
    best = hint(position(SIX, "7S 9S 4S / ? 9H ?", UNSEEN, top="7D"))[0]
    assert (str(best.move), str(best.then), reason_text(best.reason)) == ("take", "swap 4", "pairs your 7s")


def test_like_places_are_equal():
    advice = hint(position(rules("four"), "? ? (AS) (KS)", "? ? ? ?", drew="2D"))
    assert [(str(each.move), each.equal) for each in advice[:2]] == [("swap 1", True), ("swap 2", True)]
    assert not any(each.equal for each in advice[2:])


def test_there_is_no_hint_out_of_turn():
    assert hint(view_of(dealt(SIX), 1)) == ()


@pytest.mark.parametrize("seed", range(10))
def test_hints_cover_the_legal_moves_best_first_and_tell_the_truth(seed):
    rng = random.Random(seed)
    match = dealt(random_rules(rng, 3, 0.4), 3, seed)
    for _ in range(40):
        if not match.in_play:
            break
        view = view_of(match, match.turn)
        advice = pickle.loads(pickle.dumps(hint(view)))
        assert sorted(each.move for each in advice) == sorted(view.legal)
        assert [each.cost for each in advice] == sorted(each.cost for each in advice)
        assert choose("expert", view, 0) in [each.move for each in advice if each.cost == 0]
        for each in advice:
            if each.reason.why in (Why.SAVES, Why.ADDS, Why.LEVEL):
                cards, place = list(view.known(view.seat)), (each.then or each.move).place
                assert cards[place].rank == each.reason.rank
                before = score_layout(view.rules, cards).total
                cards[place] = view.held or view.discards[-1]
                saved = before - score_layout(view.rules, cards).total
                assert saved == (-each.reason.n if each.reason.why is Why.ADDS else each.reason.n)
        match, _ = advance(match, rng.choice(view.legal), seed)


def test_every_reason_is_worded_and_translated():
    text.install_translator(lambda english: f"<{english}>")
    for why in Why:
        for also in (None, *Also):
            words = reason_text(Reason(why, "Q", 3, -2, also))
            assert words.startswith("<<" if also else "<") and "{" not in words
