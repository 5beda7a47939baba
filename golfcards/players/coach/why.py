"""Every sentence that the coach can give as a reason. It needs no NumPy."""

from enum import Enum

from golfcards.players.coach.principles import Principle
from golfcards.text import QT_TR_NOOP

_P = Principle


class Why(Enum):
    """A sentence and the principle that it is a case of. The blanks are the fields of `Reason`.

    One whose name ends in SEEN stands in for a sentence that would name or add up remembered cards.
    """

    PAIRS = _P.MATCH, QT_TR_NOOP("That pairs your {ranks}: together they score {n}.")
    THREE_IN_LINE = _P.MATCH, QT_TR_NOOP("That puts three {ranks} in a line: together they score {n}.")
    WILD_MATCH = _P.MATCH, QT_TR_NOOP("The wild card makes that a match, which scores {n}.")
    BONUS = _P.MATCH, QT_TR_NOOP("That earns the bonus for a set of {ranks}: together they score {n}.")
    MATCHES_SEEN = _P.MATCH, QT_TR_NOOP("The {card} makes a match there, with a card that you saw earlier.")
    WILD_MATCH_SEEN = (
        _P.MATCH,
        QT_TR_NOOP("The {card} is wild, and makes a match there with a card that you saw earlier."),
    )
    MAGIC = _P.MATCH, QT_TR_NOOP("Your cards then add up to exactly {n}, which counts as 0.")
    BREAKS = _P.MATCH, QT_TR_NOOP("That breaks up your matched {ranks}.")
    KEEPS_MATCH = _P.MATCH, QT_TR_NOOP("That keeps your {ranks} matched.")
    MATCH_SAVES_NO_MORE = _P.LOWER, QT_TR_NOOP("Matching your {ranks} would save no more.")
    MATCH_BREAKS_ANOTHER = _P.MATCH, QT_TR_NOOP("Matching your {ranks} would break up a match that you have.")
    BONUS_IS_FAR = (
        _P.PLAN,
        QT_TR_NOOP("A bonus would take yet another {card} after this one, which is a long shot."),
    )
    MATCH_COSTS_LOW_CARD = _P.LOWER, QT_TR_NOOP("Matching the {card} now would mean giving up your {rank}.")
    WILD_MATCHES_ANYWAY = (
        _P.MATCH,
        QT_TR_NOOP("The {card} would match your wild card, but so would the hidden card that it replaces."),
    )
    BETTER_APART = _P.LOWER, QT_TR_NOOP("Matching your {ranks} would lose their minus points.")
    MATCH_SAVES_ANYWAY = (
        _P.LOWER,
        QT_TR_NOOP("Matched {ranks} lose their minus points, but the swap still lowers your score."),
    )
    MATCH_SAVES_NOTHING = _P.LOWER, QT_TR_NOOP("Even matching your {ranks} would save nothing.")

    SAVES = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} saves you {points}.")
    SAVES_ANYWAY = (
        _P.LOWER,
        QT_TR_NOOP("The {card} in place of your {rank} breaks up a match, but still saves you {points}."),
    )
    ADDS = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} adds {points} to your score.")
    LEVEL = _P.LOWER, QT_TR_NOOP("The {card} in place of your {rank} leaves your score the same.")
    HIGHEST_SEEN = (
        _P.LOWER,
        QT_TR_NOOP("That is the highest of the cards that you know, and the {card} is lower."),
    )
    LOWER_SEEN = _P.LOWER, QT_TR_NOOP("The {card} is lower than the card that you saw there.")
    HELPS_SEEN = _P.LOWER, QT_TR_NOOP("Going by the cards that you have seen, the {card} helps you there.")
    NO_HELP_SEEN = _P.LOWER, QT_TR_NOOP("Going by the cards that you have seen, the {card} is no help there.")
    SAVES_MORE = _P.LOWER, QT_TR_NOOP("You would save less by {move}.")
    NO_USE = _P.LOWER, QT_TR_NOOP("The {card} would not lower your score in any place.")
    ALL_LOCKED = _P.LOWER, QT_TR_NOOP("All your cards are locked, so none can be swapped.")
    PASSES_UP = _P.LOWER, QT_TR_NOOP("That throws away the {card}, which could lower your score.")
    LEAST_HARM = _P.LOWER, QT_TR_NOOP("You must keep the {card}, and it does the least harm there.")
    MUST_KEEP = _P.LOWER, QT_TR_NOOP("You must keep the new card.")
    AVOIDS_TIE = _P.LOWER, QT_TR_NOOP("That keeps you from tying with {name}, which would add {points}.")

    UNSEEN = (
        _P.HIDDEN,
        QT_TR_NOOP("This {card} counts {n}, and a card that you have not seen counts about {other}."),
    )
    LIKE_UNSEEN = _P.HIDDEN, QT_TR_NOOP("The {card} counts about the same as a card that you have not seen.")
    NO_USE_UNSEEN = (
        _P.HIDDEN,
        QT_TR_NOOP(
            "The {card} improves none of the cards that you know, "
            "and one that you have not seen counts about {other}."
        ),
    )
    NO_USE_LOCKED = (
        _P.HIDDEN,
        QT_TR_NOOP(
            "The {card} improves none of the cards that you can still swap. "
            "One that you have not seen counts about {other}."
        ),
    )
    TOO_LATE = (
        _P.HIDDEN,
        QT_TR_NOOP("{name} may go out soon, so you might have no time to replace a high card."),
    )
    NO_NEED_TO_LOOK = _P.HIDDEN, QT_TR_NOOP("A look costs {points}, which is more than it is likely to save.")

    DRAW_UNKNOWN = _P.PILES, QT_TR_NOOP("A new card may be better or worse than the one on the pile.")
    DRAW_ODDS = _P.PILES, QT_TR_NOOP("About {n} in 10 new cards would lower your score.")
    PILE_USELESS = (
        _P.PILES,
        QT_TR_NOOP("The {card} would not lower your score, but about {n} in 10 new cards would."),
    )
    HOPE_TO_MATCH = (
        _P.PILES,
        QT_TR_NOOP("The {card} saves you nothing, but a new card may be low, or may match your {rank}."),
    )
    DRAW_MAY_HELP = _P.PILES, QT_TR_NOOP("A new card gives you a chance of something better.")
    DRAW_IS_FREE = (
        _P.PILES,
        QT_TR_NOOP("You would have to keep the {card}, which saves nothing. A new card can be thrown away."),
    )
    DRAW_TO_KEEP = (
        _P.PILES,
        QT_TR_NOOP("You must keep whichever card you pick up, and a new one is likely to suit you better."),
    )
    DRAW_SAVES_MORE = (
        _P.PILES,
        QT_TR_NOOP("The {card} would save only about {points}. On average a new card saves about {other}."),
    )
    DRAW_SAVES_MORE_SEEN = (
        _P.PILES,
        QT_TR_NOOP("The {card} would help a little, but on average a new card helps more."),
    )
    DRAW_SAVES_AS_MUCH = (
        _P.PILES,
        QT_TR_NOOP(
            "The {card} would save about {points}. So would an average new card, "
            "and after a poor one you can still turn a card up."
        ),
    )
    DRAW_IS_LEVEL = (
        _P.PILES,
        QT_TR_NOOP("The {card} would save about {points}, and so would an average new card."),
    )
    MIDDLING = (
        _P.PILES,
        QT_TR_NOOP("The {card} is only a middling card, and there is time to find a better one."),
    )
    SMALL_SAVING = (
        _P.PILES,
        QT_TR_NOOP("The {card} would save only about {points}, and there is time to find a better card."),
    )
    TOO_LITTLE = _P.PILES, QT_TR_NOOP("The {card} would save very little.")
    LITTLE_ELSEWHERE = _P.PILES, QT_TR_NOOP("Anywhere else the {card} would save only about {points}.")
    BEATS_A_DRAW = _P.PILES, QT_TR_NOOP("A new card would save less, on average.")
    DRAW_IS_RISKY = _P.PILES, QT_TR_NOOP("You would have to keep a new card too, and it could do more harm.")
    LOW_IS_RARE = (
        _P.PILES,
        QT_TR_NOOP("The {card} is low enough to keep for good: only about {n} in 10 new cards are lower."),
    )
    NOTHING_TO_PICK = (
        _P.PILES,
        QT_TR_NOOP("You would have to keep any card that you picked up, and most would raise your score."),
    )
    DRAW_AND_FLIP = (
        _P.PILES,
        QT_TR_NOOP("Drawing gives you a chance of a good card, and if it is poor you still turn one up."),
    )
    DRAW_OVER_NOTHING = _P.PILES, QT_TR_NOOP("A new card might lower your score, and {move} cannot.")

    LEAVES_PLACE = (
        _P.PLAN,
        QT_TR_NOOP("On card {place} the {card} would be in the way of matching your {rank}."),
    )
    LEAVES_PLACE_SEEN = (
        _P.PLAN,
        QT_TR_NOOP("On card {place} the {card} would be in the way of a match."),
    )
    KEEPS_TO_MATCH = (
        _P.PLAN,
        QT_TR_NOOP(
            "Keep your {rank} for now: you may yet match it, which would save more than the {card} does."
        ),
    )
    MOST_CARDS_HELP = (
        _P.PLAN,
        QT_TR_NOOP(
            "The {card} would help, but so would most new cards, "
            "and one that matches your {rank} would save more."
        ),
    )
    EASIER_TO_MATCH = _P.PLAN, QT_TR_NOOP("In its new place the {card} has room to be matched later.")
    NEEDS_NO_MATCH = (
        _P.PLAN,
        QT_TR_NOOP("That puts it with your {rank}, which you do not need to match."),
    )
    MORE_TO_COME = (
        _P.PLAN,
        QT_TR_NOOP(
            "The {card} is easier to match than your {rank}, because more of its kind are still to come."
        ),
    )
    BUILDS_LINE = _P.PLAN, QT_TR_NOOP("You then have two {ranks} in a line, and a third would make a match.")
    BUILDS_BONUS = _P.PLAN, QT_TR_NOOP("One more {rank} would then earn a bonus: the set would score {n}.")
    KEEPS_WILD = _P.PLAN, QT_TR_NOOP("The {card} is wild, so it can cancel a high card later.")
    MAY_MATCH = _P.PLAN, QT_TR_NOOP("Card {place} might already match your {rank}, so keep them both.")
    MAY_MATCH_NEW = _P.PLAN, QT_TR_NOOP("There, the {card} might match a card that you have not seen yet.")
    MAY_BE_MAGIC = (
        _P.PLAN,
        QT_TR_NOOP("Your hidden card might then bring you to exactly {n}, which counts as 0."),
    )
    WOULD_LOCK = (
        _P.PLAN,
        QT_TR_NOOP("At card {place} the {card} would be locked in, and there is time to find a better card."),
    )
    LOCKS_A_GOOD_CARD = (
        _P.PLAN,
        QT_TR_NOOP(
            "You can then turn up a card that you saw and want to keep, which leaves card {place} "
            "open for a better one."
        ),
    )
    DISCARD_LOCKS = _P.PLAN, QT_TR_NOOP("Discarding would make you turn up a card, and lock it as it is.")
    LOCK_THE_LOWEST = (
        _P.PLAN,
        QT_TR_NOOP("A card is locked once it is face up, so pick the one that is likely to count least."),
    )
    FLIP_WOULD_LOCK = _P.PLAN, QT_TR_NOOP("Turning up card {place} would lock it, even if it is high.")
    FLIP_WOULD_FREEZE = (
        _P.PLAN,
        QT_TR_NOOP("Turning up card {place} would freeze its whole column, however high those cards are."),
    )
    NEW_COLUMN = (
        _P.PLAN,
        QT_TR_NOOP("Pick a new column: each column that you start gives you another card to match."),
    )
    MORE_WAYS = _P.PLAN, QT_TR_NOOP("A card in that place has more ways to be part of a match.")
    WELL_PLACED = _P.PLAN, QT_TR_NOOP("No exchange would make a match, or make one much easier.")
    STAYS_PUT = _P.PLAN, QT_TR_NOOP("That leaves your cards where they are.")
    TRADES = _P.PLAN, QT_TR_NOOP("Where a card lies decides which cards it can match.")
    ROOM_TO_MATCH = _P.PLAN, QT_TR_NOOP("That makes it easier to match your {rank} later.")
    SPLITS = (
        _P.PLAN,
        QT_TR_NOOP(
            "That puts your cards in different columns, so that each can be matched without losing the other."
        ),
    )
    LOW_TOGETHER = (
        _P.PLAN,
        QT_TR_NOOP("That puts your low cards together, and leaves the other places free for matches."),
    )
    ALL_ALIKE = _P.PLAN, QT_TR_NOOP("There is little to choose this time.")
    CLOSE = _P.PLAN, QT_TR_NOOP("It is close: {move} is fine too.")
    LITTLE_WORSE = _P.PLAN, QT_TR_NOOP("Still, {move} is only a little worse.")
    NEAR = _P.PLAN, QT_TR_NOOP("It is close, and no one thing decides it: {move} is only a little worse.")
    SUBTLE = (
        _P.PLAN,
        QT_TR_NOOP("No one thing decides it, but the coach expects {move} to do about {points} worse."),
    )

    ANY_CARD = (
        _P.EXPLORE,
        QT_TR_NOOP("It hardly matters which, since you know nothing about these cards yet."),
    )
    ONLY_CARD = _P.EXPLORE, QT_TR_NOOP("The rules leave you no other card to choose.")
    TURNS_UP = _P.EXPLORE, QT_TR_NOOP("Once you see that card, you know whether to replace it.")
    TURNS_UP_SEEN = _P.EXPLORE, QT_TR_NOOP("That turns up a card that you have already seen.")
    NOTHING_NEW = (
        _P.EXPLORE,
        QT_TR_NOOP("You already know card {place}, so a card that you have not seen tells you more."),
    )
    FLIP_TO_MATCH = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "That card will be locked, but the sooner you see it, the more time you have to match it."
        ),
    )
    SHOWS_MATCH = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "That card might match your {rank}. Once you see it, you know whether to keep the {rank}."
        ),
    )
    SPOKEN_FOR = (
        _P.EXPLORE,
        QT_TR_NOOP("Card {place} is the place for another {rank} anyway, so this one tells you more."),
    )
    HIDDEN_FIRST = (
        _P.EXPLORE,
        QT_TR_NOOP("Use the {card} on a card that you have not seen, while you have the chance."),
    )
    CAN_WAIT = (
        _P.EXPLORE,
        QT_TR_NOOP("Your {rank} can wait: about {n} in 10 new cards would improve on it later."),
    )
    CAN_WAIT_TO_MATCH = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "Your {rank} can wait: you may yet match it, and about {n} in 10 new cards would improve on it."
        ),
    )
    CAN_WAIT_SEEN = (
        _P.EXPLORE,
        QT_TR_NOOP("Card {place} can wait: plenty of new cards would improve on it later."),
    )
    PLAY_FOR_NOW = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "The {card} may add points for now, but it is easy to replace: "
            "about {n} in 10 new cards are lower."
        ),
    )
    STARTS_COLUMN = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "The {card} may add points for now, but it starts a new column, with time to match or replace it."
        ),
    )
    FLIP_IS_SURE = (
        _P.EXPLORE,
        QT_TR_NOOP("That shows you a card and brings you nearer to going out. A poor draw would do neither."),
    )
    FLIP_KEEPS_NOTHING = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "That shows you a card and brings you nearer to going out. "
            "If you drew, you would have to keep even a poor card."
        ),
    )
    LOCKS_TO_MATCH = (
        _P.EXPLORE,
        QT_TR_NOOP("The {card} will be locked in, but it starts a new column, which you may yet match."),
    )
    DISCARD_TURNS_UP = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "Discarding lets you turn up a hidden card, "
            "and knowing it is worth more than the {card} would save."
        ),
    )
    DISCARD_ALSO_TURNS_UP = _P.EXPLORE, QT_TR_NOOP("Discarding also lets you turn up a hidden card.")
    NEARER_OUT = _P.EXPLORE, QT_TR_NOOP("It also brings you one card nearer to going out.")
    KNOW_MORE = (
        _P.EXPLORE,
        QT_TR_NOOP(
            "The {card} saves little or nothing yet, but a card that you know is easier to improve "
            "on than one that you do not."
        ),
    )
    PAYS_TO_LOOK = _P.EXPLORE, QT_TR_NOOP("For {points} you find out whether that card needs replacing.")
    PAYS_AGAIN = _P.EXPLORE, QT_TR_NOOP("That pays {points} for a card that you have already seen.")

    OUT_AHEAD = (
        _P.FINISH,
        QT_TR_NOOP(
            "Finish while you are probably ahead: you would have about {n}, and {name} has about {other}."
        ),
    )
    OUT_AHEAD_SEEN = (
        _P.FINISH,
        QT_TR_NOOP("Your cards are probably the lowest, so finish before anyone can catch up."),
    )
    OUT_MAY_WIN = _P.FINISH, QT_TR_NOOP("Your cards have a good chance of being the lowest.")
    OUT_FOR_BONUS = _P.FINISH, QT_TR_NOOP("Ending the hole takes {points} off your score, win or lose.")
    OUT_FOR_REWARD = _P.FINISH, QT_TR_NOOP("If you are lowest, you also get the reward for ending the hole.")
    OTHERS_GAIN_MORE = (
        _P.FINISH,
        QT_TR_NOOP("You may not be the lowest, but more turns would help the others more than you."),
    )
    OUT_LEVEL = (
        _P.FINISH,
        QT_TR_NOOP(
            "You would have about {n} and {name} about {other}. "
            "Finish now: more turns would help the others more than you."
        ),
    )
    OUT_CATCHES = (
        _P.FINISH,
        QT_TR_NOOP(
            "You may not be the lowest with about {n}, but {name} would be caught with about {other}."
        ),
    )
    RIVAL_GOES_OUT = (
        _P.FINISH,
        QT_TR_NOOP("{name} may go out before your next turn, so waiting would mostly help the others."),
    )
    NOT_WORTH_A_TURN = (
        _P.FINISH,
        QT_TR_NOOP("The {card} would help, but taking it would give everyone else another turn too."),
    )
    FINAL_COUNT = _P.FINISH, QT_TR_NOOP("You would have about {n}, and {name} about {other}.")
    LITTLE_LEFT = (
        _P.FINISH,
        QT_TR_NOOP("Your score is about as low as you can hope for, so there is no need to wait."),
    )
    CLOSES = _P.FINISH, QT_TR_NOOP("That stops with the cards that you have.")
    ENDS_HOLE = _P.FINISH, QT_TR_NOOP("The hole then ends at once.")
    LAST_ROUND = _P.FINISH, QT_TR_NOOP("You are then finished, and everyone else gets one last turn.")
    LAST_ROUND_FACE_UP = (
        _P.FINISH,
        QT_TR_NOOP("Everyone else then turns their cards up, and gets one last turn."),
    )
    LAST_MOVE = _P.FINISH, QT_TR_NOOP("You are then out, and get no more turns.")

    NO_KNOCK_YET = _P.WAIT, QT_TR_NOOP("Do not knock yet.")
    NO_REVEAL_YET = _P.WAIT, QT_TR_NOOP("Do not turn everything up yet.")
    SPARE_LAST_CARD = _P.WAIT, QT_TR_NOOP("It is too soon to go out, so leave your last card face down.")
    ONLY_THE_LAST = (
        _P.WAIT,
        QT_TR_NOOP(
            "The {card} would help only in place of your last face-down card, and it is too soon to go out."
        ),
    )
    DISCARD_GOES_OUT = _P.WAIT, QT_TR_NOOP("Discarding would make you turn up your last card, and go out.")
    STAY_BEHIND = (
        _P.WAIT,
        QT_TR_NOOP("If you finished now you would have about {n}, and {name} has about {other}."),
    )
    STAY_BEHIND_SEEN = _P.WAIT, QT_TR_NOOP("{name} is probably lower than you.")
    STAY_PENALTY = _P.WAIT, QT_TR_NOOP("You could still be beaten, and would then pay a penalty.")
    STAY_CHARGE = _P.WAIT, QT_TR_NOOP("Under these rules, even a winning finish adds {points} to your score.")
    STAY_LAST_TURN = _P.WAIT, QT_TR_NOOP("Your lead is small, and {name} would still get a last turn.")
    STAY_ODDS = _P.WAIT, QT_TR_NOOP("About {n} in 10 new cards would still lower your score.")
    STAY_ODDS_SEEN = _P.WAIT, QT_TR_NOOP("Plenty of new cards would still lower your score.")
    STAY_FREE = _P.WAIT, QT_TR_NOOP("Nobody can end the hole before you, so you can wait for better cards.")
    KEEPS_GOING = _P.WAIT, QT_TR_NOOP("That keeps you from going out yet, so you get more turns to improve.")
    PASSES = _P.WAIT, QT_TR_NOOP("That leaves everything as it is.")

    HELD_WOULD_MATCH = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP("If you threw this {card} away, {name} could take it to make a match."),
    )
    HELD_WOULD_HELP = _P.NEXT_PLAYER, QT_TR_NOOP("If you threw this {card} away, {name} would be glad of it.")
    OWN_WOULD_MATCH = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP("If the {card} replaced your {rank}, {name} could pick that {rank} up and make a match."),
    )
    OWN_WOULD_HELP = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP("If the {card} replaced your {rank}, {name} would be glad to pick that {rank} up."),
    )
    WOULD_HELP_SEEN = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP("If the {card} replaced card {place}, {name} would be glad to pick that card up."),
    )
    HIDDEN_MAY_HELP = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP("If the {card} replaced a hidden card, that card might be just what {name} needs."),
    )
    SKIPS = _P.NEXT_PLAYER, QT_TR_NOOP("Throwing away the jack makes {name} miss a turn.")
    FLIP_GIVES_NOTHING = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP(
            "That shows you a card and gives nothing away. After a draw, your discard might help {name}."
        ),
    )
    BEAT_THE_CLOSER = (
        _P.NEXT_PLAYER,
        QT_TR_NOOP(
            "That gives you a better chance to beat {name}, who ended the hole and needs to be lowest."
        ),
    )

    WINS_MATCH = (
        _P.STANDINGS,
        QT_TR_NOOP("This is the last hole, and finishing now will probably win you the match."),
    )
    NO_BETTER_CHANCE = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "{name} will probably win the match. Your best chance is to finish before {name} gets any lower."
        ),
    )
    LOSES_MATCH = (
        _P.STANDINGS,
        QT_TR_NOOP("This is the last hole, and finishing now would probably lose you the match to {name}."),
    )
    RISKS_MATCH = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "This is the last hole, and you and {name} are too close in the match to risk finishing now."
        ),
    )
    GAMBLE_ON_A_DRAW = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "{name} is probably ahead of you in the match, so you need a big saving. A lucky new "
            "card would save more than the discard."
        ),
    )
    GAMBLE = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "{name} is probably ahead of you in the match, so you need some luck. Keep your hidden "
            "card: it may be very low."
        ),
    )
    NEEDS_TIME = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "{name} is probably ahead of you in the match, so you need more turns. Do not hurry to "
            "turn your cards up."
        ),
    )
    PLAY_SAFE = (
        _P.STANDINGS,
        QT_TR_NOOP("You are probably ahead in the match, so a card that you can see is safer than a gamble."),
    )
    HURRY = (
        _P.STANDINGS,
        QT_TR_NOOP(
            "You are probably ahead in the match, so turn your cards up quickly, before anyone can catch up."
        ),
    )

    def __init__(self, principle: Principle, sentence: str) -> None:
        self.principle, self.sentence = principle, sentence
