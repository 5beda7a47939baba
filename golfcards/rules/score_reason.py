"""One term of a score. Every score is a list of these, and is their sum."""

from typing import Literal, NamedTuple, get_args

from golfcards.rules.games import Places

BonusKind = Literal[
    "block",
    "double_column",
    "three_columns",
    "four_columns",
    "four_jacks",
    "three_of_a_kind",
    "four_of_a_kind",
]
_BONUS_KINDS = frozenset(get_args(BonusKind))


class ScoreReason(NamedTuple):
    # "card", "pair", "line", "closer_succeeded", "closer_failed", "peeks", "written", or an option's key
    kind: str
    places: Places  # empty unless it is about particular cards
    points: int

    @property
    def is_bonus(self) -> bool:
        """Whether these cards make a bonus, rather than an ordinary match."""
        return self.kind in _BONUS_KINDS


Group = ScoreReason  # a match or a bonus: cards that score together in place of their own values
