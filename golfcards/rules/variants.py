"""The named variants. Each is only a few options, so whether one is on is read from the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.rules import Rules, Value
from golfcards.text import QT_TR_NOOP, tr


class Choice(NamedTuple):
    label: str  # empty when the variant is played only one way
    options: Mapping[str, Value]


class Need(NamedTuple):
    """Another option, which is changed to `value` if it stands at one of `unfit`."""

    key: str
    unfit: tuple[Value, ...]
    value: Value


@dataclass(frozen=True, eq=False)
class Variant:
    code: str
    name: str
    help: str
    games: tuple[str, ...]
    choices: tuple[Choice, ...]
    need: Need | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.choices[0].options)

    @property
    def keywords(self) -> str:
        """What else players call it, in the language in use."""
        return ", ".join(tr(OPTIONS[key].keywords) for key in self.keys)

    @property
    def group(self) -> str:
        return OPTIONS[self.keys[0]].group

    def lacks_need(self, rules: Rules) -> bool:
        return self.need is not None and rules.get(self.need.key) in self.need.unfit

    def chosen(self, rules: Rules) -> int | None:
        """Which of its choices these rules play, or None if the variant is off."""
        for index, choice in enumerate(self.choices):
            if all(rules.get(key) == value for key, value in choice.options.items()):
                return index
        return None

    def is_on(self, rules: Rules) -> bool:
        return self.chosen(rules) is not None

    def apply(self, rules: Rules, choice: int = 0) -> Rules:
        """These rules with the variant's options set, and any other option that it needs."""
        for key, value in self.choices[choice].options.items():
            rules = rules.set(key, value)
        if self.need and self.lacks_need(rules):
            rules = rules.set(self.need.key, self.need.value)
        return rules


def _variant(
    code: str, name: str, help: str, *ways: Mapping[str, Value] | Choice, need: Need | None = None
) -> Variant:
    choices = tuple(way if isinstance(way, Choice) else Choice("", way) for way in ways)
    games = {"F": ("four",), "S": ("six", "eight", "nine", "ten"), "N": ("nine",)}[code[0]]
    if "double_column" in choices[0].options:  # no other option can make this playable with nine cards
        games = tuple(game for game in games if game != "nine")
    return Variant(code, name, help, games, choices, need)


_NEEDS_A_LOOK = Need("opening", ("flip",), "peek_near")

