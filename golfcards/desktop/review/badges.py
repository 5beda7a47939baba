"""The round sign of each grade. The signs differ, so the colours only help."""

from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPixmap

from golfcards.desktop.table.painting import INK, blank, font_for, painting, write
from golfcards.desktop.wording.advice import grade_text
from golfcards.players.coach.grades import Decision, Grade

_BADGES = {
    Grade.FORCED: ("–", "#c3ccd1"),
    Grade.BEST: ("★", "#7fe3ff"),
    Grade.GOOD: ("✓", "#a5e6a0"),
    Grade.SLIP: ("?!", "#ffd45e"),
    Grade.MISTAKE: ("?", "#ffab5e"),
    Grade.BLUNDER: ("??", "#ff8f85"),
}


def grade_colour(grade: Grade) -> str:
    """A background for the table's ink, in any theme."""
    return _BADGES[grade][1]


def grade_sign(grade: Grade) -> str:
    return _BADGES[grade][0]


def grade_banner(decision: Decision) -> str:
    """The grade and its cost on a band of its colour, as HTML."""
    return (
        f"<table width=100% cellspacing=0 cellpadding=4 bgcolor='{grade_colour(decision.grade)}'><tr>"
        f"<td style='color:{INK.name()}'><b>{grade_sign(decision.grade)}&nbsp; "
        f"{escape(grade_text(decision))}</b></td></tr></table>"
    )


def badge(grade: Grade | None, size: int, ratio: float) -> QPixmap:
    """With no grade it is blank, to keep rows in line."""
    pixmap = blank(size, size, ratio)
    if grade is not None:
        area = QRectF(0, 0, size, size)
        with painting(pixmap) as painter:
            painter.setBrush(QColor(grade_colour(grade)))
            painter.drawEllipse(area)
            write(painter, area, grade_sign(grade), font_for(size * 0.85, bold=True), INK)
    return pixmap
