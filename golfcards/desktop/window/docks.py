"""The score card and the move log, as panels that can be moved, floated and hidden."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDockWidget, QListView, QMainWindow, QScrollArea, QWidget

from golfcards.desktop.models.move_log import MoveLogModel
from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.play.score_view import ScoreView
from golfcards.text import tr


class Docks(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.scores, self.moves = ScoreCardModel(self), MoveLogModel(self)
        card = QScrollArea(widgetResizable=True)
        card.setWidget(ScoreView(self.scores))
        self.log = QListView(wordWrap=True)
        self.log.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.log.setAlternatingRowColors(True)
        self.log.setAccessibleName(tr("Moves"))
        self.log.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.log.setResizeMode(QListView.ResizeMode.Adjust)
        self.log.setModel(self.moves)
        self.score_dock = _dock(window, "score card", tr("Score card"), card)
        self.log_dock = _dock(window, "moves", tr("Moves"), self.log)
        self.log.verticalScrollBar().rangeChanged.connect(self.log.scrollToBottom)


def _dock(window: QMainWindow, name: str, title: str, content: QWidget) -> QDockWidget:
    dock = QDockWidget(title, window)
    dock.setObjectName(name)
    content.setMinimumWidth(window.fontMetrics().height() * 16)
    dock.setWidget(content)
    dock.hide()
    if not window.restoreDockWidget(dock):
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
    return dock
