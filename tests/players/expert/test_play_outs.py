"""Deals made afresh from a view, and the sacrifices that are checked on them."""

import random

import numpy as np
import pytest

from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, TAKE, swap
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.review import review_hole
from golfcards.players.expert import late_knocks, play_outs, sacrifices
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.expected_score import expected_score
from golfcards.players.expert.move_values import value_moves
from golfcards.players.expert.search import best_first, search
from golfcards.players.expert.tables import Tables
from golfcards.records.golf_file import read_game
from golfcards.rules.presets import POPULAR_WAYS
from tests.players.positions import CASES, case, position
from tests.playing import dealt, random_rules, rules


@pytest.mark.parametrize("seed", range(25))
def test_a_fresh_deal_looks_the_same_to_the_mover_and_uses_every_card_once(seed):
    rng = random.Random(seed)
    players = rng.choice([2, 3, 6])
    match = dealt(random_rules(rng, players) if seed % 3 else rules("four"), players, seed)
    for _ in range(rng.choice([20, 60, 150])):
        after = advance(match, DRAW if DRAW in match.legal else rng.choice(match.legal), seed)[0]
        match = after if after.in_play else match
    view = view_of(match, match.turn)
    evaluator = Evaluator(view)
    kinds, now = evaluator.kinds, evaluator.now
    tables = play_outs.dealt_afresh(kinds, now, kinds.of[view.held] if view.held else None, 8)

    seen = tables.situation(0, np.arange(8))
    for name in ("cards", "face_up", "owner_saw", "top", "out", "closer", "stock_size", "most_turns"):
        assert (getattr(seen, name) == getattr(now, name)).all(), name
    discards = np.bincount([kinds.of[card] for card in view.discards], minlength=kinds.unknown)
    for table in range(8):
        cards = [*tables.cards[:, :, table].ravel(), *tables.stocks[table, ::-1][: view.stock_size]]
        cards += [kinds.of[view.held]] if view.held else []
        assert (np.bincount(cards, minlength=kinds.unknown) + discards == kinds.counts).all()
    assert (discards == tables.pile.T).all()
    assert len({stock.tobytes() for stock in tables.stocks}) > 1 or view.stock_size < 3


def test_those_who_open_as_their_turn_comes_have_opened_in_a_fresh_deal():
    match = dealt(rules(opening_at_turn=True, opening_pattern="column"), 3)
    while match.hole.phase is Phase.OPENING:
        match, _ = match.play(match.legal[0])
    evaluator = Evaluator(view_of(match, match.turn))
    tables = play_outs.dealt_afresh(evaluator.kinds, evaluator.now, None, 20)
    assert (tables.face_up.sum(1) == 2).all() and (tables.face_up[:, :3] == tables.face_up[:, 3:]).all()
    assert (tables.face_up[0] == evaluator.now.face_up[0]).all()


def test_the_review_expects_more_from_two_queens_than_from_a_usual_opening():
    """The Expert's mean under these rules is about 13."""
    match = read_game(CASES / "two-queens.golf").match
    assert review_hole(match, 0, 0).expected > 14.5


def test_under_house_rules_the_expected_score_follows_the_opening_cards():
    chosen = POPULAR_WAYS[0].rules  # four cards in four turns
    low, high = (
        expected_score(position(chosen, f"? ? {seen}", "? ? ? ?", top="9D", turns=0), forecast=99)
        for seen in ("(KS) (AS)", "(QS) (QH)")
    )
    assert low + 6 < high < 26


def test_play_outs_tell_a_good_swap_from_a_bad_one():
    evaluator = Evaluator(position(rules(), "QS 2S 4S / ? ? ?", "5H 6H ? / ? ? ?", drew="3D"))
    kinds, now = evaluator.kinds, evaluator.now
    three = kinds.of[kinds.rules.deck(2)[2]]
    good, bad = (play_outs.compare(kinds, now, three, (swap(place),), (DISCARD,)) for place in (0, 1))
    assert good.mean > 2 * good.standard_error > 0
    assert bad.mean < -2 * bad.standard_error


@pytest.mark.parametrize("name", ["breaks-a-match", "queen-for-a-seven"])
def test_it_gives_up_no_points_for_a_gain_that_play_outs_do_not_find(name):
    assert choose("expert", case(name), 0) == value_moves(case(name)).moves[0].move == DISCARD


@pytest.mark.parametrize(("drew", "first", "plain"), [("9D", swap(1), DISCARD), (None, TAKE, DRAW)])
def test_a_sacrifice_that_only_the_forecast_likes_is_not_made(drew, first, plain):
    view = position(rules(), "3S 2S 4S / ? ? ?", "5H 6H ? / ? ? ?", top="9H", drew=drew)

    def deluded(*arguments):
        moves = search(*arguments)
        then = swap(1) if view.phase is Phase.CHOOSING else None
        liked = {"worth": moves[0].worth + 1, "then": then, "gain": -11}
        return best_first([each._replace(**liked) if each.move == first else each for each in moves])

    evaluator = Evaluator(view)
    moves = [each.move for each in sacrifices.checked(view, evaluator, deluded(view, evaluator))]
    assert moves.index(plain) < moves.index(first)


def test_a_sacrifice_that_pays_is_made():
    """A nine over the king costs 9, but on the pile it would let the next player go out with a huge bonus."""
    chosen = rules(block=-50, packs=2)
    view = position(chosen, "KS 3S 4S / 5D ? ?", "9H 9C KH / 9S ? KD", drew="9D")
    evaluator = Evaluator(view)
    nine = evaluator.kinds.of[view.held]
    found = play_outs.compare(evaluator.kinds, evaluator.now, nine, (swap(0),), (DISCARD,))
    assert found.mean > 20
    assert choose("expert", view, 0) != DISCARD


@pytest.mark.parametrize("others", [1, 3])
def test_play_outs_end_where_the_mover_is_out_and_people_may_wait_for_ever(monkeypatch, others):
    rivals = ["5H 6H ? / ? ? ?", *["? ? ? / ? ? ?"] * (others - 1)]
    view = position(rules(ending="all_out"), "KS 3S 4S / KD 3D (AD)", *rivals, drew="9D")
    evaluator, play_turn = Evaluator(view, people=[1]), Tables.play_turn

    def within_the_limit(tables, *arguments):
        assert tables.turns.max() <= 25
        play_turn(tables, *arguments)

    monkeypatch.setattr(Tables, "play_turn", within_the_limit)
    nine = evaluator.kinds.of[view.held]
    assert play_outs.compare(evaluator.kinds, evaluator.now, nine, (swap(5),), (DISCARD,)).mean < 0


@pytest.mark.parametrize(
    ("own", "turns", "people", "knocks"),
    [
        ("(9S) (8S) (7S) (6S)", 20, [1], False),
        ("(KS) (KH) (AS) (AH)", 20, [1], True),
        ("(9S) (8S) (7S) (6S)", 4, [1], True),
        ("(9S) (8S) (7S) (6S)", 20, [], True),
    ],
)
def test_beside_a_person_a_late_knock_must_not_lose_when_played_out(own, turns, people, knocks):
    view = position(rules("four", closer_penalty="highest"), own, "? ? (5H) (4H)", turns=turns)
    evaluator = Evaluator(view, people=people)
    liked = [each._replace(worth=9999) if each.move == KNOCK else each for each in search(view, evaluator)]
    assert (late_knocks.checked(evaluator, best_first(liked))[0].move == KNOCK) == knocks
