"""The column beside the table. It is always there, so that help and results never move or cover a card."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.play.card_values import CardValues
from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.system.fonts import plain_line
from golfcards.desktop.widgets.fitted import ButtonRow
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.rules.rules import Rules
from golfcards.text import tr

_SHARE, _LARGEST_SHARE = 0.25, 0.34  # of the window's width
_NARROWEST, _WIDEST = 16, 27  # lines' heights
_MARGIN = 12
_FOOT_SHARE = 0.45  # of the height, at most


class SideColumn(Panel):
    """It shows one page at a time: the score card and the cards' values, unless another is wanted."""

    def __init__(self, scores: ScoreCardModel, rules: Rules, seats: int, *pages: QWidget) -> None:
        super().__init__("side")
        self.score_view = ScoreView(scores)
        self.values = CardValues(rules, seats)
        title = Words(tr("Score card"), "heading", 1.15, bold=True)
        self.overview = scrolling(title, self.score_view, self.values)
        self.overview.setAccessibleName(title.text())
        stack = QWidget()
        self._pages = QStackedLayout(stack)
        stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for page in (self.overview, *pages):
            self._pages.addWidget(page)
        self.tools = ButtonRow(1.1)
        self.foot: QScrollArea | None = None
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, 10, _MARGIN, 0)
        column.setSpacing(4)
        column.addWidget(stack, 1)
        column.addWidget(self.tools)

    def plan_for(self, window_width: int) -> None:
        """As wide in large print as without it, which would otherwise cost the cards their room."""
        line = plain_line()
        width = min(max(window_width * _SHARE, _NARROWEST * line), _WIDEST * line)
        self.setFixedWidth(int(min(width, window_width * _LARGEST_SHARE)))

    def show_page(self, page: QWidget | None) -> None:
        self._pages.setCurrentWidget(page or self.overview)

    def set_foot(self, area: QScrollArea | None) -> None:
        """Below whichever page shows, so that nothing moves when it goes. The one before it is deleted."""
        if self.foot:
            self.foot.hide()
            self.foot.deleteLater()
        self.foot = area
        if area:
            self._column.insertWidget(1, area)
            self._fit_foot()
            area.show()

    def add_tool(self, action: QAction, words: str) -> None:
        """A button that is always there, and does what a menu item does."""
        button = self.tools.add(words, "quiet")
        button.setCheckable(action.isCheckable())
        button.clicked.connect(action.trigger)
        action.enabledChanged.connect(button.setEnabled)
        action.toggled.connect(button.setChecked)
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())
        button.show()
        self.tools.fit(self.width() - 2 * _MARGIN)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.tools.fit(self.width() - 2 * _MARGIN)
        self._fit_foot()

    def _fit_foot(self) -> None:
        if self.foot and (page := self.foot.widget()):
            wanted = page.heightForWidth(self.width() - 2 * _MARGIN) + 4
            self.foot.setFixedHeight(min(wanted, int(self.height() * _FOOT_SHARE)))
