"""The score card and the move list, as panels that can be moved, floated and hidden."""

from PySide6.QtCore import QByteArray, QObject, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QListView, QMainWindow, QScrollArea, QStackedWidget, QWidget

from golfcards.desktop.models.move_log import MoveLogModel
from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.play.state import PlayState
from golfcards.desktop.widgets.colours import Colours
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.text import tr

# Qt draws their signs in black.
_TITLE_BUTTONS = f"""
QDockWidget::close-button, QDockWidget::float-button {{ background: {Colours().quiet_text};
    border-radius: 3px; }}
"""


class Docks(QObject):
    """They last as long as one game's screen. Each action shows its dock, and is ticked while it shows."""

    def __init__(self, window: QMainWindow, state: str, score_card: QAction, moves: QAction) -> None:
        super().__init__(window)
        self._window = window
        self.scores, self.moves = ScoreCardModel(self), MoveLogModel(self)
        card = QScrollArea(widgetResizable=True)
        card.setWidget(ScoreView(self.scores))
        self.log = _move_list(self.moves)
        self.no_moves = EmptyState(
            tr("No moves yet"), tr("Every move is listed here, so you can see what you missed.")
        )
        self._log_pages = QStackedWidget()
        self._log_pages.addWidget(self.no_moves)
        self._log_pages.addWidget(self.log)
        self.score_dock = _dock(window, "score card", tr("Score card"), card)
        self.log_dock = _dock(window, "moves", tr("Moves"), self._log_pages)
        window.restoreState(QByteArray.fromBase64(state.encode()))
        self._actions = {self.score_dock: score_card, self.log_dock: moves}
        self._tick_actions()
        for dock, action in self._actions.items():
            action.triggered.connect(self._show_ticked)
            dock.toggleViewAction().toggled.connect(self._tick_actions)

    def follow(self, session: PlayState) -> None:
        sheet, people = session.sheet, session.people
        reader = people[0] if len(people) == 1 else session.turn
        self.scores.set_sheet(sheet)
        self.moves.set_sheet(sheet, reader if reader in people else None)
        self._log_pages.setCurrentWidget(self.log if self.moves.has_moves else self.no_moves)

    def remove(self) -> str:
        """Returns the state that brings them back as they were."""
        state = bytes(self._window.saveState().toBase64().data()).decode()
        for dock, action in self._actions.items():
            action.triggered.disconnect(self._show_ticked)
            self._window.removeDockWidget(dock)
            dock.setParent(None)  # or the next `restoreState` would find it by its name
            dock.deleteLater()
        self.deleteLater()
        return state

    def _show_ticked(self) -> None:
        wanted = [(dock, action.isChecked()) for dock, action in self._actions.items()]
        joining = self.score_dock.isHidden() != self.log_dock.isHidden()
        for dock, is_wanted in wanted:
            dock.setVisible(is_wanted)
        if joining:  # the score card needs only its few rows
            self._window.resizeDocks(list(self._actions), [200, 400], Qt.Orientation.Vertical)
        if layout := self._window.layout():
            layout.activate()

    def _tick_actions(self) -> None:
        for dock, action in self._actions.items():
            action.setChecked(not dock.isHidden())


def _move_list(model: MoveLogModel) -> QListView:
    log = QListView(wordWrap=True, spacing=1)
    log.setTextElideMode(Qt.TextElideMode.ElideNone)
    log.setAccessibleName(tr("Moves"))
    log.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    log.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    log.setResizeMode(QListView.ResizeMode.Adjust)
    log.setIconSize(QSize(1, 1) * round(log.fontMetrics().height() * 1.5))
    log.setModel(model)
    model.dataChanged.connect(log.doItemsLayout)  # a mark can make a line wrap
    log.verticalScrollBar().rangeChanged.connect(log.scrollToBottom)
    return log


def _dock(window: QMainWindow, name: str, title: str, content: QWidget) -> QDockWidget:
    dock = QDockWidget(title, window)
    apply_theme(dock)
    dock.setStyleSheet(dock.styleSheet() + _TITLE_BUTTONS)
    dock.setObjectName(name)
    content.setMinimumWidth(window.fontMetrics().height() * 12)
    dock.setWidget(content)
    dock.hide()
    window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
    return dock
