"""The card backs, tables and portraits that marks earn."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QVBoxLayout, QWidget

from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.table.painting import blank, painting, svg_pixmap
from golfcards.desktop.widgets.portraits import paint_portrait
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.resources import asset
from golfcards.storage.store import Store
from golfcards.storage.tour.prizes import PRIZES, Prize
from golfcards.text import tr

_ACROSS = 3
_STYLE = "QPushButton { text-align: left; padding: 8px; } QPushButton:checked { background: #2f6b4f; }"


def prize_pixmap(prize: Prize, side: int, ratio: float) -> QPixmap:
    pixmap, area = blank(side, side, ratio), QRectF(0, 0, side, side)
    with painting(pixmap) as painter:
        if prize.kind == "portrait":
            paint_portrait(painter, prize.key, area)
        elif prize.kind == "table_colour":
            paint_felt(painter, area, prize.key)
        else:
            painter.drawPixmap(side // 7, 0, svg_pixmap(asset("backs", f"{prize.key}.svg"), side, ratio))
    return pixmap


class PrizesDialog(QDialog):
    setting_changed = Signal(str, object)

    def __init__(self, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Prizes"))
        self._store, self._earned = store, store.tour.prizes()
        self.buttons = {prize: self._button(prize) for prize in PRIZES}
        grid = QGridLayout()
        for at, button in enumerate(self.buttons.values()):
            grid.addWidget(button, *divmod(at, _ACROSS))
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(
            Words(tr("Marks earn prizes. Choose one that you have earned to use it."), scale=1.1)
        )
        column.addLayout(grid)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        close.rejected.connect(self.reject)
        column.addWidget(close)
        self._write()

    def _button(self, prize: Prize) -> Button:
        button, side = Button(), min(self.fontMetrics().height() * 5, 88)
        icon, pixmap = QIcon(), prize_pixmap(prize, side, self.devicePixelRatioF())
        faint = blank(side, side, self.devicePixelRatioF())
        with painting(faint) as painter:
            painter.setOpacity(0.4)
            painter.drawPixmap(0, 0, pixmap)
        icon.addPixmap(pixmap if prize in self._earned else faint)
        button.setIcon(icon)
        button.setIconSize(QSize(side, side))
        button.setStyleSheet(_STYLE)
        button.setCheckable(prize in self._earned)
        if prize not in self._earned:  # it keeps the focus, so that it can be read out
            button.setCursor(Qt.CursorShape.ArrowCursor)
            button.setObjectName("quiet")
        button.clicked.connect(lambda: self._use(prize))
        return button

    def _use(self, prize: Prize) -> None:
        if prize in self._earned and prize.kind == "portrait":
            self._store.people.update(self._store.people.current, portrait=prize.key)
        elif prize in self._earned:
            self.setting_changed.emit(prize.kind, prize.key)
        self._write()

    def _write(self) -> None:
        for prize, button in self.buttons.items():
            owner = self._store.people.current if prize.kind == "portrait" else self._store.settings
            is_used = getattr(owner, prize.kind) == prize.key
            state = tr("In use") if is_used else tr("Earned")
            if prize not in self._earned:
                state = tr("Needs {n} marks").format(n=prize.marks)
            button.set_words(f" {prize.name}\n {state}")
            button.setAccessibleName(tr("{prize}: {state}").format(prize=prize.name, state=state))
            button.setChecked(is_used)
