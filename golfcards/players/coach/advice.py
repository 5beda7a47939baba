"""What the coach says about a move. Light: the window imports it, and words reasons in its own language."""

from dataclasses import dataclass
from enum import Enum

from golfcards.engine.moves import Move
from golfcards.rules.cards import rank_name
from golfcards.text import QT_TR_NOOP, number, tr


class Why(Enum):
    """{rank} and {ranks} name a reason's rank, and {n} and {other} are its numbers."""

    PAIRS = QT_TR_NOOP("pairs your {ranks}")
    WILD_MATCH = QT_TR_NOOP("makes a match with a wild jack")
    COMPLETES_LINE = QT_TR_NOOP("completes a line of {ranks}")
    COMPLETES_BLOCK = QT_TR_NOOP("completes a square of {ranks}")
    COMPLETES_COLUMNS = QT_TR_NOOP("completes two columns of {ranks}")
    BUILDS_LINE = QT_TR_NOOP("puts two {ranks} in a line")
    BREAKS_MATCH = QT_TR_NOOP("breaks up your matched {ranks}")
    SAVES = QT_TR_NOOP("replaces your {rank} and lowers your score by {n}")
    ADDS = QT_TR_NOOP("replaces your {rank} and raises your score by {n}")
    LEVEL = QT_TR_NOOP("replaces your {rank} for the same score")
    BEATS_UNSEEN = QT_TR_NOOP("replaces an unseen card, for about {n} less on average")
    WORSE_THAN_UNSEEN = QT_TR_NOOP("replaces an unseen card, for about {n} more on average")
    LIKE_UNSEEN = QT_TR_NOOP("replaces an unseen card that is likely to count about the same")
    DRAW_HELPS = QT_TR_NOOP("improves your layout about {n}% of the time")
    DRAW_PASSES = QT_TR_NOOP("is unlikely to help, and keeps your cards as they are")
    NO_USE = QT_TR_NOOP("the {rank} would not lower your score")
    PASSES_UP = QT_TR_NOOP("passes up the {rank}, which could lower your score by about {n}")
    CLOSES = QT_TR_NOOP("stops with about {n}, against about {other} for the best other layout so far")
    OPENS = QT_TR_NOOP("shows you one of your cards")
    OPENS_IN_LINE = QT_TR_NOOP("shows you a card that could match your {rank}")
    OPENS_APART = QT_TR_NOOP("shows you a card that cannot match the ones you know")
    TURNS_UP = QT_TR_NOOP("turns up an unseen card, without changing it")
    TURNS_UP_KNOWN = QT_TR_NOOP("turns up your {rank}, which you already know")
    PAYS_TO_SEE = QT_TR_NOOP("pays {n} to see a card before you decide")
    PAYS_AGAIN = QT_TR_NOOP("pays {n} to see your {rank} again")
    KEEPS_LAYOUT = QT_TR_NOOP("leaves your cards where they are")
    MOVES = QT_TR_NOOP("moves your {rank} to another place")
    MOVES_UNSEEN = QT_TR_NOOP("trades two unseen cards, which changes nothing")


class Also(Enum):
    """A second thing that a move does, worded round the first."""

    OUT_AHEAD = QT_TR_NOOP("{reason}, and goes out while you look lowest")
    OUT_BEHIND = QT_TR_NOOP("{reason}, and goes out while another layout looks lower")
    GOES_OUT = QT_TR_NOOP("{reason}, and goes out")
    FEEDS = QT_TR_NOOP("{reason}, and leaves the next player a card that they can match")
    SKIPS = QT_TR_NOOP("{reason}, and the jack skips the next player")
    FOR_THE_MATCH = QT_TR_NOOP("{reason}: the best chance of winning the match")
    KEEPS_IT_GOING = QT_TR_NOOP("{reason}; it is too soon to go out")
    NEARER_OUT = QT_TR_NOOP("{reason}; what counts more is that it brings you nearer to going out")
    ONE_MORE_KNOWN = QT_TR_NOOP("{reason}; what counts more is that you then know one more card")
    MORE_TO_GAIN = QT_TR_NOOP("{reason}; it leaves more to gain from the cards to come")
    HELPS_LESS = QT_TR_NOOP("{reason}; it helps the other players least")
    RISKS_THE_MATCH = QT_TR_NOOP("{reason}; but it lowers your chance of winning the match")
    GIVES_TIME = QT_TR_NOOP("{reason}; but it gives the others more time")
    NO_NEARER_OUT = QT_TR_NOOP("{reason}; but it brings you no nearer to going out")
    LESS_TO_GAIN = QT_TR_NOOP("{reason}; but it leaves less to gain from the cards to come")
    HELPS_MORE = QT_TR_NOOP("{reason}; but it helps the other players more")


@dataclass(frozen=True)
class Reason:
    why: Why
    rank: str = ""
    n: int = 0
    other: int = 0
    also: Also | None = None


@dataclass(frozen=True)
class Advice:
    """One legal move, as the coach sees it.

    cost:  the points by which it is expected to do worse than the best move, against the others' mean
           score. In the last three holes of a match it is the points' equal in chances of winning.
    equal: it is too close to the best to call. The best move itself is `equal` too.
    then:  for `take`, the swap that the cost and reason are about; for a `discard` that turns a card up,
           the best `flip`.
    """

    move: Move
    cost: float
    equal: bool
    reason: Reason
    then: Move | None = None


_PLURALS = {
    "A": QT_TR_NOOP("aces"),
    "J": QT_TR_NOOP("jacks"),
    "Q": QT_TR_NOOP("queens"),
    "K": QT_TR_NOOP("kings"),
    "joker": QT_TR_NOOP("jokers"),
}


def reason_text(reason: Reason) -> str:
    """A phrase with no capital or full stop, to follow the name of the move: "pairs your 7s"."""
    rank = reason.rank
    ranks = tr(_PLURALS[rank]) if rank in _PLURALS else tr("{rank}s").format(rank=rank)
    text = tr(reason.why.value).format(
        rank=rank_name(rank), ranks=ranks, n=number(reason.n), other=number(reason.other)
    )
    return tr(reason.also.value).format(reason=text) if reason.also else text
