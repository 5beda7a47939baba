"""What a seat's plate says: who sits there, their points, and what they last did."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcards.desktop.picture import Honours, Picture
from golfcards.desktop.wording.count import cards_total, closing_points, count_steps, praise, working
from golfcards.desktop.wording.results import listed
from golfcards.desktop.wording.standings import place_name
from golfcards.engine import events as ev
from golfcards.engine.view import View
from golfcards.players.levels import level_name
from golfcards.records.game import Player
from golfcards.rules.score_words import points_text
from golfcards.rules.standings import Standings
from golfcards.text import number, plural, signed, tr

Wordings = tuple[str, ...]  # one thing said in several ways, longest first, for plates of any width


class Plate(NamedTuple):
    player: Player
    name: str
    level: str  # empty for a person
    points: Wordings  # on show or, once the hole is over, scored
    note: Wordings  # the last move
    tag: str  # that the seat dealt
    lit: bool  # it is the seat's turn, or the seat has won the hole or the match
    scored: bool
    standing: str = ""  # in the match, once the totals matter more than the hole
    counting: bool = False  # it is lit only because the count has come to it
    expression: str | None = None
    outlined: bool = False  # it is lit for a result while the match goes on, and must not seem to be moving

    @property
    def is_filled(self) -> bool:
        return self.lit and not self.outlined


def plate_for(picture: Picture, seat: int) -> Plate:
    view, player, honours = picture.view, picture.players[seat], picture.honours
    level = level_name(player.computer) if player.computer else ""
    if player.computer == "yardstick":  # the guided hole's opponent, whose name would puzzle a newcomer
        level = tr("Computer")
    if level == picture.names[seat]:
        level = ""
    plate = Plate(
        player,
        picture.names[seat],
        tr("Stand-in") if player.stand_in else level,
        points=(),
        note=(),
        tag="",
        lit=seat == picture.active,
        scored=view.result is not None,
    )
    if view.result is None:
        dealer = tr("Dealer") if seat == view.dealer else ""
        note = () if picture.handing_over else last_move(view, seat)
        return plate._replace(points=_showing(picture, seat), note=note, tag=dealer)
    leaders, points = honours.winners or honours.tied, score_wordings(view, seat)
    if shows_totals(picture):
        points = tr("{n} in all").format(n=number(honours.totals[seat])), number(honours.totals[seat])
    is_lit = seat in (leaders or Standings(view.result.scores).leaders)
    is_outlined = is_lit and not honours.winners
    return plate._replace(points=points, lit=is_lit, outlined=is_outlined, standing=_standing(honours, seat))


def shows_totals(picture: Picture) -> bool:
    """Beside a place in the match, the last hole's score would seem to have decided it."""
    result = picture.view.result
    return result is not None and picture.honours.totals not in ((), result.scores)


def displaced_working(picture: Picture, seat: int) -> str:
    """A penalty or bonus that the plate has no room for, since it shows the total.

    The bar tells of the closer's, so that alone needs no label.
    """
    if not shows_totals(picture):
        return ""
    view = picture.view
    told = int(seat == view.closer and closing_points(view) != 0)
    return score_wordings(view, seat)[0] if len(count_steps(view, seat)) > told else ""


def _standing(honours: Honours, seat: int) -> str:
    """A seat that is lit for its total says so, since another may have had the lower hole."""
    if honours.places:
        return place_name(honours.places[seat])
    return tr("Tied") if seat in honours.tied else tr("Lowest") if seat in honours.winners else ""


def plate_facts(picture: Picture, seat: int) -> list[str]:
    """With what the eye gets from the cards and the colours."""
    view, plate = picture.view, plate_for(picture, seat)
    facts = [
        plate.level,
        plate.standing,
        *plate.points[:1],
        *plate.note[:1],
        plate.tag,
        praise(picture, seat),
    ]
    facts.append(displaced_working(picture, seat))
    if seat == view.closer:
        facts.append(tr("Knocked") if view.knocked else tr("Went out"))
    if last_hidden(view, seat) is not None:
        facts.append(tr("1 hidden card"))
    if seat == picture.active:
        facts.append(tr("Playing now"))
    return [fact for fact in facts if fact]


def score_wordings(view: View, seat: int, steps: int | None = None) -> Wordings:
    """A finished hole's score, or as far as the count has come after so many steps beyond the cards."""
    cards, taken = cards_total(view, seat), count_steps(view, seat)[:steps]
    if not taken:
        return points_text(cards), number(cards)
    return working(cards, taken), f"{number(cards)} → {number(taken[-1].total)}", number(taken[-1].total)


