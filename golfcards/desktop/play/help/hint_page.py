"""A hint as it is shown: one move and its reason beside the table, and the costs on the cards."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple

from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.spots import DISCARDS, Spot, place_of
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.widgets import theme
from golfcards.desktop.wording.advice import cost_text
from golfcards.engine.moves import DRAW, TAKE, Verb
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, Hint, grouped, moves_text, plan_text
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import Why, reason_text
from golfcards.text import sentences, tr

_MOST_ROWS = 10  # rearranging has dozens of moves
_SAME = 0.015  # points: the cost of a move that mirrors the best
_PAID_LOOKS = (Why.PAYS_TO_LOOK, Why.PAYS_AGAIN)
_BLIND = (Why.UNSEEN, Why.OPENS, Why.TURNS_UP)  # moves at a card that the player has not seen


class ShownHint(NamedTuple):
    html: str
    spoken: str
    lights: Lights


def show_hint(
    hint: Hint, view: View, names: Sequence[str], lights: Lights, *, lifted: bool, unfolded: bool
) -> ShownHint:
    """`lifted` says that the discard has been picked up, and can still be put back."""
    assert view.seat is not None
    advice = hint.advice
    take = next((each for each in advice if each.move == TAKE), None)
    if lifted and take and not take.equal:
        best = advice[0]
        title = tr("Put the card back. Then: {move}").format(move=plan_text(best.move, best.then, view))
        title = tr("Put the card back, and draw from the stock") if best.move == DRAW else title
        swaps = [replace(each, cost=each.cost + take.cost, equal=False) for each in hint.once_taken]
        groups = grouped(swaps)
        labels = {place_of(view.seat, each.move.place): cost_text(each) for each in swaps}
        labels[DISCARDS], marked = tr("Put it back"), {DISCARDS}
    else:
        advice = hint.once_taken if lifted and take else advice
        best = advice[0]
        first, *groups = grouped(advice)
        title = _name(first if _are_alike(first) else first[:1], view)
        if len(first) > 1 and not _are_alike(first):
            groups.insert(0, first[1:])
        labels, marked = mark_costs(advice, view.seat)
    reason = reason_text(best.reason, names)
    as_good = [_name(group, view) for group in groups if group[0].equal][:3]
    also = tr("As good: {moves}.").format(moves=tr("; ").join(as_good)) if as_good else ""
    html = (
        f"<p style='color:{theme.HINT}; font-size:large; margin:0'><b>{escape(title)}</b></p>"
        f"<p style='margin-top:6px'>{escape(reason)}</p>"
        + (f"<p style='color:{theme.QUIET_TEXT}'>{escape(also)}</p>" if also else "")
        + _other_moves([group for group in groups if not group[0].equal], view, unfolded)
    )
    named = [best, *(each for group in groups for each in group if unfolded or each.equal)]
    places = (
        range(view.rules.grid.size) if any(each.move.places or each.move == TAKE for each in named) else ()
    )
    numbers = frozenset(place_of(view.seat, at) for at in places)
    lights = lights._replace(marked=frozenset(marked), labels=tuple(labels.items()), numbers=numbers)
    return ShownHint(html, sentences(tr("Hint: {move}.").format(move=title), reason, also), lights)


def mark_costs(advice: Sequence[Advice], seat: int) -> tuple[dict[Spot, str], set[Spot]]:
    """A label for each spot where a move is made, and the spots of the moves that are as good as the best."""
    best = advice[0]
    labels: dict[Spot, str] = {}
    marked: set[Spot] = set()
    alike = {each.move for each in grouped(advice)[0]} if _are_alike(grouped(advice)[0]) else {best.move}
    for each in advice:
        # An exchange needs two cards, and a paid look shares its card with other moves.
        if each is not best and (each.move.verb is Verb.MOVE or each.reason.why in _PAID_LOOKS):
            continue
        spots = dict.fromkeys(
            spots_of(each.move, seat), tr("Best") if each.move in alike else cost_text(each)
        )
        if each.move == TAKE and each.equal and each.then:
            spots[place_of(seat, each.then.place)] = tr("Here")
        for spot, label in spots.items():
            if spot not in labels:
                labels[spot] = label
                marked |= {spot} if each.equal else set()
    return labels, marked


def _are_alike(group: Sequence[Advice]) -> bool:
    """Whether the first one's reason serves them all."""
    first = group[0].reason
    about_its_card = first.why.principle in (Principle.MATCH, Principle.LOWER)
    return first.why is Why.ANY_CARD or all(
        each.cost < _SAME and (each.reason == first or (each.reason.why in _BLIND and not about_its_card))
        for each in group[1:]
    )


def _name(group: Sequence[Advice], view: View) -> str:
    first = group[0]
    return (
        moves_text([each.move for each in group], view)
        if group[1:]
        else plan_text(first.move, first.then, view)
    )


def _other_moves(groups: list[list[Advice]], view: View, unfolded: bool) -> str:
    if not groups:
        return ""
    key = tr("A number with + is how many points worse that move is, on average.")
    words = tr("Hide the other moves") if unfolded else tr("Show the other moves")
    rows = "".join(
        f"<tr><td width=100%>{escape(_name(group, view))}</td>"
        f"<td align=right style='white-space:pre'> {escape(cost_text(group[0]))}</td></tr>"
        for group in groups[:_MOST_ROWS]
    )
    return (
        f"<p style='color:{theme.QUIET_TEXT}; font-size:small'>{escape(key)}</p>"
        f"<p><a href='fold' style='color:{theme.HINT}'>{escape(words)}</a></p>"
        + (f"<table width=100% cellspacing=0 cellpadding=2>{rows}</table>" if unfolded else "")
    )
