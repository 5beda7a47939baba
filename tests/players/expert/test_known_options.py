"""Under an option that the players have never heard of, they are slow or cautious, and never wrong."""

from dataclasses import dataclass

import pytest

from golfcards.engine.moves import Move, Verb
from golfcards.players.choose import choose
from golfcards.players.expert import fast_scorer, known_options
from golfcards.players.expert.move_values import value_moves
from golfcards.players.levels import LEVELS
from golfcards.players.weaker_levels import WEAKNESSES
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.scoring import score_layout
from golfcards.rules.settling import hole_scores
from tests.players.positions import position


@dataclass(frozen=True)
class NewRules(Rules):
    """Exactly 21 scores 0, and a closer scores 40 more."""


@pytest.fixture(autouse=True)
def new_option(monkeypatch):
    def new_layout_score(rules, cards):
        score = score_layout(rules, cards)
        if isinstance(rules, NewRules) and None not in cards and score.total == 21:
            return score._replace(adjustments=(ScoreReason("magic_score", (), -21),))
        return score

    def new_hole_scores(rules, totals, closer):
        if not isinstance(rules, NewRules):
            return hole_scores(rules, totals, closer)
        return [int(total) + 40 * (seat == closer) for seat, total in enumerate(totals)]

    monkeypatch.setattr(known_options, "changes", lambda it: {"new": True} if type(it) is NewRules else {})
    monkeypatch.setattr(fast_scorer, "score_layout", new_layout_score)
    monkeypatch.setattr(fast_scorer, "hole_scores", new_hole_scores)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_keeps_a_score_that_only_the_real_scorer_knows(level, monkeypatch):
    # A Beginner who forgot a face-down card could not know its total.
    monkeypatch.setitem(WEAKNESSES, "beginner", WEAKNESSES["beginner"]._replace(forgetting=0))
    layouts = "(9S) 3S 5S / AS KS (3H)", "? ? ? ? ? ?"
    assert str(choose(level, position(Rules(), *layouts, drew="KD"), 1)).startswith("swap")
    assert str(choose(level, position(NewRules(), *layouts, drew="KD"), 1)) in ("discard", "swap 5")


def test_a_new_way_of_settling_is_obeyed():
    layouts = "5S KS AS / 5H KH ?", "9S 8S 7S / ? ? ?"
    assert str(choose("expert", position(Rules(), *layouts, drew="4D"), 1)) == "swap 6"
    assert str(choose("expert", position(NewRules(), *layouts, drew="4D"), 1)) != "swap 6"


def test_a_new_word_is_not_understood():
    assert known_options.is_understood(Rules())
    assert not known_options.is_understood(Rules().set("closer_penalty", "triple"))


def test_a_legal_move_that_the_search_does_not_know_is_listed_last():
    view = position(Rules(), "QS 3S 4S / ? ? ?", "? ? ? ? ? ?")
    moves = value_moves(view._replace(legal=(Move(Verb.REVEAL), *view.legal))).moves
    assert [str(each.move) for each in moves] == ["take", "draw", "reveal"]
