"""Practice in words: what bears on a position, and the coach's verdict on an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.engine.events import Took
from golfcards.engine.moves import TAKE
from golfcards.engine.view import View
from golfcards.players.coach.advice import plan_text
from golfcards.players.coach.exercise import Choice, Exercise
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import reason_text
from golfcards.rules.cards import RANKS
from golfcards.rules.score_words import points_text
from golfcards.rules.written_rules import written_rules
from golfcards.text import number, plural, sentences, tr


class VerdictWords(NamedTuple):
    headline: str
    chosen: str
    best: str  # empty if it is the one chosen
    reason: str
    principle: Principle


def choice_text(choice: Choice, view: View) -> str:
    return plan_text(choice[0], choice[-1] if choice[0] == TAKE and choice[1:] else None, view)


def verdict_words(
    exercise: Exercise, choice: Choice | None, view: View, names: Sequence[str], played: Choice | None = None
) -> VerdictWords:
    """With no choice, the person has asked to be shown. `view` shows every card that they had seen.

    The best move is set against the one `played` in the game, where there was one.
    """
    best, why, principle = choice_text(exercise.best, view), exercise.advice[0].reason, exercise.principle
    then = exercise.answers[played].decision if played and played in exercise.answers else None
    if then and then.lesson and then.principle and not then.lesson.is_vague:
        why, principle = then.lesson, then.principle
    reason = reason_text(why, names)
    if choice is None:
        best = tr("Best: {move}").format(move=best)
        return VerdictWords(tr("Here is the answer"), "", best, reason, principle)
    answer, chosen = exercise.answers[choice], tr("You chose: {move}").format(move=choice_text(choice, view))
    decision = answer.decision
    if not (decision.lesson and decision.principle):
        same = "" if choice == exercise.best else tr("That is as good as the coach's choice: {move}.")
        # Taking the card may have been a mistake, so only the place is praised.
        praise = tr("That is the best place for it!") if _has_taken(view) else tr("Well played!")
        return VerdictWords(praise, chosen, same.format(move=best), reason, principle)
    if answer.about_the_place:
        best = choice_text((TAKE, decision.best.move), view)
    if answer.is_right:
        headline = tr("Good, and very nearly the best")
    else:
        headline = tr("Right card, wrong place") if answer.about_the_place else tr("There is a better move")
    best = tr("Better: {move}").format(move=best)
    return VerdictWords(headline, chosen, best, reason_text(decision.lesson, names), decision.principle)


def already_in_hand(view: View) -> str:
    """That the choice of pile is no part of the question."""
    if not (view.held and _has_taken(view)):
        return ""
    return tr("The {card} had already been taken from the discards.").format(card=view.held.short_name)


def _has_taken(view: View) -> bool:
    return view.holding and isinstance(view.history[-1], Took)


def bearings(view: View, names: Sequence[str]) -> list[str]:
    """What the coach knows and the table does not say."""
    lines = [taken] if (taken := already_in_hand(view)) else []
    if any(each.known and not each.shown for layout in view.layouts for each in layout):
        lines.append(tr("The face-down cards that you had seen are shown, so you need not remember them."))
    if view.hole_number > 1 or any(view.totals):
        totals = (
            f"{name}\N{NO-BREAK SPACE}{number(total)}" for name, total in zip(names, view.totals, strict=True)
        )
        standing = tr("Totals before this hole: {totals}.").format(totals=tr(", ").join(totals))
        is_last = view.rules.target is None and view.hole_number >= view.rules.holes
        lines.append(sentences(standing, tr("This is the last hole.") if is_last else ""))
    return lines


def buried_cards(view: View) -> str:
    buried = sorted(view.discards[:-1], key=lambda card: RANKS.index(card.rank))
    cards = " ".join(card.short_name for card in buried)
    return tr("Cards under the top discard: {cards}.").format(cards=cards) if buried else ""


def rules_in_brief(view: View) -> list[str]:
    """How a hole ends and what that costs, and the house rules of a turn."""
    endings = tr("The end of a hole"), tr("Closing the hole"), tr("Comparing scores")
    return [
        line.text
        for section in written_rules(view.rules, view.players)
        for line in section.lines
        if section.title in endings or (line.house_rule and section.title == tr("On your turn"))
    ]


def what_returns(mistakes: int, principles: int) -> str:
    """Of those missed: positions from the person's games come back, and others come back as new ones."""
    if mistakes and not principles:
        return plural(
            mistakes,
            tr("The one that you missed will come back."),
            tr("Those that you missed will come back."),
        )
    return tr("You will get more practice at what you missed.") if principles else ""


def second_time_sentence(then: int, now: int) -> str:
    """Of the two leads. A score alone may go up in a hole that is won."""
    if now > 0:
        return tr("You won this hole both times.") if then > 0 else tr("This time you won the hole!")
    if now == then:
        return tr("The same result as the first time.")
    if then > 0 and now < 0:
        return tr("This time you lost the hole.")
    if now == 0:
        return tr("This time you shared the hole.")
    return tr("You came closer this time!") if now > then else tr("You were further behind this time.")


def lead_words(lead: int) -> str:
    if not lead:
        return tr("Level with the best")
    return (tr("Won by {points}") if lead > 0 else tr("Lost by {points}")).format(
        points=points_text(abs(lead))
    )


def practice_game_note() -> tuple[str, list[str]]:
    return tr("Practice game"), [
        tr("This hole has the same cards as the first time."),
        tr("When the hole ends, you can compare it with how it ended before."),
    ]
