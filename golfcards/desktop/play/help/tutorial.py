"""The guided first hole. The words follow the table, so the learner may play any move."""

from html import escape

from golfcards.desktop.picture import Picture
from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.spots import Spot
from golfcards.desktop.wording.table import points_text
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.yardstick import yardstick
from golfcards.records.setup import Setup, solo_setup
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.text import tr

# A deal in which following the guide shows a take, a discard and a pair, and wins. A test holds it to that.
_DEAL = 245


def guided_setup() -> Setup:
    return solo_setup(Rules.standard("six").set("holes", 1), 1, "yardstick")._replace(deal_number=_DEAL)


def suggestion(view: View, lifted: bool) -> Move | None:
    if not view.legal:
        return None
    if lifted and yardstick(view) != TAKE:
        return DISCARD  # back on to its pile
    if lifted:
        swaps = tuple(Move(Verb.SWAP, (place,)) for place in range(view.rules.grid.size))
        view = view._replace(
            phase=Phase.TOOK, held=view.discards[-1], discards=view.discards[:-1], legal=swaps
        )
    return yardstick(view)


def guidance(picture: Picture, move: Move | None) -> tuple[str, str, frozenset[Spot]]:
    """A title, its paragraphs as HTML, and the spots to point at."""
    title, paragraphs = _lesson(picture, move)
    if picture.view.phase is not Phase.OPENING:
        paragraphs.append(
            tr("Kings count 0, aces 1 and twos −2. Jacks and queens count 10, and the rest their number.")
        )
    html = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return title, html, frozenset(spots_of(move, picture.front) if move else ())


def _lesson(picture: Picture, move: Move | None) -> tuple[str, list[str]]:
    view = picture.view
    pairs = tr("Two cards of one rank in a column cancel out, and count 0.")
    if view.phase is Phase.OPENING:
        return tr("Welcome to Golf"), [
            tr(
                "As in real golf, the lowest score wins. Your six cards are your score, so you want low ones."
            ),
            tr("Nobody has seen their cards yet. Everyone starts by turning any two face up."),
            tr("Cards that you can click have a bright edge. Point at a card to see what it counts."),
        ]
    if move is None:
        return tr("Watch your opponent"), [
            tr("They play just as you do. What they throw away, you may take."),
            tr("The hole ends as soon as someone has all six cards face up, so keep an eye on theirs."),
        ]
    if picture.held and picture.held.card:
        return tr("Keep it or not?"), [_about_held(picture, picture.held.card, move), pairs]
    top = view.discards[-1]
    if move == TAKE:
        advice = tr("The {card} on the discard pile would lower your score, so take it.")
    else:
        advice = tr("The {card} on the discard pile is not much help, so try your luck with the stock.")
    lines = [tr("A turn is: pick up one card, then put one down."), advice.format(card=top.name), pairs]
    if sum(not place.face_up for place in view.layouts[picture.front]) == 1:
        lines.insert(
            2, tr("You have one card face down. Swapping it ends the hole, so do that when you are ahead.")
        )
    return tr("Your turn"), lines


def _about_held(picture: Picture, card: Card, move: Move) -> str:
    rules = picture.view.rules
    if move == DISCARD and not picture.view.holding:
        sentence = tr("The {card} counts {points}, which is not much help. Click the pile to put it back.")
    elif move == DISCARD:
        sentence = tr(
            "The {card} counts {points}, and would not help. Click the discard pile to throw it away."
        )
    else:
        faces = picture.faces[picture.front]
        partner = faces[(move.place + rules.grid.columns) % rules.grid.size].card
        if partner and partner.rank == card.rank:
            sentence = tr("The {card} makes a pair! Put it in the marked place, and both cards count 0.")
        elif faces[move.place].card:
            sentence = tr(
                "The {card} counts {points}, less than the marked card. Click that card to swap them."
            )
        else:
            sentence = tr(
                "The {card} counts {points}; a hidden card averages about 5. Swap it for the marked one."
            )
    return sentence.format(card=card.name, points=points_text(rules.points(card)))
