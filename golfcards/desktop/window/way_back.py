"""A strip above a practice game, which leads back to the review and the match that it interrupted."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from golfcards.desktop.widgets.theme import STYLE, Panel, Words
from golfcards.text import tr


class WayBack(Panel):
    def __init__(self, to_review: QAction | None, to_match: QAction | None) -> None:
        super().__init__("side")
        self.setStyleSheet(STYLE)
        self.review_button = QPushButton(tr("Back to the review"))
        self.button = QPushButton(tr("Back to your match"))
        waiting = tr("Your match is waiting, just as you left it.")
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 10, 4)
        row.addWidget(Words(waiting if to_match else ""), 1)
        for button, action in ((self.review_button, to_review), (self.button, to_match)):
            if action:
                button.clicked.connect(action.trigger)
                row.addWidget(button)
        policy = self.review_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the table would move
        self.review_button.setSizePolicy(policy)

    def offer_review(self, is_offered: bool) -> None:
        """Not once a hole is over, when the bar has the same button."""
        self.review_button.setVisible(is_offered)
