"""Last turns, against a plain count over the unseen cards with the real scorer."""

import random
from collections import Counter
from functools import cache

import pytest

from golfcards.engine.moves import DRAW, TAKE, Verb
from golfcards.players.choose import choose
from golfcards.players.expert.move_values import value_moves
from golfcards.rules.conflicts import conflicts
from golfcards.rules.scoring import score_layout
from golfcards.rules.settling import hole_scores
from tests.players.positions import case, position
from tests.playing import random_rules, rules


def counted(view, measure):
    """What each move is worth by `measure(scores)`. The others' cards all show, and they play no more."""
    chosen, own = view.rules, view.known(view.seat)
    totals = [score_layout(chosen, view.known(seat)).total for seat in range(view.players)]
    alike = {}
    unseen = Counter(
        alike.setdefault((card.rank, chosen.points(card), chosen.is_wild(card)), card)
        for card in view.unseen().elements()
    )

    @cache
    def outcome(cards):
        totals[view.seat] = score_layout(chosen, cards).total
        return measure(hole_scores(chosen, totals, view.closer))

    def average(left, value):
        return sum(n * value(card, left - Counter([card])) for card, n in left.items()) / left.total()

    def laid(cards, left, at=None, card=None):
        cards = cards if at is None else (*cards[:at], card, *cards[at + 1 :])
        if None not in cards:
            return outcome(cards)
        return average(left, lambda hidden, rest: laid(cards, rest, cards.index(None), hidden))

    places = [at for at, place in enumerate(view.layouts[view.seat]) if not place.locked]
    uses = places if chosen.must_swap else (None, *places)  # of a drawn card; None is to discard it
    values = {}
    for move in view.legal:
        if move == DRAW:
            values[move] = average(unseen, lambda card, left: max(laid(own, left, at, card) for at in uses))
        elif move == TAKE:
            values[move] = max(laid(own, unseen, at, view.discards[-1]) for at in places)
        elif move.verb is not Verb.PEEK:
            values[move] = laid(own, unseen, *((move.place, view.held) if move.verb is Verb.SWAP else ()))
    return values


def last_turn(rng, hidden):
    while conflicts(
        chosen := random_rules(rng, 2, 0.3).with_options({"ending": "last_round", "holes": 9}), 2
    ):
        pass
    size, deck = chosen.grid.size, chosen.deck(2)
    crowd = sorted(rng.sample(deck, 2 * size + 2), key=lambda card: card.rank * (rng.random() < 0.5))
    own, other, (top, drew) = (list(map(str, cards)) for cards in (crowd[:size], crowd[size:-2], crowd[-2:]))
    for at in rng.sample(range(size), hidden):
        own[at] = "?"
    drew = drew if rng.random() < 0.5 else None
    chosen = chosen.with_options({"target": None, "opening_at_turn": False})
    return position(chosen, " ".join(own), " ".join(other), top=top, drew=drew, closer=1, out=frozenset({1}))


@pytest.mark.parametrize(
    "seed", [*range(30), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(30, 130))]
)
def test_a_last_turn_is_counted_under_any_rules(seed, monkeypatch):
    view = last_turn(random.Random(seed), 1)
    exact = counted(view, lambda scores: scores[1] - scores[0])

    def values():
        return {each.move: each.worth for each in value_moves(view).moves if each.move in exact}

    # To save time, only so many of the layouts that are hardest to score go to the real scorer.
    assert values() == pytest.approx(exact, abs=0.1)
    monkeypatch.setattr("golfcards.players.expert.showdown._CHECKED_CARDS", 10**9)
    assert values() == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize(
    ("chosen", "own", "other"),
    [
        (rules(closer_penalty="double"), "? 7S ? / 9H ? 9D", "4S 7H 5C / 2S 7D 3S"),
        (rules("four", match="any", lowest_bonus=-5), "? ? (7S) (3D)", "4S 4H 5C 2S"),
        (rules(), "? ? 7S / ? 8S 3D", "4S 7H 5C / 2S 7D 3S"),
    ],
)
def test_several_hidden_cards_are_counted_together(chosen, own, other):
    view = position(chosen, own, other, drew="7C", closer=1, knocked=True)
    exact = counted(view, lambda scores: scores[1] - scores[0])
    assert {each.move: each.worth for each in value_moves(view).moves} == pytest.approx(exact, abs=0.01)


