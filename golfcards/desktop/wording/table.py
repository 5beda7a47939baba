"""What the table says about each seat, card and pile: on plates, in tooltips and to a screen reader.

It all comes from a picture, so none of it can do anyone's remembering for them.
"""

from typing import NamedTuple

from golfcards.desktop.picture import Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Kind, Spot
from golfcards.engine.events import Skipped
from golfcards.engine.view import View
from golfcards.players.levels import level_name
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import Group
from golfcards.text import number, plural, signed, tr


class Plate(NamedTuple):
    name: str
    level: str  # empty for a person
    scores: tuple[str, ...]
    extras: tuple[str, ...]  # chips and paid looks
    dealer: bool
    state: str  # knocked, out or skipped
    active: bool


def plate_lines(rules: Rules) -> int:
    return 3 if rules.pot or rules.paid_peek else 2


def plate_for(picture: Picture, seat: int) -> Plate:
    view, player = picture.view, picture.players[seat]
    if view.result:
        points = tr("This hole {n}").format(n=number(view.result.scores[seat]))
    else:
        any_shown = any(face.card for face in picture.faces[seat])
        points = tr("Showing {n}").format(n=number(picture.showing(seat))) if any_shown else ""
    total = tr("Total {n}").format(n=number(view.totals[seat]))
    extras = []
    if view.rules.pot:
        extras.append(tr("Chips {n}").format(n=number(view.chips[seat])))
    if view.rules.paid_peek:
        extras.append(tr("Looks {n}").format(n=signed(view.peeks[seat] * view.rules.paid_peek)))
    level = level_name(player.computer) if player.computer else ""
    if player.computer == "yardstick":  # the guided hole's opponent, whose name would puzzle a newcomer
        level = tr("Computer")
    return Plate(
        player.name,
        tr("Stand-in") if player.stand_in else level,
        (points, total) if points else (total,),
        tuple(extras),
        seat == view.dealer,
        _state(view, seat),
        seat == picture.active,
    )


def _state(view: View, seat: int) -> str:
    if view.knocked and seat == view.closer:
        return tr("Knocked")
    if seat in view.out:
        return tr("Out")
    latest = next((event for event in reversed(view.history) if getattr(event, "seat", None) == seat), None)
    return tr("Skipped") if isinstance(latest, Skipped) and view.turn not in (seat, None) else ""


def heading(view: View) -> str:
    rules = view.rules
    if rules.target is None:
        hole = tr("Hole {n} of {holes}").format(n=view.hole_number, holes=rules.holes)
    else:
        hole = tr("Hole {n}, playing to {target}").format(n=view.hole_number, target=rules.target)
    return f"{hole}  ·  " + tr("Pot {n}").format(n=view.pot) if rules.pot else hole


def pile_captions(picture: Picture) -> tuple[str, str, str]:
    hand = tr("In hand") if picture.held else ""
    return tr("Stock {n}").format(n=picture.view.stock_size), hand, tr("Discards")


def points_text(n: int) -> str:
    return plural(n, tr("{n} point"), tr("{n} points"))


def group_name(group: Group) -> str:
    return {
        "pair": tr("Pair"),
        "line": tr("Line"),
        "double_column": tr("Two columns"),
        "block": tr("Square"),
    }[group.kind]


def _card_value(rules: Rules, card: Card) -> str:
    text = tr("{card}: {points}").format(card=card.name, points=points_text(rules.points(card)))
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
        plate = plate_for(picture, spot.seat)
        marks = (tr("Dealer") if plate.dealer else "", plate.state, tr("Playing now") if plate.active else "")
        return [fact for fact in (plate.level, *plate.scores, *plate.extras, *marks) if fact]
    if spot == STOCK:
        return [plural(view.stock_size, tr("{n} card left"), tr("{n} cards left")), heading(view)]
    if spot.kind is not Kind.PLACE and not (picture.held if spot == HAND else picture.discards):
        return [tr("Empty")]
    facts = [_card_value(view.rules, face.card) if face.card else tr("Face down")]
    if face.look is not Look.OPEN:
        facts.append(
            tr("Hidden from the others") if face.look is Look.PRIVATE else tr("Face down, remembered")
        )
    if spot.kind is Kind.PLACE:
        place = view.layouts[spot.seat][spot.place]
        if place.locked:
            facts.append(tr("Locked: it cannot be swapped"))
        elif view.rules.lock == "unseen_once" and not place.opened and not view.result:
            facts.append(tr("It can be swapped only once"))
        if place.reviewable and not face.card:
            facts.append(tr("You may look at it again"))
        groups = view.result.seats[spot.seat].layout.groups if view.result else ()
        facts += [
            f"{group_name(each)}: {points_text(each.points)}" for each in groups if spot.place in each.places
        ]
    return facts


def swap_preview(picture: Picture, spot: Spot) -> str:
    """What laying the held card here does to the points on show."""
    before, after = picture.showing(spot.seat), picture.showing(spot.seat, swapped_at=spot.place)
    if picture.face_at(spot).card:
        sentence = tr("Showing {before} → {after} ({change})")
    else:
        sentence = tr("Showing {before} → {after}, with one hidden card fewer")
    return sentence.format(before=number(before), after=number(after), change=signed(after - before))
