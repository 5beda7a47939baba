"""The map. Each course on it is a real radio button, so the keyboard and a screen reader reach them all."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from golfcards.desktop.table import painting as paint
from golfcards.desktop.tour.marks import paint_mark
from golfcards.desktop.widgets.portraits import paint_portrait
from golfcards.desktop.wording.tour import course_spoken, course_title
from golfcards.resources import asset
from golfcards.storage.tour.attempts import Mark
from golfcards.storage.tour.courses import COURSES, Course
from golfcards.storage.tour.progress import Progress
from golfcards.text import tr

# In the map's own units, about the middle of a course's number. It takes in the landmark above.
_STOP = QRectF(-68, -104, 136, 151)
_ROUND_THE_BEND = 60  # how far the next course may lie the other way, at the end of a row
_NAVY, _CLOSED, _CLOSED_INK = QColor("#22386e"), QColor("#ddd8c6"), QColor("#5d6072")
_SOCKET = "#e4eedb"
_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ALONG = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_End: len(COURSES),
    Qt.Key.Key_Home: -len(COURSES),
}


class CourseButton(QRadioButton):
    opened = Signal()  # by a double click
    key_pressed = Signal(int)

    def __init__(self, course: Course, parent: QWidget) -> None:
        super().__init__(parent)
        self.course = course
        self._progress, self._portrait = Progress({}), ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(course_title(course))

    def show_progress(self, progress: Progress, portrait: str) -> None:
        self._progress, self._portrait = progress, portrait
        self.setAccessibleName(course_spoken(self.course, progress))
        self.update()

    def hitButton(self, _point: QPoint) -> bool:
        return True

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SIDEWAYS or event.key() in _ALONG:
            self.key_pressed.emit(event.key())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        progress, course = self._progress, self.course
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / _STOP.width(), self.height() / _STOP.height())
            painter.translate(-_STOP.topLeft())
            if self.isChecked():
                ring = QPen(paint.CHALK if self.hasFocus() else paint.GOLD, 3.5)
                frame = _STOP.adjusted(3.5, 3.5, -3.5, -3.5)
                paint.round_box(painter, frame, 16, paint.faded(paint.CHALK, 0), QPen(_NAVY, 6))
                paint.round_box(painter, frame, 16, paint.faded(paint.CHALK, 0), ring)
            self._paint_number(painter)
            for at, mark in enumerate(Mark) if progress.is_open(course) else ():
                paint_mark(
                    painter, QRectF(23 * at - 34, 18, 22, 22), mark, mark in progress.marks(course), _SOCKET
                )
            if course == progress.next_course:
                paint_portrait(painter, self._portrait, QRectF(-61, -24, 42, 42))

    def _paint_number(self, painter: QPainter) -> None:
        fill, ink = _CLOSED, _CLOSED_INK
        if self._progress.marks(self.course):
            fill, ink = _NAVY, paint.CHALK
        elif self._progress.is_open(self.course):
            fill, ink = paint.GOLD, paint.INK
        disc = QRectF(-17, -17, 34, 34)
        paint.round_box(painter, disc, 17, fill, QPen(_NAVY if fill != _CLOSED else _CLOSED_INK, 2))
        paint.write(painter, disc, str(self.course.number), paint.font_for(25, bold=True), ink)


class TourMap(QWidget):
    chosen = Signal()
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._art = QSvgRenderer(str(asset("tour", "map.svg")))
        self._pixmap = QPixmap()
        self._stops = {key: self._art.boundsOnElement(key).center() for key in COURSES}
        self.buttons = {key: CourseButton(course, self) for key, course in COURSES.items()}
        for button in self.buttons.values():
            button.toggled.connect(self._toggled)
            button.opened.connect(self.opened)
            button.key_pressed.connect(self._walk)
        self.setAccessibleName(tr("Map of the Tour"))
        self.setAccessibleDescription(tr("Up goes to the next course, and Down to the one before."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def course(self) -> Course:
        return next(button.course for button in self.buttons.values() if button.isChecked())

    def choose(self, course: Course) -> None:
        self.buttons[course.key].setChecked(True)

    def take_focus(self) -> None:
        self.buttons[self.course.key].setFocus()

    def show_progress(self, progress: Progress, portrait: str) -> None:
        for button in self.buttons.values():
            button.show_progress(progress, portrait)

    def minimumSizeHint(self) -> QSize:
        return QSize(360, 272)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        area = self._area()
        scale = area.width() / self._art.viewBoxF().width()
        for key, button in self.buttons.items():
            corner = area.topLeft() + (self._stops[key] + _STOP.topLeft()) * scale
            button.setGeometry(QRectF(corner, _STOP.size() * scale).toRect())
        self._pixmap = QPixmap()

    def paintEvent(self, _event: QPaintEvent) -> None:
        area, ratio = self._area(), self.devicePixelRatioF()
        if self._pixmap.isNull() or self._pixmap.devicePixelRatio() != ratio:
            self._pixmap = paint.svg_pixmap(asset("tour", "map.svg"), area.height(), ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(area.topLeft().toPoint(), self._pixmap)

    def _toggled(self, is_on: bool) -> None:
        if is_on:
            self.chosen.emit()

    def _area(self) -> QRectF:
        size = self._art.viewBoxF().size().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(QPointF(self.width() - size.width(), self.height() - size.height()) / 2, size)

    def _walk(self, key: Qt.Key) -> None:
        """The road climbs, so Up is always the next course. Left and Right follow the road as it lies."""
        keys = list(COURSES)
        at = keys.index(self.course.key)
        if key in _ALONG:
            at = min(max(at + _ALONG[key], 0), len(keys) - 1)
        else:
            x = self._stops[keys[at]].x()
            beside = (each for each in (at - 1, at + 1) if 0 <= each < len(keys))
            gain, nearby = max(((self._stops[keys[each]].x() - x) * _SIDEWAYS[key], each) for each in beside)
            at = nearby if gain > -_ROUND_THE_BEND else at
        self.choose(COURSES[keys[at]])
        self.take_focus()
