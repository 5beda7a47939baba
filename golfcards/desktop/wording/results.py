"""A finished hole in words: where every point and chip came from."""

from collections.abc import Sequence

from golfcards.desktop.wording.table import group_name, points_text
from golfcards.engine.view import View
from golfcards.rules.rules import Rules
from golfcards.rules.settling import HoleResult
from golfcards.text import number, plural, signed, tr


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return tr("{others} and {last}").format(others=tr(", ").join(names[:-1]), last=names[-1])


def hole_headline(view: View, names: Sequence[str]) -> str:
    assert view.result
    lowest = min(view.result.scores)
    best = [name for name, score in zip(names, view.result.scores, strict=True) if score == lowest]
    sentence = tr("{names} scored lowest on hole {n}, with {points}.")
    return sentence.format(names=listed(best), n=view.hole_number, points=points_text(lowest))


def winners_headline(winners: Sequence[str]) -> str:
    sentence = tr("{names} won!") if len(winners) == 1 else tr("{names} shared the win!")
    return sentence.format(names=listed(winners))


def reasons(view: View, seat: int) -> list[str]:
    """Phrases whose numbers add up to the seat's score."""
    assert view.result
    outcome, cards = view.result.seats[seat], view.shown(seat)
    lines = []
    if counted := [points for points in outcome.layout.counted if points is not None]:
        working = " ".join(f"{'−' if n < 0 else '+'} {abs(n)}" for n in counted[1:])
        working = (
            f"{number(counted[0])} {working} = {number(sum(counted))}" if working else number(counted[0])
        )
        lines.append(tr("Cards: {sum}").format(sum=working))
    for group in outcome.layout.groups:
        shown = " ".join(card.short_name for place in group.places if (card := cards[place]))
        sentence = tr("{group} bonus, {cards}: {n}") if group.is_bonus else tr("{group}, {cards}: {n}")
        lines.append(sentence.format(group=group_name(group), cards=shown, n=number(group.points)))
    if seat == view.result.closer:
        lines.append(_closing(view.rules, view.result, view.knocked, outcome.closing))
    if outcome.peeks:
        looks = plural(view.peeks[seat], tr("{n} paid look"), tr("{n} paid looks"))
        lines.append(f"{looks}: {signed(outcome.peeks)}")
    if outcome.chips:
        chips = plural(abs(outcome.chips), tr("{n} chip"), tr("{n} chips"))
        sentence = tr("Took the pot: {chips}") if outcome.chips > 0 else tr("Paid into the pot: {chips}")
        lines.append(sentence.format(chips=chips))
    return lines


def _closing(rules: Rules, result: HoleResult, knocked: bool, change: int) -> str:
    if result.succeeded:
        deed = tr("Knocked and was lowest") if knocked else tr("Went out and was lowest")
        rule = {
            "none": "",
            "zero": tr("the score drops to 0") if change else tr("already 0 or less"),
            "add": tr("reward") if change <= 0 else tr("points added for winning"),
            "minus_players": tr("a point off for each player"),
        }[rules.closer_reward]
    else:
        deed = tr("Knocked but was not the lowest") if knocked else tr("Went out but was not the lowest")
        rule = {
            "none": "",
            "add": tr("penalty"),
            "double": tr("score doubled"),
            "double_plus_five": tr("score doubled, plus 5"),
            "highest": tr("given the highest score at the table"),
        }[rules.closer_penalty]
        if rule and not change:
            rule = tr("the penalty would not raise this score")
    return (
        tr("{deed} ({rule}): {change}").format(deed=deed, rule=rule, change=signed(change)) if rule else deed
    )
