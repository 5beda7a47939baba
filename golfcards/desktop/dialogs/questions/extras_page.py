"""Anything else? What each card counts, and the less common rules to tick."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.diagram_painter import paint_diagram
from golfcards.desktop.dialogs.form.fields import DropDown, Number, paint_choice, paint_tick
from golfcards.desktop.dialogs.form.labels import PAD, Caption
from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.widgets.announcements import muffled
from golfcards.desktop.widgets.scroll_column import ScrollColumn
from golfcards.desktop.widgets.theme import Words
from golfcards.resources import asset
from golfcards.rules.cards import RANKS
from golfcards.rules.catalogue import OPTIONS, value_in_words
from golfcards.rules.extras import Extra, Extras
from golfcards.rules.rules import Value
from golfcards.text import tr

_PICTURE = QSize(124, 72)
_CARD_HEIGHT = 46
_TILE_LINES = 17  # the least width of a tile, in lines of text


class ExtraTile(QCheckBox):
    """A picture and a sentence to tick. Once ticked, it may ask for a number or a rank."""

    edited = Signal()

    def __init__(self, extra: Extra) -> None:
        super().__init__(tr(extra.text))
        self.extra = extra
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(max(_PICTURE.height(), 4 * self.fontMetrics().height()) + 2 * PAD)
        self.editor = self._make_editor() if extra.asks else None
        words = Words(tr(extra.text))
        words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._asking = QWidget()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(_PICTURE.width() + 2 * PAD + 2, 2, PAD, 2)
        self._column.setSpacing(0)
        self._column.addWidget(words, 1)
        self._column.addWidget(self._asking)
        line = QHBoxLayout(self._asking)
        line.setContentsMargins(0, 0, 0, 2)
        if self.editor:
            line.addWidget(Caption(tr(extra.asks)))
            line.addWidget(self.editor, 1)

    @property
    def value(self) -> Value:
        if isinstance(self.editor, DropDown):
            return RANKS[self.editor.currentIndex()]
        return self.editor.value() if self.editor else self.extra.usual

    def refresh(self, extras: Extras) -> None:
        is_ticked, value = self.extra in extras.ticked, extras.ticked.get(self.extra)
        if isinstance(self.editor, Number) and isinstance(value, int):
            self.editor.show_value(value)
        elif isinstance(self.editor, DropDown) and isinstance(value, str):
            self.editor.setCurrentIndex(RANKS.index(value))
        self._diagram = self.extra.picture(extras.rules.with_options(self.extra.options(self.value)))
        self.setChecked(is_ticked)
        self._asking.setVisible(is_ticked and self.editor is not None)
        self.update()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(PAD, (self.height() - _PICTURE.height()) / 2, _PICTURE.width(), _PICTURE.height())
        with QPainter(self) as painter:
            paint_choice(painter, self, self.isChecked(), outlined=True)
            paint_diagram(painter, area, self._diagram)
            painter.translate(area.left() - 2, area.top() - 2)
            paint_tick(painter, self.fontMetrics().height() - 2, self.isChecked())

    def _make_editor(self) -> Number | DropDown:
        extra, span = self.extra, OPTIONS[self.extra.key].span
        name = tr("{option}: {value}").format(option=tr(extra.text), value=tr(extra.asks))
        if span and isinstance(extra.usual, int):
            number = Number(name, *span)
            number.setValue(extra.usual)
            number.valueChanged.connect(self.edited)
            return number
        ranks = DropDown(name)
        ranks.addItems([value_in_words(extra.key, rank) for rank in RANKS])
        ranks.setCurrentIndex(RANKS.index(str(extra.usual)))
        ranks.activated.connect(self.edited)
        return ranks


class ExtrasPage(ScrollColumn):
    @muffled()
    def __init__(self, extras: Extras, width: int) -> None:
        super().__init__()
        self.extras = extras
        self.setAccessibleName(tr("Anything else?"))
        self.numbers: dict[str, Number] = {}
        self.tiles = [ExtraTile(each) for each in extras.offered]
        line = self.fontMetrics().height()
        self.column.addLayout(self._card_values(is_narrow=width < 4 * line * len(RANKS) - 4 * line))
        self.column.addSpacing(2 * PAD)
        grid, across = QGridLayout(), max(1, min(3, width // (_TILE_LINES * line)))
        grid.setSpacing(PAD)
        self.column.addLayout(grid)
        self.column.addStretch()
        for at, tile in enumerate(self.tiles):
            grid.addWidget(tile, *divmod(at, across))
            grid.setColumnStretch(at % across, 1)
            tile.clicked.connect(partial(self._ticked, tile))
            tile.edited.connect(partial(self._ticked, tile))
        self._show(extras)

    @property
    def tab_stops(self) -> list[QWidget]:
        tiles = (stop for tile in self.tiles for stop in (tile, tile.editor) if stop)
        return [*self.numbers.values(), *tiles]

    def _card_values(self, is_narrow: bool) -> QGridLayout:
        rules, grid = self.extras.rules, QGridLayout()
        grid.setSpacing(3)
        ranks = [rank for rank in RANKS if rank != "joker" or rules.jokers]
        across = -(-len(ranks) // 2) if is_narrow else len(ranks)
        for at, rank in enumerate(ranks):
            option = OPTIONS[f"values.{rank}"]
            assert option.span
            card, face = (
                QLabel(alignment=Qt.AlignmentFlag.AlignCenter),
                "JK" if rank == "joker" else f"{rank}C",
            )
            card.setPixmap(
                svg_pixmap(asset("cards", "small", f"{face}.svg"), _CARD_HEIGHT, self.devicePixelRatioF())
            )
            number = Number(tr("Points for a card: {rank}").format(rank=tr(option.label)), *option.span)
            number.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            number.setValue(rules.rank_points[rank])
            number.valueChanged.connect(partial(self._counted, rank))
            self.numbers[rank] = number
            row, column = divmod(at, across)
            grid.addWidget(card, 2 * row, column)
            grid.addWidget(number, 2 * row + 1, column)
            grid.setColumnStretch(column, 1)
        return grid

    def _ticked(self, tile: ExtraTile, _on: bool = False) -> None:
        extras = self.extras
        self._show(extras.tick(tile.extra, tile.value) if tile.isChecked() else extras.untick(tile.extra))

    def _counted(self, rank: str, points: int) -> None:
        self._show(self.extras.count(rank, points))

    def _show(self, extras: Extras) -> None:
        self.extras = extras
        for tile in self.tiles:
            tile.refresh(extras)
