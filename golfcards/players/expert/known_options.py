"""Which options the fast scorer understands. Under any other, the real scorer does the work."""

from golfcards.rules.cards import RANKS
from golfcards.rules.catalogue import changes
from golfcards.rules.rules import Rules

LAYOUT_SCORE = frozenset(
    {
        *(f"values.{rank}" for rank in RANKS),
        *("queen_of_spades", "red_kings", "one_eyed_jacks"),
        *("match", "diagonals", "wild_jacks", "wild_rank", "twos_pair", "kings_pair", "joker_pair"),
        *("block", "double_column", "three_columns", "four_columns", "four_jacks"),
        *("three_of_a_kind", "four_of_a_kind", "keep_in_bonus", "magic_score"),
    }
)
HOLE_SCORE = frozenset(
    {
        *("closer_penalty", "closer_penalty_points", "closer_reward", "closer_reward_points"),
        *("closer_wins_ties", "closer_bonus", "lowest_bonus", "tie_penalty"),
    }
)
NO_PART_IN_A_SCORE = frozenset(
    {
        *("packs", "jokers", "opening", "opening_cards", "opening_pattern", "opening_at_turn", "rearrange"),
        *("review_opening", "swap_face", "lock", "knock", "knock_after_turn", "knock_ends_hole"),
        *("flip_turn", "pass_turn", "flip_after_discard", "reveal_all", "reveal_limit", "jack_skips"),
        *("must_swap", "reveal_before_last_turn", "ending", "stock_out"),
        *("pot", "holes", "target", "tie_break"),
        "paid_peek",  # the search charges for each look by itself
    }
)
# A new option that changes a score can go here, and the players will obey it, only more slowly.
LEFT_TO_THE_REAL_SCORER: frozenset[str] = frozenset()

# A new word for one of these is not understood either.
_KNOWN_WORDS = {
    "match": ("none", "column", "adjacent", "any", "line"),
    "closer_penalty": ("none", "add", "double", "double_plus_five", "highest"),
    "closer_reward": ("none", "zero", "add", "minus_players"),
}


def is_understood(rules: Rules) -> bool:
    known = LAYOUT_SCORE | HOLE_SCORE | NO_PART_IN_A_SCORE
    return known.issuperset(changes(rules)) and all(
        rules.get(key) in words for key, words in _KNOWN_WORDS.items()
    )
