"""The round of each date. Everyone must get the same one in every version, so never change a past day's."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from golfcards.records.game import Game, Player
from golfcards.records.rivals import rivals_at
from golfcards.records.setup import Setup, new_game
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.text import QT_TR_NOOP, tr

HOLES = 3
SEAT = 0  # the person's
FIRST_DAY = date(2000, 1, 1)
LEVELS = ("casual", "strong")  # of the opponents


class DailyGame(NamedTuple):
    name: str
    options: dict[str, object]
    introduction: tuple[str, str]

    @property
    def rules(self) -> Rules:
        return rules_from_dict({**self.options, "holes": HOLES})


_WEEK = (  # from Monday
    DailyGame(
        QT_TR_NOOP("Six-card Golf"),
        {"game": "six"},
        (
            QT_TR_NOOP("A pair in a column scores 0. Kings are 0, and twos are −2."),
            QT_TR_NOOP("The hole ends as soon as someone has every card face up."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Four-card Golf"),
        {"game": "four"},
        (
            QT_TR_NOOP("Look once at your nearest two cards, and remember them. Pairs do nothing."),
            QT_TR_NOOP("When you think that you are lowest, knock: the others get one last turn."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Six cards with a last turn"),
        {"game": "six", "ending": "last_round"},
        (
            QT_TR_NOOP("A pair in a column scores 0. Kings are 0, and twos are −2."),
            QT_TR_NOOP("When someone has every card face up, the others get one last turn."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Eight-card Golf"),
        {"game": "eight"},
        (
            QT_TR_NOOP("Four columns, and a pair in a column scores 0. Twos are −2."),
            QT_TR_NOOP("The hole ends as soon as someone has every card face up."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Four cards in four turns"),
        {
            "game": "four",
            "swap_face": "up",
            "lock": "face_up",
            "ending": "all_out",
            "knock": False,
            "flip_after_discard": "always",
        },
        (
            QT_TR_NOOP("Look once at your nearest two cards, and remember them. Pairs do nothing."),
            QT_TR_NOOP("Each turn leaves one more card face up, and there it stays."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Nine-card Golf"),
        {"game": "nine"},
        (
            QT_TR_NOOP("Three alike in a row, column or diagonal score 0. Twos are −2."),
            QT_TR_NOOP("The hole ends as soon as someone has every card face up."),
        ),
    ),
    DailyGame(
        QT_TR_NOOP("Six cards with jokers"),
        {"game": "six", "jokers": 2, "values": {"joker": -5}},
        (
            QT_TR_NOOP("Two jokers count −5 each. A pair in a column scores 0, even two jokers."),
            QT_TR_NOOP("The hole ends as soon as someone has every card face up."),
        ),
    ),
)


def game_on(day: date) -> DailyGame:
    return _WEEK[day.weekday()]


def deal_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def opponents(day: date) -> tuple[Player, ...]:
    """Only their levels bear on the play. Each pair of rivals comes round in turn."""
    casual, strong = map(rivals_at, LEVELS)
    lap, turn = divmod(day.toordinal(), len(casual))
    return casual[turn].player, strong[(turn + lap) % len(strong)].player


def new_round(day: date, player: Player) -> Game:
    setup = Setup(game_on(day).rules, (player, *opponents(day)), deal_number(day), tr(game_on(day).name))
    return replace(new_game(setup), daily=day.isoformat())


def day_of(text: object) -> date | None:
    try:
        day = date.fromisoformat(text) if isinstance(text, str) else None
    except ValueError:
        return None
    return day if day and day >= FIRST_DAY else None
