"""Who stands where when a hole or a match is over."""

from collections.abc import Sequence

from golfcards.desktop.wording.results import listed, winners_headline
from golfcards.rules.score_words import points_text
from golfcards.text import tr


def places(totals: Sequence[int]) -> list[int]:
    """From 1, by seat. Equal totals share a place."""
    return [1 + sum(other < total for other in totals) for total in totals]


def place_name(place: int) -> str:
    return {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}.get(place) or tr("{n}th").format(n=place)


def match_headline(names: Sequence[str], totals: Sequence[int], reader: int | None) -> tuple[str, str]:
    """A place and a margin: the reader's if one person played, and otherwise the winner's."""
    lowest = min(totals)
    winners = [name for name, total in zip(names, totals, strict=True) if total == lowest]
    if reader is not None and totals[reader] > lowest:
        tied = totals.count(totals[reader]) > 1
        sentence = tr("{name} tied for {place} of {n}.") if tied else tr("{name} came {place} of {n}.")
        return (
            sentence.format(name=names[reader], place=place_name(places(totals)[reader]), n=len(totals)),
            tr("{points} behind {names}.").format(
                points=points_text(totals[reader] - lowest), names=listed(winners)
            ),
        )
    if not (others := [total for total in totals if total > lowest]):
        return winners_headline(winners), tr("Everyone finished on {points}.").format(
            points=points_text(lowest)
        )
    second = [name for name, total in zip(names, totals, strict=True) if total == min(others)]
    margin = tr("{points} ahead of {names}.")
    return winners_headline(winners), margin.format(
        points=points_text(min(others) - lowest), names=listed(second)
    )
