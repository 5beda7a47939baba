"""The score card on screen. A long name takes more lines, and never the room of the scores.

Players run down the side when every hole fits across. If not, a few players go along the top instead;
with more, the holes scroll while the names and totals stay put.
"""

from collections.abc import Iterable
from html import escape
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, QTransposeProxyModel
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPen,
    QResizeEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHBoxLayout,
    QHeaderView,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
    QWidget,
)

from golfcards.desktop.models.score_card import ADJUSTED, LEFT, LOWEST, Index, ScoreCardModel
from golfcards.desktop.system.fonts import is_large_print
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import fitted_font, scaled
from golfcards.text import tr

_PAPER, _SHADE, _RULE, _GREEN, _CHOSEN = "#fbf7ea", "#e9e2c8", "#cfc7ab", "#1f6a45", "#ffe9a8"
_INK, _FADED, _PENCIL = "#1c1c24", "#77746a", "#c8501e"
_STYLE = f"""
QTableView {{ background: {_PAPER}; gridline-color: {_RULE}; border: none; border-radius: 0; }}
QHeaderView {{ background: {_PAPER}; }}
QTableCornerButton::section {{ background: {_GREEN}; border: none; }}
QScrollBar:horizontal {{ background: {_SHADE}; height: 10px; }}
QScrollBar::handle:horizontal {{ background: {_GREEN}; margin: 2px; border-radius: 3px; }}
"""
_NAME_ROOM, _PORTRAIT_ROOM, _AMPLE_NAME_ROOM = 3.5, 5, 9  # lines' heights
_LARGER, _FEW_PLAYERS = (1.4, 1.3, 1.2, 1.1), 4
_SMALLEST, _MOST_LINES = 0.8, 5  # of a name: the scale of its print, and its lines
_RING_ROOM = 5  # pixels more for each hole, if the names can spare them
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Scores(QStyledItemDelegate):
    """Golfers ring their good scores. One that was changed by hand has a coloured corner."""

    def __init__(self, view: "ScoreView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box = self._view, option.rect
        row, column = (index.column(), index.row()) if view.is_tall else (index.row(), index.column())
        is_total = column >= view.model.holes.stop
        is_pending = bool(view.withheld) and (is_total or column == view.latest_column)
        text = "" if is_pending and row in view.withheld else index.data() or ""
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.fillRect(box, QColor(_CHOSEN if focused else _SHADE if is_total else _PAPER))
        if not text:
            return
        painter.save()
        painter.setFont(scaled(option.font, 1, bold=is_total))
        if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width() - 2:
            painter.setFont(scaled(option.font, max(0.5, (box.width() - 2) / width), bold=is_total))
        painter.setPen(QColor(_FADED if index.data(LEFT) else _INK))
        painter.drawText(box, _CENTRED, text)
        if index.data(ADJUSTED):
            corner, side = QRectF(box).topRight(), box.height() * 0.34
            fold = QPainterPath(corner)
            fold.lineTo(corner - QPointF(side, 0))
            fold.lineTo(corner + QPointF(0, side))
            painter.fillPath(fold, QColor(_PENCIL))
        if index.data(LOWEST) and not is_pending:
            height = box.height() - 3
            ring = QRectF(0, 0, min(max(height, width + 8), box.width() - 1), height)
            ring.moveCenter(QRectF(box).center())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(_GREEN), 1.3))
            painter.drawRoundedRect(ring, height / 2, height / 2)
        painter.restore()


