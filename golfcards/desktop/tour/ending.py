"""The end of the Tour: the cup, and every rival come to cheer."""

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.desktop.wording.tour import ending_lines
from golfcards.records.rivals import RIVALS
from golfcards.resources import asset
from golfcards.storage.people.person import Person
from golfcards.storage.tour.progress import Progress
from golfcards.text import sentences, tr

_WIDTH, _HEIGHT = 720, 300  # of the drawing
_FACE, _CHAMPION = 54, 96
_ENTRANCE = 2600  # milliseconds


class _Celebration(QWidget):
    """The rivals come up one after another, in two rows, on either side of the player."""

    def __init__(self, portrait: str, width: int, is_animated: bool) -> None:
        super().__init__()
        self._scale, ratio = width / _WIDTH, self.devicePixelRatioF()
        self.setFixedSize(width, round(_HEIGHT * self._scale))
        self._scene = svg_pixmap(asset("tour", "ending.svg"), self.height(), ratio)
        self._faces: list[tuple[QPixmap, float, float]] = []
        for at, key in enumerate(RIVALS):
            pair, side = at // 2, 1 if at % 2 else -1
            face = portrait_pixmap(key, round(_FACE * self._scale), ratio, "pleased")
            self._faces.append(
                (face, 360 + side * (326 - 35 * pair) - _FACE / 2, 242 if pair % 2 == 0 else 196)
            )
        own = portrait_pixmap(portrait, round(_CHAMPION * self._scale), ratio)
        self._faces.append((own, 360 - _CHAMPION / 2, 198))
        self._entrance = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_ENTRANCE)
        self._entrance.valueChanged.connect(lambda _: self.update())
        self._entrance.start()
        if not is_animated:
            self._entrance.setCurrentTime(_ENTRANCE)

    def paintEvent(self, _event: QPaintEvent) -> None:
        clock, bounce = (
            self._entrance.currentValue() * (len(self._faces) + 3),
            QEasingCurve(QEasingCurve.Type.OutBack),
        )
        with QPainter(self) as painter:
            painter.drawPixmap(QRectF(self.rect()), self._scene, QRectF(self._scene.rect()))
            for at, (face, x, y) in enumerate(self._faces):
                risen = bounce.valueForProgress(min(max((clock - at) / 4, 0), 1))
                painter.drawPixmap(
                    round(x * self._scale), round((_HEIGHT + (y - _HEIGHT) * risen) * self._scale), face
                )


class EndingDialog(QDialog):
    def __init__(self, person: Person, progress: Progress, is_animated: bool, parent: QWidget) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("The Tour"))
        title, *lines = ending_lines(person.name if person.is_named else None, progress)
        self.words = [Words(title, "heading", 1.8, bold=True), *(Words(line, scale=1.12) for line in lines)]
        self.button = Button(tr("Back to the map"), "primary", 1.1)
        self.button.clicked.connect(self.accept)
        room = self.screen().availableSize()
        width = min(900, room.width() - 80, room.height())
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.setSpacing(8)
        column.addWidget(_Celebration(portrait_of(person.player()), width, is_animated))
        for words in self.words:
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            words.setFixedWidth(width)
            column.addWidget(words)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignCenter)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        announce(self, sentences(*(words.text() for words in self.words)))