def last_hidden(view: View, seat: int) -> int | None:
    """The place of a seat's only face-down card, until somebody has closed the hole."""
    hidden = [at for at, place in enumerate(view.layouts[seat]) if not place.face_up]
    return hidden[0] if len(hidden) == 1 and view.closer is None and view.turn is not None else None


def changed_places(view: View, seat: int) -> tuple[int, ...]:
    """Where the seat last swapped, turned up or exchanged a card."""
    for at, event in _events_of(view, seat):
        if flips := _flipped_together(view.history[: at + 1], seat):
            return tuple(each.place for each in flips)
        if isinstance(event, ev.Swapped):
            return (event.place,)
        if isinstance(event, ev.Traded):
            return event.first, event.second
    return ()


def _showing(picture: Picture, seat: int) -> Wordings:
    view = picture.view
    wordings: Wordings = ()
    if any(face.card for face in picture.faces[seat]):
        n = picture.showing(seat).total
        # "2 showing" would be read as two cards, and "2 points" as the final score.
        wordings = (
            plural(n, tr("{n} point showing"), tr("{n} points showing")),
            tr("{n} so far").format(n=number(n)),
        )
    if paid := view.peeks[seat] * view.rules.paid_peek:
        looks = tr("{n} for looking").format(n=signed(paid))
        return (*(f"{each} · {looks}" for each in wordings), *wordings[1:]) or (looks,)
    return wordings


def last_move(view: View, seat: int) -> Wordings:
    """A card that went in face down is not named, for that would do the players' remembering."""
    for at, event in _events_of(view, seat):
        cards = [each.card.short_name for each in _flipped_together(view.history[: at + 1], seat)]
        if len(cards) > 1:
            return tuple(
                tr("Turned up {card}").format(card=each) for each in (listed(cards), " ".join(cards))
            )
        if wordings := _move_words(event, view.history[at - 1]):
            return wordings
    return ()


def _events_of(view: View, seat: int) -> Iterator[tuple[int, ev.Event]]:
    """Newest first, each with its place in the history."""
    for at in reversed(range(len(view.history))):
        if getattr(view.history[at], "seat", None) == seat:
            yield at, view.history[at]


def _flipped_together(history: Sequence[ev.Event], seat: int) -> list[ev.Flipped]:
    """The cards that a seat has just turned up one after another, as at the start of a hole."""
    flips: list[ev.Flipped] = []
    for event in reversed(history):
        if not (isinstance(event, ev.Flipped) and event.seat == seat):
            break
        flips.insert(0, event)
    return flips


def _move_words(event: ev.Event, before: ev.Event) -> Wordings:
    match event:
        case ev.Swapped(card=card, old=old):
            new = card.short_name if event.face_up and card else ""
            return tuple(each.format(card=new, old=old.short_name) for each in _swap_words(event.taken, new))
        case ev.Flipped(card=card):
            turned = tr("Turned up {card}").format(card=card.short_name)
            if isinstance(before, ev.Discarded) and before.seat == event.seat:
                both = tr("Discarded {old}, turned up {card}")
                return both.format(old=before.card.short_name, card=card.short_name), turned
            return (turned,)
        case ev.Discarded(card=card):
            long, short = tr("Drew {card} and discarded it"), tr("Discarded {card}")
            return long.format(card=card.short_name), short.format(card=card.short_name)
        case ev.Traded():
            return tr("Exchanged two cards"), tr("Rearranged")
        case ev.Peeked(paid=True):
            return (tr("Paid to look"),)
        case ev.Passed(declined="turn"):
            return (tr("Passed"),)
        case ev.Skipped():
            return tr("Lost a turn to the jack"), tr("Lost a turn")
        case ev.Knocked():
            return (tr("Knocked"),)
        case ev.Revealed():
            return (tr("Turned all up"),)
    return ()


def _swap_words(is_taken: bool, new: str) -> Wordings:
    """Never "discarded", which would seem to be said of the new card."""
    if is_taken and new:
        return tr("Took {card} in place of {old}"), tr("Took {card}")
    if is_taken:
        return tr("Took the discard in place of {old}"), tr("Took the discard")
    if new:
        return tr("Kept {card} in place of {old}"), tr("Kept {card}")
    return tr("Kept a new card in place of {old}"), tr("Kept a new card")
