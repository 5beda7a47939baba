import pickle
import random
import subprocess
import sys

import pytest

from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DRAW, KNOCK, TAKE, Verb
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.hints import hint
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.search import search
from golfcards.players.levels import LEVEL_NAMES, LEVELS
from golfcards.players.simulation.simulate import Plan, simulate
from tests.players.positions import absurdity, position
from tests.playing import dealt, random_rules, rules

FOUR, SIX = rules("four"), rules("six")
UNSEEN = "? ? ? ? ? ?"


def expert(view):
    return str(choose("expert", view, 0))


def with_unseen_cards_shuffled(match, seat, rng):
    hole = match.hole

    def hidden(owner, slot):
        return not (slot.all_saw or (owner == seat and slot.owner_saw))

    cards = [slot.card for owner, layout in enumerate(hole.layouts) for slot in layout if hidden(owner, slot)]
    cards += hole.stock
    rng.shuffle(cards)
    layouts = tuple(
        tuple(slot._replace(card=cards.pop()) if hidden(owner, slot) else slot for slot in layout)
        for owner, layout in enumerate(hole.layouts)
    )
    return match._replace(holes=(hole._replace(layouts=layouts, stock=tuple(cards)),))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(4, 16))]
)
def test_moves_are_legal_repeatable_and_blind_to_unseen_cards_under_any_rules(seed):
    rng = random.Random(seed)
    players = rng.choice([2, 2, 3, 5, 12])
    match = dealt(random_rules(rng, players, 0.4), players, seed)
    for _ in range(70):
        if not match.in_play:
            break
        level = rng.choice(list(LEVEL_NAMES))
        move = choose(level, view_of(match, match.turn), seed)
        if rng.random() < 0.4:
            other = view_of(with_unseen_cards_shuffled(match, match.turn, rng), match.turn)
            assert choose(level, pickle.loads(pickle.dumps(other)), seed) == move
        match, _ = advance(match, move, seed)  # which refuses an illegal move


def test_the_yardstick_and_the_windows_imports_need_no_numpy():
    code = (
        "import sys, golfcards.players.coach.advice, golfcards.players.coach.grades;"
        "import golfcards.players.simulation.simulate as s;"
        "from golfcards.rules.rules import Rules; s.play_hole(Rules(), ['yardstick'] * 2, 1);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def at_a_glance(view):
    """The Beginner misses pairs and forgets cards on purpose, but sees what the cards on show count."""
    layouts = tuple(tuple(place._replace(known=place.shown) for place in layout) for layout in view.layouts)
    return view._replace(rules=view.rules.set("match", "none"), layouts=layouts)


@pytest.mark.parametrize("game", ["four", "six", "nine"])
@pytest.mark.parametrize("number", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(1, 5))])
def test_no_level_is_absurd(game, number):
    match = dealt(rules(game), 4, number)
    while match.in_play:
        view, level = view_of(match, match.turn), LEVELS[match.turn]
        move = choose(level, view, number)
        assert not absurdity(view, move) or (level == "beginner" and not absurdity(at_a_glance(view), move))
        match, _ = advance(match, move, number)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gets_the_obvious_right(level):
    for seed in range(5):
        assert choose(level, position(SIX, "QS 3S 4S / ? ? ?", UNSEEN, top="10D"), seed) == DRAW
        assert choose(level, position(SIX, "QS 3S 4S / ? ? ?", UNSEEN, top="2D"), seed) == TAKE
        if level != "beginner":  # who misses pairs on purpose
            assert choose(level, position(SIX, "QS 3S 4S / ? ? ?", UNSEEN, top="QD"), seed) == TAKE
        assert choose(level, position(SIX, "QS 3S 4S / AS 2H ?", UNSEEN, drew="KD"), seed).places == (0,)
        # A weak level may have forgotten which card is the queen, but it keeps the king.
        assert choose(level, position(FOUR, "(QS) (3S) (4S) (AS)", "? ? ? ?", drew="KD"), seed).places
        assert choose(level, position(FOUR, "(QS) (9S) ? ?", "? ? ? ?", turns=1), seed) != KNOCK


def test_the_expert_remembers_which_hidden_card_is_the_queen():
    assert expert(position(FOUR, "(QS) (3S) (4S) (AS)", "? ? ? ?", drew="KD")) == "swap 1"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_swaps_a_seven_for_a_jack(level):
    view = position(SIX, "? ? 6C / 7C 3H ?", "2S 4D ? / ? 5D ?", drew="JS", top="8H")
    assert not {choose(level, view, seed).places for seed in range(20)} & {(2,), (3,), (4,)}


