"""What choosing a card or the discards would do, said before it is done."""

from collections.abc import Set
from typing import NamedTuple

from golfcards.desktop.picture import Look, Picture
from golfcards.desktop.spots import DISCARDS, STOCK, Kind, Spot
from golfcards.engine import moves
from golfcards.engine.foresight import Foresight, foresee
from golfcards.engine.hole import Phase
from golfcards.rules.score_reason import Group
from golfcards.rules.score_words import reason_name
from golfcards.text import number, tr


class Preview(NamedTuple):
    effect: tuple[str, ...] = ()
    warning: str = ""  # that the move ends something


def preview(picture: Picture, spot: Spot, targets: Set[Spot]) -> Preview:
    """For a spot that is one of the lit `targets`."""
    if (ahead := foresight_at(picture, spot, targets)) is None:
        return Preview()
    if picture.view.closer is not None:  # only the first to go out is told so
        ahead = ahead._replace(goes_out=False)
    is_swap = spot.kind is Kind.PLACE and picture.held
    return Preview(_swap_effect(picture, spot, ahead.face_up) if is_swap else (), _warning(ahead))


def swap_change(picture: Picture, spot: Spot, targets: Set[Spot]) -> int | None:
    """The points that swapping away a card on show would add to those showing, if the new one shows too."""
    if not (spot.kind is Kind.PLACE and picture.held and picture.held.card and picture.face_at(spot).card):
        return None
    ahead = foresight_at(picture, spot, targets)
    if ahead is None or (not ahead.face_up and picture.face_at(spot).look is Look.OPEN):
        return None
    return picture.showing(spot.seat, spot.place).total - picture.showing(spot.seat).total


def swap_labels(picture: Picture, spot: Spot, targets: Set[Spot]) -> tuple[str, ...]:
    """The preview in a line or two, longest first, to stand on the card without any pointing."""
    if (change := swap_change(picture, spot, targets)) is not None:
        figure = number(change) if change < 0 else f"+{change}"
        points = (tr("{n} point") if abs(change) == 1 else tr("{n} points")).format(n=figure)
        return tuple("\n".join((tr("Swap"), each)) for each in (points, figure))
    if not picture.face_at(spot).card and (group := match_gained(picture, spot)):
        return tr("{group}!").format(group=reason_name(picture.view.rules, group)), "✓"
    return ()


def match_gained(picture: Picture, spot: Spot) -> Group | None:
    """That the held card would make here, unless it adds points, as cancelling two minus cards does."""
    if not (spot.kind is Kind.PLACE and picture.held):
        return None
    now, then = picture.showing(spot.seat), picture.showing(spot.seat, spot.place)
    made = (each for each in then.groups if spot.place in each.places and each not in now.groups)
    return next(made, None) if then.total <= now.total else None


def foresight_at(picture: Picture, spot: Spot, targets: Set[Spot]) -> Foresight | None:
    """Of the swap, flip or discard that choosing a spot would be."""
    view = picture.view
    if picture.face_at(spot).look is Look.PRIVATE and not view.layouts[spot.seat][spot.place].shown:
        return None  # it is being looked at, and a click only puts it back
    if spot.kind is Kind.PLACE and picture.held:
        wanted = (moves.swap(spot.place),) if view.holding else (moves.TAKE, moves.swap(spot.place))
    elif spot.kind is Kind.PLACE and (view.phase is not Phase.CHOOSING or STOCK in targets):
        wanted = (moves.flip(spot.place),)  # with the stock unlit, it is a paid look that is on offer
    elif spot == DISCARDS and view.holding:
        wanted = (moves.DISCARD,)
    else:
        return None
    return foresee(view, *wanted) if wanted[0] in view.legal else None


def _swap_effect(picture: Picture, spot: Spot, face_up: bool) -> tuple[str, ...]:
    old = picture.face_at(spot)
    if not face_up and old.look is Look.OPEN:  # in a hand, or with the memory aid, it would still show
        return (tr("The new card goes in face down."),)
    before, after = picture.showing(spot.seat).total, picture.showing(spot.seat, spot.place).total
    points = tr("Points showing: {before} → {after}.").format(before=number(before), after=number(after))
    return (points,) if old.card else (points, tr("The hidden card is discarded."))


def _warning(ahead: Foresight) -> str:
    if ahead.ends_match:
        return tr("This ends the hole and the match.")
    if ahead.may_end_match:
        return tr("This ends the hole, and perhaps the match.")
    if ahead.ends_hole:
        return tr("This ends the hole.")
    return tr("You go out: this is your last turn.") if ahead.goes_out else ""
