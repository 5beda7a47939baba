"""How does your family play? Questions in everyday words, whose answers set the options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from golfcards.rules import diagrams
from golfcards.rules.diagrams import Diagram
from golfcards.rules.rules import Rules, Value
from golfcards.text import QT_TR_NOOP


def _always(_: Rules) -> bool:
    return True


def _swaps_show(rules: Rules) -> bool:
    return rules.swap_face == "up"


@dataclass(frozen=True, eq=False)
class Answer:
    text: str
    options: Mapping[str, Value]
    fits: Callable[[Rules], bool] = _always  # impossible answers are left out without this

    def apply(self, rules: Rules) -> Rules:
        for key, value in self.options.items():
            rules = Rules.standard(str(value)) if key == "game" else rules.set(key, value)
        return rules


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    picture: Callable[[Rules], Diagram]  # of the rules that an answer gives
    answers: tuple[Answer, ...]
    applies: Callable[[Rules], bool] = _always


def _turn_up(count: int, pattern: str = "any") -> dict[str, Value]:
    return {"opening": "flip", "opening_cards": count, "opening_pattern": pattern, "swap_face": "up"}


def _courts(jack: int, queen: int, king: int) -> dict[str, Value]:
    return {"values.J": jack, "values.Q": queen, "values.K": king}


_PENALTIES = (
    Answer(QT_TR_NOOP("No penalty"), {"closer_penalty": "none"}),
    Answer(QT_TR_NOOP("You add 5 points"), {"closer_penalty": "add", "closer_penalty_points": 5}),
    Answer(QT_TR_NOOP("You add 10 points"), {"closer_penalty": "add"}),
    Answer(QT_TR_NOOP("Your score is doubled"), {"closer_penalty": "double"}),
    Answer(QT_TR_NOOP("Your score is doubled, plus 5"), {"closer_penalty": "double_plus_five"}),
)

QUESTIONS = (
    Question(
        QT_TR_NOOP("How many cards does each player get?"),
        diagrams.empty_layout,
        (
            Answer(QT_TR_NOOP("Four cards"), {"game": "four"}),
            Answer(QT_TR_NOOP("Six cards"), {"game": "six"}),
            Answer(QT_TR_NOOP("Eight cards"), {"game": "eight"}),
            Answer(QT_TR_NOOP("Nine cards"), {"game": "nine"}),
            Answer(QT_TR_NOOP("Ten cards"), {"game": "ten"}),
        ),
    ),
    Question(
        QT_TR_NOOP("What do you do with your cards before play starts?"),
        diagrams.opening,
        (
            Answer(QT_TR_NOOP("Turn any two face up"), _turn_up(2)),
            Answer(QT_TR_NOOP("Turn any three face up"), _turn_up(3), lambda rules: rules.grid.size > 4),
            Answer(
                QT_TR_NOOP("Turn the nearest two face up"),
                _turn_up(2, "near"),
                lambda rules: rules.grid.size == 4,
            ),
            Answer(QT_TR_NOOP("Turn one column face up"), _turn_up(2, "column")),
            Answer(
                QT_TR_NOOP("Turn one face up in each column"),
                _turn_up(3, "apart"),
                lambda rules: rules.grid.columns == 3,
            ),
            Answer(
                QT_TR_NOOP("Turn one face up in each row"),
                _turn_up(2, "rows"),
                lambda rules: rules.grid.rows == 2 and rules.grid.size > 4,
            ),
            Answer(
                QT_TR_NOOP("Peek at the nearest two"),
                {"opening": "peek_near", "opening_cards": 2},
                lambda rules: rules.grid.columns == 2,
            ),
            Answer(
                QT_TR_NOOP("Peek at three in the nearest row"), {"opening": "peek_near", "opening_cards": 3}
            ),
            Answer(QT_TR_NOOP("Peek at any two"), {"opening": "peek_any", "opening_cards": 2}),
            Answer(QT_TR_NOOP("Pick them all up"), {"opening": "hand"}, lambda rules: rules.grid.size == 4),
            Answer(QT_TR_NOOP("Nothing: they all stay hidden"), {"opening_cards": 0}),
        ),
    ),
    Question(
        QT_TR_NOOP("When you keep a new card, which way up does it go?"),
        diagrams.swap,
        (
            Answer(QT_TR_NOOP("Face down"), {"swap_face": "down", "knock": True}),
            Answer(QT_TR_NOOP("Face up"), {"swap_face": "up"}),
            Answer(QT_TR_NOOP("Face up, and it must stay there"), {"swap_face": "up", "lock": "face_up"}),
        ),
        lambda rules: rules.opening != "flip" or not rules.opening_cards,
    ),
    Question(
        QT_TR_NOOP("You draw a card and throw it away. Do you then turn one of yours face up?"),
        diagrams.after_discard,
        (
            Answer(QT_TR_NOOP("No, the turn is over"), {"flip_after_discard": "never"}),
            Answer(QT_TR_NOOP("Only if you want to"), {"flip_after_discard": "optional"}),
            Answer(QT_TR_NOOP("Yes, always"), {"flip_after_discard": "always"}),
            Answer(
                QT_TR_NOOP("Yes, but you may leave your last one"), {"flip_after_discard": "optional_last"}
            ),
            Answer(QT_TR_NOOP("Yes, but never your last one"), {"flip_after_discard": "unless_last"}),
        ),
        _swaps_show,
    ),
    Question(
        QT_TR_NOOP("When do you stop and count your cards?"),
        diagrams.ending,
        (
            Answer(
                QT_TR_NOOP("As soon as someone's cards are all face up"),
                {"ending": "first_out", "knock": False},
            ),
            Answer(
                QT_TR_NOOP("Someone's cards are all face up, and the others get one more turn"),
                {"ending": "last_round", "knock": False},
            ),
            Answer(
                QT_TR_NOOP("When everyone's cards are all face up"), {"ending": "all_out", "knock": False}
            ),
            Answer(QT_TR_NOOP("Someone knocks, and the others get one more turn"), {"knock": True}),
            Answer(
                QT_TR_NOOP("Someone plays and then knocks, and the others get one more turn"),
                {"knock": True, "knock_after_turn": True},
            ),
            Answer(QT_TR_NOOP("As soon as someone knocks"), {"knock": True, "knock_ends_hole": True}),
        ),
    ),
    Question(
        QT_TR_NOOP("What if you knock, and someone else has a lower score?"),
        diagrams.penalty,
        _PENALTIES,
        lambda rules: rules.knock,
    ),
    Question(
        QT_TR_NOOP("What if your cards are all face up first, and someone else has a lower score?"),
        diagrams.penalty,
        _PENALTIES,
        lambda rules: rules.can_have_closer and not rules.knock,
    ),
    Question(
        QT_TR_NOOP("Do cards that are alike cancel out and score nothing?"),
        diagrams.match,
        (
            Answer(QT_TR_NOOP("No, every card counts"), {"match": "none"}),
            Answer(QT_TR_NOOP("Yes, if they fill a column"), {"match": "column"}),
            Answer(QT_TR_NOOP("Yes, three in a line, any way"), {"match": "line"}),
            Answer(QT_TR_NOOP("Yes, two next to each other"), {"match": "adjacent"}),
            Answer(QT_TR_NOOP("Yes, two anywhere"), {"match": "any"}),
        ),
    ),
    Question(
        QT_TR_NOOP("What do jacks, queens and kings count?"),
        diagrams.court_cards,
        (
            Answer(QT_TR_NOOP("Kings 0, the others 10"), _courts(10, 10, 0)),
            Answer(QT_TR_NOOP("Jacks 0, the others 10"), _courts(0, 10, 10)),
            Answer(QT_TR_NOOP("Jacks 11, queens 12, kings 0"), _courts(11, 12, 0)),
            Answer(QT_TR_NOOP("Jacks 10, queens 13, kings 0"), _courts(10, 13, 0)),
            Answer(QT_TR_NOOP("Jacks 11, queens 12, kings 13"), _courts(11, 12, 13)),
            Answer(QT_TR_NOOP("They all count 10"), _courts(10, 10, 10)),
        ),
    ),
    Question(
        QT_TR_NOOP("What does a two count?"),
        diagrams.twos,
        (
            Answer(QT_TR_NOOP("Minus 2, so it takes points off"), {"values.2": -2}),
            Answer(QT_TR_NOOP("Just 2"), {"values.2": 2}),
        ),
    ),
    Question(
        QT_TR_NOOP("Do you play with jokers?"),
        diagrams.jokers,
        (
            Answer(QT_TR_NOOP("No jokers"), {"jokers": 0}),
            Answer(QT_TR_NOOP("Two, at minus 2"), {"jokers": 2, "values.joker": -2}),
            Answer(QT_TR_NOOP("Two, at minus 5"), {"jokers": 2, "values.joker": -5}),
            Answer(QT_TR_NOOP("Two, at 0"), {"jokers": 2, "values.joker": 0}),
            Answer(
                QT_TR_NOOP("Four, at minus 2"),
                {"jokers": 4, "values.joker": -2},
                lambda rules: rules.grid.size > 4,
            ),
            Answer(
                QT_TR_NOOP("Four, at minus 5"),
                {"jokers": 4, "values.joker": -5},
                lambda rules: rules.grid.size > 4,
            ),
            Answer(
                QT_TR_NOOP("Two, at 0, and they match any card"),
                {"jokers": 2, "values.joker": 0, "wild_rank": "joker"},
            ),
        ),
    ),
)
