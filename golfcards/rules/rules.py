"""The frozen value that says how a table plays. Its defaults are those of the six-card game."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from golfcards.rules.cards import JOKER, PACK, QUEEN_OF_SPADES, RANKS, Card
from golfcards.rules.games import GRIDS, Grid, usual_packs

Value = bool | int | str | None
PairRule = Literal["zero", "keep"] | int


@dataclass(frozen=True)
class Rules:
    game: str = "six"
    packs: Literal["auto"] | int = "auto"
    jokers: int = 0
    values: tuple[int, ...] = (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2)  # in the order of RANKS
    queen_of_spades: int | None = None
    opening: Literal["peek_near", "peek_any", "flip", "hand"] = "flip"
    opening_cards: int = 2
    rearrange: bool = False
    review_opening: bool = False
    paid_peek: int = 0
    swap_face: Literal["down", "up"] = "up"
    lock: Literal["none", "unseen_once", "face_up"] = "none"
    knock: bool = False
    flip_turn: bool = False
    flip_after_discard: Literal["never", "unless_last", "always"] = "never"
    reveal_all: bool = False
    jack_skips: bool = False
    ending: Literal["first_out", "last_round", "all_out"] = "first_out"
    stock_out: Literal["reshuffle", "end"] = "reshuffle"
    match: Literal["none", "column", "adjacent", "any", "line"] = "column"
    wild_jacks: bool = False
    twos_pair: PairRule = "zero"
    joker_pair: PairRule = "zero"
    double_column: int | None = None
    block: int | None = None
    closer_penalty: Literal["none", "add", "double", "double_plus_five", "highest"] = "none"
    closer_penalty_points: int = 10
    closer_reward: Literal["none", "zero", "add", "minus_players"] = "none"
    closer_reward_points: int = -10
    closer_wins_ties: bool = True
    pot: int = 0
    holes: int = 9
    target: int | None = None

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

    def points(self, card: Card) -> int:
        """What a card counts when it is not matched."""
        if self.queen_of_spades is not None and card == QUEEN_OF_SPADES:
            return self.queen_of_spades
        return self.rank_points[card.rank]

    def is_wild(self, card: Card) -> bool:
        return self.wild_jacks and card.one_eyed

    def pair_rule(self, rank: str) -> PairRule:
        return self.twos_pair if rank == "2" else self.joker_pair if rank == "joker" else "zero"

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
        """A copy with one option changed. Nothing is checked: see `reading` and `conflicts`."""
        name, _, rank = key.partition(".")
        change = tuple((self.rank_points | {rank: value}).values()) if rank else value
        return replace(self, **{name: change})  # type: ignore[arg-type]
