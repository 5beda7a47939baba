"""The frozen value that says how a table plays. Its defaults are those of the six-card game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from golfcards.rules.cards import JOKER, PACK, QUEEN_OF_SPADES, RANKS, Card
from golfcards.rules.games import GRIDS, Grid, usual_packs

Value = bool | int | str | None
PairRule = Literal["zero", "keep"] | int
FlipRule = Literal["never", "unless_last", "always", "optional", "optional_last", "endgame"]

PAIR_KEYS = {"2": "twos_pair", "K": "kings_pair", "joker": "joker_pair"}


@dataclass(frozen=True)
class Rules:
    game: str = "six"
    packs: Literal["auto"] | int = "auto"
    jokers: int = 0
    values: tuple[int, ...] = (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2)  # in the order of RANKS
    queen_of_spades: int | None = None
    red_kings: int | None = None
    one_eyed_jacks: int | None = None
    opening: Literal["peek_near", "peek_any", "flip", "hand"] = "flip"
    opening_cards: int = 2
    opening_pattern: Literal["any", "column", "apart", "rows", "near"] = "any"
    opening_at_turn: bool = False
    rearrange: bool = False
    review_opening: bool = False
    paid_peek: int = 0
    swap_face: Literal["down", "up", "same"] = "up"
    lock: Literal["none", "unseen_once", "face_up", "full_column", "matched_column"] = "none"
    knock: bool = False
    knock_after_turn: bool = False
    knock_ends_hole: bool = False
    flip_turn: bool = False
    pass_turn: bool = False
    must_swap: bool = False
    flip_after_discard: FlipRule = "never"
    reveal_all: bool = False
    reveal_limit: int | None = None
    jack_skips: bool = False
    ending: Literal["first_out", "last_round", "all_out"] = "first_out"
    reveal_before_last_turn: bool = False
    stock_out: Literal["reshuffle", "end"] = "reshuffle"
    match: Literal["none", "column", "adjacent", "any", "line"] = "column"
    diagonals: bool = True
    wild_jacks: bool = False
    wild_rank: str | None = None
    twos_pair: PairRule = "zero"
    kings_pair: PairRule = "zero"
    joker_pair: PairRule = "zero"
    double_column: int | None = None
    block: int | None = None
    three_of_a_kind: int | None = None
    four_of_a_kind: int | None = None
    three_columns: int | None = None
    four_columns: int | None = None
    four_jacks: int | None = None
    keep_in_bonus: bool = False
    magic_score: int | None = None
    closer_penalty: Literal["none", "add", "double", "double_plus_five", "highest"] = "none"
    closer_penalty_points: int = 10
    closer_reward: Literal["none", "zero", "add", "minus_players"] = "none"
    closer_reward_points: int = -10
    closer_wins_ties: bool = True
    closer_bonus: int = 0
    lowest_bonus: int = 0
    tie_penalty: int = 0
    pot: int = 0
    holes: int = 9
    target: int | None = None
    tie_break: Literal["share", "extra_holes"] = "share"

    @classmethod
    def standard(cls, game: str) -> Self:
        if game == "four":
            return cls(
                game=game,
                values=(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -5),
                opening="peek_near",
                swap_face="down",
                knock=True,
                match="none",
            )
        return cls(game=game, match="line" if game == "nine" else "column")

    @cached_property
    def grid(self) -> Grid:
        return GRIDS[self.game]

    @cached_property
    def rank_points(self) -> dict[str, int]:
        return dict(zip(RANKS, self.values, strict=True))

    @property
    def opens_by_peeking(self) -> bool:
        return self.opening in ("peek_near", "peek_any")

    @property
    def can_have_closer(self) -> bool:
        return self.knock or self.ending != "all_out"

    @property
    def matches_in_threes(self) -> bool:
        return self.match == "line" or (self.match == "column" and self.grid.rows == 3)

    @cached_property
    def own_points(self) -> dict[Card, int]:
        """The cards that have points of their own, whatever the rest of their rank counts."""
        special = (
            (self.queen_of_spades, [QUEEN_OF_SPADES]),
            (self.red_kings, [card for card in PACK if card.red_king]),
            (self.one_eyed_jacks, [card for card in PACK if card.one_eyed]),
        )
        return {card: points for points, cards in special if points is not None for card in cards}

    @cached_property
    def card_points(self) -> dict[Card, int]:
        return {card: self.rank_points[card.rank] for card in (*PACK, JOKER)} | self.own_points

    @cached_property
    def wild_cards(self) -> frozenset[Card]:
        return frozenset(
            card
            for card in (*PACK, JOKER)
            if card.rank == self.wild_rank or (self.wild_jacks and card.one_eyed)
        )

    @cached_property
    def _pair_rules(self) -> dict[str, PairRule]:
        return {rank: getattr(self, key) for rank, key in PAIR_KEYS.items()}

    def points(self, card: Card) -> int:
        """What a card counts when it is not matched."""
        return self.card_points[card]

    def is_wild(self, card: Card) -> bool:
        return card in self.wild_cards

    def pair_rule(self, rank: str) -> PairRule:
        return self._pair_rules.get(rank, "zero")

    def pack_count(self, players: int) -> int:
        return usual_packs(self.game, players) if self.packs == "auto" else self.packs

    def deck(self, players: int) -> tuple[Card, ...]:
        """Every card in play, unshuffled. Numbered deals depend on this order."""
        return PACK * self.pack_count(players) + (JOKER,) * self.jokers

    def get(self, key: str) -> Value:
        """One option by its catalogue key, such as "knock" or "values.Q"."""
        name, _, rank = key.partition(".")
        value: Value = self.rank_points[rank] if rank else getattr(self, name)
        return value

    def set(self, key: str, value: Value) -> Self:
        return self.with_options({key: value})

    def with_options(self, options: Mapping[str, Value]) -> Self:
        """A copy with these options changed. Nothing is checked: see `serialise` and `conflicts`."""
        fields: dict[str, Any] = {key: value for key, value in options.items() if "." not in key}
        values = tuple(options.get(f"values.{rank}", points) for rank, points in self.rank_points.items())
        fields["values"] = values
        return replace(self, **fields)
