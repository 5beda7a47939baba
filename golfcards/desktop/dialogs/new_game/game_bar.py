"""The row of five games."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QRadioButton, QSizePolicy, QWidget

from golfcards.desktop.dialogs.form.fields import paint_choice
from golfcards.desktop.dialogs.form.focus import focus_by_key
from golfcards.desktop.dialogs.form.labels import PAD, set_bold
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.widgets import theme
from golfcards.rules.games import GAME_NAMES, GRIDS
from golfcards.text import QT_TR_NOOP, tr

_ABOUT = {
    "four": QT_TR_NOOP("A quick game of memory and nerve, also called Turtle."),
    "six": QT_TR_NOOP("The best-known game, with pairs in columns, also called Hara Kiri."),
    "eight": QT_TR_NOOP("Like the six-card game, with four columns."),
    "nine": QT_TR_NOOP("Three of a kind in a line score nothing. Also called Crazy Nines."),
    "ten": QT_TR_NOOP("Like the six-card game, with five columns."),
}
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 7, 10, 2


class GameTile(QRadioButton):
    def __init__(self, game: str) -> None:
        self._grid = GRIDS[game]
        super().__init__(tr("{n} cards").format(n=self._grid.size))
        self.setAccessibleName(tr(GAME_NAMES[game]))
        self.setToolTip(tr(_ABOUT[game]))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = 5 * (_CARD_WIDTH + _GAP) + metrics.horizontalAdvance(self.text()) + 4 * PAD
        return QSize(width, max(metrics.height(), 3 * (_CARD_HEIGHT + _GAP)) + 2 * PAD)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.isAccepted():  # an arrow moved to another game
            focus_by_key(self.window().focusWidget())

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        across, down = _CARD_WIDTH + _GAP, _CARD_HEIGHT + _GAP
        words = self.fontMetrics().horizontalAdvance(self.text())
        left = (self.width() - self._grid.columns * across - PAD - words) // 2
        top = (self.height() - self._grid.rows * down + _GAP) // 2
        with QPainter(self) as painter:
            paint_choice(painter, self, self.isChecked(), outlined=True)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD if self.isChecked() else theme.DISABLED_TEXT))
            for place in range(self._grid.size):
                row, column = divmod(place, self._grid.columns)
                card = QRectF(left + column * across, top + row * down, _CARD_WIDTH, _CARD_HEIGHT)
                painter.drawRoundedRect(card, 1.5, 1.5)
            painter.setPen(QColor(theme.TEXT))
            area = self.rect().adjusted(left + self._grid.columns * across + PAD, 0, 0, 0)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, self.text())


class GameBar(QWidget):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName(tr("Which game"))
        self.tiles = {game: GameTile(game) for game in GRIDS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        group = QButtonGroup(self)
        for index, tile in enumerate(self.tiles.values()):
            group.addButton(tile, index)
            row.addWidget(tile, 1)
        self._refresh()
        group.idToggled.connect(self._toggled)
        model.changed.connect(self._refresh)

    def _toggled(self, index: int, on: bool) -> None:
        game = list(self.tiles)[index]
        if on and game != self._model.rules.game:
            self._model.set_game(game)

    def _refresh(self) -> None:
        self.tiles[self._model.rules.game].setChecked(True)
        for tile in self.tiles.values():
            set_bold(tile, tile.isChecked())
            # Tab stops at the chosen game only; the arrow keys reach the others.
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if tile.isChecked() else Qt.FocusPolicy.ClickFocus)
