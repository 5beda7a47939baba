"""What closing a hole wins or costs, said to the player who might. Each sentence stands by itself."""

from collections.abc import Iterator

from golfcards.rules.idle_options import can_go_out, idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import points_text
from golfcards.text import tr


def closing_rules(rules: Rules, players: int) -> Iterator[str]:
    """The weightiest first."""
    if not rules.can_have_closer:
        return
    idle, deed = idle_options(rules, players), _deed(rules)
    if rules.closer_wins_ties:
        failing = tr("If you {close} but anyone scores less, {cost}.")
        succeeding = tr("If you {close} and nobody scores less, {gain}.")
    else:
        failing = tr("If you {close} but anyone scores the same or less, {cost}.")
        succeeding = tr("If you {close} and everyone else scores more, {gain}.")
    if rules.closer_penalty != "none" and "closer_penalty" not in idle:
        yield failing.format(close=deed, cost=penalty_words(rules))
    if rules.closer_reward != "none" and "closer_reward" not in idle:
        yield succeeding.format(close=deed, gain=_reward(rules, players))
    if rules.closer_bonus:
        yield tr("If you {close}, {gain}, win or lose.").format(close=deed, gain=_change(rules.closer_bonus))
    if rules.pot and "pot" not in idle:
        pot = tr("you win the pot, for which everyone stakes {n} in chips").format(n=rules.pot)
        yield succeeding.format(close=deed, gain=pot)


def penalty_words(rules: Rules) -> str:
    """The end of a sentence, or nothing if there is no penalty."""
    return {
        "none": "",
        "add": tr("you get {points} more").format(points=points_text(rules.closer_penalty_points)),
        "double": tr("your score is doubled"),
        "double_plus_five": tr("your score is doubled, plus 5"),
        "highest": tr("you get the highest score at the table"),
    }[rules.closer_penalty]


def _deed(rules: Rules) -> str:
    if not rules.knock:
        return tr("are first to have every card face up")
    if can_go_out(rules) and rules.ending != "all_out":
        return tr("are first to knock or have every card face up")
    return tr("knock to end the hole")


def _reward(rules: Rules, players: int) -> str:
    if rules.closer_reward == "zero":
        return tr("you score 0 at most")
    return _change(-players if rules.closer_reward == "minus_players" else rules.closer_reward_points)


def _change(points: int) -> str:
    words = tr("you get {points} off") if points < 0 else tr("you get {points} more")
    return words.format(points=points_text(abs(points)))
