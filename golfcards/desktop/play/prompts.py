"""What the person at the machine is asked to do now: one line, lit targets, and buttons."""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from golfcards.desktop.keys import TableKey
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.table.lights import DARK, Lights
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, PASS, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.rules.score_words import points_text
from golfcards.text import plural, sentences, tr


class Command(Enum):
    """The buttons of the bar, from left to right, and then those of the result."""

    HOME = auto()
    REVIEW = auto()
    SAME_DEAL = auto()
    NEW_ATTEMPT = auto()
    CHANGE_MATCH = auto()
    COVER = auto()
    LOOK_AGAIN = auto()
    PEEK = auto()
    REVEAL = auto()
    KNOCK = auto()
    PASS = auto()
    DISCARD = auto()
    READY = auto()
    PUT_BACK = auto()
    CONFIRM = auto()
    CANCEL = auto()
    RESUME = auto()
    NEXT_HOLE = auto()
    PLAY_AGAIN = auto()
    DAILY_CARD = auto()
    TOUR_MAP = auto()
    BACK_TO_REVIEW = auto()
    STEP = auto()
    ADJUST = auto()


COMMAND_KEYS = {Command[key.name]: key for key in TableKey if key.name in Command.__members__}

Buttons = tuple[tuple[Command, str], ...]


class Prompt(NamedTuple):
    text: str
    lights: Lights = DARK
    commands: Buttons = ()
    primary: Command | None = None  # it gets the keyboard's focus
    is_on_table: bool = False  # the banner shows the text, so it is only for a screen reader


class PendingMove(NamedTuple):
    """What has been begun but can still be taken back."""

    lifted: bool = False  # the top discard
    chosen: Spot | None = None  # the first of two cards to exchange
    verb: Verb | None = None  # a knock, reveal or paid look that waits for a second step


def spots_of(move: Move, seat: int) -> tuple[Spot, ...]:
    """Where a move is made on the table; nowhere if it has a button."""
    piles = {DRAW: (STOCK,), TAKE: (DISCARDS,), DISCARD: (DISCARDS,)}
    return piles.get(move) or tuple(place_of(seat, place) for place in move.places)


def reviewable(view: View) -> frozenset[Spot]:
    """The cards that this seat may look at again, for nothing."""
    if view.seat is None or view.result or (view.phase is Phase.OPENING and view.turn == view.seat):
        return frozenset()
    return frozenset(
        place_of(view.seat, at) for at, each in enumerate(view.layouts[view.seat]) if each.reviewable
    )


def look_again(view: View) -> Buttons:
    return ((Command.LOOK_AGAIN, tr("Look again")),) if reviewable(view) else ()


def looking_prompt(looking: frozenset[Spot], reminding: bool, is_only_look: bool) -> Prompt:
    if reminding:
        text = tr("Welcome back. These are the cards that you had seen.")
    else:
        text = plural(
            len(looking), tr("Remember it, then put it back."), tr("Remember them, then put them back.")
        )
        if is_only_look:
            text = tr("This is your only look. {prompt}").format(prompt=text)
    return Prompt(text, Lights(looking), ((Command.PUT_BACK, tr("Done looking")),), Command.PUT_BACK)


def turn_prompt(view: View, pending: PendingMove) -> Prompt:
    """For a view whose seat is to move."""
    if pending.verb:
        return _second_step(view, pending.verb)
    prompt = _holding(view, lifted=True) if pending.lifted else _phase_prompt(view, pending.chosen)
    if view.closer is not None:
        prompt = prompt._replace(text=tr("Last turn! {prompt}").format(prompt=prompt.text))
    return prompt._replace(commands=look_again(view) + prompt.commands)


def _phase_prompt(view: View, chosen: Spot | None) -> Prompt:
    match view.phase:
        case Phase.OPENING:
            return _opening(view)
        case Phase.REARRANGING:
            return _rearranging(view, chosen)
        case Phase.CHOOSING:
            return _choosing(view)
        case Phase.DREW | Phase.TOOK:
            return _holding(view, lifted=False)
        case Phase.FLIPPING:
            return _flipping(view)
        case Phase.KNOCKING:
            return _knocking(view)
        case Phase.RESTOCKING | Phase.OVER:
            raise ValueError("Nobody is to move.")
        case _:
            assert_never(view.phase)


def _targets(view: View, *verbs: Verb) -> frozenset[Spot]:
    assert view.turn is not None
    return frozenset(spot for move in view.legal if move.verb in verbs for spot in spots_of(move, view.turn))


