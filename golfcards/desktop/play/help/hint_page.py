"""A hint as it is shown: one move and its reason beside the table, and the costs on the cards."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple

from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.spots import DISCARDS, Spot, place_of
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.widgets import theme
from golfcards.desktop.wording.advice import cost_key, cost_text
from golfcards.engine.moves import DISCARD, DRAW, READY, TAKE, Verb
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, Hint, grouped, moves_text, plan_text
from golfcards.players.coach.reasons import reason_text
from golfcards.players.coach.why import Why
from golfcards.text import sentences, tr

_MOST_ROWS = 10  # rearranging has dozens of moves
_MOST_AS_GOOD = 3
_PAID_LOOKS = (Why.PAYS_TO_LOOK, Why.PAYS_AGAIN)


class ShownHint(NamedTuple):
    html: str
    spoken: str
    lights: Lights
    words: str  # the move and its reason, and no more


def show_hint(
    hint: Hint,
    view: View,
    names: Sequence[str],
    lights: Lights,
    *,
    lifted: bool = False,
    unfolded: bool = False,
    is_first: bool = False,
) -> ShownHint:
    """`lifted` says that the discard has been picked up, and can still be put back.

    The numbers on the cards are explained in a game's first hint, and afterwards only with the other moves.
    """
    assert view.seat is not None
    advice = hint.advice
    take = next((each for each in advice if each.move == TAKE), None)
    if lifted and take and not take.equal:
        first = advice[:1]
        title = tr("Put the card back. Then: {move}").format(move=_name(first, view))
        title = tr("Put the card back, and draw from the stock") if first[0].move == DRAW else title
        swaps = [replace(each, cost=each.cost + take.cost, equal=False) for each in hint.once_taken]
        groups = grouped(swaps)
        labels = {place_of(view.seat, each.move.place): cost_text(each) for each in swaps}
        labels[DISCARDS], marked = tr("Put it back"), {DISCARDS}
    else:
        advice = tuple(map(as_shown, hint.once_taken if lifted and take else advice))
        first = (advice[0], *(each for each in advice if each.same_reason))
        groups = grouped([each for each in advice if each not in first])
        title = _name(first, view)
        labels, marked = mark_costs(advice, view.seat)
    reason = first[0].reason
    called_fine = [part.move for part in reason.parts() if part.why is Why.CLOSE]
    as_good = [group for group in groups if group[0].equal and [each.move for each in group] != called_fine]
    as_good = [] if first[0].move == READY else as_good[:_MOST_AS_GOOD]  # idle exchanges are not worth a list
    worse = [group for group in groups if not group[0].equal][:_MOST_ROWS]
    words = reason_text(reason, names)
    also = tr("As good: {moves}.").format(moves=tr("; ").join(_name(group, view) for group in as_good))
    also = also if as_good else ""
    html = (
        f"<p style='color:{theme.HINT}; font-size:large; margin:0'><b>{escape(title)}</b></p>"
        f"<p style='margin-top:6px'>{escape(words)}</p>"
        + (f"<p style='color:{theme.QUIET_TEXT}'>{escape(also)}</p>" if also else "")
        + _other_moves(worse, view, unfolded, is_first)
    )
    named = [each for group in (first, *as_good, *(worse if unfolded else ())) for each in group]
    places = reason.places.union(*(_numbered(each) for each in named))
    numbers = frozenset(place_of(view.seat, at) for at in places)
    lights = lights._replace(marked=frozenset(marked), labels=tuple(labels.items()), numbers=numbers)
    spoken = sentences(tr("Hint: {move}.").format(move=title), words, also)
    return ShownHint(html, spoken, lights, sentences(tr("{move}.").format(move=title), words))


def mark_costs(advice: Sequence[Advice], seat: int) -> tuple[dict[Spot, str], set[Spot]]:
    """A label for each spot where a move is made, and the spots of the moves that are as good as the best."""
    best = advice[0]
    labels: dict[Spot, str] = {}
    marked: set[Spot] = set()
    for each in advice:
        # An exchange needs two cards, and a paid look shares its card with other moves.
        if each is not best and (each.move.verb is Verb.MOVE or each.reason.why in _PAID_LOOKS):
            continue
        is_best = each is best or each.same_reason
        # On the pile, "Best", "As good" or "Discard" would seem to mean its top card.
        praise = tr("Put it here") if each.move == DISCARD else tr("Best")
        cost = tr("Or put it here") if each.move == DISCARD and each.equal else cost_text(each)
        spots = dict.fromkeys(spots_of(each.move, seat), praise if is_best else cost)
        if each.move == TAKE and each.equal and each.then:
            spots[place_of(seat, each.then.place)] = tr("Here")
        for spot, label in spots.items():
            if spot not in labels:
                labels[spot] = label
                marked |= {spot} if each.equal else set()
    return labels, marked


def as_shown(advice: Advice) -> Advice:
    """A move that looks worse shows its small cost, rounded up: "As good" would contradict the reason."""
    if advice.equal and advice.looks_worse and not advice.same_reason:
        return replace(advice, equal=False, cost=max(advice.cost, 0.1))
    return advice


def _numbered(advice: Advice) -> tuple[int, ...]:
    return advice.then.places if advice.move == TAKE and advice.then else advice.move.places


def _name(group: Sequence[Advice], view: View) -> str:
    first = group[0]
    return (
        moves_text([each.move for each in group], view)
        if group[1:]
        else plan_text(first.move, first.then, view)
    )


def _other_moves(groups: list[list[Advice]], view: View, unfolded: bool, is_first: bool) -> str:
    if not groups:
        return ""
    key = cost_key()
    words = tr("Hide the other moves") if unfolded else tr("Show the other moves")
    rows = "".join(
        f"<tr><td width=100%>{escape(_name(group, view))}</td>"
        f"<td align=right style='white-space:pre'> {escape(cost_text(group[0]))}</td></tr>"
        for group in groups
    )
    return (
        f"<p><a href='fold' style='color:{theme.HINT}'>{escape(words)}</a></p>"
        + (f"<table width=100% cellspacing=0 cellpadding=2>{rows}</table>" if unfolded else "")
        + (f"<p style='color:{theme.QUIET_TEXT}; font-size:small'>{escape(key)}</p>" * (unfolded or is_first))
    )
