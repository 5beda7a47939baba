"""What the rivals say. Each line is kind, short enough for a bubble, and true of any cards."""

from enum import Enum, auto

from golfcards.records.rivals import Rival
from golfcards.text import QT_TR_NOOP, tr


class Moment(Enum):
    MATCHED = auto()
    CLOSED = auto()  # by a knock, or by going out
    WON = auto()
    LOST = auto()  # to a person
    PERSON_MATCHED = auto()
    PERSON_KNOCKED = auto()


_OWN_MOMENTS = (Moment.MATCHED, Moment.CLOSED, Moment.WON, Moment.LOST)
_OWN = {
    "birdie": (
        QT_TR_NOOP("Ooh, they match!"),
        QT_TR_NOOP("I think I'm done!"),
        QT_TR_NOOP("I won? I won!"),
        QT_TR_NOOP("Well played, you!"),
    ),
    "divot": (
        QT_TR_NOOP("I meant to do that!"),
        QT_TR_NOOP("Here goes nothing!"),
        QT_TR_NOOP("How did that happen?"),
        QT_TR_NOOP("You got me. Again soon?"),
    ),
    "mulligan": (
        QT_TR_NOOP("Just like the old days."),
        QT_TR_NOOP("That will do me nicely."),
        QT_TR_NOOP("Life in the old dog yet!"),
        QT_TR_NOOP("A pleasure, as always."),
    ),
    "daisy": (
        QT_TR_NOOP("Look, the same!"),
        QT_TR_NOOP("All done!"),
        QT_TR_NOOP("Hooray! Again?"),
        QT_TR_NOOP("You're really good!"),
    ),
    "chip": (
        QT_TR_NOOP("Snap!"),
        QT_TR_NOOP("Time to wrap this up!"),
        QT_TR_NOOP("Good game! One more?"),
        QT_TR_NOOP("Nice one! One more?"),
    ),
    "sandy": (
        QT_TR_NOOP("Like two shells."),
        QT_TR_NOOP("The tide is turning."),
        QT_TR_NOOP("What a sunny day!"),
        QT_TR_NOOP("You earned that one."),
    ),
    "woody": (
        QT_TR_NOOP("A perfect fit."),
        QT_TR_NOOP("Tools down!"),
        QT_TR_NOOP("Built to last!"),
        QT_TR_NOOP("Fine work, that."),
    ),
    "pip": (
        QT_TR_NOOP("Like tea and cake!"),
        QT_TR_NOOP("Last orders, please!"),
        QT_TR_NOOP("The cake is on me!"),
        QT_TR_NOOP("That deserves a bun!"),
    ),
    "heather": (
        QT_TR_NOOP("There."),
        QT_TR_NOOP("I think that's enough."),
        QT_TR_NOOP("Thank you for the game."),
        QT_TR_NOOP("I noticed. Well played."),
    ),
    "fern": (
        QT_TR_NOOP("Birds of a feather!"),
        QT_TR_NOOP("Time to fly."),
        QT_TR_NOOP("Worth the wait!"),
        QT_TR_NOOP("A rare sight. Well done!"),
    ),
    "brook": (
        QT_TR_NOOP("Going swimmingly!"),
        QT_TR_NOOP("Last lap, everyone!"),
        QT_TR_NOOP("What a race!"),
        QT_TR_NOOP("You were too quick for me!"),
    ),
    "reed": (
        QT_TR_NOOP("Sweet harmony."),
        QT_TR_NOOP("And now, the finale."),
        QT_TR_NOOP("We made fine music."),
        QT_TR_NOOP("Bravo! Encore!"),
    ),
    "hazel": (
        QT_TR_NOOP("Patience, you see."),
        QT_TR_NOOP("Shall we count, dear?"),
        QT_TR_NOOP("You made me work for it."),
        QT_TR_NOOP("Beautifully played, dear."),
    ),
    "bogey": (
        QT_TR_NOOP("The pieces fit."),
        QT_TR_NOOP("Case closed, I think."),
        QT_TR_NOOP("A most enjoyable case."),
        QT_TR_NOOP("You outfoxed me. Well done."),
    ),
    "caddie": (
        QT_TR_NOOP("Right on the green."),
        QT_TR_NOOP("Heading for the clubhouse."),
        QT_TR_NOOP("A fine round together."),
        QT_TR_NOOP("I'd carry your bag any day."),
    ),
    "rowan": (
        QT_TR_NOOP("The stars align."),
        QT_TR_NOOP("Dawn is coming."),
        QT_TR_NOOP("A lucky star tonight."),
        QT_TR_NOOP("You were brilliant!"),
    ),
}
_BY_LEVEL = {
    Moment.PERSON_MATCHED: {
        "beginner": QT_TR_NOOP("Wow, yours match!"),
        "casual": QT_TR_NOOP("Nice match!"),
        "strong": QT_TR_NOOP("Neatly matched."),
        "expert": QT_TR_NOOP("A handsome match."),
    },
    Moment.PERSON_KNOCKED: {
        "beginner": QT_TR_NOOP("Oh! Already?"),
        "casual": QT_TR_NOOP("Who's there?"),
        "strong": QT_TR_NOOP("That's bold!"),
        "expert": QT_TR_NOOP("Now we shall see."),
    },
}


def remark(rival: Rival, moment: Moment) -> str:
    if moment in _BY_LEVEL:
        return tr(_BY_LEVEL[moment][rival.level])
    return tr(_OWN[rival.key][_OWN_MOMENTS.index(moment)])
