"""What the person at the machine is asked to do now: one line, lit targets, and buttons."""

from enum import Enum, auto
from typing import NamedTuple

from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.table.lights import DARK, Lights
from golfcards.desktop.wording.table import points_text
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.text import plural, tr


class Command(Enum):
    """The buttons of the bar, from left to right."""

    REVIEW = auto()
    SAME_DEAL = auto()
    NEW_GAME = auto()
    TURN_PAGE = auto()
    LOOK_AGAIN = auto()
    PEEK = auto()
    REVEAL = auto()
    KNOCK = auto()
    DISCARD = auto()
    READY = auto()
    PUT_BACK = auto()
    CONFIRM = auto()
    CANCEL = auto()
    RESUME = auto()
    NEXT_HOLE = auto()
    PLAY_AGAIN = auto()


class Offer(NamedTuple):
    prompt: str
    lights: Lights = DARK
    commands: tuple[tuple[Command, str], ...] = ()
    primary: Command | None = None  # it gets the keyboard's focus


class Intent(NamedTuple):
    """What has been begun but can still be taken back."""

    lifted: bool = False  # the top discard
    chosen: Spot | None = None  # the first of two cards to exchange
    armed: Verb | None = None  # a knock, reveal or paid look that waits for a second step


def spots_of(move: Move, seat: int) -> tuple[Spot, ...]:
    """Where a move is made on the table; nowhere if it has a button."""
    piles = {DRAW: (STOCK,), TAKE: (DISCARDS,), DISCARD: (DISCARDS,)}
    return piles.get(move) or tuple(place_of(seat, place) for place in move.places)


def reviewable(view: View) -> frozenset[Spot]:
    if view.seat is None or view.result:
        return frozenset()
    return frozenset(
        place_of(view.seat, at) for at, each in enumerate(view.layouts[view.seat]) if each.reviewable
    )


def _targets(view: View, *verbs: Verb) -> frozenset[Spot]:
    assert view.turn is not None
    return frozenset(spot for move in view.legal if move.verb in verbs for spot in spots_of(move, view.turn))


def look_again(view: View) -> tuple[tuple[Command, str], ...]:
    may = reviewable(view) and view.phase is not Phase.OPENING
    return ((Command.LOOK_AGAIN, tr("Look again")),) if may else ()


def looking_offer(view: View, looking: frozenset[Spot], reminding: bool) -> Offer:
    if reminding:
        prompt = tr("Welcome back. These are the cards that you had seen.")
    else:
        prompt = plural(
            len(looking), tr("Remember it, then put it back."), tr("Remember them, then put them back.")
        )
    return Offer(prompt, Lights(looking), ((Command.PUT_BACK, tr("Put back")),), Command.PUT_BACK)


def turn_offer(view: View, intent: Intent) -> Offer:
    """For a view whose seat is to move."""
    if intent.armed:
        return _armed(view, intent.armed)
    if intent.lifted or view.holding:
        return _holding(view, intent.lifted)
    if view.phase is Phase.OPENING:
        return Offer(_opening_prompt(view), Lights(_targets(view, Verb.PEEK, Verb.FLIP)))
    if view.phase is Phase.FLIPPING:
        prompt = tr("Now turn up one of your face-down cards.")
        return Offer(prompt, Lights(_targets(view, Verb.FLIP)), look_again(view))
    if view.phase is Phase.REARRANGING:
        cards = _targets(view, Verb.MOVE)
        prompt = tr("Click two of your cards to exchange them, or press Ready.")
        if intent.chosen:
            prompt = tr("Click the card to exchange it with.")
        return Offer(prompt, Lights(cards, cards, intent.chosen), ((Command.READY, tr("Ready")),))
    return _choosing(view)


def _opening_prompt(view: View) -> str:
    assert view.turn is not None
    left = view.rules.opening_cards - sum(place.opened for place in view.layouts[view.turn])
    if view.rules.opening == "flip":
        return plural(
            left, tr("Choose a card to turn face up."), tr("Choose {n} of your cards to turn face up.")
        )
    if view.rules.opening == "peek_near":
        many = tr("Choose {n} cards in your nearest row to look at.")
        return plural(left, tr("Choose a card in your nearest row to look at."), many)
    return plural(left, tr("Choose a card to look at."), tr("Choose {n} of your cards to look at."))


def _choosing(view: View) -> Offer:
    verbs = {move.verb for move in view.legal}
    prompt = {
        (True, False): tr("Draw from the stock, or take the top discard."),
        (True, True): tr("Draw from the stock, take the top discard, or turn up a card."),
        (False, False): tr("Draw from the stock."),
        (False, True): tr("Draw from the stock, or turn up a card."),
    }[Verb.TAKE in verbs, Verb.FLIP in verbs]
    if view.closer is not None:
        prompt = tr("Last turn! {prompt}").format(prompt=prompt)
    buttons = {
        Verb.PEEK: (Command.PEEK, tr("Pay {n} to look").format(n=view.rules.paid_peek)),
        Verb.REVEAL: (Command.REVEAL, tr("Turn all up")),
        Verb.KNOCK: (Command.KNOCK, tr("Knock")),
    }
    lights = Lights(_targets(view, Verb.DRAW, Verb.TAKE, Verb.FLIP), _targets(view, Verb.DRAW, Verb.TAKE))
    return Offer(prompt, lights, look_again(view) + tuple(buttons[verb] for verb in buttons if verb in verbs))


def _holding(view: View, lifted: bool) -> Offer:
    assert view.turn is not None
    targets = frozenset(
        place_of(view.turn, at) for at, each in enumerate(view.layouts[view.turn]) if not each.locked
    )
    commands = look_again(view)
    if lifted:
        prompt = tr("Click one of your cards to swap it, or put the discard back.")
        commands += ((Command.CANCEL, tr("Put back")),)
    elif DISCARD in view.legal:
        prompt = (
            tr("Click one of your cards to swap it, or discard the new card.")
            if targets
            else tr("All your places are locked, so discard the new card.")
        )
        commands += ((Command.DISCARD, tr("Discard")),)
    else:
        return Offer(tr("Click one of your cards to swap it."), Lights(targets, frozenset({HAND})), commands)
    return Offer(prompt, Lights(targets | {DISCARDS}, frozenset({HAND})), commands)


def _armed(view: View, verb: Verb) -> Offer:
    cancel = (Command.CANCEL, tr("Not now"))
    if verb is Verb.PEEK:
        prompt = tr("Choose a face-down card to look at. It costs {points}.")
        price = points_text(view.rules.paid_peek)
        return Offer(prompt.format(points=price), Lights(_targets(view, Verb.PEEK)), (cancel,))
    if verb is Verb.KNOCK:
        prompt, yes = tr("Knock? You keep these cards, and the others get one last turn."), tr("Yes, knock")
    else:
        prompt, yes = (
            tr("Turn all your cards up? You get no more turns in this hole."),
            tr("Yes, turn all up"),
        )
    return Offer(prompt, DARK, ((Command.CONFIRM, yes), cancel), Command.CONFIRM)