@pytest.mark.parametrize(
    ("own", "other", "drew", "move"),
    [
        ("3S AC 7D / 3H 2C ?", "8D 4C ? / 8S ? ?", "QH", "discard"),
        ("10D 2C 2H / ? KH AD", "7H 2S JH / ? ? JD", "5D", "swap 1"),
    ],
)
def test_the_expert_does_not_gamble_plain_points_on_a_pair(own, other, drew, move):
    assert expert(position(SIX, own, other, drew=drew, top="9C")) == move


@pytest.mark.sweep
def test_the_expert_beats_the_yardstick_and_the_beginner():
    for other in ("yardstick", "beginner"):
        result = simulate(Plan(SIX, ("expert", other), 30, 1), workers=1).results()[0]
        assert result.margin > result.margin_ci95


def test_it_weighs_the_price_of_closing():
    layouts = "(AS) (2S) (3S) (KS)", "? ? (5H) (6H)"
    assert expert(position(FOUR, *layouts, turns=1)) == "knock"
    assert (
        expert(position(rules("four", closer_reward="add", closer_reward_points=10), *layouts, turns=1))
        == "draw"
    )


def test_a_pot_adds_to_a_knock_that_will_win_and_takes_from_one_that_will_lose():
    def worth_of_knocking(own, pot):
        view = position(rules("four", pot=pot // 2), own, "? ? (5H) (6H)", turns=1)._replace(pot=pot)
        return next(each.worth for each in search(view, Evaluator(view)) if each.move == KNOCK)

    low, high = "(AS) (2S) (3S) (KS)", "(QS) (JS) (9S) (8S)"
    assert worth_of_knocking(low, 40) > worth_of_knocking(low, 0) + 3
    assert worth_of_knocking(high, 40) < worth_of_knocking(high, 0) - 3


def test_it_goes_out_when_ahead_and_waits_when_behind():
    assert expert(position(SIX, "5S KS AS / 5H KH ?", "9S 8S 7S / ? ? ?", drew="4D")) == "swap 6"
    assert expert(position(SIX, "5S 4S 3S / 6H 7H ?", "9S 8S KS / 9H 8H ?", drew="7D")) != "swap 6"


def test_in_the_last_hole_it_plays_to_win_the_match():
    layouts = "5S KS AS / 5H KH ?", "4S 3S 4C / 4H 6H ?"
    assert expert(position(SIX, *layouts, drew="3D", totals=(70, 50))) == "swap 6"
    assert expert(position(SIX, *layouts, drew="3D", totals=(70, 50), hole=9)) != "swap 6"


def test_it_does_not_feed_the_next_player():
    own = "JS QS 3S / 4H 5H ?"
    assert expert(position(SIX, own, "JH 3C 4C / ? ? ?", drew="KD", top="9D")) == "swap 2"
    assert expert(position(SIX, own, "QH 3C 4C / ? ? ?", drew="KD", top="9D")) == "swap 1"


def test_it_counts_the_cards():
    own = "JS QS 3S / ? ? ?"
    assert expert(position(SIX, own, UNSEEN, drew="AD", pile="JH JD JC", top="9D")) == "swap 1"
    assert expert(position(SIX, own, UNSEEN, drew="AD", pile="QH QD QC", top="9D")) == "swap 2"


def test_it_takes_values_from_the_rules():
    view = position(rules("four", values={"K": 20, "9": -3}), "(KS) (3S) (4S) (10S)", "? ? ? ?", drew="9D")
    assert expert(view) == "swap 1"


def test_it_rearranges_a_pair_into_a_column():
    view = position(rules(rearrange=True), "9S 9H ? / ? ? ?", UNSEEN, phase=Phase.REARRANGING, turns=0)
    assert expert(view) in ("move 1 5", "move 2 4")
    view = position(rules(rearrange=True), "9S ? ? / 9H ? ?", UNSEEN, phase=Phase.REARRANGING, turns=0)
    assert expert(view) == "ready"


def test_it_pays_to_look_only_when_that_is_worth_it():
    def first_move(price):
        dear = rules("four", paid_peek=price, values={"J": 40, "Q": 40, "10": 40})
        view = position(dear, "? ? (AS) (KS)", "(2S) (3S) (4S) (5S)", top="AD", closer=1, knocked=True)
        return choose("expert", view, 0)

    assert first_move(1).verb is Verb.PEEK
    assert first_move(10).verb is not Verb.PEEK


def test_it_keeps_a_one_swap_place_for_a_better_card():
    view = position(rules("four", lock="unseen_once"), "? ? (AS) (KS)", "? ? (5H) (6H)", drew="5D", turns=0)
    locked, free = (
        {str(each.move): each.cost for each in hint(it).advice} for it in (view, view._replace(rules=FOUR))
    )
    assert locked["swap 1"] > free["swap 1"] + 0.5
    assert expert(view) == "discard"
