"""The fast scorer against the real one."""

import random

import numpy as np
import pytest

from golfcards.players.expert import fast_scorer
from golfcards.players.expert.card_kinds import Kinds
from golfcards.players.expert.evaluation import twin_error
from golfcards.rules.scoring import score_layout
from tests.playing import random_rules


def matchy_layouts(rng, kinds):
    """From a few ranks only, so that matches and bonuses are common."""
    deck, made = kinds.rules.deck(2), []
    for _ in range(25):
        ranks = {rng.choice(["J", "Q", "2", "joker"]), rng.choice(deck).rank, rng.choice(deck).rank}
        pool = [card for card in deck if card.rank in ranks]
        made.append([None if rng.random() < 0.1 else rng.choice(pool) for _ in range(kinds.rules.grid.size)])
    return made, np.array([[kinds.of[card] for card in layout] for layout in made]).T


def test_totals_are_the_real_ones_once_corrected():
    corrected = 0
    for seed in range(120):
        rng = random.Random(seed)
        kinds = Kinds(random_rules(rng, 2, 0.5), 2)
        made, cards = matchy_layouts(rng, kinds)
        error = twin_error(kinds, cards)
        corrected += bool(np.abs(error).max() > 0.01)
        real = [score_layout(kinds.rules, layout).total for layout in made]
        assert (fast_scorer.score(kinds, cards).total - error) * kinds.unit == pytest.approx(real, abs=0.01)
    assert corrected


def test_what_a_card_adds_is_what_the_real_scorer_says():
    checked = set()
    for seed in range(200):
        rng = random.Random(seed)
        kinds = Kinds(rules := random_rules(rng, 2, 0.4), 2)
        if not fast_scorer.is_exact(kinds) or rules.wild_jacks or rules.match == "any":
            continue  # there it only informs the network, and is not relied on
        made, cards = matchy_layouts(rng, kinds)
        adds = fast_scorer.score(kinds, cards).adds * kinds.unit
        for index, layout in enumerate(made):
            at, card = (
                rng.randrange(len(layout)),
                rng.choice([each for each in layout if each] or kinds.cards),
            )
            with_it, without = (
                score_layout(rules, [*layout[:at], new, *layout[at + 1 :]]) for new in (card, None)
            )
            assert adds[at, kinds.of[card], index] == pytest.approx(with_it.total - without.total, abs=0.01)
        checked.add(rules.match)
    assert checked == {"none", "column", "line"}
