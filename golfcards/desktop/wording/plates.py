"""What a seat's plate says: who sits there, their points, what they last did, and where they stand."""

from enum import Enum
from typing import NamedTuple

from golfcards.desktop.picture import Picture
from golfcards.engine import events as ev
from golfcards.engine.view import View
from golfcards.players.levels import level_name
from golfcards.records.game import Player
from golfcards.rules.score_words import reason_name
from golfcards.text import QT_TR_NOOP, number, plural, signed, tr

Wordings = tuple[str, ...]  # one thing said in several ways, longest first, for plates of any width


class Status(Enum):
    KNOCKED = QT_TR_NOOP("Knocked")
    OUT = QT_TR_NOOP("All face up")
    LAST_TURN = QT_TR_NOOP("Last turn")
    ONE_HIDDEN = QT_TR_NOOP("1 hidden card")


class Plate(NamedTuple):
    player: Player
    name: str
    level: str  # empty for a person
    points: tuple[Wordings, ...]  # the most important first
    note: Wordings  # the last move or, once the hole is over, what was scored besides the cards
    status: Status | None
    dealer: bool
    active: bool

    @property
    def facts(self) -> list[str]:
        facts = [
            self.level,
            tr(self.status.value) if self.status else "",
            *(wordings[0] for wordings in (*self.points, self.note) if wordings),
            tr("Dealer") if self.dealer else "",
            tr("Playing now") if self.active else "",
        ]
        return [fact for fact in facts if fact]


def plate_for(picture: Picture, seat: int) -> Plate:
    view, player = picture.view, picture.players[seat]
    level = level_name(player.computer) if player.computer else ""
    if player.computer == "yardstick":  # the guided hole's opponent, whose name would puzzle a newcomer
        level = tr("Computer")
    return Plate(
        player,
        picture.names[seat],
        tr("Stand-in") if player.stand_in else level,
        _points(picture, seat),
        _other_reasons(view, seat) if view.result else _last_move(view, seat),
        status_of(view, seat),
        seat == view.dealer,
        seat == picture.active,
    )


def changed_places(view: View, seat: int) -> tuple[int, ...]:
    """Where the seat last swapped, turned up or exchanged a card."""
    for event in reversed(view.history):
        if isinstance(event, ev.Swapped | ev.Flipped) and event.seat == seat:
            return (event.place,)
        if isinstance(event, ev.Traded) and event.seat == seat:
            return event.first, event.second
    return ()


def _points(picture: Picture, seat: int) -> tuple[Wordings, ...]:
    """Whatever is nothing is left out."""
    view, total = picture.view, picture.view.totals[seat]
    points: list[Wordings] = []
    if view.result:
        n = view.result.scores[seat]
        long = plural(n, tr("{n} point this hole"), tr("{n} points this hole"))
        points.append((long, tr("{n} this hole").format(n=number(n))))
        if total != n:
            points.append((tr("{n} in all").format(n=number(total)),))
    elif any(face.card for face in picture.faces[seat]):
        n = picture.showing(seat).total
        long = plural(n, tr("{n} point showing"), tr("{n} points showing"))
        points.append((long, tr("{n} showing").format(n=number(n))))
    if (paid := view.peeks[seat] * view.rules.paid_peek) and not view.result:
        points.append((tr("{n} for looking").format(n=signed(paid)),))
    if (chips := view.chips[seat]) > 0:
        points.append((plural(chips, tr("{n} chip won"), tr("{n} chips won")),))
    elif chips:
        points.append((plural(-chips, tr("{n} chip paid"), tr("{n} chips paid")),))
    if total and not view.result:
        points.append((tr("{n} before this hole").format(n=number(total)),))
    return tuple(points)


def _other_reasons(view: View, seat: int) -> Wordings:
    assert view.result
    reasons = [each for each in view.result.seats[seat].reasons if each.points and not each.places]
    if not reasons:
        return ()
    named = (
        tr("{reason}: {change}").format(reason=reason_name(view.rules, each), change=signed(each.points))
        for each in reasons
    )
    change = signed(sum(each.points for each in reasons))
    return " · ".join(named), tr("{change} besides the cards").format(change=change), change


def status_of(view: View, seat: int) -> Status | None:
    if view.knocked and seat == view.closer:
        return Status.KNOCKED
    if seat in view.out:
        return Status.OUT
    if view.turn is None:
        return None
    if view.closer is not None:
        to_come = (seat - view.turn) % view.players < (view.closer - view.turn) % view.players
        return Status.LAST_TURN if to_come else None
    return Status.ONE_HIDDEN if sum(not place.face_up for place in view.layouts[seat]) == 1 else None


def _last_move(view: View, seat: int) -> Wordings:
    """A card that went in face down is not named, for that would do the players' remembering."""
    for at in reversed(range(1, len(view.history))):
        event = view.history[at]
        if getattr(event, "seat", None) == seat and (wordings := _move_words(event, view.history[at - 1])):
            return wordings
    return ()


def _move_words(event: ev.Event, before: ev.Event) -> Wordings:
    match event:
        case ev.Swapped(place=place, card=card, old=old):
            if event.face_up and card:
                long = tr("Took {new}, discarded {old}") if event.taken else tr("Drew {new}, discarded {old}")
            else:
                long = (
                    tr("Swapped {old} for the discard") if event.taken else tr("Swapped {old} for a new card")
                )
            middle = tr("Swapped {old} for {new}") if event.face_up else tr("Swapped out {old}")
            forms = long, middle, tr("Swapped card {n}"), tr("Discarded {card}")
            new = card.short_name if card else ""
            return tuple(
                form.format(new=new, old=old.short_name, card=old.short_name, n=place + 1) for form in forms
            )
        case ev.Flipped(place=place, card=card):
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
        case ev.Knocked() | ev.Revealed():
            return ("",)  # the status says it
    return ()
