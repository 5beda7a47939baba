"""Every reason that the coach can give, as data and in words. It needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from golfcards.players.coach.principles import Principle
from golfcards.rules.cards import rank_name
from golfcards.text import QT_TR_NOOP, number, plural, sentences, tr

_P = Principle


class Why(Enum):
    """A sentence and the principle that it is a case of. The blanks are the fields of `Reason`."""

    PAIRS = _P.MATCH, QT_TR_NOOP("That pairs your {ranks}: together they score {n}.")
    THREE_IN_LINE = _P.MATCH, QT_TR_NOOP("That puts three {ranks} in a line: together they score {n}.")
    WILD_MATCH = _P.MATCH, QT_TR_NOOP("The wild card makes that a match, which scores {n}.")
    BONUS = _P.MATCH, QT_TR_NOOP("That earns the bonus for a set of {ranks}: together they score {n}.")
    MAGIC = _P.MATCH, QT_TR_NOOP("Your cards then add up to exactly {n}, which counts as 0.")
    BREAKS = _P.MATCH, QT_TR_NOOP("That breaks up your matched {ranks}.")
    KEEPS_MATCH = _P.MATCH, QT_TR_NOOP("That keeps your {ranks} matched.")

    SAVES = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} saves you {points}.")
    ADDS = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} adds {points} to your score.")
    LEVEL = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} leaves your score the same.")
    HIGHEST_SEEN = (
        _P.LOWER,
        QT_TR_NOOP("That is the highest card that you have seen, and the {card} is lower."),
    )
    SEEN_LOWERS = _P.LOWER, QT_TR_NOOP("Going by the cards that you have seen, the {card} helps you there.")
    SEEN_NO_HELP = _P.LOWER, QT_TR_NOOP("Going by the cards that you have seen, the {card} is no help there.")
    NO_USE = _P.LOWER, QT_TR_NOOP("The {card} would not lower your score.")
    PASSES_UP = _P.LOWER, QT_TR_NOOP("That throws away the {card}, which could lower your score.")
    SURE_SAVING = (
        _P.LOWER,
        QT_TR_NOOP("That saving is certain. The card that you have not seen might be low already."),
    )
    LEAST_HARM = _P.LOWER, QT_TR_NOOP("The {card} has to go somewhere, and it does the least harm there.")
    AVOIDS_TIE = _P.LOWER, QT_TR_NOOP("That keeps you from tying with {name}, which would add {points}.")

    UNSEEN = (
        _P.HIDDEN,
        QT_TR_NOOP("A card that you have not seen counts about {other} on average. This {card} counts {n}."),
    )
    NO_USE_UNSEEN = (
        _P.HIDDEN,
        QT_TR_NOOP(
            "The {card} is unlikely to help. A card that you have not seen counts about {other} on average."
        ),
    )

    DRAW_ODDS = _P.PILES, QT_TR_NOOP("About {n} in 10 of the cards that you might draw would help you.")
    DRAW_SURE = _P.PILES, QT_TR_NOOP("Almost any card that you might draw would help you.")
    DRAW_UNLIKELY = _P.PILES, QT_TR_NOOP("You are unlikely to draw a card that helps you.")
    DRAW_IS_FREE = (
        _P.PILES,
        QT_TR_NOOP("You can keep a card from the stock if it helps, and discard it if not."),
    )
    LEAVE_PILE = _P.PILES, QT_TR_NOOP("The {card} on the pile is not much help, so try for a better card.")
    DRAW_BETTER = (
        _P.PILES,
        QT_TR_NOOP(
            "The {card} would save about {points}, but about {other} in 10 new cards would save more."
        ),
    )

    WAIT_FOR_BETTER = (
        _P.PLAN,
        QT_TR_NOOP("The {card} saves only about {points}. Keep your places free for better cards."),
    )
    WAIT_FOR_BETTER_SEEN = _P.PLAN, QT_TR_NOOP("The {card} helps only a little. Wait for a better card.")
    LEAVES_ROOM = (
        _P.PLAN,
        QT_TR_NOOP("That leaves a good place for another {rank}, which would make a match."),
    )
    LEAVES_ROOM_SEEN = _P.PLAN, QT_TR_NOOP("That leaves you a good place to make a match later.")
    BUILDS_LINE = _P.PLAN, QT_TR_NOOP("That puts two {ranks} in a line, and a third would make a match.")
    MAY_BE_MAGIC = (
        _P.PLAN,
        QT_TR_NOOP("Your hidden card might then bring you to exactly {n}, which counts as 0."),
    )
    ALL_ALIKE = _P.PLAN, QT_TR_NOOP("It hardly matters this time: every move is about as good.")
    KEEPS_WILD = _P.PLAN, QT_TR_NOOP("The {card} is wild, so it can help to make a match later.")
    MAY_MATCH = _P.PLAN, QT_TR_NOOP("Card {place} might already match your {rank}, so leave it where it is.")
    MAY_MATCH_NEW = (
        _P.PLAN,
        QT_TR_NOOP("Card {place} is still hidden, and might turn out to match the {card} there."),
    )
    OPENS_IN_LINE = _P.PLAN, QT_TR_NOOP("That card might match your {rank}, and it helps to know early.")
    OPENS_APART = (
        _P.PLAN,
        QT_TR_NOOP("Pick a new column: each column that you start is another chance of a match."),
    )
    OPENS_MORE_WAYS = _P.PLAN, QT_TR_NOOP("The card in that place has more ways to be part of a match.")
    SAVES_PLACES = _P.PLAN, QT_TR_NOOP("Cards can get locked in, so save your places for better cards.")
    STAYS_PUT = _P.PLAN, QT_TR_NOOP("That leaves your cards where they are.")
    TRADES = _P.PLAN, QT_TR_NOOP("Where a card lies decides which cards it can match.")
    LOOKS_AHEAD = _P.PLAN, QT_TR_NOOP("Other moves may save as much now, but this one should work out best.")
    COUNTED = _P.PLAN, QT_TR_NOOP("Counting all that the hidden cards could be, this move comes out best.")

    OPENS = _P.EXPLORE, QT_TR_NOOP("That shows you one of your cards.")
    ANY_CARD = _P.EXPLORE, QT_TR_NOOP("You have not seen any of those cards, so just pick one.")
    TURNS_UP = _P.EXPLORE, QT_TR_NOOP("Once you see that card, you know whether to replace it.")
    TURNS_UP_SEEN = _P.EXPLORE, QT_TR_NOOP("That turns up a card that you have already seen.")
    HURRY = _P.EXPLORE, QT_TR_NOOP("{name} has only {n} face down and may go out soon, so get your cards up.")
    CAN_WAIT = (
        _P.EXPLORE,
        QT_TR_NOOP("Swap a hidden card first. Your {rank} can wait, because most new cards would beat it."),
    )
    RACE = (
        _P.EXPLORE,
        QT_TR_NOOP("Get your cards face up early: the first player to do so decides when the hole ends."),
    )
    RACE_ANYWAY = (
        _P.EXPLORE,
        QT_TR_NOOP("Even the {card} is worth playing: it gets a card face up, and you can replace it later."),
    )
    KNOW_MORE = _P.EXPLORE, QT_TR_NOOP("You then know one more of your cards, and it cannot surprise you.")
    PAYS_TO_LOOK = _P.EXPLORE, QT_TR_NOOP("For {points} you find out whether that card needs replacing.")
    PAYS_AGAIN = _P.EXPLORE, QT_TR_NOOP("That pays {points} for a card that you have already seen.")
    NO_NEED_TO_LOOK = _P.HIDDEN, QT_TR_NOOP("A look costs {points}, which is more than it is likely to save.")

    OUT_AHEAD = (
        _P.FINISH,
        QT_TR_NOOP(
            "End the hole while you are ahead: that leaves you about {n}, and {name} has about {other}."
        ),
    )
    OUT_AHEAD_SEEN = _P.FINISH, QT_TR_NOOP("End the hole while you are probably the lowest.")
    OUT_FOR_BONUS = _P.FINISH, QT_TR_NOOP("Ending the hole takes {points} off your score, win or lose.")
    LITTLE_LEFT = (
        _P.FINISH,
        QT_TR_NOOP("Few cards would lower your score now, so do not give the others time to lower theirs."),
    )
    NO_MORE_TIME = _P.FINISH, QT_TR_NOOP("End the hole now: more turns would help the others more than you.")
    CLOSES = _P.FINISH, QT_TR_NOOP("That stops with the cards that you have.")

    STAY_BEHIND = (
        _P.WAIT,
        QT_TR_NOOP("Do not end the hole yet: {name} has about {other}, and you would have about {n}."),
    )
    STAY_BEHIND_SEEN = _P.WAIT, QT_TR_NOOP("Do not end the hole yet: {name} is probably lower than you.")
    STAY_PENALTY = _P.WAIT, QT_TR_NOOP("Do not end the hole yet: you pay a penalty if anyone beats you.")
    STAY_ODDS = (
        _P.WAIT,
        QT_TR_NOOP("Do not finish yet: about {n} in 10 new cards would still lower your score."),
    )
    STAY_TO_IMPROVE = _P.WAIT, QT_TR_NOOP("Do not finish yet: it is worth another try for a better card.")
    NO_HURRY = _P.WAIT, QT_TR_NOOP("Do not finish yet: you lose less by waiting than by ending the hole now.")
    PASSES = _P.WAIT, QT_TR_NOOP("That leaves everything as it is.")
    STAYS_HIDDEN = _P.WAIT, QT_TR_NOOP("A card that you turn up may be locked in, so keep your choices open.")

    DENIES_MATCH = _P.NEXT_PLAYER, QT_TR_NOOP("That keeps the {rank} away from {name}, who could match it.")
    DENIES = _P.NEXT_PLAYER, QT_TR_NOOP("That keeps the {rank} away from {name}, who could use it.")
    GIVES_NOTHING = _P.NEXT_PLAYER, QT_TR_NOOP("The {rank} that you throw away is no use to {name}.")
    SKIPS = _P.NEXT_PLAYER, QT_TR_NOOP("Throwing away the jack makes {name} miss a turn.")

    FOR_THE_MATCH = (
        _P.STANDINGS,
        QT_TR_NOOP("That is not the best for points, but it is your best chance to win the match."),
    )
    STAY_FOR_THE_MATCH = (
        _P.STANDINGS,
        QT_TR_NOOP("Do not end the hole yet: playing on gives you a better chance to win the match."),
    )

    def __init__(self, principle: Principle, sentence: str) -> None:
        self.principle, self.sentence = principle, sentence


@dataclass(frozen=True)
class Reason:
    why: Why
    card: str = ""  # the rank of the card in hand or on the pile
    rank: str = ""  # of another card, which is on show
    n: int = 0  # {points} is this too, with the word
    other: int = 0
    seat: int | None = None
    place: int = 0
    closes: bool = False  # the move also brings the hole to its end, which the sentence does not say


_PLURALS = {
    "A": QT_TR_NOOP("aces"),
    "J": QT_TR_NOOP("jacks"),
    "Q": QT_TR_NOOP("queens"),
    "K": QT_TR_NOOP("kings"),
    "joker": QT_TR_NOOP("jokers"),
}


def reason_text(reason: Reason, names: Sequence[str]) -> str:
    rank = reason.rank
    text = tr(reason.why.sentence).format(
        card=rank_name(reason.card),
        rank=rank_name(rank),
        ranks=tr(_PLURALS[rank]) if rank in _PLURALS else tr("{rank}s").format(rank=rank),
        n=number(reason.n),
        points=plural(reason.n, tr("{n} point"), tr("{n} points")),
        other=number(reason.other),
        name="" if reason.seat is None else names[reason.seat],
        place=reason.place + 1,
    )
    return sentences(text, tr("It is your last move of the hole.") if reason.closes else "")
