"""The fast scorer against the real one."""

import random
from dataclasses import fields
from itertools import permutations

import numpy as np
import pytest

from golfcards.players.expert import fast_scorer, known_options
from golfcards.players.expert.card_kinds import Kinds
from golfcards.rules.cards import parse_cards
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import score_layout
from golfcards.rules.settling import closer_succeeds, hole_scores
from tests.playing import random_rules, rules


def crowded_layouts(rng, kinds, count=25, ranks=None):
    """From a few ranks only, so that matches and bonuses are common."""
    deck, made = kinds.rules.deck(2), []
    for _ in range(count):
        few = ranks or {rng.choice(["J", "Q", "K", "2", "joker"]), *(c.rank for c in rng.sample(deck, 3))}
        pool = [card for card in deck if card.rank in few]
        made.append([None if rng.random() < 0.05 else rng.choice(pool) for _ in range(kinds.rules.grid.size)])
    return made, np.array([[kinds.of[card] for card in layout] for layout in made]).T


def real_totals(kinds, layouts):
    return np.array([score_layout(kinds.rules, layout).total for layout in layouts])


def test_every_option_is_classified_once():
    classes = (
        known_options.LAYOUT_SCORE,
        known_options.HOLE_SCORE,
        known_options.NO_PART_IN_A_SCORE,
        known_options.LEFT_TO_THE_REAL_SCORER,
    )
    assert sorted(key for keys in classes for key in keys) == sorted(OPTIONS), "see known_options.py"
    assert {key.partition(".")[0] for key in OPTIONS} == {field.name for field in fields(Rules)} - {"game"}


def test_options_said_to_have_no_part_in_a_score_have_none():
    for seed in range(40):
        rng = random.Random(seed)
        chosen = random_rules(rng, 2, 0.6)
        standard = Rules.standard(chosen.game)
        without = chosen.with_options({key: standard.get(key) for key in known_options.NO_PART_IN_A_SCORE})
        for layout in crowded_layouts(rng, Kinds(chosen, 2), 4)[0]:
            assert score_layout(chosen, layout) == score_layout(without, layout)
        totals = [rng.randint(18, 22) for _ in range(3)]
        assert hole_scores(chosen, totals, 0) == hole_scores(without, totals, 0)


def test_a_total_that_it_does_not_doubt_is_right_and_so_is_every_corrected_one():
    sure = corrected = 0
    for seed in range(150):
        rng = random.Random(seed)
        kinds = Kinds(random_rules(rng, 2, rng.choice([0.2, 0.5])), 2)
        made, cards = crowded_layouts(rng, kinds)
        real, (rough, doubtful) = real_totals(kinds, made), fast_scorer.first_fit(kinds, cards)
        assert rough[~doubtful] * kinds.unit == pytest.approx(real[~doubtful], abs=0.01)
        assert fast_scorer.score(kinds, cards).total * kinds.unit == pytest.approx(real, abs=0.01)
        assert fast_scorer.totals(kinds, cards[:, None], 25)[0] * kinds.unit == pytest.approx(real, abs=0.01)
        sure += (~doubtful).sum()
        corrected += (np.abs(rough * kinds.unit - real) > 0.01).sum()
    assert sure > 1000 and corrected > 20


@pytest.mark.parametrize(
    ("chosen", "ranks"),
    [
        (rules("six", block=-20), "7 8"),
        (rules("six", double_column=-10, three_columns=-30), "7 2"),
        (rules("nine", block=-25), "7 8"),
        (rules("eight", four_jacks=-20, double_column=-5), "J 4"),
        (rules("eight", four_columns=-40, twos_pair="keep", keep_in_bonus=True, double_column=-10), "2"),
        (rules("four", three_of_a_kind=-5, four_of_a_kind=-15), "7 8"),
        (rules("four", three_of_a_kind=-5, wild_jacks=True, match="column"), "7 J"),
        (rules("four", magic_score=21), "3 4 5 6 7"),
        (rules("six", wild_rank="2", twos_pair=-20), "2 9"),
    ],
)
def test_by_itself_it_finds_a_bonus_that_has_no_rival(chosen, ranks):
    """Nothing corrects what a card would add, so the bonuses must be right without the real scorer."""
    kinds = Kinds(chosen, 2)
    made, cards = crowded_layouts(random.Random(1), kinds, 150, ranks.split())
    real = real_totals(kinds, made)
    plain = real_totals(Kinds(Rules.standard(chosen.game), 2), made)
    right = np.abs(fast_scorer.first_fit(kinds, cards)[0] * kinds.unit - real) < 0.01
    assert (real != plain).sum() >= 8
    assert right[real != plain].mean() >= 0.9 and right[real == plain].all()


