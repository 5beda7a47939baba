"""A score's reasons in words, for the window and the commands alike."""

from collections.abc import Sequence

from golfcards.rules.cards import Card
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.text import QT_TR_NOOP, number, plural, signed, tr

# A reason that is not here goes by the label of its option.
_NAMES = {
    "card": QT_TR_NOOP("Card"),
    "pair": QT_TR_NOOP("Pair"),
    "line": QT_TR_NOOP("Line"),
    "block": QT_TR_NOOP("Square"),
    "double_column": QT_TR_NOOP("Two columns"),
    "three_columns": QT_TR_NOOP("Three columns"),
    "four_columns": QT_TR_NOOP("Four columns"),
    "four_jacks": QT_TR_NOOP("Four jacks"),
    "magic_score": QT_TR_NOOP("Exactly {magic} counts 0"),
    "closer_succeeded": QT_TR_NOOP("Closed the hole and was lowest"),
    "closer_failed": QT_TR_NOOP("Closed the hole but was not the lowest"),
    "tie_penalty": QT_TR_NOOP("Same score as someone else"),
    "peeks": QT_TR_NOOP("Paid looks"),
    "written": QT_TR_NOOP("Played with real cards"),
}


def points_text(n: int) -> str:
    return plural(n, tr("{n} point"), tr("{n} points"))


def reason_name(rules: Rules, reason: ScoreReason) -> str:
    """A label such as "Pair" or "Square"."""
    if reason.kind == "line" and reason.places in rules.grid.column_places:
        return tr("Column")
    return tr(_NAMES.get(reason.kind) or OPTIONS[reason.kind].label).format(magic=rules.magic_score)


def reason_text(
    rules: Rules, cards: Sequence[Card | None], reason: ScoreReason, knocked: bool = False
) -> str:
    """What a reason is for, without its cards or points. `knocked` says how the closer closed."""
    name = reason_name(rules, reason)
    own = [card for place in reason.places if (card := cards[place])]
    match reason.kind:
        case "card":
            return tr("Points of its own") if own[0] in rules.own_points else tr("Its value")
        case "closer_succeeded" | "closer_failed":
            return _closing(rules, reason, knocked)
        case "peeks":
            return plural(reason.points // rules.paid_peek, tr("{n} paid look"), tr("{n} paid looks"))
    if reason.is_bonus:
        name = tr("{group} bonus").format(group=name)
    if len({card.rank for card in own}) > 1:
        name = tr("{group} with a wild card").format(group=name)
    if reason.is_bonus and rules.keep_in_bonus and any(rules.pair_rule(card.rank) == "keep" for card in own):
        name = tr("{group}, plus the values that they keep").format(group=name)
    return name


def reason_lines(
    rules: Rules, cards: Sequence[Card | None], reasons: Sequence[ScoreReason], knocked: bool = False
) -> list[str]:
    """Lines whose last numbers add up to the score. The single cards share the first."""
    singles = [reason.points for reason in reasons if reason.kind == "card"]
    lines = [tr("Cards: {sum}").format(sum=_working(singles))] if singles else []
    for reason in reasons:
        if reason.kind == "card":
            continue
        text = reason_text(rules, cards, reason, knocked)
        if reason.places:
            shown = " ".join(card.short_name for place in reason.places if (card := cards[place]))
            text = tr("{group}, {cards}: {n}").format(group=text, cards=shown, n=number(reason.points))
        elif reason.points:
            text = tr("{reason}: {change}").format(reason=text, change=signed(reason.points))
        lines.append(text)
    return lines


def _working(points: list[int]) -> str:
    first, *rest = points
    steps = [f"{'−' if n < 0 else '+'} {abs(n)}" for n in rest]
    return " ".join([number(first), *steps, f"= {number(sum(points))}"]) if rest else number(first)


def _closing(rules: Rules, reason: ScoreReason, knocked: bool) -> str:
    if reason.kind == "closer_succeeded":
        deed = tr("Knocked and was lowest") if knocked else tr("Went out and was lowest")
        rule = {
            "none": "",
            "zero": tr("the score drops to 0") if reason.points else tr("already 0 or less"),
            "add": tr("reward") if reason.points <= 0 else tr("points added for winning"),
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
        if rule and not reason.points:
            rule = tr("the penalty would not raise this score")
    return tr("{deed} ({rule})").format(deed=deed, rule=rule) if rule else deed
