"""A rival's face, name and level, with a few lines about them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from golfcards.desktop.widgets.portraits import portrait_pixmap
from golfcards.desktop.widgets.theme import Words
from golfcards.players.levels import level_name
from golfcards.records.rivals import Rival
from golfcards.text import tr


class RivalLine(QWidget):
    def __init__(self, rival: Rival, records: Sequence[str], is_introduced: bool = True) -> None:
        super().__init__()
        face = Words()
        side = round(self.fontMetrics().height() * (3 if is_introduced else 2.2))
        face.setPixmap(portrait_pixmap(rival.key, side, self.devicePixelRatioF()))
        face.setFixedSize(side, side)
        name = tr("{name} ({level})").format(name=rival.name, level=level_name(rival.level))
        self.lines = [Words(name, bold=True)]
        self.lines += [Words(rival.introduction, "quiet")] if is_introduced else []
        self.lines += [Words(record) for record in records]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.addWidget(face, 0, 0, len(self.lines) + 1, 1, Qt.AlignmentFlag.AlignTop)
        for row, words in enumerate(self.lines):
            grid.addWidget(words, row, 1)
        grid.setRowStretch(len(self.lines), 1)
