"""Tapping in the layouts of a hole, for the real scorer to count."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.fields import DropDown, Number
from golfcards.desktop.dialogs.rules_page import size_on_screen
from golfcards.desktop.score_pad.card_buttons import CardButton
from golfcards.desktop.score_pad.card_kinds import CardKind, card_kinds
from golfcards.desktop.score_pad.pad_hole import LOOKS_LIMIT, PadHole, closer_matters, compares_layouts
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.portraits import portrait_icon
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Panel, Words, apply_theme, restyle, scaled
from golfcards.rules.cards import JOKER, RANKS, SUITS
from golfcards.rules.score_words import points_text
from golfcards.rules.spelling import plain
from golfcards.text import number, sentences, tr

_TYPED_RANKS = {rank: rank for rank in RANKS} | {"1": "A", "0": "10", "T": "10", "*": JOKER.rank}
_NOBODY = -1


class CountDialog(QDialog):
    def __init__(
        self,
        hole: PadHole,
        hole_number: int,
        names: Sequence[str],
        portraits: Sequence[str],
        seat: int,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Count the cards of hole {n}").format(n=hole_number))
        self.hole, self._names = hole, tuple(names)
        self._kinds = card_kinds(hole.rules)
        self._seat = seat
        self._place: int | None = None  # where the next card goes
        self._last: int | None = None  # where the one before went
        self._last_typed = ""
        self._make_controls(portraits)
        self._lay_out()
        self._choose_seat(seat)
        self.resize(size_on_screen(self, 112, 34))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed, before = plain(event.text()).upper(), self._last_typed
        self._last_typed = typed or before
        last = None if self._last is None else self.hole.layouts[self._seat][self._last]
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._rub_out()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._go_on()
        elif (before, typed) == ("1", "0") and last and last.rank == "A":
            self._place = self._last
            self._tap_rank("10")
        elif typed in SUITS and last and last.suits:
            self._place = self._last
            self._tap(next(kind for kind in self._kinds if kind.rank == last.rank and typed in kind.suits))
        elif typed in _TYPED_RANKS:
            self._tap_rank(_TYPED_RANKS[typed])
        else:
            super().keyPressEvent(event)

    def _make_controls(self, portraits: Sequence[str]) -> None:
        hole, line = self.hole, self.fontMetrics().height()
        self.seats = [Button(scale=1.15) for _ in self._names]
        group = QButtonGroup(self)
        for seat, (button, portrait) in enumerate(zip(self.seats, portraits, strict=True)):
            button.setCheckable(True)
            button.setIcon(portrait_icon(portrait))
            button.setIconSize(QSize(line, line) * 1.6)
            button.setStyleSheet("text-align: left; padding: 3px 8px;")
            button.clicked.connect(partial(self._choose_seat, seat))
            group.addButton(button)
        self.places = [
            CardButton(5.2 if hole.rules.grid.rows == 2 else 4) for _ in range(hole.rules.grid.size)
        ]
        for place, card in enumerate(self.places):
            card.setCheckable(True)
            card.clicked.connect(partial(self._choose_place, place))
        self.keys = {kind.code: CardButton(3.3, kind) for kind in self._kinds}
        for kind, key in zip(self._kinds, self.keys.values(), strict=True):
            key.setAccessibleName(tr("Put down: {card}").format(card=kind.name))
            key.clicked.connect(partial(self._tap, kind))
        self.title, self.score = Words(style="heading", scale=1.5, bold=True), Words(scale=2.4, bold=True)
        self.why, self.advice = Words(scale=1.3), Words(style="quiet")
        self.looks = Number(tr("Paid looks"), 0, LOOKS_LIMIT)
        self.looks.valueChanged.connect(lambda looks: self._show(self.hole.looked(self._seat, looks)))
        self.closer = DropDown(tr("Who knocked or went out?") if hole.rules.knock else tr("Who went out?"))
        self.closer.setFont(scaled(self.font(), 1.15))
        self.closer.setPlaceholderText(tr("Choose…"))
        self.closer.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for seat, name in (*enumerate(self._names), (_NOBODY, tr("Nobody"))):
            self.closer.addItem(name, seat)
        if hole.closer is not None or (hole.is_full and hole.applies_rules):
            self.closer.setCurrentIndex(self.closer.findData(_NOBODY if hole.closer is None else hole.closer))
        self.closer.currentIndexChanged.connect(self._mark_closer)
        self.rub_out, self.cancel = Button(tr("Rub out a card")), Button(tr("Cancel"))
        self.next, self.write = Button(tr("Next player")), Button(tr("Write on the card"))
        self.rub_out.clicked.connect(self._rub_out)
        self.cancel.clicked.connect(self.reject)
        self.next.clicked.connect(self._next_seat)
        self.write.clicked.connect(self._write)
        for button in (*self.seats, self.rub_out, self.cancel, self.next, self.write):
            button.setAutoDefault(False)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Enter still means "go on"

    def _lay_out(self) -> None:
        rules, line = self.hole.rules, self.fontMetrics().height()
        players = self._players = scrolling(*self.seats)
        players.setFixedWidth(line * 12)
        players.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        mat = Panel("box")
        grid = QGridLayout(mat)
        grid.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for place, card in enumerate(self.places):
            grid.addWidget(card, *divmod(place, rules.grid.columns))
        reasons = scrolling(self.title, self.score, self.why)
        reasons.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        reasons.setMinimumWidth(line * 10)
        side = QVBoxLayout()
        side.addWidget(reasons, 1)
        for field, is_wanted in ((self.looks, rules.paid_peek), (self.closer, closer_matters(rules))):
            if is_wanted:
                side.addWidget(Words(field.accessibleName()))
                side.addWidget(field)
        top = QHBoxLayout()
        top.setSpacing(line)
        top.addWidget(players)
        top.addWidget(mat, 4)
        top.addLayout(side, 3)
        keys = QHBoxLayout()
        keys.setSpacing(2)
        for key in self.keys.values():
            keys.addWidget(key)
        buttons = QHBoxLayout()
        buttons.addWidget(self.rub_out)
        buttons.addStretch()
        for button in (self.cancel, self.next, self.write):
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 16, 16, 12)
        column.setSpacing(10)
        column.addLayout(top, 1)
        column.addLayout(keys)
        column.addWidget(self.advice)
        column.addLayout(buttons)
        self.advice.setMinimumHeight(line * 2)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _choose_seat(self, seat: int) -> None:
        self._seat, self._last = seat, None
        self._place = self._empty_place(0)
        self.seats[seat].setChecked(True)
        self._players.ensureWidgetVisible(self.seats[seat])
        self.setFocus()
        self._show(self.hole)

    def _choose_place(self, place: int) -> None:
        self._place = place
        self._show(self.hole)

    def _empty_place(self, start: int) -> int | None:
        layout = self.hole.layouts[self._seat]
        return next((at for at in (*range(start, len(layout)), *range(start)) if layout[at] is None), None)

    def _tap_rank(self, rank: str) -> None:
        if kind := next((kind for kind in self._kinds if kind.rank == rank), None):
            self._tap(kind)

    def _tap(self, kind: CardKind) -> None:
        if self._place is None:
            return
        self.hole, self._last = self.hole.tapped(self._seat, self._place, kind), self._place
        self._place = self._empty_place(self._place)
        self._show(self.hole)
        announce(
            self,
            sentences(kind.name, self.score.text(), self.why.text()) if self._place is None else kind.name,
        )

    def _rub_out(self) -> None:
        """The chosen card, or else the last one."""
        layout = self.hole.layouts[self._seat]
        choices = (self._place, self._last, *reversed(range(len(layout))))
        if (place := next((at for at in choices if at is not None and layout[at]), None)) is not None:
            self._place, self._last = place, None
            self._show(self.hole.tapped(self._seat, place, None))

    def _mark_closer(self) -> None:
        seat = self.closer.currentData()
        self._show(self.hole._replace(closer=None if seat == _NOBODY else seat))

    @property
    def _waiting_seat(self) -> int | None:
        """The next player whose layout is not in yet. Those with a typed score come last."""
        seats = (*range(self._seat + 1, len(self._names)), *range(self._seat))
        waiting = (seat for seat in seats if not self.hole.is_tapped_in(seat))
        return min(waiting, key=lambda seat: self.hole.figures[seat] is not None, default=None)

    @property
    def _needs_closer(self) -> bool:
        hole = self.hole.counted()
        return (
            hole.is_full
            and hole.applies_rules
            and closer_matters(hole.rules)
            and self.closer.currentIndex() < 0
        )

    def _next_seat(self) -> None:
        if self._waiting_seat is not None:
            self._choose_seat(self._waiting_seat)

    def _go_on(self) -> None:
        if self._needs_closer:
            self.closer.setFocus()
            self.closer.showPopup()
        for button in (self.next, self.write):
            if button.objectName() == "primary":
                button.click()
                return

    def _write(self) -> None:
        self.hole = self.hole.counted()
        self.accept()

    def _show(self, hole: PadHole) -> None:
        self.hole, seat = hole, self._seat
        layout, result, is_whole = hole.layouts[seat], hole.result(seat), hole.is_tapped_in(seat)
        matched = {place for group in result.layout.groups for place in group.places}
        for place, (card, kind) in enumerate(zip(self.places, layout, strict=True)):
            card.show_kind(kind, place in matched)
            card.setChecked(place == self._place)
            words = tr("Place {n}: {card}") if kind else tr("Place {n}: empty")
            card.setAccessibleName(words.format(n=place + 1, card=kind and kind.name))
        for button, name, score in zip(self.seats, self._names, hole.counted().scores, strict=True):
            short = self.fontMetrics().elidedText(
                name, Qt.TextElideMode.ElideRight, self.fontMetrics().height() * 5
            )
            words = tr("{name}: {n}") if score is not None else "{name}"
            button.set_words(words.format(name=short, n=number(score or 0)))
            button.setAccessibleName(words.format(name=name, n=number(score or 0)))
        self.title.setText(self._names[seat])
        so_far = tr("{n} so far").format(n=number(result.score)) if any(layout) else ""
        is_typed = hole.figures[seat] is not None and not any(layout)
        self.score.setText(points_text(result.score) if is_whole or is_typed else so_far)
        self.why.setText("\n".join(hole.reasons(seat)))
        self.looks.show_value(hole.looks[seat])
        self.advice.setText(self._advice())
        restyle(self.advice, "heading" if self._needs_closer else "quiet")
        self.rub_out.setEnabled(any(layout))
        self.next.setEnabled(self._waiting_seat is not None)
        self.write.setEnabled(hole.applies_rules and not self._needs_closer)
        # Someone whose score is typed already is counted only on request.
        goes_on = not hole.counted().is_full
        restyle(self.next, "primary" if is_whole and goes_on else "")
        restyle(self.write, "primary" if is_whole and not goes_on else "")

    def _advice(self) -> str:
        hole = self.hole
        if self._needs_closer:
            return tr("Now choose who ended the hole, because that can change the scores.")
        if not hole.is_tapped_in(self._seat):
            suits = any(kind.suits for kind in self._kinds)
            return sentences(
                tr("Tap the cards row by row, or type them: A, 2 to 10, J, Q, K."),
                tr("Type * for a joker.") if hole.rules.jokers else "",
                tr("Where the suit matters, type S, H, D or C next.") if suits else "",
            )
        waits = compares_layouts(hole.rules) and not hole.counted().is_full
        return sentences(
            tr("To change a card, tap it and then the right one."),
            tr("Penalties and bonuses are added once everyone has a score, counted or typed.")
            if waits
            else "",
        )
