"""The score pad in the main window: whose deal it is, the card, and what can be done to it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QMenu, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.pencil import confirm_correction
from golfcards.desktop.score_pad.card_view import CardView, Square
from golfcards.desktop.score_pad.closer_dialog import CloserDialog
from golfcards.desktop.score_pad.count_dialog import CountDialog
from golfcards.desktop.score_pad.filling import filled_card
from golfcards.desktop.score_pad.notes import note_on_play, note_on_score
from golfcards.desktop.score_pad.pad import Pad
from golfcards.desktop.score_pad.pad_hole import PadHole, closer_matters
from golfcards.desktop.score_pad.paper import PaperCard
from golfcards.desktop.score_pad.print_menu import PrintMenu
from golfcards.desktop.score_pad.score_field import ScoreField
from golfcards.desktop.score_pad.words import closed_by, closer_question, headline
from golfcards.desktop.system.sound import Sounds
from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.fitted import ButtonRow, FittedWords
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import STYLE, Button, Panel, restyle, scaled
from golfcards.records.corrections import takes_adjustments
from golfcards.records.evening import EveningHole, EveningPlayer
from golfcards.records.game import Game, Player
from golfcards.resources import asset
from golfcards.storage.store import Store
from golfcards.text import about, sentences, tr

_SCORE_KEYS = frozenset("-0123456789")


class PadScreen(QWidget):
    changed = Signal()

    def __init__(self, pad: Pad, store: Store, sounds: Sounds) -> None:
        super().__init__()
        self.setStyleSheet(STYLE)
        self.pad, self._store, self._sounds = pad, store, sounds
        self.heading, self.note = FittedWords(scale=3.4, bold=True), FittedWords(scale=1.4)
        self.trophy = QLabel()
        self.dealer = Button(style="quiet")
        self.dealer.setToolTip(tr("Choose someone else to deal"))
        self.view = CardView()
        self._buttons = ButtonRow(1.3)
        self.closer = self._buttons.add()
        self.count = self._buttons.add(tr("Count the cards…"))
        self.pencil = self._buttons.add(tr("Adjust a score…"))
        self.take_back = self._buttons.add(tr("Undo"))
        self.change = self._buttons.add(tr("Change or end the match…"))
        self.print = self._buttons.add(tr("Print…"))
        self.home = self._buttons.add(tr("First screen"))
        self.again = self._buttons.add(tr("Play again"), "primary")
        self.print_menu = PrintMenu(lambda: pad.game, self)
        self._lay_out()
        self._connect()

    def start(self) -> None:
        self._show()
        self._to_next_square()

    def say(self, sentence: str) -> None:
        self.note.write(sentence)
        announce(self, sentence)

    def undo(self) -> None:
        self._do(self.pad.undo)

    def redo(self) -> None:
        self._do(self.pad.redo)

    def change_to(self, game: Game) -> None:
        self._do(partial(self.pad.change, game))

    def rename(self, players: Sequence[Player]) -> None:
        self.pad.rename(players)
        self._show()

    def leave(self) -> None:
        """A correction that is half typed goes no further."""
        self.view.blockSignals(True)

    @property
    def chosen_score(self) -> tuple[int, int]:
        """The index of the hole that has the focus, or else -1 for the last; and the row."""
        row, hole = self._chosen
        return hole.number - 1 if hole else -1, row

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A score that is typed while no square has the focus still goes in the last one that had it."""
        if (
            self.view.square
            and not isinstance(self.focusWidget(), ScoreField)
            and event.text() in _SCORE_KEYS
        ):
            self.view.go_to(self.view.square)
            QApplication.sendEvent(self.view.fields[self.view.square], event)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._store.settings.table_colour)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setSpacing(16)
        top.addWidget(self.trophy)
        top.addWidget(self.heading, 1)
        top.addWidget(self.dealer)
        sheet = QVBoxLayout()
        sheet.setContentsMargins(16, 6, 16, 10)
        sheet.addLayout(top)
        sheet.addWidget(self.view, 1)
        bar = Panel("bar")
        lines = QVBoxLayout(bar)
        lines.setContentsMargins(16, 6, 16, 8)
        lines.setSpacing(4)
        lines.addWidget(self.note)
        lines.addWidget(self._buttons)
        self.note.setFixedHeight(round(self.fontMetrics().height() * 1.6))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(sheet, 1)
        column.addWidget(bar)

    def _connect(self) -> None:
        self.view.typed.connect(self._type)
        self.view.entered.connect(self._enter)
        self.view.corrected.connect(self._retype)
        self.view.returned.connect(self._to_next_square)
        self.view.moved.connect(self._show_note)
        self.dealer.clicked.connect(self._ask_who_deals)
        self.closer.clicked.connect(lambda: self._ask_who_closed())
        self.count.clicked.connect(self._count)
        self.take_back.clicked.connect(self.undo)
        self.print.clicked.connect(lambda: self.print_menu.pop_up_over(self.print))
        self.print_menu.saved.connect(self.say)
        for button in self.findChildren(Button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, typing goes on where it was

    # Writing

    def _type(self, seat: int, score: int | None) -> None:
        self.pad.fill_in(self.pad.next_hole.typed(seat, score))
        self._show()

    def _enter(self, seat: int) -> None:
        hole = self.pad.next_hole
        if hole.is_full and hole.closer is None and closer_matters(hole.rules):
            self._ask_who_closed(then_finish=True)
        elif hole.is_full:
            self._finish_hole()
        elif hole.figures[seat] is None:
            self.say(
                tr("Type a score for {name} first. For no points, type 0.").format(
                    name=self.pad.game.names[seat]
                )
            )
        else:
            self._to_next_square(seat)

    def _finish_hole(self) -> None:
        self._do(self.pad.finish_hole)
        self._sounds.play("win" if self.pad.evening.over else "hole")

    def _retype(self, row: int, column: int, score: int) -> None:
        if hole := self._hole_in(column):
            self._correct(
                self.pad.corrected(hole, self.pad.written(hole).typed(hole.rows.index(row), score)), stay=True
            )

    def _correct(self, game: Game, stay: bool = False) -> None:
        def change() -> None:
            self.pad.change(game)
            self._show()
            if not stay or self.view.square is None:
                self._to_next_square()

        if question := confirm_correction(self, self.pad.game, game, change):
            question.finished.connect(lambda: self._to_next_square(), Qt.ConnectionType.QueuedConnection)

    def _count(self) -> None:
        def write() -> None:
            self._write(hole, dialog.hole)
            if not hole and dialog.hole.is_full:
                self._finish_hole()

        row, hole = self._chosen
        players = self._players_of(hole)
        dialog = CountDialog(
            self._filled(hole),
            self._number_of(hole),
            [each.name for each in players],
            [portrait_of(each.player) for each in players],
            hole.rows.index(row) if hole else row,
            self,
        )
        dialog.accepted.connect(write)
        show_modal(dialog)

    def _write(self, hole: EveningHole | None, filled: PadHole) -> None:
        if hole:
            self._correct(self.pad.corrected(hole, filled))
        else:
            self._do(partial(self.pad.fill_in, filled))

    def _ask_who_closed(self, then_finish: bool = False) -> None:
        def mark(seat: int | None) -> None:
            self._write(hole, filled._replace(closer=seat))
            if then_finish:
                self._finish_hole()

        _, hole = self._chosen
        filled = self._filled(hole)
        dialog = CloserDialog(
            closer_question(filled.rules, self._number_of(hole)), self._players_of(hole), self
        )
        dialog.chosen.connect(mark)
        show_modal(dialog)

    def _ask_who_deals(self) -> None:
        if not self.pad.can_choose_dealer:
            return
        menu, game = QMenu(self), self.pad.game
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setFont(scaled(self.font(), 1.4))
        for seat, (player, name) in enumerate(zip(game.players, game.names, strict=True)):
            action = menu.addAction(portrait_icon(portrait_of(player)), _deals(name).replace("&", "&&"))
            action.triggered.connect(
                lambda _=False, seat=seat: self._do(partial(self.pad.choose_dealer, seat))
            )
        menu.popup(self.dealer.mapToGlobal(self.dealer.rect().bottomLeft()))

    def _do(self, change: Callable[[], object]) -> None:
        change()
        self._show()
        self._to_next_square()
        announce(
            self,
            sentences(self.heading.text(), self.dealer.accessibleName() if self.dealer.isVisible() else ""),
        )

    # Showing

    @property
    def _chosen(self) -> tuple[int, EveningHole | None]:
        """The row of the square with the focus, and its hole if that is a finished one."""
        row, column = self.view.square or (0, None)
        return row, None if column is None else self._hole_in(column)

    def _filled(self, hole: EveningHole | None) -> PadHole:
        """A finished hole, or else the one in play."""
        return self.pad.written(hole) if hole else self.pad.next_hole

    def _number_of(self, hole: EveningHole | None) -> int:
        return hole.number if hole else len(self.pad.evening.holes) + 1

    def _players_of(self, hole: EveningHole | None) -> list[EveningPlayer]:
        return [
            self.pad.evening.players[row]
            for row in (hole.rows if hole else range(len(self.pad.game.players)))
        ]

    def _hole_in(self, column: int) -> EveningHole | None:
        index, holes = self.view.card.columns[column].hole, self.pad.evening.holes
        return holes[index] if index is not None and index < len(holes) else None

    def _to_next_square(self, after: int = -1) -> None:
        scores, column = self.pad.next_hole.figures, self.view.card.in_play
        seats = (*range(after + 1, len(scores)), *range(after + 1))
        seat = next((seat for seat in seats if scores[seat] is None), len(scores) - 1)
        self.view.go_to(None if column is None else (seat, column))

    def _show(self) -> None:
        game, evening, hole = self.pad.game, self.pad.evening, self.pad.next_hole
        card = filled_card(game, hole.scores, self.pad.written)
        self.view.show_card(card, self._figures(card))
        self.heading.write(headline(game, evening))
        self.take_back.setEnabled(self.pad.can_undo)
        self.pencil.setEnabled(bool(evening.holes) and takes_adjustments(game))
        self.dealer.setVisible(not evening.over)
        self.change.setVisible(not evening.over)
        self.home.setVisible(evening.over)
        self.again.setVisible(evening.over)
        self.trophy.setVisible(evening.over)
        restyle(self.heading, "heading" if evening.over else "")
        self._fit()
        self._show_note()
        self.changed.emit()

    def _figures(self, card: PaperCard) -> dict[Square, int | None]:
        """What can be typed over: each figure as it was before the rules and the pencil."""
        columns = {column.hole: at for at, column in enumerate(card.columns)}
        figures: dict[Square, int | None] = {
            (row, columns[each.number - 1]): score
            for each in self.pad.evening.holes
            if each.result.is_written
            for row, score in zip(each.rows, self.pad.written(each).figures, strict=True)
        }
        if card.in_play is not None:
            figures |= {(seat, card.in_play): score for seat, score in enumerate(self.pad.next_hole.figures)}
        return figures

    def _show_note(self) -> None:
        row, hole = self._chosen
        filled, has_square = self._filled(hole), self.view.square is not None
        self.count.setEnabled(has_square)
        self.closer.setVisible(has_square and closer_matters(filled.rules))
        if filled.closer is None:
            self.closer.set_words(closer_question(filled.rules, self._number_of(hole)))
        else:
            name = self._players_of(hole)[filled.closer].name
            short = self.fontMetrics().elidedText(
                name, Qt.TextElideMode.ElideRight, self.fontMetrics().height() * 5
            )
            self.closer.set_words(closed_by(filled.rules, short))
        self._buttons.fit(self.width() - 32)
        self.note.write(note_on_score(self.pad, hole, row) if hole else note_on_play(self.pad))

    def _fit(self) -> None:
        """The top line is as large as the window can spare."""
        game, height = self.pad.game, max(40, min(self.height() // 10, self.width() // 17))
        seat, font = game.match.next_dealer, self.dealer.font()
        font.setPixelSize(round(height * 0.6))
        font.setBold(True)
        self.heading.setFixedHeight(height + 16)
        if self.pad.evening.over:
            self.trophy.setPixmap(svg_pixmap(asset("icons", "trophy.svg"), height, self.devicePixelRatioF()))
        self.dealer.setFont(font)
        self.dealer.setIconSize(QSize(height, height))
        self.dealer.setIcon(portrait_icon(portrait_of(game.players[seat])))
        name = self.dealer.fontMetrics().elidedText(
            game.names[seat], Qt.TextElideMode.ElideRight, self.width() // 4
        )
        self.dealer.set_words(" " + _deals(name) + " ▾" * self.pad.can_choose_dealer)
        self.dealer.setAccessibleName(_deals(game.names[seat]))
        self._buttons.fit(self.width() - 32)


def _deals(name: str) -> str:
    return about(name, tr("{name} deals"), tr("Your deal")).format(name=name)
