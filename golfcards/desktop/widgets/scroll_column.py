"""A column of widgets that scrolls when it is too tall."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

_GAP = 6


class ScrollColumn(QScrollArea):
    """Rows of controls, which take the focus themselves. Add them to `column`."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.content = QWidget()
        self.content.setObjectName("page")
        self.column = QVBoxLayout(self.content)
        self.column.setContentsMargins(0, 0, _GAP, 0)
        self.column.setSpacing(2)
        self.setWidget(self.content)
        for ground in (self.content, self.viewport()):
            ground.setAutoFillBackground(False)

    def reveal(self, row: QWidget) -> None:
        """Scroll to a row, even one that has only just been shown."""
        self.column.activate()
        self.event(QEvent(QEvent.Type.LayoutRequest))
        self.ensureWidgetVisible(row, 0, 2 * _GAP)


def scrolling(*widgets: QWidget) -> ScrollColumn:
    """A column to read: the keys can scroll it, and it is as wide as its area however long the words are."""
    area = ScrollColumn()
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.column.setContentsMargins(0, 0, 0, 0)
    area.column.setSpacing(10)
    for widget in widgets:
        area.column.addWidget(widget)
    area.column.addStretch()
    return area
