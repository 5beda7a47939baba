"""The line under the pad's card: what to do next, or where a score came from."""

from collections.abc import Sequence

from golfcards.desktop.score_pad.pad import Pad
from golfcards.desktop.score_pad.pad_hole import PadHole, closer_matters, compares_layouts
from golfcards.desktop.score_pad.paper import MARK, RULE_MARK
from golfcards.desktop.wording.corrections import adjustment_line, adjustment_lines
from golfcards.records.evening import EveningHole
from golfcards.text import number, tr


def note_on_score(pad: Pad, hole: EveningHole, row: int) -> str:
    filled, seat = pad.written(hole), hole.rows.index(row)
    pencilled = [adjustment_line(pad.evening, hole, each) for each in hole.adjustments(row)]
    if changes := "; ".join([*filled.additions(seat), *pencilled]):
        sentence = tr("{n} was written here, and then adjusted. {changes}")
        return sentence.format(n=number(filled.figures[seat] or 0), changes=changes)
    return tr("To correct this score, type the right one and press Enter.")


def note_on_play(pad: Pad) -> str:
    evening, filled = pad.evening, pad.next_hole
    if filled.is_full:
        return _joined(_additions(filled, pad.game.names), tr("Press Enter to finish the hole."))
    if not evening.holes or pad.game.next_hole:
        return _what_to_type(filled)
    added, lines = _rule_marks(pad), adjustment_lines(evening)[-3:]
    pencilled = f"{MARK} " + "; ".join(lines[-1:] if added else lines) if lines else ""
    return _joined(added, pencilled) or tr("To correct a score, click on it.")


def _what_to_type(hole: PadHole) -> str:
    if not compares_layouts(hole.rules):
        return tr("After each hole, type everyone's score, with Enter after each one.")
    if closer_matters(hole.rules) or hole.applies_rules:
        return tr("Type what each player's cards add up to, then Enter. Penalties are added for you.")
    return tr("Type each score with any bonus or penalty in it, then Enter.")


def _rule_marks(pad: Pad) -> str:
    """What the last hole's marks are for, or else what earlier ones mean."""
    *earlier, last = (_added_in(pad, hole) for hole in pad.evening.holes)
    key = f"{RULE_MARK} " + tr("With a penalty or bonus from your rules.")
    return last or (key if any(earlier) else "")


def _added_in(pad: Pad, hole: EveningHole) -> str:
    names = [pad.evening.players[row].name for row in hole.rows]
    added = _additions(pad.written(hole), names) if hole.result.is_written else ""
    return added and f"{RULE_MARK} " + tr("Hole {n}, {changes}").format(n=hole.number, changes=added)


def _additions(hole: PadHole, names: Sequence[str]) -> str:
    """Each penalty and bonus, and whose it is."""
    line = tr("{name}: {n}")
    return "; ".join(
        line.format(name=name, n=added) for seat, name in enumerate(names) for added in hole.additions(seat)
    )


def _joined(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))