class _Header(QHeaderView):
    """The holes' numbers, or the players, each with a portrait where there is room."""

    def __init__(self, orientation: Qt.Orientation, view: "ScoreView") -> None:
        super().__init__(orientation, view)
        self.thickness = 0
        self._view = view
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    @property
    def _names_players(self) -> bool:
        return (self.orientation() == _ACROSS) == self._view.is_tall

    def sizeHint(self) -> QSize:
        return QSize(self.thickness, self.thickness)

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        words = self.model().headerData(section, self.orientation())
        line, align = self.fontMetrics().height(), _CENTRED
        painter.setOpacity(1)
        painter.fillRect(box, QColor(_GREEN))
        has_left = self._names_players and self.model().headerData(section, self.orientation(), LEFT)
        painter.setOpacity(0.6 if has_left else 1)
        if self._names_players:
            face = QRect()
            if self.orientation() == _ACROSS:
                side = min(2 * line - 4, box.width() - 2)
                face = QRect(box.center().x() - side // 2 + 1, box.y() + 2 * line - 1 - side, side, side)
                box = box.adjusted(1, 2 * line, -1, 0)
            else:
                side = self._indent(box.width()) - 4
                face = QRect(box.x() + 2, box.y() + (box.height() - side) // 2, side, side)
                box = box.adjusted(side + 4, 0, 0, 0)
                align = Qt.AlignmentFlag.AlignVCenter
            if face.isValid() and section < len(self._view.model.players):
                portrait_icon(portrait_of(self._view.model.players[section])).paint(painter, face)
        font, lines = self._wrapped(words, box.width())
        painter.setFont(font)
        painter.setPen(QColor("white"))
        painter.drawText(box, align, "\n".join(lines))

    def name_height(self, section: int, width: int) -> int:
        """Of the words in a section so wide."""
        words = self.model().headerData(section, self.orientation()) or ""
        font, lines = self._wrapped(words, width - self._indent(width))
        return QFontMetrics(font).lineSpacing() * len(lines)

    def _indent(self, width: int) -> int:
        """What a name loses to the margins and, down the side, to a portrait if there is room for one."""
        line = self.fontMetrics().height()
        return 2 if self.orientation() == _ACROSS else 4 + (line + 6) * (width >= _PORTRAIT_ROOM * line)

    def _wrapped(self, words: str, width: int) -> tuple[QFont, list[str]]:
        """Smaller print comes before more lines."""
        font = fitted_font(scaled(self.font(), 1), words, width - 1, _SMALLEST)
        fits = QFontMetrics(font).horizontalAdvance(words) < width - 1
        return font, [words] if fits or not self._names_players else _lines(words, font, width)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self._names_players:
            name = self.model().headerData(self.logicalIndexAt(event.pos()), self.orientation())
            QToolTip.showText(event.globalPos(), f"<p>{escape(name)}</p>" if name else "", self)
            return True
        return super().viewportEvent(event)


class _Table(QTableView):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setCurrentIndex(self.currentIndex())  # which selects it, or it is read as "not selected"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and numbers are the game's keys here too, and not a search."""
        if event.text().strip() and event.text().isprintable():
            event.ignore()
        else:
            super().keyPressEvent(event)


class ScoreView(QWidget):
    def __init__(self, model: ScoreCardModel) -> None:
        super().__init__()
        self.model, self.is_tall = model, False
        self.withheld: frozenset[int] = frozenset()
        self._turned = QTransposeProxyModel(self)
        self._turned.setSourceModel(model)
        self._headers: list[_Header] = []
        self.setStyleSheet(_STYLE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.holes, self.totals = self._table(tr("Scores by hole")), self._table(tr("Totals"))
        self.totals.verticalHeader().hide()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for table, stretch in ((self.holes, 1), (self.totals, 0)):
            row.addWidget(table, stretch, Qt.AlignmentFlag.AlignTop)
        model.modelReset.connect(self._fit)
        self._fit()

    @property
    def latest_column(self) -> int | None:
        return self.model.holes[self.model.played - 1] if self.model.played else None

    def withhold(self, seats: Iterable[int]) -> None:
        """Leave their latest score and their total blank, until the count has reached them."""
        if (withheld := frozenset(seats)) != self.withheld:
            self.withheld = withheld
            for table in (self.holes, self.totals):
                table.viewport().update()

    def latest_score_at(self, seat: int) -> QPointF:
        cell = (self.latest_column or 0, seat) if self.is_tall else (seat, self.latest_column or 0)
        centre = QRectF(self.holes.visualRect(self.holes.model().index(*cell))).center()
        return self.holes.viewport().mapTo(self, centre)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _table(self, name: str) -> QTableView:
        table = _Table()
        self._headers += [_Header(_ACROSS, self), _Header(_DOWN, self)]
        table.setHorizontalHeader(self._headers[-2])
        table.setVerticalHeader(self._headers[-1])
        table.setAccessibleName(name)
        table.setModel(self.model)
        table.setItemDelegate(_Scores(self))
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.setCornerButtonEnabled(False)
        table.setMinimumWidth(1)
        table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return table

    def _choose_font(self) -> None:
        """In large print a small card grows, as far as it stays whole with its portraits."""
        usual, model = QApplication.font(), self.model
        may_grow = is_large_print() and 0 < model.rowCount() <= _FEW_PLAYERS
        larger = [scaled(usual, scale) for scale in _LARGER if may_grow]
        font = next(filter(self._has_room_for, larger), usual)
        if font != self.font():
            for widget in (self, self.holes, self.totals, *self._headers):  # a style sheet passes no font on
                widget.setFont(font)

    def _sure_width(self) -> int:
        """As if the page had its scroll bar. Or larger print could bring one, shrink, and lose it again."""
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if not isinstance(area, QScrollArea):
            return self.width()
        return min(
            self.width(), area.maximumViewportSize().width() - area.verticalScrollBar().sizeHint().width()
        )

    def _has_room_for(self, font: QFont) -> bool:
        metrics, model = QFontMetrics(font), self.model
        names = self._sure_width() - sum(self._least_width(at, metrics) for at in range(model.columnCount()))
        words = [word for at in range(model.rowCount()) for word in model.headerData(at, _DOWN).split(" ")]
        longest = max(map(metrics.horizontalAdvance, words)) * _SMALLEST + metrics.height() + 12
        return names - _RING_ROOM * len(model.holes) >= max(_PORTRAIT_ROOM * metrics.height(), longest)

    def _fit(self) -> None:
        self._choose_font()
        model, line, players = self.model, self.fontMetrics().height(), self.model.rowCount()
        widths = {
            column: self._least_width(column, self.fontMetrics()) for column in range(model.columnCount())
        }
        all_fit = self.width() - sum(widths.values()) >= int(_NAME_ROOM * line)
        titles = max(widths.values(), default=0)
        self.is_tall = not all_fit and 0 < players * self._least_player_column <= self.width() - titles
        if self.holes.model() is not (wanted := self._turned if self.is_tall else model):
            self.holes.setModel(wanted)
        self.totals.setVisible(not self.is_tall)
        if self.is_tall:
            self._fit_tall(list(widths), titles, line)
        else:
            self._fit_wide(widths, line)
        for table in (self.holes, self.totals):
            table.updateGeometries()

    @property
    def _least_player_column(self) -> int:
        """By the figures that it must hold, since fonts of one height differ much in width."""
        return self.fontMetrics().horizontalAdvance("188") + 2

    def _least_width(self, column: int, metrics: QFontMetrics) -> int:
        if column in self.model.holes:
            return metrics.horizontalAdvance("88") + 5
        return metrics.horizontalAdvance(self.model.headerData(column, _ACROSS)) + 8

    def _player_columns(self, width: int) -> dict[int, int]:
        """Alike, but for those whose name has a word that would have to be broken."""
        players, least = range(self.model.rowCount()), self._least_player_column
        advance = QFontMetrics(scaled(self.font(), _SMALLEST)).horizontalAdvance
        needs = [
            max(least, *(advance(word) + 4 for word in self.model.headerData(at, _DOWN).split(" ")))
            for at in players
        ]
        columns = dict.fromkeys(players, least)
        for _ in range(width - least * len(players)):  # to the need that is easiest to meet, and then evenly
            in_need = [(needs[at], at) for at in players if columns[at] < needs[at]]
            columns[min(in_need or [(columns[at], at) for at in players])[1]] += 1
        return columns

    def _fit_tall(self, shown: list[int], titles: int, line: int) -> None:
        across, down, _, _ = self._headers
        columns, row = self._player_columns(self.width() - titles), line + 6
        names = max(line, *(across.name_height(*each) for each in columns.items()))
        across.thickness, down.thickness = 2 * line + names + 4, titles
        _size_sections(down, dict.fromkeys(shown, row))
        _size_sections(across, columns)
        self.holes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.holes.setFixedHeight(across.thickness + row * len(shown))

    def _fit_wide(self, widths: dict[int, int], line: int) -> None:
        across, down, totals_across, totals_down = self._headers
        model, row = self.model, line + 8
        totals = {column: width for column, width in widths.items() if column >= model.holes.stop}
        scores = {column: width for column, width in widths.items() if column not in totals}
        spare = self.width() - sum(widths.values())
        scrolls = spare < int(_NAME_ROOM * line)
        names = min(max(spare - _RING_ROOM * len(scores), int(_NAME_ROOM * line)), _AMPLE_NAME_ROOM * line)
        if scrolls:  # as many whole holes as there is room for
            names += (self.width() - names - sum(totals.values())) % min(scores.values(), default=1)
        else:
            more = _shared(spare - names, range(len(scores)))
            scores = {column: width + more[at] for at, (column, width) in enumerate(scores.items())}
        across.thickness, totals_across.thickness, down.thickness = row, row, names
        _size_sections(across, scores)
        _size_sections(totals_across, totals)
        rows = {at: max(row, down.name_height(at, names) + 4) for at in range(model.rowCount())}
        for header in (down, totals_down):
            _size_sections(header, rows)
        height, policies = row + sum(rows.values()), Qt.ScrollBarPolicy
        self.totals.setFixedSize(sum(totals.values()), height)
        self.holes.setHorizontalScrollBarPolicy(
            policies.ScrollBarAlwaysOn if scrolls else policies.ScrollBarAlwaysOff
        )
        self.holes.setFixedHeight(height + scrolls * self.holes.horizontalScrollBar().sizeHint().height())
        QTimer.singleShot(0, self, self._show_latest)

    def _show_latest(self) -> None:
        if not self.is_tall and self.latest_column is not None:
            self.holes.scrollTo(self.model.index(0, self.latest_column))


def _lines(words: str, font: QFont, width: int) -> list[str]:
    """Broken between words where that can be done, and cut short only after the most lines."""
    layout, option = QTextLayout(words, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    starts: list[int] = []
    while len(starts) < _MOST_LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())
    layout.endLayout()
    units = words.encode("utf-16-le")  # as Qt counts
    *lines, last = (units[a:b].decode("utf-16-le").strip() for a, b in pairwise([*starts, None]))
    return [*lines, QFontMetrics(font).elidedText(last, Qt.TextElideMode.ElideRight, width + 1)]


def _shared(width: int, sections: range) -> dict[int, int]:
    """Whole pixels that add up to the width."""
    return {at: (width + at) // len(sections) for at in sections}


def _size_sections(header: QHeaderView, sizes: dict[int, int]) -> None:
    """Those with no size are hidden."""
    for section in range(header.count()):
        header.setSectionHidden(section, section not in sizes)
        if section in sizes:
            header.resizeSection(section, sizes[section])
