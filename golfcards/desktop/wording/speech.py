"""The table for the ear: as few words as will do. It all comes from a picture, so it tells no secret."""

from collections.abc import Iterable, Sequence

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import DISCARDS, HAND, Spot, place_of
from golfcards.desktop.wording.events import tell
from golfcards.desktop.wording.plates import plate_for
from golfcards.desktop.wording.results import reasons
from golfcards.desktop.wording.table import card_value, groups_at
from golfcards.engine import events as ev
from golfcards.engine.events import Event
from golfcards.rules.cards import PACK, Card, rank_name
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import reason_name
from golfcards.text import tr


def brief_name(rules: Rules, card: Card) -> str:
    """The suit is named only where it makes a difference."""
    kinds = {(rules.points(each), rules.is_wild(each)) for each in PACK if each.rank == card.rank}
    return card.name if len(kinds) > 1 else rank_name(card.rank)


def own_move(picture: Picture, event: Event) -> str:
    """What the person who made it does not know yet. Their secrets are told by `in_hand` and `looked_at`."""
    match event:
        case ev.Flipped(seat=seat, place=place):
            return "\n".join((looked_at(picture, [place_of(seat, place)]), _matches(picture, seat, place)))
        case ev.Swapped(seat=seat, place=place, old=old):
            swap = tr("Swapped out the {card}.").format(card=old.name)
            return "\n".join((swap, _matches(picture, seat, place)))
        case ev.Discarded():
            return tr("Discarded.")
        case ev.Revealed(seat=seat):
            return layout(picture, seat)
        case ev.Drew() | ev.Took() | ev.Peeked() | ev.Readied() | ev.WentOut():
            return ""
    return tell(event, picture.names, spoken=True)


def other_move(picture: Picture, event: Event, before: Event | None) -> str:
    """A few words for each turn. What was thrown away is heard once, as the top discard."""
    rules, names = picture.view.rules, picture.names
    match event:
        case ev.Swapped(card=None):
            words, card = tr("{name} kept a card."), None
        case ev.Swapped(card=card):
            words = tr("{name} took the {card}.") if event.taken else tr("{name} kept the {card}.")
        case ev.Discarded():
            words, card = tr("{name} drew and discarded."), None
        case ev.Flipped(card=card) if any(picture.view.turns):
            is_after = isinstance(before, ev.Discarded) and before.seat == event.seat
            words = tr("Turned up the {card}.") if is_after else tr("{name} turned up the {card}.")
        case ev.Peeked(paid=True) | ev.Passed(declined="turn") | ev.ColumnLocked(cleared=True):
            return tell(event, names)
        case ev.Skipped() | ev.Restocked() | ev.OthersRevealed():
            return tell(event, names)
        case _:  # the opening, the steps of a turn, and what the alert says
            return ""
    return words.format(name=names[event.seat], card=card and brief_name(rules, card))


def drawn(picture: Picture) -> str:
    card = picture.face_at(HAND).card
    return tr("You hold the {card}.").format(card=card.name) if card else ""


def looked_at(picture: Picture, spots: Iterable[Spot]) -> str:
    lines = []
    for spot in sorted(spots, key=lambda each: (each.seat, each.place)):
        if card := picture.face_at(spot).card:
            is_own = picture.view.seat in (spot.seat, None)
            words = tr("Card {n} is the {card}.") if is_own else tr("{name}, card {n}: {card}.")
            lines.append(words.format(name=picture.names[spot.seat], n=spot.place + 1, card=card.name))
    return "\n".join(lines)


def top_discard(picture: Picture, with_value: bool = False) -> str:
    if (card := picture.face_at(DISCARDS).card) is None:
        return tr("The discard pile is empty.")
    words = card_value(picture.view.rules, card) if with_value else card.name
    return tr("Top discard: {card}.").format(card=words)


def in_hand(picture: Picture) -> str:
    card = picture.face_at(HAND).card
    if card is None or picture.view.turn != picture.view.seat:
        return tr("You hold no card.")
    return tr("You hold: {card}.").format(card=card_value(picture.view.rules, card))


def layout(picture: Picture, seat: int) -> str:
    """Row by row, which is the order of the cards' numbers."""
    view, grid = picture.view, picture.view.rules.grid
    cards = [_at(picture, place_of(seat, place)) for place in range(grid.size)]
    rows = [
        tr("Row {n}: {cards}.").format(n=row, cards=tr(", ").join(cards[first : first + grid.columns]))
        for row, first in enumerate(range(0, grid.size, grid.columns), 1)
    ]
    if not any(face.card for face in picture.faces[seat]):
        rows = [tr("All face down.")]
    sums = reasons(view, seat) if view.result else []
    return "\n".join((picture.names[seat], *rows, *sums, *plate_for(picture, seat).points[:1]))


def listed_scores(names: Sequence[str], scores: Sequence[str], order: Iterable[int]) -> str:
    return tr(", ").join(tr("{name} {n}").format(name=names[at], n=scores[at]) for at in order)


def _at(picture: Picture, spot: Spot) -> str:
    if spot in picture.cleared:
        return tr("cleared")
    card, place = picture.face_at(spot).card, picture.view.layouts[spot.seat][spot.place]
    words = brief_name(picture.view.rules, card) if card else tr("face down")
    return tr("{card} (locked)").format(card=words) if place.locked else words


def _matches(picture: Picture, seat: int, place: int) -> str:
    groups = groups_at(picture, place_of(seat, place))
    return "\n".join(reason_name(picture.view.rules, each) for each in groups)