def test_what_a_card_adds_is_what_the_real_scorer_says():
    checked = set()
    for seed in range(200):
        rng = random.Random(seed)
        kinds = Kinds(chosen := random_rules(rng, 2, 0.25), 2)
        if chosen.match in ("adjacent", "any") or (kinds.wild.any() and kinds.lines):
            continue  # there it only informs the network
        made, cards = crowded_layouts(rng, kinds, 10)
        adds = fast_scorer.score(kinds, cards).adds * kinds.unit
        for index, layout in enumerate(made):
            at, card = rng.randrange(len(layout)), rng.choice([c for c in layout if c] or kinds.cards)
            both = [[*layout[:at], new, *layout[at + 1 :]] for new in (card, None)]
            if not fast_scorer.first_fit(kinds, np.array([[kinds.of[c] for c in b] for b in both]).T)[
                1
            ].any():
                with_it, without = real_totals(kinds, both)
                assert adds[at, kinds.of[card], index] == pytest.approx(with_it - without, abs=0.01)
                checked.add(chosen.match)
    assert checked == {"none", "column", "line"}


def test_with_too_many_doubtful_layouts_each_row_is_corrected_by_a_sample(monkeypatch):
    kinds = Kinds(rules("six", match="adjacent", wild_rank="J"), 2)
    made, cards = crowded_layouts(random.Random(2), kinds, 600, ["J", "3", "10", "7"])
    real, asked = real_totals(kinds, made), []
    monkeypatch.setattr(fast_scorer, "score_layout", lambda *words: asked.append(1) or score_layout(*words))
    rough = fast_scorer.first_fit(kinds, cards)[0] * kinds.unit
    corrected = fast_scorer.totals(kinds, cards[:, None], 150)[0] * kinds.unit
    assert len(asked) <= 150
    assert abs(corrected.mean() - real.mean()) < abs(rough.mean() - real.mean()) / 3


def test_many_holes_at_once_are_settled_as_each_is_alone():
    for seed in range(150):
        rng = random.Random(seed)
        players = rng.choice([2, 3, 5])
        kinds = Kinds(chosen := random_rules(rng, players, 0.6), players)
        totals = np.random.default_rng(seed).integers(-4, 6, (players, 20))
        closer = rng.choice([None, 0, players - 1])
        holes = totals.T.tolist()
        real = [hole_scores(chosen, each, closer) for each in holes]
        assert fast_scorer.settled(kinds, totals, closer).T.tolist() == real
        assert closer_succeeds(chosen, list(totals), 1).tolist() == [
            closer_succeeds(chosen, each, 1) for each in holes
        ]


@pytest.mark.parametrize("bonus", [None, -5])
def test_a_wild_card_cancels_the_highest_card_wherever_that_lies(bonus):
    table = rules("four", match="any", wild_rank="3", four_of_a_kind=bonus)
    kinds, (wild, king, ace, nine) = Kinds(table, 2), parse_cards("3C KC AS 9D")
    layouts = list(permutations((wild, king, ace, None)))
    scored = fast_scorer.score(kinds, np.array([[kinds.of[card] for card in each] for each in layouts]).T)
    for at, layout in enumerate(layouts):
        with_nine = scored.total[at] + scored.adds[layout.index(None), kinds.of[nine], at]
        assert with_nine * kinds.unit == pytest.approx(1, abs=1e-4)
