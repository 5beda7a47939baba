"""What the table says about each seat, card and pile: in captions, in tooltips and to a screen reader.

It all comes from a picture, so none of it can do anyone's remembering for them.
"""

from typing import NamedTuple

from golfcards.desktop.picture import Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Kind, Spot
from golfcards.desktop.wording.plates import plate_facts
from golfcards.engine.view import View
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import Group
from golfcards.rules.score_words import points_text, reason_name
from golfcards.text import plural, tr


class Captions(NamedTuple):
    """The words round the piles."""

    heading: str
    notice: str  # in place of the heading
    piles: tuple[str, str, str]


def captions_for(picture: Picture) -> Captions:
    return Captions(heading(picture.view), closing_notice(picture), pile_captions(picture))


def heading(view: View) -> str:
    rules = view.rules
    if view.extra_hole:
        hole = tr("Hole {n}, to break the tie").format(n=view.hole_number)
    elif rules.target is None:
        hole = tr("Hole {n} of {holes}").format(n=view.hole_number, holes=rules.holes)
    else:
        hole = tr("Hole {n}, playing to {target}").format(n=view.hole_number, target=rules.target)
    pot = plural(view.pot, tr("{n} chip in the pot"), tr("{n} chips in the pot"))
    return f"{hole} · {pot}" if rules.pot else hole


def closing_notice(picture: Picture) -> str:
    """Why these are the last turns, while they are."""
    view = picture.view
    if view.closer is None or view.turn is None:
        return ""
    sentence = tr("{name} knocked: last turns") if view.knocked else tr("{name} went out: last turns")
    return sentence.format(name=picture.names[view.closer])


def pile_captions(picture: Picture) -> tuple[str, str, str]:
    hand = tr("In hand") if picture.held else ""
    return tr("Stock ({n})").format(n=picture.view.stock_size), hand, tr("Discards")


def card_value(rules: Rules, card: Card, is_grouped: bool = False) -> str:
    """A card in a match or a bonus has no points of its own."""
    points = points_text(rules.points(card))
    text = card.name if is_grouped else tr("{card}: {points}").format(card=card.name, points=points)
    if rules.is_wild(card):
        text = tr("{card}, wild").format(card=text)
    if rules.jack_skips and card.rank == "J":
        text = tr("{card}; discarding it skips the next player").format(card=text)
    return text[0].upper() + text[1:]


def spot_name(picture: Picture, spot: Spot) -> str:
    if spot.kind is Kind.PLATE:
        return picture.names[spot.seat]
    if spot.kind is Kind.PLACE:
        row, column = divmod(spot.place, picture.view.rules.grid.columns)
        sentence = tr("{name}, card {n} (row {row}, column {column})")
        return sentence.format(
            name=picture.names[spot.seat], n=spot.place + 1, row=row + 1, column=column + 1
        )
    return {STOCK: tr("Stock"), HAND: tr("In hand"), DISCARDS: tr("Discards")}[spot]


def spot_facts(picture: Picture, spot: Spot) -> list[str]:
    """What lies at a spot, in short phrases."""
    view, face = picture.view, picture.face_at(spot)
    if spot.kind is Kind.PLATE:
        return plate_facts(picture, spot.seat)
    if spot == STOCK:
        return [plural(view.stock_size, tr("{n} card left"), tr("{n} cards left")), heading(view)]
    if spot.kind is not Kind.PLACE and not (picture.held if spot == HAND else picture.discards):
        return [tr("Empty")]
    groups = groups_at(picture, spot)
    facts = [card_value(view.rules, face.card, bool(groups)) if face.card else tr("Face down")]
    if face.look is not Look.OPEN:
        facts.append(
            tr("Hidden from the others") if face.look is Look.PRIVATE else tr("Face down, remembered")
        )
    if spot.kind is Kind.PLACE:
        place = view.layouts[spot.seat][spot.place]
        if spot in picture.cleared:
            facts.append(tr("Cleared away: its column matched"))
        elif place.locked and view.rules.lock == "full_column":
            facts.append(tr("Frozen: its column is all face up, so it cannot be swapped"))
        elif place.locked:
            facts.append(tr("Locked: it cannot be swapped"))
        elif view.rules.lock == "unseen_once" and not place.opened and not view.result:
            facts.append(tr("It can be swapped only once"))
        if place.reviewable and not face.card:
            facts.append(tr("You may look at it again"))
    return facts + [f"{reason_name(view.rules, each)}: {points_text(each.points)}" for each in groups]


def groups_at(picture: Picture, spot: Spot) -> list[Group]:
    """The matches and bonuses on show that a card is part of."""
    if spot.kind is not Kind.PLACE:
        return []
    return [each for each in picture.showing(spot.seat).groups if spot.place in each.places]
