"""The portraits that a person can choose from, in a pop-up."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListView, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from golfcards.desktop.widgets.portraits import CHOICES, EARNED, portrait_icon, portrait_name
from golfcards.desktop.widgets.theme import GOLD
from golfcards.text import tr

_ACROSS = 6


class PortraitChooser(QFrame):
    chosen = Signal(str)

    def __init__(self, current: str, button: QWidget, earned: Sequence[str]) -> None:
        super().__init__(button, Qt.WindowType.Popup)
        self.setObjectName("sheet")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._portraits = portraits = (*CHOICES, *(each for each in EARNED if each in (*earned, current)))
        side = 3 * self.fontMetrics().height()
        cell = QSize(side + 6, side + 6)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Choose a picture"))
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setStyleSheet(f"QListView::item:selected {{ background: {GOLD}; border-radius: 8px; }}")
        self.list.setIconSize(QSize(side, side))
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFixedSize(cell.width() * _ACROSS + 8, cell.height() * -(-len(portraits) // _ACROSS) + 8)
        for portrait in portraits:
            item = QListWidgetItem(self.list)
            item.setIcon(portrait_icon(portrait))
            item.setSizeHint(cell)
            item.setToolTip(portrait_name(portrait))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, portrait_name(portrait))
        self.list.setCurrentRow(portraits.index(current) if current in portraits else 0)
        self.list.itemClicked.connect(self._choose)
        QVBoxLayout(self).addWidget(self.list)
        self.adjustSize()
        corner, room = button.mapToGlobal(QPoint(0, button.height())), button.screen().availableGeometry()
        self.move(corner.x(), min(corner.y(), room.bottom() - self.height()))
        self.list.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        self.chosen.emit(self._portraits[self.list.currentRow()])
        self.close()
