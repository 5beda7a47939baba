"""One course, beside the map: its picture, its idea, its rivals and its marks."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.diagram_painter import paint_diagram
from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.tour.marks import MarkLine
from golfcards.desktop.widgets.announcements import muffled
from golfcards.desktop.widgets.rival_line import RivalLine
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.results import listed
from golfcards.desktop.wording.tour import also_played, course_length, course_title, mark_goal
from golfcards.records.rivals import Rival
from golfcards.resources import asset
from golfcards.storage.tour.attempts import Mark
from golfcards.storage.tour.courses import Course
from golfcards.storage.tour.progress import Progress
from golfcards.text import sentences, tr

_SHAPE = 140 / 400  # the height of a course's picture, over its width


class CoursePicture(QWidget):
    """The place, with the cards that show its idea."""

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.setFixedHeight(int(self.width() * _SHAPE))

    def paintEvent(self, _event: QPaintEvent) -> None:
        width, height, ratio = self.width(), self.height(), self.devicePixelRatioF()
        pixmap = svg_pixmap(asset("tour", "courses", f"{self._course.key}.svg"), height, ratio)
        pixmap.setDevicePixelRatio(1)
        scene = QBrush(pixmap)
        scene.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(scene)
            painter.drawRoundedRect(QRectF(0, 0, height / _SHAPE - 1, height), 10, 10)
            cloth = QRectF(width * 0.46, height * 0.07, width * 0.51, height * 0.86)
            paint_diagram(painter, cloth, self._course.diagram)


class CoursePage(QWidget):
    @muffled()
    def __init__(self, course: Course, progress: Progress, records: Mapping[Rival, str]) -> None:
        super().__init__()
        self.title = Words(course_title(course), "heading", 1.45, bold=True)
        self.idea = Words(course.idea, scale=1.12)
        self.facts = Words(sentences(course_length(course), also_played(course)), "quiet")
        self.rivals = [RivalLine(rival, [records[rival]]) for rival in course.rivals]
        self.marks = {mark: MarkLine(mark) for mark in Mark}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for group in (
            (CoursePicture(course),),
            (self.title, self.idea, self.facts),
            self.marks.values(),
            *([line] for line in self.rivals),
        ):
            for widget in group:
                column.addWidget(widget)
            column.addSpacing(6)
        for mark, line in self.marks.items():
            line.write(mark_goal(mark), mark in progress.marks(course))
        names = listed([each.lines[0].text() for each in self.rivals])
        self.spoken = sentences(
            course.idea, self.facts.text(), tr("You play against {names}.").format(names=names)
        )