VARIANTS = (
    _variant(
        "F1",
        QT_TR_NOOP("Look at any two"),
        QT_TR_NOOP("Before play, look at whichever of your cards you like, not just the nearest."),
        {"opening": "peek_any"},
    ),
    _variant(
        "F2",
        QT_TR_NOOP("Look at only one"),
        QT_TR_NOOP("Before play, you see one of your cards instead of two."),
        {"opening_cards": 1},
        need=_NEEDS_A_LOOK,
    ),
    _variant(
        "F3",
        QT_TR_NOOP("Pay a point to look"),
        QT_TR_NOOP("Before your turn, you may peek at your face-down cards for a point each."),
        {"paid_peek": 1},
    ),
    _variant(
        "F4",
        QT_TR_NOOP("Look at your first cards again"),
        QT_TR_NOOP("Less to remember: peek again at the places that you saw before play."),
        {"review_opening": True},
        need=_NEEDS_A_LOOK,
    ),
    _variant(
        "F5",
        QT_TR_NOOP("Hold the cards as a hand"),
        QT_TR_NOOP("Nothing to remember: you see all your own cards, all the time."),
        {"opening": "hand"},
    ),
    _variant(
        "F6",
        QT_TR_NOOP("Unseen cards swap only once"),
        QT_TR_NOOP("A place that you did not see before play is locked after one swap."),
        {"lock": "unseen_once"},
    ),
    _variant(
        "F7",
        QT_TR_NOOP("Swaps lie face up; first out ends it"),
        QT_TR_NOOP("New cards lie face up, and the hole ends as soon as someone's are all up."),
        {"swap_face": "up", "ending": "first_out"},
    ),
    _variant(
        "F8",
        QT_TR_NOOP("Swaps lie face up and stay; everyone plays out"),
        QT_TR_NOOP("A face-up card cannot be swapped, and play goes on until all cards are up."),
        {"swap_face": "up", "lock": "face_up", "ending": "all_out"},
    ),
    _variant(
        "F9",
        QT_TR_NOOP("Pairs score 0"),
        QT_TR_NOOP("Two cards of one rank cancel each other: anywhere, or only if adjacent."),
        Choice(QT_TR_NOOP("Anywhere"), {"match": "any"}),
        Choice(QT_TR_NOOP("Only if adjacent"), {"match": "adjacent"}),
    ),
    _variant(
        "F10",
        QT_TR_NOOP("One-eyed jacks are wild"),
        QT_TR_NOOP("The jacks of spades and hearts match any card, so cards must be able to match."),
        {"wild_jacks": True},
        need=Need("match", ("none",), "any"),
    ),
    _variant(
        "F11",
        QT_TR_NOOP("Queens 12, 13 or 20"),
        QT_TR_NOOP("Queens count more than their usual 10 points."),
        Choice(QT_TR_NOOP("12 points"), {"values.Q": 12}),
        Choice(QT_TR_NOOP("13 points"), {"values.Q": 13}),
        Choice(QT_TR_NOOP("20 points"), {"values.Q": 20}),
    ),
    _variant(
        "F12",
        QT_TR_NOOP("Queen of spades 40"),
        QT_TR_NOOP("One card to dread: the queen of spades counts 40 points."),
        {"queen_of_spades": 40},
    ),
    _variant(
        "F13",
        QT_TR_NOOP("Jacks 20, and skip the next player"),
        QT_TR_NOOP("A jack counts 20, but discarding one costs the next player their turn."),
        {"values.J": 20, "jack_skips": True},
    ),
    _variant(
        "F14",
        QT_TR_NOOP("Two jokers at −5"),
        QT_TR_NOOP("Add two jokers. Each takes 5 points off your score."),
        {"jokers": 2, "values.joker": -5},
    ),
    _variant(
        "F15",
        QT_TR_NOOP("Failed knock: +10"),
        QT_TR_NOOP("Knock without being lowest, and the penalty is 10 points."),
        {"closer_penalty": "add", "closer_penalty_points": 10},
    ),
    _variant(
        "F16",
        QT_TR_NOOP("Failed knock: doubled, +5"),
        QT_TR_NOOP("Knock without being lowest, and the penalty is twice your score, plus 5."),
        {"closer_penalty": "double_plus_five"},
    ),
    _variant(
        "F17",
        QT_TR_NOOP("Failed knock: the hole's highest score"),
        QT_TR_NOOP("Knock without being lowest, and the penalty is the worst score at the table."),
        {"closer_penalty": "highest"},
    ),
    _variant(
        "F18",
        QT_TR_NOOP("Winning knock: 0"),
        QT_TR_NOOP("Knock and be lowest, and your reward is a score of 0."),
        {"closer_reward": "zero"},
    ),
    _variant(
        "F19",
        QT_TR_NOOP("Winning knock: −10, or +10"),
        QT_TR_NOOP(
            "Knock and be lowest, and take 10 off. One rule book adds 10 instead, probably a misprint."
        ),
        Choice(QT_TR_NOOP("−10, a reward"), {"closer_reward": "add", "closer_reward_points": -10}),
        Choice(QT_TR_NOOP("+10, though you won"), {"closer_reward": "add", "closer_reward_points": 10}),
    ),
    _variant(
        "F20",
        QT_TR_NOOP("Winning knock: minus the number of players; failed: doubled"),
        QT_TR_NOOP("The reward is a point off for each player. The penalty is twice your score."),
        {"closer_reward": "minus_players", "closer_penalty": "double"},
    ),
    _variant(
        "F21",
        QT_TR_NOOP("Play for a pot"),
        QT_TR_NOOP("Everyone stakes a chip. A winning knock takes the pot, and a failed one doubles it."),
        {"pot": 1},
    ),
    _variant(
        "F22",
        QT_TR_NOOP("18 holes"),
        QT_TR_NOOP("A full round: 18 deals instead of 9."),
        {"holes": 18, "target": None},
    ),
    _variant(
        "F23",
        QT_TR_NOOP("Until someone passes 100"),
        QT_TR_NOOP("Keep dealing until a total goes above 100. The lowest total then wins."),
        {"target": 100},
    ),
    _variant(
        "S1",
        QT_TR_NOOP("Two packs even for 2–4 players"),
        QT_TR_NOOP("Shuffle two packs together, however few are playing."),
        {"packs": 2},
    ),
    _variant(
        "S2",
        QT_TR_NOOP("Two jokers at −2; twos count 2"),
        QT_TR_NOOP("Jokers take the place of twos as the best cards."),
        {"jokers": 2, "values.joker": -2, "values.2": 2},
    ),
    _variant(
        "S3",
        QT_TR_NOOP("Rearrange after turning two up"),
        QT_TR_NOOP("Once your first cards are up, you may move your cards about."),
        {"rearrange": True},
        need=Need("opening", ("peek_near", "peek_any", "hand"), "flip"),
    ),
    _variant(
        "S4",
        QT_TR_NOOP("Look at the nearest three instead"),
        QT_TR_NOOP("Turn nothing up before play: peek at three cards of your nearest row."),
        {"opening": "peek_near", "opening_cards": 3},
    ),
    _variant(
        "S5",
        QT_TR_NOOP("Turn a card up as your turn"),
        QT_TR_NOOP("Instead of drawing, you may flip one of your cards face up."),
        {"flip_turn": True},
    ),
    _variant(
        "S6",
        QT_TR_NOOP("Discarding a draw turns a card up, but not the last"),
        QT_TR_NOOP("Throw away the card that you drew, and you must flip one of your own."),
        {"flip_after_discard": "unless_last"},
    ),
    _variant(
        "S7",
        QT_TR_NOOP("Turn everything up to end the hole"),
        QT_TR_NOOP("As your turn, you may flip all your cards at once and go out."),
        {"reveal_all": True},
    ),
    _variant(
        "S8",
        QT_TR_NOOP("One last turn for the others"),
        QT_TR_NOOP("Very common: when someone goes out, everyone else plays once more."),
        {"ending": "last_round"},
    ),
    _variant(
        "S9",
        QT_TR_NOOP("Two columns of one rank: −10"),
        QT_TR_NOOP("A bonus for four of a kind that fill any two columns."),
        {"double_column": -10},
    ),
    _variant(
        "S10",
        QT_TR_NOOP("A square of one rank: −20"),
        QT_TR_NOOP("A bonus for four of a kind that lie in a square."),
        {"block": -20},
    ),
    _variant(
        "S11",
        QT_TR_NOOP("Pairs anywhere"),
        QT_TR_NOOP("Two cards of one rank cancel each other wherever they lie."),
        {"match": "any"},
    ),
    _variant(
        "S12",
        QT_TR_NOOP("Two jokers at −5, −3, −2 or 0"),
        QT_TR_NOOP("Add two jokers, and choose what they count."),
        Choice(QT_TR_NOOP("−5 points"), {"jokers": 2, "values.joker": -5}),
        Choice(QT_TR_NOOP("−3 points"), {"jokers": 2, "values.joker": -3}),
        Choice(QT_TR_NOOP("−2 points"), {"jokers": 2, "values.joker": -2}),
        Choice(QT_TR_NOOP("0 points"), {"jokers": 2, "values.joker": 0}),
    ),
    _variant(
        "S13",
        QT_TR_NOOP("A column of twos keeps its value, or scores −20"),
        QT_TR_NOOP("Matching twos no longer cancel to 0."),
        Choice(QT_TR_NOOP("Keeps its value"), {"twos_pair": "keep"}),
        Choice(QT_TR_NOOP("Scores −20"), {"twos_pair": -20}),
    ),
    _variant(
        "S14",
        QT_TR_NOOP("18 holes"),
        QT_TR_NOOP("A full round: 18 deals instead of 9."),
        {"holes": 18, "target": None},
    ),
    _variant(
        "N1",
        QT_TR_NOOP("Nine cards: a square of one rank, −25"),
        QT_TR_NOOP("A bigger bonus for four of a kind that lie in a square."),
        {"block": -25},
    ),
    _variant(
        "N2",
        QT_TR_NOOP("Nine cards: twos count 2"),
        QT_TR_NOOP("Twos count their face value instead of −2."),
        {"values.2": 2},
    ),
)

BY_CODE = {variant.code: variant for variant in VARIANTS}


def variants_for(game: str) -> tuple[Variant, ...]:
    return tuple(variant for variant in VARIANTS if game in variant.games)
