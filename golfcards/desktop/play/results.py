"""The panel after a hole: the score card, how each score was made up, and at the last the winner."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.widgets.side_panel import scrolling
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.desktop.wording.events import tell
from golfcards.desktop.wording.results import reasons, winners_headline
from golfcards.desktop.wording.table import heading, points_text
from golfcards.engine.view import view_of
from golfcards.records.game import Game
from golfcards.resources import asset
from golfcards.text import number, tr


class Results(Panel):
    def __init__(self, scores: ScoreCardModel) -> None:
        super().__init__("side")
        self.trophy = Words()
        self.title = Words(style="heading", scale=1.7, bold=True)
        self.subtitle = Words(style="quiet", scale=1.1)
        self.score_view = ScoreView(scores)
        self.explanation = Words(scale=1.12)
        self.explanation.setTextFormat(Qt.TextFormat.RichText)
        for words in (self.trophy, self.title, self.subtitle):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._scroll = scrolling(self.trophy, self.title, self.subtitle, self.score_view, self.explanation)
        self._scroll.setAccessibleName(tr("Score card"))
        self._column = QVBoxLayout(self)
        self._column.addWidget(self._scroll)

    def take_width(self, width: int) -> None:
        """However wide the panel, its contents stay narrow enough to read."""
        margin = 14 + max(0, width - self.good_width * 3 // 2) // 2
        self._column.setContentsMargins(margin, 12, margin, 4)
        self.setMinimumWidth(self.good_width)
        self.setMaximumWidth(max(width, self.good_width))

    @property
    def good_width(self) -> int:
        """Enough for nine holes, a name and a total."""
        return 9 * (self.fontMetrics().horizontalAdvance("−88") + 8) + 11 * self.fontMetrics().height()

    def show_game(self, game: Game) -> None:
        match, names = game.match, game.names
        view = view_of(match, None)
        assert view.result
        ending = tell(view.history[-1], names)
        self.trophy.setVisible(match.over)
        if match.over:
            size = self.fontMetrics().height() * 7
            self.trophy.setPixmap(svg_pixmap(asset("icons", "trophy.svg"), size, self.devicePixelRatioF()))
            self.title.setText(winners_headline([names[seat] for seat in match.winners]))
            self.subtitle.setText(
                tr("The lowest total was {points}.").format(points=points_text(min(match.totals)))
            )
        else:
            self.title.setText(heading(view))
            self.subtitle.setText(ending)
        last = tr("Last hole: {ending}").format(ending=ending)
        rows = [f"<tr><td colspan=2>{escape(last)}</td></tr>"] if match.over else []
        for seat in sorted(range(len(names)), key=view.result.scores.__getitem__):
            lines = "<br>".join(map(escape, reasons(view, seat)))
            rows.append(
                f"<tr><td style='padding-top:7px'><b>{escape(names[seat])}</b></td>"
                f"<td align=right style='padding-top:7px'><b>{number(view.result.scores[seat])}</b></td></tr>"
                f"<tr><td colspan=2 style='color:#c3ccd1'>{lines}</td></tr>"
            )
        self.explanation.setText(f"<table width=100% cellspacing=0>{''.join(rows)}</table>")
        self._scroll.verticalScrollBar().setValue(0)
