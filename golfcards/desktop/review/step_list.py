"""The steps of a hole as a list, with the reviewed seat's decisions in bold and graded."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from golfcards.desktop.review.badges import badge
from golfcards.desktop.review.timeline import Step
from golfcards.desktop.wording.advice import grade_text
from golfcards.desktop.wording.events import tell_all
from golfcards.players.coach.grades import Decision, Grade

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class StepsModel(QAbstractListModel):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._names: Sequence[str] = ()
        self._steps: Sequence[Step] = ()
        self._told: list[str] = []
        self._decisions: Mapping[int, Decision] = {}
        size, ratio = round(view.fontMetrics().height() * 1.15), view.devicePixelRatioF()
        self._badges = {grade: badge(grade, size, ratio) for grade in (None, *Grade)}
        self._bold = QFont(view.font())
        self._bold.setBold(True)

    def set_steps(self, steps: Sequence[Step], names: Sequence[str]) -> None:
        self.beginResetModel()
        self._steps, self._names, self._decisions = steps, names, {}
        self._told = [tell_all(step.told, self._names) for step in steps]
        self.endResetModel()

    def set_decisions(self, decisions: Sequence[Decision]) -> None:
        self._decisions = {decision.index: decision for decision in decisions}
        self.dataChanged.emit(self.index(0), self.index(len(self._steps) - 1))

    def decision(self, row: int) -> Decision | None:
        step = self._steps[row]
        return self._decisions.get(step.played) if step.move else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._steps)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = index.row()
        if role == _Role.DisplayRole:
            return self._told[row]
        if role == _Role.FontRole:
            return self._bold if self._steps[row].move else None
        decision = self.decision(row)
        if role == _Role.DecorationRole:
            return self._badges[decision.grade if decision else None]
        if role == _Role.ToolTipRole and decision:
            return grade_text(decision)
        if role == _Role.AccessibleTextRole:
            told = tell_all(self._steps[row].told, self._names, spoken=True)
            return f"{told} {grade_text(decision)}" if decision else told
        return None
