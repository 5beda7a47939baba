"""The graph of how a hole swung: how far ahead of the others the player could expect to finish."""

from bisect import bisect_right

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from golfcards.desktop.review.badges import grade_colour
from golfcards.desktop.review.timeline import Timeline
from golfcards.desktop.widgets.chart import LineChart, Point
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.advice import grade_text, lead_key, lead_text
from golfcards.players.coach.advice import move_text, remembering
from golfcards.players.coach.grades import Grade, HoleReview
from golfcards.text import sentences, tr


class SwingChart(QWidget):
    row_chosen = Signal(int)  # a step of the timeline

    def __init__(self) -> None:
        super().__init__()
        self.chart = LineChart(tr("How the hole swung"))
        self.key = Words(style="quiet", scale=0.9)
        self._rows: list[int] = []
        self.chart.chosen.connect(lambda point: self.row_chosen.emit(self._rows[point]))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.key)
        column.addWidget(self.chart, 1)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def show_review(self, review: HoleReview | None, timeline: Timeline) -> None:
        self.key.setText(sentences(tr("Expected lead."), lead_key(len(timeline.names) > 2)))
        by_row = swing_points(review, timeline) if review else {}
        self._rows, points = list(by_row), list(by_row.values())
        ends = " ".join(each.words for each in points[:1] + points[-1:])
        self.chart.show_points(points, span=(-1, 1), description=ends)

    def show_row(self, row: int) -> None:
        self.chart.set_current(bisect_right(self._rows, row) - 1 if self._rows else None)


def swing_points(review: HoleReview, timeline: Timeline) -> dict[int, Point]:
    """By step: a point for the start, one after each decision, and one for the scores."""

    def point(what: str, lead: float, colour: str = "") -> Point:
        words = tr("{moment}: {lead}.").format(moment=what, lead=lead_text(lead, len(timeline.names)))
        return Point(lead, words, colour)

    points = {0: point(tr("The first turn"), review.first_lead)}
    for decision in review.decisions:
        if (row := timeline.decisions.get(decision.index)) is not None:
            move = move_text(decision.move, remembering(timeline.view(row)))
            what = tr("{move} ({grade})").format(move=move, grade=grade_text(decision))
            colour = grade_colour(decision.grade) if decision.grade >= Grade.SLIP else ""
            points[row] = point(what, decision.lead, colour)
    return points | {timeline.last: point(tr("The end of the hole"), review.last_lead)}
