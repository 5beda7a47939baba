"""What choosing a card or the discards would do, said before it is done."""

from collections.abc import Set
from typing import NamedTuple

from golfcards.desktop.picture import Look, Picture
from golfcards.desktop.spots import DISCARDS, STOCK, Kind, Spot
from golfcards.engine import moves
from golfcards.engine.foresight import Foresight, foresee
from golfcards.engine.hole import Phase
from golfcards.text import number, tr


class Preview(NamedTuple):
    effect: tuple[str, ...] = ()
    warning: str = ""  # that the move ends something


def preview(picture: Picture, spot: Spot, targets: Set[Spot]) -> Preview:
    """For a spot that is one of the lit `targets`."""
    view = picture.view
    if picture.face_at(spot).look is Look.PRIVATE and not view.layouts[spot.seat][spot.place].shown:
        return Preview()  # it is being looked at, and a click only puts it back
    if spot.kind is Kind.PLACE and picture.held:
        wanted = (moves.swap(spot.place),) if view.holding else (moves.TAKE, moves.swap(spot.place))
    elif spot.kind is Kind.PLACE and (view.phase is not Phase.CHOOSING or STOCK in targets):
        wanted = (moves.flip(spot.place),)  # with the stock unlit, it is a paid look that is on offer
    elif spot == DISCARDS and view.holding:
        wanted = (moves.DISCARD,)
    else:
        return Preview()
    if wanted[0] not in view.legal:
        return Preview()
    ahead = foresee(view, *wanted)
    is_swap = wanted[-1].verb is moves.Verb.SWAP
    return Preview(_swap_effect(picture, spot, ahead.face_up) if is_swap else (), _warning(ahead))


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
