"""Every level uses each house rule."""

import pytest

from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.expert.move_values import value_moves
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import play_hole
from tests.players.positions import position
from tests.playing import dealt, rules

UNSEEN = "? ? ? ? ? ?"
# Against LOW, play-outs find that staying in with a high layout is 12 points better than going out.
LOW, HIGH = "9S ? ? / 9H ? ?", "QC JC 10C / 8C ? ?"


def usual(level, view):
    """The move that it makes most often, as the weaker levels have lapses."""
    moves = [str(choose(level, view, seed)) for seed in range(1 if level == "expert" else 7)]
    return max(moves, key=moves.count)


def ever(level, view, move):
    return any(str(choose(level, view, seed)) == move for seed in range(6 if level == "beginner" else 1))


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_it_spares_its_last_card_when_behind_and_turns_it_up_when_ahead(self, level):
        chosen = rules(flip_after_discard="optional_last")
        assert usual(level, position(chosen, "QS 4S 7S / 6H 7D ?", LOW, phase=Phase.FLIPPING)) == "pass"
        assert usual(level, position(chosen, "5S KS AS / 5H KH ?", HIGH, phase=Phase.FLIPPING)) == "flip 6"

    def test_it_knocks_after_its_turn_only_with_low_cards(self, level):
        chosen, other = rules("four", knock_after_turn=True), "? ? (5H) (6H)"
        assert usual(level, position(chosen, "(AS) (2S) (KH) (KS)", other, phase=Phase.KNOCKING)) == "knock"
        assert usual(level, position(chosen, "(QS) (9S) (8H) (7S)", other, phase=Phase.KNOCKING)) == "pass"

    def test_it_takes_a_wild_card(self, level):
        view = position(rules(wild_rank="9"), "QS 3S 4S / ? ? ?", UNSEEN, top="9D")
        assert ever(level, view, "take")
        assert usual(level, view._replace(rules=rules())) == "draw"

    def test_it_makes_a_set(self, level):
        view = position(rules(three_of_a_kind=-10), "8S 8H 4S / AS KS ?", UNSEEN, top="8D")
        assert ever(level, view, "take")
        view = position(rules("four", three_of_a_kind=-10), "(8S) (8H) (4S) (KS)", "? ? ? ?", drew="8D")
        assert ever(level, view, "swap 3") or ever(level, view, "swap 4")
        assert usual(level, view._replace(rules=rules("four"))) == "discard"

    def test_it_makes_the_magic_score_and_keeps_it(self, level):
        chosen = rules("four", magic_score=21, opening="hand")
        view = position(chosen, "(5S) (5H) (4S) (3S)", "? ? ? ?", drew="8D")
        assert usual(level, view) == "swap 3"
        assert usual(level, position(chosen, "(5S) (5H) (8S) (3S)", "? ? ? ?", drew="KD")) == "discard"

    def test_it_goes_for_a_bonus_of_columns(self, level):
        view = position(rules(four_jacks=-30), "JS JH 4S / JD KS ?", HIGH.replace("JC", "9C"), drew="JC")
        assert ever(level, view, "swap 5")


def test_a_bonus_for_closing_makes_a_knock_worth_more():
    def knock_over_draw(chosen):
        view = position(chosen, "(AS) (2S) (3S) (8S)", "? ? (5H) (6H)", turns=0)
        worth = {str(each.move): each.worth for each in value_moves(view).moves}
        return worth["knock"] - worth["draw"]

    assert knock_over_draw(rules("four", closer_bonus=-15)) > knock_over_draw(rules("four")) + 1


def test_for_a_bonus_for_being_lowest_it_prefers_a_sure_win_to_a_lower_mean():
    view = position(rules("four"), "(AS) (2S) (3S) ?", "AH 3H 4H 6H", drew="7D", closer=1)
    assert usual("expert", view) == "discard"
    assert usual("expert", view._replace(rules=rules("four", lowest_bonus=-15))) == "swap 4"


def test_it_avoids_a_tie_that_would_cost_it_against_the_third_player():
    layouts = "5S KS AS / 5H KH (4C)", "4S 3S AC / 4H 3H 3C", "QC JC 10C / 8C 7C 6C"
    view = position(rules(ending="last_round"), *layouts, drew="3D", closer=1)
    assert usual("expert", view) == "swap 6"
    assert usual("expert", view._replace(rules=view.rules.set("tie_penalty", 10))) != "swap 6"


def test_it_will_not_freeze_a_column_on_a_middling_card():
    def filling_over_discarding(lock):
        view = position(rules(lock=lock), "9S ? AS / ? ? ?", "? ? 4C / ? ? 6D", drew="6C", turns=1)
        worth = {str(each.move): each.worth for each in value_moves(view).moves}
        return worth["swap 4"] - worth["discard"]

    assert filling_over_discarding("full_column") < filling_over_discarding("none") - 2


def test_the_plan_for_a_turn_names_a_pass():
    def then(view, move):
        return str(next(each.then for each in value_moves(view).moves if str(each.move) == move))

    optional = rules(flip_after_discard="optional")
    assert then(position(optional, "QS 4S 7S / 6H 7D ?", LOW, drew="JD"), "discard") == "pass"
    assert then(position(optional, "5S KS AS / 5H KH ?", HIGH, drew="JD"), "discard") == "flip 6"
    after, other = rules("four", knock_after_turn=True), "? ? (5H) (6H)"
    assert then(position(after, "(QS) (AS) (KH) (KS)", other, drew="AD"), "swap 1") == "knock"
    assert then(position(after, "(QS) (9S) (8H) (JS)", other, drew="AD"), "swap 1") == "pass"


@pytest.mark.parametrize("level", [*LEVELS, "yardstick"])
def test_a_card_that_must_be_kept_goes_where_it_does_least_harm(level):
    view = position(rules(must_swap=True), "KS 9S 2S / AS 3H (2H)", "? ? ? ? ? ?", drew="JD")
    assert str(choose(level, view, 1)) == "swap 2"


@pytest.mark.parametrize("level", [*LEVELS, "yardstick"])
@pytest.mark.parametrize("lock", ["none", "face_up"])
def test_a_last_turn_is_played_with_every_card_turned_up(level, lock):
    chosen = rules(
        reveal_before_last_turn=True, ending="last_round", must_swap=True, reveal_all=True, lock=lock
    )
    assert play_hole(chosen, (level,) * 3, 1).results


def test_rearranging_ends_where_a_place_that_was_seen_moves_with_its_card():
    options = {"jokers": 11, "values": {"J": -11}, "queen_of_spades": 45, "red_kings": 4, "rearrange": True}
    options |= {"lock": "unseen_once", "reveal_all": True, "four_of_a_kind": -21, "pot": 89}
    match = dealt(rules("nine", **options, closer_reward="zero", closer_reward_points=5), 2, 93721)
    while match.hole.phase in (Phase.OPENING, Phase.REARRANGING) and len(match.hole.entries) < 20:
        match, _ = advance(match, choose("expert", view_of(match, match.turn), 1), 1)
    assert match.hole.phase is Phase.CHOOSING