def _opening(view: View) -> Prompt:
    assert view.turn is not None
    rules = view.rules
    left = rules.opening_cards - sum(place.opened for place in view.layouts[view.turn])
    if rules.opening == "flip":
        text = plural(
            left, tr("Choose a card to turn face up."), tr("Choose {n} of your cards to turn face up.")
        )
    else:
        text = plural(left, tr("Choose a card to look at."), tr("Choose {n} of your cards to look at."))
    pattern = "near" if rules.opening == "peek_near" else rules.opening_pattern
    where = {
        "column": tr("Keep to one column."),
        "apart": tr("Use a different column for each."),
        "rows": tr("Use a different row for each."),
        "near": tr("Use the bottom row."),
    }.get(pattern, "")
    if rules.opening_cards == 1 and pattern != "near":
        where = ""
    return Prompt(sentences(text, where), Lights(_targets(view, Verb.PEEK, Verb.FLIP)))


def _rearranging(view: View, chosen: Spot | None) -> Prompt:
    cards = _targets(view, Verb.MOVE)
    text = tr("Choose two of your cards to exchange them, or press Ready.")
    if chosen:
        text = tr("Choose the card to exchange it with.")
    return Prompt(text, Lights(cards, cards, chosen), ((Command.READY, tr("Ready")),))


def _choosing(view: View) -> Prompt:
    verbs = {move.verb for move in view.legal}
    text = {
        (True, False): tr("Draw from the stock, or take the top discard."),
        (True, True): tr("Draw from the stock, take the top discard, or turn up a card."),
        (False, False): tr("Draw from the stock."),
        (False, True): tr("Draw from the stock, or turn up a card."),
    }[Verb.TAKE in verbs, Verb.FLIP in verbs]
    if Verb.KNOCK in verbs:
        text = sentences(text, tr("Or knock, to end the hole."))
    buttons = {
        Verb.PEEK: (Command.PEEK, tr("Pay {n} to look").format(n=view.rules.paid_peek)),
        Verb.REVEAL: (Command.REVEAL, tr("Turn all up")),
        Verb.KNOCK: (Command.KNOCK, tr("Knock")),
        Verb.PASS: (Command.PASS, tr("Pass")),
    }
    lights = Lights(_targets(view, Verb.DRAW, Verb.TAKE, Verb.FLIP), _targets(view, Verb.DRAW, Verb.TAKE))
    return Prompt(text, lights, tuple(buttons[verb] for verb in buttons if verb in verbs))


def _holding(view: View, lifted: bool) -> Prompt:
    assert view.turn is not None
    targets = frozenset(
        place_of(view.turn, at) for at, each in enumerate(view.layouts[view.turn]) if not each.locked
    )
    if lifted:
        text = tr("Choose one of your cards to swap, or put the discard back.")
        button = Command.CANCEL, tr("Put it back")
    elif DISCARD in view.legal:
        text = (
            tr("Choose one of your cards to swap, or discard the new card.")
            if targets
            else tr("None of your cards can be swapped, so discard the new card.")
        )
        button = Command.DISCARD, tr("Discard")
    else:
        return Prompt(tr("Choose one of your cards to swap."), Lights(targets, frozenset({HAND})))
    return Prompt(text, Lights(targets | {DISCARDS}, frozenset({HAND})), (button,))


def _flipping(view: View) -> Prompt:
    lights = Lights(_targets(view, Verb.FLIP))
    if PASS not in view.legal:
        return Prompt(tr("Now turn up one of your face-down cards."), lights)
    if len(lights.targets) > 1:
        text, no = tr("Turn up one of your face-down cards, if you like."), tr("Leave them down")
    elif view.rules.ending == "first_out" and view.closer is None:
        text, no = tr("Turn up your last card to end the hole, or leave it down."), tr("Leave it down")
    else:
        text, no = tr("Turn up your last card to go out, or leave it down."), tr("Leave it down")
    return Prompt(text, lights, ((Command.PASS, no),))


def _knocking(view: View) -> Prompt:
    buttons = (Command.KNOCK, tr("Knock")), (Command.PASS, tr("Play on"))
    return Prompt(_knock_question(view), DARK, buttons, Command.PASS)


def _knock_question(view: View) -> str:
    if view.rules.knock_ends_hole:
        return tr("Knock? You keep these cards, and the hole ends at once.")
    return tr("Knock? You keep these cards, and the others get one last turn.")


def _second_step(view: View, verb: Verb) -> Prompt:
    cancel = (Command.CANCEL, tr("Not now"))
    if verb is Verb.PEEK:
        text = tr("Choose a face-down card to look at. It costs {points}.")
        price = points_text(view.rules.paid_peek)
        return Prompt(text.format(points=price), Lights(_targets(view, Verb.PEEK)), (cancel,))
    if verb is Verb.KNOCK:
        text, yes = _knock_question(view), tr("Yes, knock")
    else:
        text, yes = tr("Turn all your cards up? You get no more turns in this hole."), tr("Yes, turn all up")
    return Prompt(text, DARK, ((Command.CONFIRM, yes), cancel), Command.CONFIRM)
