"""What the coach says about a step, as a little page in the theme's colours."""

from html import escape

from golfcards.desktop.play.help.hints import cost_text, move_text
from golfcards.desktop.review.badges import grade_colour, grade_sign
from golfcards.desktop.review.split import tenths
from golfcards.desktop.table.painting import INK
from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, reason_text
from golfcards.players.coach.grades import Decision, grade_name
from golfcards.text import tr

_OTHERS_SHOWN = 8  # rearranging has dozens of moves


def grade_text(decision: Decision) -> str:
    if not decision.cost:
        return grade_name(decision.grade)
    sentence = tr("{grade}: cost {cost} points")
    return sentence.format(grade=grade_name(decision.grade), cost=tenths(decision.cost))


def better_move(decision: Decision) -> Advice | None:
    """The coach's move, unless the one played was as good or was not graded."""
    return decision.advice[0] if decision.cost else None


def move_name(move: Move, view: View) -> str:
    """It names a remembered card too, since the review's table shows those."""
    layouts = tuple(tuple(each._replace(shown=each.known) for each in layout) for layout in view.layouts)
    return move_text(move, view._replace(layouts=layouts))


def _plan_text(advice: Advice, view: View) -> str:
    move = move_name(advice.move, view)
    return tr("{move} → {then}").format(move=move, then=move_name(advice.then, view)) if advice.then else move


def spoken_verdict(decision: Decision, view: View) -> str:
    words = tr("{grade}.").format(grade=grade_text(decision))
    if better := better_move(decision):
        sentence = tr("{grade} The coach's best was: {move}; {reason}.")
        return sentence.format(grade=words, move=_plan_text(better, view), reason=reason_text(better.reason))
    return words


def decision_html(decision: Decision, view: View) -> str:
    played, better = decision.played, better_move(decision)
    # What followed the move played is a decision of its own, so the coach's plan for it is left out.
    rows = [_row(tr("Played: {move}").format(move=move_name(played.move, view)), played, "")]
    if better:
        rows.append(_row(tr("Best: {move}").format(move=_plan_text(better, view)), better, ""))
    others = [each for each in decision.advice if each not in (played, better)]
    if others:
        title, cost = escape(tr("Other moves")), escape(tr("Cost"))
        rows.append(
            f"<tr><td style='padding-top:8px'><i>{title}</i></td>"
            f"<td align=right style='padding-top:8px; white-space:pre'><i>{cost}</i></td></tr>"
        )
    for each in others[:_OTHERS_SHOWN]:
        cost = tr("Also best") if each.equal and better else cost_text(each, is_first=False)
        rows.append(_row(_plan_text(each, view), each, cost))
    return (
        f"<table width=100% cellspacing=0 cellpadding=5 bgcolor='{grade_colour(decision.grade)}'><tr>"
        f"<td style='color:{INK.name()}'><b>{grade_sign(decision.grade)}&nbsp; "
        f"{escape(grade_text(decision))}</b></td></tr></table>"
        f"<table width=100% cellspacing=0>{''.join(rows)}</table>"
    )


def _row(title: str, advice: Advice, cost: str) -> str:
    span = "width=100%" if cost else "colspan=2"
    figure = f"<td align=right style='padding-top:5px; white-space:pre'>{escape(cost)}</td>" if cost else ""
    return (
        f"<tr><td {span} style='padding-top:5px'><b>{escape(title)}</b></td>{figure}</tr>"
        f"<tr><td colspan=2>{escape(reason_text(advice.reason))}</td></tr>"
    )


def story_html(headline: str, *notes: str) -> str:
    return f"<p><b>{escape(headline)}</b></p>" + "".join(f"<p>{escape(note)}</p>" for note in notes)
