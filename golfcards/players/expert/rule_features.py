"""The network's inputs that depend on the rules alone. Points are in units."""

import numpy as np

from golfcards.players.expert.card_kinds import Kinds


def of(kinds: Kinds) -> tuple[float, ...]:
    return (*_broadly(kinds), *_in_detail(kinds))


def fixed_reward(kinds: Kinds) -> float:
    rules = kinds.rules
    return {"add": rules.closer_reward_points, "minus_players": -kinds.players}.get(
        rules.closer_reward, 0
    ) / kinds.unit


def fixed_penalty(kinds: Kinds) -> float:
    rules = kinds.rules
    return {"add": rules.closer_penalty_points, "double_plus_five": 5}.get(
        rules.closer_penalty, 0
    ) / kinds.unit


def _broadly(kinds: Kinds) -> tuple[float, ...]:
    """Options that play much alike share an input, so that what is learned under one serves the others."""
    rules = kinds.rules
    flip = {"optional": "unless_last", "optional_last": "unless_last"}.get(
        rules.flip_after_discard, rules.flip_after_discard
    )
    bonus = rules.closer_bonus / kinds.unit
    return (
        *(rules.knock, rules.swap_face == "up", rules.flip_turn, rules.reveal_all, rules.jack_skips),
        *(flip == "unless_last", flip == "always"),
        *(rules.ending == ending for ending in ("last_round", "all_out")),
        *(rules.lock in ("unseen_once", "full_column"), rules.lock == "face_up"),
        *(rules.match == match for match in ("column", "adjacent", "any", "line")),
        bool(kinds.wild.any()),
        *((points or 0) / kinds.unit / 3 for points in (rules.block, rules.double_column)),
        float(kinds.pair_points.min()) / 3,
        *(
            (fixed_reward(kinds) + bonus) / 2,
            (fixed_penalty(kinds) + bonus) / 2,
            rules.closer_reward == "zero",
        ),
        *(rules.closer_penalty in ("double", "double_plus_five"), rules.closer_penalty == "highest"),
        *(
            1 - 1 / (kinds.players - 1),
            (kinds.players - 2) / 6,
            rules.grid.size / 5 - 1,
            rules.grid.rows == 3,
        ),
        *(3 * (kinds.mean - 0.8), 3 * (kinds.variance**0.5 - 0.55), float(kinds.points.min())),
    )


def _in_detail(kinds: Kinds) -> tuple[float, ...]:
    """What tells apart the options that `_broadly` shows alike, and those that it leaves out."""
    rules = kinds.rules
    return (
        *(rules.must_swap, rules.reveal_before_last_turn, fills_a_place_a_turn(kinds)),
        *(rules.knock_after_turn, rules.knock_ends_hole, rules.pass_turn, rules.swap_face == "same"),
        *(rules.flip_after_discard == word for word in ("optional", "optional_last", "endgame")),
        *(rules.lock == word for word in ("full_column", "matched_column")),
        *(
            float(kinds.counts @ kinds.wild[:-1] / kinds.counts.sum()) * 10,
            rules.match == "line" and not rules.diagonals,
        ),
        *((points or 0) / kinds.unit / 2 for points in (rules.three_of_a_kind, rules.four_of_a_kind)),
        *(
            rules.three_of_a_kind is not None,
            rules.tie_penalty / kinds.unit / 2,
            rules.lowest_bonus / kinds.unit / 2,
        ),
        15 * float(np.minimum(kinds.points[:-1], 0) @ kinds.counts / kinds.counts.sum()),  # the cards below 0
    )


def fills_a_place_a_turn(kinds: Kinds) -> bool:
    rules = kinds.rules
    return rules.lock == "face_up" and (rules.flip_after_discard == "always" or rules.must_swap)


def plays_on(kinds: Kinds) -> bool:
    """Whether everyone may take as many turns as they like."""
    return kinds.rules.ending == "all_out" and not kinds.rules.knock and not fills_a_place_a_turn(kinds)
