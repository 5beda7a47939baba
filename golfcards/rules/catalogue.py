"""Every option, declared once. The dialog, the files, `--set` and the docs table all come from here."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from golfcards.rules.cards import RANKS
from golfcards.rules.rules import Rules, Value
from golfcards.text import QT_TR_NOOP

GROUPS = {
    "cards": QT_TR_NOOP("Cards"),
    "opening": QT_TR_NOOP("Opening"),
    "turn": QT_TR_NOOP("Turn"),
    "ending": QT_TR_NOOP("Ending"),
    "scoring": QT_TR_NOOP("Scoring"),
    "match": QT_TR_NOOP("Match"),
}


@dataclass(frozen=True)
class Option:
    """An option takes one of its `words`, or a whole number in its `span`. With neither it is yes or no."""

    key: str
    group: str
    label: str
    help: str
    words: Mapping[str | None, str] = field(default_factory=dict)
    span: tuple[int, int] | None = None

    @property
    def is_flag(self) -> bool:
        return not self.words and self.span is None

    def allows(self, value: object) -> bool:
        if isinstance(value, bool):
            return self.is_flag
        if isinstance(value, int):
            return self.span is not None and self.span[0] <= value <= self.span[1]
        return (value is None or isinstance(value, str)) and value in self.words


_RANK_LABELS = {
    "A": QT_TR_NOOP("Ace"),
    "J": QT_TR_NOOP("Jack"),
    "Q": QT_TR_NOOP("Queen"),
    "K": QT_TR_NOOP("King"),
    "joker": QT_TR_NOOP("Joker"),
}
_PAIR_WORDS: dict[str | None, str] = {
    "zero": QT_TR_NOOP("Scores 0, like any match"),
    "keep": QT_TR_NOOP("Keeps its value"),
}
_NO_BONUS: dict[str | None, str] = {None: QT_TR_NOOP("No bonus")}

_OPTIONS = (
    Option(
        "packs",
        "cards",
        QT_TR_NOOP("Packs"),
        QT_TR_NOOP("How many 52-card packs are shuffled together."),
        {"auto": QT_TR_NOOP("To suit the players")},
        (1, 6),
    ),
    Option(
        "jokers",
        "cards",
        QT_TR_NOOP("Jokers"),
        QT_TR_NOOP("How many jokers are added in all, however many packs there are."),
        span=(0, 12),
    ),
    *(
        Option(
            f"values.{rank}",
            "cards",
            _RANK_LABELS.get(rank, rank),
            QT_TR_NOOP("The points that a card counts when it is not matched."),
            span=(-50, 50),
        )
        for rank in RANKS
    ),
    Option(
        "queen_of_spades",
        "cards",
        QT_TR_NOOP("Queen of spades"),
        QT_TR_NOOP("She can count points of her own. She still matches other queens."),
        {None: QT_TR_NOOP("Like any queen")},
        (-50, 50),
    ),
    Option(
        "opening",
        "opening",
        QT_TR_NOOP("Before play"),
        QT_TR_NOOP("How you first get to see some of your cards."),
        {
            "peek_near": QT_TR_NOOP("Look at cards in your nearest row"),
            "peek_any": QT_TR_NOOP("Look at any of your cards"),
            "flip": QT_TR_NOOP("Turn cards face up"),
            "hand": QT_TR_NOOP("Hold all your cards as a hand"),
        },
    ),
    Option(
        "opening_cards",
        "opening",
        QT_TR_NOOP("Opening cards"),
        QT_TR_NOOP("How many cards you look at or turn up before play."),
        span=(0, 9),
    ),
    Option(
        "rearrange",
        "opening",
        QT_TR_NOOP("Rearrange your cards"),
        QT_TR_NOOP("After turning your opening cards up, you may move your cards about."),
    ),
    Option(
        "review_opening",
        "opening",
        QT_TR_NOOP("Look at your first cards again"),
        QT_TR_NOOP("You may look again, whenever you like, at the places that you looked at before play."),
    ),
    Option(
        "paid_peek",
        "turn",
        QT_TR_NOOP("Price of a look"),
        QT_TR_NOOP("Points that you pay to look at one of your face-down cards. At 0, nobody may look."),
        span=(0, 10),
    ),
    Option(
        "swap_face",
        "turn",
        QT_TR_NOOP("Swapped cards lie"),
        QT_TR_NOOP("Which way up a new card goes into your layout."),
        {"down": QT_TR_NOOP("Face down"), "up": QT_TR_NOOP("Face up")},
    ),
    Option(
        "lock",
        "turn",
        QT_TR_NOOP("Locked places"),
        QT_TR_NOOP("Whether some of your cards can no longer be swapped."),
        {
            "none": QT_TR_NOOP("Any card can be swapped"),
            "unseen_once": QT_TR_NOOP("Unseen cards swap only once"),
            "face_up": QT_TR_NOOP("Face-up cards stay"),
        },
    ),
    Option(
        "knock",
        "ending",
        QT_TR_NOOP("Knocking"),
        QT_TR_NOOP("Instead of drawing you may knock. Everyone else then has one last turn."),
    ),
    Option(
        "flip_turn",
        "turn",
        QT_TR_NOOP("Turn a card up as your turn"),
        QT_TR_NOOP("Instead of drawing you may turn one of your cards face up."),
    ),
    Option(
        "flip_after_discard",
        "turn",
        QT_TR_NOOP("After discarding a draw"),
        QT_TR_NOOP("Whether throwing away the card that you drew makes you turn one of yours up."),
        {
            "never": QT_TR_NOOP("Nothing happens"),
            "unless_last": QT_TR_NOOP("Turn a card up, but not the last"),
            "always": QT_TR_NOOP("Always turn a card up"),
        },
    ),
    Option(
        "reveal_all",
        "ending",
        QT_TR_NOOP("Turn everything up as your turn"),
        QT_TR_NOOP("Instead of drawing you may turn all your cards face up, and so go out."),
    ),
    Option(
        "jack_skips",
        "turn",
        QT_TR_NOOP("Jacks skip the next player"),
        QT_TR_NOOP("A jack that you put on the discard pile costs the next player their turn."),
    ),
    Option(
        "ending",
        "ending",
        QT_TR_NOOP("When someone goes out"),
        QT_TR_NOOP("You go out when a turn of yours ends with all your cards face up."),
        {
            "first_out": QT_TR_NOOP("The hole ends at once"),
            "last_round": QT_TR_NOOP("The others have one last turn"),
            "all_out": QT_TR_NOOP("The others play until they are out"),
        },
    ),
    Option(
        "stock_out",
        "ending",
        QT_TR_NOOP("When the stock runs out"),
        QT_TR_NOOP("What happens when there are no cards left to draw."),
        {"reshuffle": QT_TR_NOOP("Shuffle the discards"), "end": QT_TR_NOOP("The hole ends")},
    ),
    Option(
        "match",
        "scoring",
        QT_TR_NOOP("Matching cards"),
        QT_TR_NOOP("Where cards of one rank must lie to cancel each other and score 0."),
        {
            "none": QT_TR_NOOP("Never match"),
            "column": QT_TR_NOOP("A whole column"),
            "adjacent": QT_TR_NOOP("A pair, next to each other"),
            "any": QT_TR_NOOP("A pair, anywhere"),
            "line": QT_TR_NOOP("Three in a row, column or diagonal"),
        },
    ),
    Option(
        "wild_jacks",
        "scoring",
        QT_TR_NOOP("One-eyed jacks are wild"),
        QT_TR_NOOP("The jacks of spades and hearts match any rank."),
    ),
    Option(
        "twos_pair",
        "scoring",
        QT_TR_NOOP("A match of twos"),
        QT_TR_NOOP("Twos can cancel like other cards, keep their value, or score points as a pair."),
        _PAIR_WORDS,
        (-50, 0),
    ),
    Option(
        "joker_pair",
        "scoring",
        QT_TR_NOOP("A match of jokers"),
        QT_TR_NOOP("Jokers can cancel like other cards, keep their value, or score points as a pair."),
        _PAIR_WORDS,
        (-50, 0),
    ),
    Option(
        "double_column",
        "scoring",
        QT_TR_NOOP("Two columns of one rank"),
        QT_TR_NOOP("What four cards of one rank score together when they fill any two columns."),
        _NO_BONUS,
        (-50, 0),
    ),
    Option(
        "block",
        "scoring",
        QT_TR_NOOP("A square of one rank"),
        QT_TR_NOOP("What four cards of one rank score together when they lie in a square."),
        _NO_BONUS,
        (-50, 0),
    ),
    Option(
        "closer_penalty",
        "scoring",
        QT_TR_NOOP("If you close and are not lowest"),
        QT_TR_NOOP("The penalty for being first to knock or go out without having the lowest cards."),
        {
            "none": QT_TR_NOOP("No penalty"),
            "add": QT_TR_NOOP("Points are added"),
            "double": QT_TR_NOOP("Your score is doubled"),
            "double_plus_five": QT_TR_NOOP("Your score is doubled, plus 5"),
            "highest": QT_TR_NOOP("You get the hole's highest score"),
        },
    ),
    Option(
        "closer_penalty_points",
        "scoring",
        QT_TR_NOOP("Penalty points"),
        QT_TR_NOOP("How many points the penalty adds."),
        span=(0, 50),
    ),
    Option(
        "closer_reward",
        "scoring",
        QT_TR_NOOP("If you close and are lowest"),
        QT_TR_NOOP("The reward for being first to knock or go out and having the lowest cards."),
        {
            "none": QT_TR_NOOP("No reward"),
            "zero": QT_TR_NOOP("You score 0"),
            "add": QT_TR_NOOP("Your score changes by set points"),
            "minus_players": QT_TR_NOOP("Take off the number of players"),
        },
    ),
    Option(
        "closer_reward_points",
        "scoring",
        QT_TR_NOOP("Reward points"),
        QT_TR_NOOP("How much the reward changes your score. A number below 0 helps you."),
        span=(-50, 50),
    ),
    Option(
        "closer_wins_ties",
        "scoring",
        QT_TR_NOOP("A tie counts as lowest"),
        QT_TR_NOOP("Whoever closed the hole still succeeds when someone else has the same score."),
    ),
    Option(
        "pot",
        "match",
        QT_TR_NOOP("Stake for the pot"),
        QT_TR_NOOP("Chips each, or 0 for no pot. Close and be lowest to take it, or else pay as much."),
        span=(0, 100),
    ),
    Option(
        "holes",
        "match",
        QT_TR_NOOP("Holes"),
        QT_TR_NOOP("How many deals make a match."),
        span=(1, 99),
    ),
    Option(
        "target",
        "match",
        QT_TR_NOOP("Play until someone passes"),
        QT_TR_NOOP("Instead of a set number of holes, the match ends when a total goes above this."),
        {None: QT_TR_NOOP("Not used")},
        (1, 1000),
    ),
)

OPTIONS = {option.key: option for option in _OPTIONS}


def changes(rules: Rules) -> dict[str, Value]:
    """The options in which these rules differ from their standard game."""
    standard = Rules.standard(rules.game)
    return {key: rules.get(key) for key in OPTIONS if rules.get(key) != standard.get(key)}
