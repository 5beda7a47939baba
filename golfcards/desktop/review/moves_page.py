"""Stepping through a hole: the table, the list of moves and the coach's verdict, kept in step."""

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QListView, QSplitter, QVBoxLayout, QWidget

from golfcards.desktop.picture import Picture, picture_of
from golfcards.desktop.review.controls import Go, KeepArrows, Transport
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.review.marked_table import MarkedTable
from golfcards.desktop.review.step_list import StepsModel
from golfcards.desktop.review.swing_chart import SwingChart
from golfcards.desktop.review.verdict import Verdict
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.wording.advice import ScoreParts
from golfcards.desktop.wording.events import tell_all
from golfcards.desktop.wording.news import places_named
from golfcards.desktop.wording.results import hole_headline, winners_headline
from golfcards.players.coach.grades import Decision, Grade, HoleReview
from golfcards.storage.settings import Settings
from golfcards.text import tr

_PAUSES = {"slow": 1100, "normal": 600, "quick": 300, "instant": 150}  # milliseconds between watched moves
_LINGER = 3  # times as long on a decision, and twice that on a hole's scores


class MovesPage(QWidget):
    hole_changed = Signal(int)

    def __init__(self, grading: Grading, settings: Settings) -> None:
        super().__init__()
        self._grading = grading
        self._remarks: dict[tuple[int, int, int], str] = {}
        self._pause = _PAUSES[settings.pace]
        self._review: HoleReview | None = None
        self._lit: Decision | None = None
        self.player = self.hole = self.row = 0
        self.watching = False
        self.table, self.transport = MarkedTable(), Transport()
        self.table.set_looks(settings)
        self.verdict, self.swing = Verdict(), SwingChart()
        self.list = QListView(wordWrap=True, spacing=1)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setAccessibleName(tr("Moves of this hole"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.model = StepsModel(self.list)
        self.list.setModel(self.model)
        self._timer = QTimer(self, singleShot=True)
        self._lay_out()
        self._connect()

    def change_player(self, player: int) -> None:
        """The same moment, through other eyes, if they were there."""
        played, hole = self.timeline.steps[self.row].played if self.row else -1, self.hole
        self.open_move(hole, player)
        if self.hole == hole:
            rows = (row for row, step in enumerate(self.timeline.steps) if step.played <= played)
            self._go(max(rows, default=0))

    def open_move(self, hole: int, player: int, index: int = -1) -> None:
        """At the player's decision that is this entry of the hole, or else at their nearest deal."""
        self.pause()
        self.player = player
        self._load(min(self._holes, key=lambda each: abs(each - hole)))
        self._go(self.timeline.decisions.get(index, 0))

    def remark(self, words: str) -> None:
        """Words to stand above the verdict on the step on show."""
        self._remarks[self.player, self.hole, self.row] = words
        self._write()

    def pause(self) -> None:
        self._timer.stop()
        if self.watching:
            self.watching = False
            self.transport.set_watching(False)

    def show_grading(self) -> None:
        review = self._grading.reviews.get(self.hole)
        if review and review is not self._review:
            self._review = review
            self.model.set_decisions(review.decisions)
            self.swing.show_review(review, self.timeline)
            self.swing.show_row(self.row)
        if not self.table.animator.busy and self._shown_decision is not self._lit:
            self._light()
        self._write()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(self.table, 1)
        left.addWidget(self.transport)
        side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        side.addWidget(self.verdict)
        side.addWidget(self.swing)
        side.addWidget(self.list)
        side.setSizes([1200, 550, 750])
        side.setFixedWidth(
            min(self.fontMetrics().height() * 22, self.screen().availableSize().width() * 2 // 5)
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(left, 1)
        row.addWidget(side)

    def _connect(self) -> None:
        KeepArrows(self.table)
        KeepArrows(self.swing.chart)
        self.swing.row_chosen.connect(self._jump)
        self.table.settled.connect(self._settle)
        self.transport.pressed.connect(self._obey)
        self.list.selectionModel().currentChanged.connect(self._follow_list)
        self._timer.timeout.connect(self._forward)
        QShortcut(QKeySequence(Qt.Key.Key_Home), self).activated.connect(lambda: self._jump(0))
        QShortcut(QKeySequence(Qt.Key.Key_End), self).activated.connect(
            lambda: self._jump(self.timeline.last)
        )
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.list, autoRepeat=False)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._watch)

    def _obey(self, go: Go) -> None:
        if go is Go.WATCH:
            self._watch()
            return
        self.pause()
        if go is Go.FORWARD:
            self._forward()
        elif go is Go.BACK:
            self._back()
        else:
            self._to_decision(1 if go is Go.NEXT_DECISION else -1)

    @property
    def _holes(self) -> list[int]:
        return self._grading.holes.played_by(self.player)

    @property
    def _at_the_end(self) -> bool:
        return self.row == self.timeline.last and self.hole == self._holes[-1]

    @property
    def _shown_decision(self) -> Decision | None:
        """A mistake's answer waits for a guess."""
        decision = self.model.decision(self.row)
        is_mistake = decision and decision.grade >= Grade.SLIP
        index = self.timeline.steps[self.row].played
        return None if is_mistake and self._grading.was_found(self.hole, index) is None else decision

    def _watch(self) -> None:
        if self.watching:
            self.pause()
            return
        self.watching = True
        self.transport.set_watching(True)
        if self._at_the_end:
            self._load(self._holes[0])
            self._go(0, acted=True)
        else:
            self._forward()

    def _forward(self) -> None:
        if self.row < self.timeline.last:
            self._go(self.row + 1, acted=True)
        elif not self._at_the_end:
            self._load(self._holes[self._holes.index(self.hole) + 1])
            self._go(0, acted=True)

    def _back(self) -> None:
        if self.row:
            self._go(self.row - 1)
        elif self.hole != self._holes[0]:
            self._load(self._holes[self._holes.index(self.hole) - 1])
            self._go(self.timeline.last)

    def _to_decision(self, way: int) -> None:
        """It stops at a hole's deal and at its scores too, so that no hole goes by unnoticed."""
        stops = (0, *self.timeline.decisions.values(), self.timeline.last)
        row = next((row for row in stops[::way] if (row - self.row) * way > 0), None)
        if row is not None:
            self._jump(row)
        elif way > 0:
            self._forward()
        else:
            self._back()

    def _follow_list(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self.row:
            self._jump(index.row())

    def _jump(self, row: int) -> None:
        self.pause()
        self._go(row, acted=row == self.row + 1)

    def _load(self, hole: int) -> None:
        self.timeline = self._grading.holes.timeline(hole, self.player)
        self.hole, self.row, self._review = hole, 0, None
        self.verdict.names = self.timeline.names
        self.model.set_steps(self.timeline.steps, self.timeline.names)
        self.swing.show_review(None, self.timeline)
        self.hole_changed.emit(hole)

    def _go(self, row: int, acted: bool = False) -> None:
        self.row = row
        self.list.setCurrentIndex(self.model.index(row))
        self.list.scrollTo(self.model.index(min(row + 1, self.timeline.last)))
        self.list.scrollTo(self.model.index(row))
        self.swing.show_row(row)
        self._enable((Go.LAST_DECISION, Go.BACK), bool(row) or self.hole != self._holes[0])
        self._enable((Go.FORWARD, Go.NEXT_DECISION), not self._at_the_end)
        self._write()
        self._say()
        if acted:
            self.table.act_from_rest(self.timeline.lead_up(row), self._picture())
        else:
            self._light()

    def _enable(self, which: tuple[Go, ...], enabled: bool) -> None:
        for go in which:
            button = self.transport.buttons[go]
            if button.hasFocus() and not enabled:
                self.list.setFocus()
            button.setEnabled(enabled)

    def _settle(self) -> None:
        self._light()
        if self._at_the_end:
            self.pause()
        elif self.watching:
            linger = _LINGER if self.timeline.steps[self.row].move else 1
            self._timer.start(self._pause * (2 * _LINGER if self.row == self.timeline.last else linger))

    def _picture(self) -> Picture:
        return picture_of(
            self.timeline.view(self.row), self.timeline.players, front=self.timeline.seat, memory_aid=True
        )

    def _light(self) -> None:
        self._lit = self._shown_decision
        step = self.timeline.steps[self.row]
        self.table.show_moves(self._picture(), step.move, self._lit, places_named(step.events))

    def _write(self) -> None:
        remark = self._remarks.get((self.player, self.hole, self.row), "")
        if decision := self.model.decision(self.row):
            self.verdict.show_decision(
                decision, self.timeline.view(self.row), not self._shown_decision, remark
            )
        else:
            told = tell_all(self.timeline.steps[self.row].told, self.timeline.names)
            self.verdict.show_story(told, *filter(None, [remark, *self._notes()]))

    def _notes(self) -> list[str]:
        name, step = self.timeline.names[self.timeline.seat], self.timeline.steps[self.row]
        if self._review:
            # Of an only hole, the page of figures says the same.
            summary = ScoreParts.of([self._review]).sentence(name) if self._holes[1:] else ""
        elif self._grading.busy:
            summary = tr("The coach is thinking about this hole…")
        else:
            summary = tr("This hole is not graded yet. Press “Grade the rest” to go on.")
        if self.row == self.timeline.last:
            notes = [hole_headline(self.timeline.view(self.row), self.timeline.names), summary]
            holes = self._grading.holes
            if self.hole == len(holes) - 1 and (winners := [holes.names[each] for each in holes.winners]):
                notes.append(tr("The match is over. {result}").format(result=winners_headline(winners)))
            return notes
        if self.row == 0:
            advice = tr("Step through the moves with the buttons or the arrow keys, or press Watch.")
            return [summary, advice]
        if step.move:
            return [summary]
        if name == tr("You"):
            return [tr("The table shows only what you had seen.")]
        return [tr("The table shows only what {name} had seen.").format(name=name)]

    def _say(self) -> None:
        words = [tell_all(self.timeline.steps[self.row].told, self.timeline.names, spoken=True)]
        if self.list.hasFocus():  # a screen reader reads the row itself
            words.clear()
        if decision := self.model.decision(self.row):
            words.append(
                self.verdict.spoken(decision, self.timeline.view(self.row), not self._shown_decision)
            )
        elif self.row == self.timeline.last:
            words += self._notes()
        announce(self, " ".join(filter(None, words)))