def test_too_many_hidden_cards_to_count_are_sampled_closely():
    view = position(rules("eight", match="none"), "? ? ? ? / ? ? ? 9S", "4S 7H 5C 2S / 7D 3S AS AH", closer=1)
    mean = sum(map(view.rules.points, view.unseen().elements())) / view.unseen().total()
    take = next(each for each in value_moves(view).moves if each.move == TAKE)
    assert take.score == pytest.approx(7 * mean + 10, abs=0.1)


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("queen-for-an-eight", {"discard", "swap 9"}),
        ("nine-last-turn", {"discard"}),
        ("match-last-turn", {"draw"}),
        ("two-on-the-pile", {"take"}),
        ("pot-last-hole", {"discard", "swap 1", "swap 2", "swap 3", "swap 4", "swap 6"}),
    ],
)
def test_the_expert_and_the_coach_get_the_cases_right(name, right):
    assert str(choose("expert", case(name), 0)) in right
    assert str(value_moves(case(name)).moves[0].move) in right


@pytest.mark.parametrize("seed", range(15))
def test_the_last_turn_of_a_match_is_played_for_the_best_chance(seed):
    view = last_turn(rng := random.Random(seed), 1)
    gap = round(max(counted(view, lambda scores: scores[1] - scores[0]).values())) + rng.randint(-2, 2)
    view = view._replace(hole_number=9, totals=(gap, 0))
    chances = counted(view, lambda s: (s[0] + gap < s[1]) + (s[0] + gap == s[1]) / 2)
    move = choose("expert", view._replace(legal=tuple(chances)), 0)
    assert chances[move] == pytest.approx(max(chances.values()), abs=0.005)


@pytest.mark.parametrize("pot", [2, 40, 200])
@pytest.mark.parametrize("ending", ["first_out", "last_round"])
@pytest.mark.parametrize("turns", [4, 18])
def test_neither_chips_nor_impatience_lead_it_into_certain_defeat(pot, ending, turns):
    layouts = "5S KS AS / 5H KH ?", "4S 3S 4C / 4H 6H ?"
    view = position(rules(pot=pot // 2, ending=ending), *layouts, drew="3D", totals=(90, 50), turns=turns)
    assert str(choose("expert", view._replace(pot=pot), 0)) == "swap 6"
    assert str(choose("expert", view._replace(pot=pot, hole_number=9), 0)) != "swap 6"


def test_it_does_not_pass_the_target_in_second_place():
    view = position(rules(target=50), "5S KS AS / 5H KH ?", "4S 3S 4C / 4H 6H ?", drew="3D", hole=5)
    assert str(choose("expert", view._replace(totals=(49, 48)), 0)) == "swap 6"
    assert str(choose("expert", view._replace(totals=(49, 10)), 0)) != "swap 6"


def test_the_coach_sees_neither_chips_nor_impatience():
    view = position(rules("four", pot=20), "(AS) (2S) (3S) (8S)", "? ? (5H) (6H)", turns=3)
    assert value_moves(view._replace(pot=40)) == value_moves(view._replace(pot=0))
    view = position(rules("four", closer_penalty="add"), "(AS) (9S) (QS) (8S)", "? ? (5H) (6H)", turns=23)
    assert str(choose("expert", view, 0)) == "knock"
    assert value_moves(view).moves[0].move == DRAW


@pytest.mark.parametrize("hole", [1, 9])
@pytest.mark.parametrize(
    ("game", "points", "layout"), [("four", 5, "? ? (5S) (9S)"), ("six", 0, "? 5S 6S ? ? 7S")]
)
def test_where_all_cards_count_alike_all_moves_are_worth_the_same(game, points, layout, hole):
    chosen = rules(game, values=dict.fromkeys(rules().rank_points, points))
    for drew in (None, "4D"):
        view = position(
            chosen, layout, layout.replace("S", "H"), "? " * chosen.grid.size, drew=drew, hole=hole
        )
        worths = [each.worth for each in value_moves(view).moves]
        assert max(worths) - min(worths) < 0.06


def test_on_the_last_turn_it_does_not_feed_a_player_who_has_one_left():
    def move(closer):
        layouts = "JS QS 3S / 4H 5H ?", "JH 3C 4C / ? ? ?", "AS AH KS / KH 2S 3H"
        view = position(
            rules(ending="last_round"), *layouts, drew="KD", top="9D", pile="JD JC", closer=closer
        )
        return {str(each.move): each.worth for each in value_moves(view).moves}

    assert move(2)["swap 1"] < move(2)["swap 2"] - 3
    assert move(1)["swap 1"] == pytest.approx(move(1)["swap 2"], abs=0.01)
