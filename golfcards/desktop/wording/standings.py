"""Who stands where when a match is over."""

from collections.abc import Sequence

from golfcards.desktop.wording.results import winners_headline
from golfcards.rules.score_words import points_text
from golfcards.rules.standings import Standings
from golfcards.text import tr


def place_name(place: int) -> str:
    return {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}.get(place) or tr("{n}th").format(n=place)


def match_headline(names: Sequence[str], totals: Sequence[int], reader: int | None) -> tuple[str, str]:
    """Who won, and a margin: the reader's if one person played and lost, and otherwise the winner's."""
    standings = Standings(totals)
    winners = [names[seat] for seat in standings.leaders]
    if reader is not None and (behind := standings.behind(reader)):
        sentence = tr("{name} finished {points} behind.")
        return winners_headline(winners), sentence.format(name=names[reader], points=points_text(behind))
    if not (second := standings.runners_up):
        margin = tr("Everyone finished on {points}.").format(points=points_text(standings.lowest))
    else:
        margin = tr("Won by {points}.").format(points=points_text(standings.behind(second[0])))
    return winners_headline(winners), margin
