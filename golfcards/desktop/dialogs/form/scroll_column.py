"""A column of rows that scrolls."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.labels import PAD


class ScrollColumn(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.content = QWidget()
        self.column = QVBoxLayout(self.content)
        self.column.setContentsMargins(0, 0, PAD, 0)
        self.column.setSpacing(2)
        self.setWidget(self.content)
        for ground in (self.content, self.viewport()):
            ground.setAutoFillBackground(False)

    def reveal(self, row: QWidget) -> None:
        """Scroll to a row, even one that has only just been shown."""
        self.column.activate()
        self.event(QEvent(QEvent.Type.LayoutRequest))
        self.ensureWidgetVisible(row, 0, 2 * PAD)
