"""A finished hole in words: where every point and chip came from."""

from collections.abc import Sequence

from golfcards.engine.view import View
from golfcards.records.game import shown_reason
from golfcards.rules.score_words import reason_lines
from golfcards.rules.standings import Standings
from golfcards.text import plural, signed, tr


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return tr("{others} and {last}").format(others=tr(", ").join(names[:-1]), last=names[-1])


def _hole_winners(view: View, names: Sequence[str]) -> list[str]:
    assert view.result
    return [names[seat] for seat in Standings(view.result.scores).leaders]


def hole_headline(view: View, names: Sequence[str]) -> str:
    best = _hole_winners(view, names)
    sentence = tr("{names} won the hole.") if len(best) == 1 else tr("{names} shared the hole.")
    return sentence.format(names=listed(best))


def tie_headline(leaders: Sequence[str]) -> str:
    return tr("{names} are tied, so everyone plays an extra hole.").format(names=listed(leaders))


def winners_headline(winners: Sequence[str]) -> str:
    sentence = tr("{names} won!") if len(winners) == 1 else tr("{names} shared the win!")
    return sentence.format(names=listed(winners))


def match_winners_headline(winners: Sequence[str]) -> str:
    """Where it could be taken for the result of the last hole."""
    sentence = tr("{names} won the match!") if len(winners) == 1 else tr("{names} shared the match!")
    return sentence.format(names=listed(winners))


def last_hole_winners(view: View, names: Sequence[str]) -> str:
    best = _hole_winners(view, names)
    sentence = tr("{names} won it.") if len(best) == 1 else tr("{names} shared it.")
    return sentence.format(names=listed(best))


def reasons(view: View, seat: int) -> list[str]:
    """Phrases whose numbers add up to the seat's score."""
    assert view.result
    outcome = view.result.seats[seat]
    lines = reason_lines(view.rules, view.shown(seat), outcome.reasons, view.knocked)
    for each in view.result.adjustments_of(seat):
        why = shown_reason(each.why) or tr("Changed by hand")
        lines.append(tr("{reason}: {change}").format(reason=why, change=signed(each.points)))
    if outcome.chips:
        chips = plural(abs(outcome.chips), tr("{n} chip"), tr("{n} chips"))
        sentence = tr("Took the pot: {chips}") if outcome.chips > 0 else tr("Paid into the pot: {chips}")
        lines.append(sentence.format(chips=chips))
    return lines
