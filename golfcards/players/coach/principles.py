"""What the coach teaches: every reason that it gives is a case of one of these. It needs no NumPy."""

from enum import StrEnum

from golfcards.text import QT_TR_NOOP, tr


class Principle(StrEnum):
    """The values are stored, so they never change."""

    MATCH = "match"
    LOWER = "lower"
    HIDDEN = "hidden"
    PILES = "piles"
    PLAN = "plan"
    EXPLORE = "explore"
    FINISH = "finish"
    WAIT = "wait"
    NEXT_PLAYER = "next_player"
    STANDINGS = "standings"


_WORDS = {
    Principle.MATCH: (
        QT_TR_NOOP("Make matches"),
        QT_TR_NOOP("Even high cards are good once they match, so make matches and keep them."),
    ),
    Principle.LOWER: (
        QT_TR_NOOP("Get rid of high cards"),
        QT_TR_NOOP("Look first for the place where a new card would save you the most points."),
    ),
    Principle.HIDDEN: (
        QT_TR_NOOP("A hidden card is an average card"),
        QT_TR_NOOP(
            "Count a card that you have not seen as a middling one, and compare the new card with that."
        ),
    ),
    Principle.PILES: (
        QT_TR_NOOP("Choose the better pile"),
        QT_TR_NOOP("Take the discard only if it helps more than a new card usually would."),
    ),
    Principle.PLAN: (
        QT_TR_NOOP("Plan for matches"),
        QT_TR_NOOP("Leave yourself places where the cards still to come can make a match."),
    ),
    Principle.EXPLORE: (
        QT_TR_NOOP("Get to know your hidden cards"),
        QT_TR_NOOP("You have only a few turns, and you cannot fix a bad card that you do not know about."),
    ),
    Principle.FINISH: (
        QT_TR_NOOP("End the hole in time"),
        QT_TR_NOOP("Stop playing on once more turns would help the others more than they would help you."),
    ),
    Principle.WAIT: (
        QT_TR_NOOP("Do not end the hole too soon"),
        QT_TR_NOOP("Keep the hole going while you are behind, or can still lower your score a lot."),
    ),
    Principle.NEXT_PLAYER: (
        QT_TR_NOOP("Watch the next player"),
        QT_TR_NOOP("The next player may take what you throw away, so look at their cards first."),
    ),
    Principle.STANDINGS: (
        QT_TR_NOOP("Play to win the match"),
        QT_TR_NOOP("In the last holes, play safe if you lead, and take chances if you are behind."),
    ),
}


def principle_name(principle: Principle) -> str:
    return tr(_WORDS[principle][0])


def principle_lesson(principle: Principle) -> str:
    return tr(_WORDS[principle][1])
