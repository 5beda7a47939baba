"""The count of a finished hole in words: what is added once the cards are counted, and what is praised."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.desktop.picture import Picture
from golfcards.engine.view import View
from golfcards.records.game import shown_reason
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.score_words import reason_name
from golfcards.text import number, signed, tr


class CountStep(NamedTuple):
    """A penalty, a bonus or a change made by hand."""

    cause: str  # "Not the lowest"
    effect: str  # "doubled"
    points: int
    total: int  # after it


def cards_total(view: View, seat: int) -> int:
    assert view.result
    return sum(reason.points for reason in view.result.seats[seat].reasons if reason.places)


def count_steps(view: View, seat: int) -> list[CountStep]:
    """They lead from `cards_total` to the seat's score."""
    assert view.result
    changes = [
        (_cause(view.rules, each), _effect(view.rules, each), each.points)
        for each in view.result.seats[seat].reasons
        if not each.places
    ]
    changes += [
        (shown_reason(each.why), tr("{change} adjustment").format(change=signed(each.points)), each.points)
        for each in view.result.adjustments_of(seat)
    ]
    steps, total = [], cards_total(view, seat)
    for cause, effect, points in changes:
        if points:
            total += points
            steps.append(CountStep(cause, effect, points, total))
    return steps


def closing_points(view: View) -> int:
    """The penalty or reward that closing the hole brought."""
    assert view.result
    reasons = () if view.closer is None else view.result.seats[view.closer].reasons
    return sum(each.points for each in reasons if each.kind in ("closer_failed", "closer_succeeded"))


def working(cards: int, steps: Sequence[CountStep]) -> str:
    """Such as "33, doubled: 66"."""
    words = number(cards)
    for step in steps:
        words = tr("{before}, {effect}: {after}").format(
            before=words, effect=step.effect, after=number(step.total)
        )
    return words


def praise(picture: Picture, seat: int) -> str:
    """For a hole of 0 or less, or a personal best. Changes made by hand earn none."""
    if picture.view.result is None:
        return ""
    if seat in picture.honours.bests:
        return tr("Personal best!")
    result = picture.view.result
    score = max(result.unadjusted[seat], result.scores[seat])
    return "" if score > 0 else tr("Below zero!") if score else tr("Zero!")


def _cause(rules: Rules, reason: ScoreReason) -> str:
    own = {"closer_failed": tr("Not the lowest"), "closer_succeeded": tr("The lowest")}
    return own.get(reason.kind) or reason_name(rules, reason)


def _effect(rules: Rules, reason: ScoreReason) -> str:
    if reason.kind == "closer_failed" and rules.closer_penalty == "double":
        return tr("doubled")
    if reason.kind == "closer_failed" and rules.closer_penalty == "double_plus_five":
        return tr("doubled +5")
    if reason.kind == "peeks":
        return tr("{n} for looking").format(n=signed(reason.points))
    words = tr("{change} penalty") if reason.points > 0 else tr("{change} bonus")
    return words.format(change=signed(reason.points))
