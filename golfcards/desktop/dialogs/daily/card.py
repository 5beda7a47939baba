"""A round's card: how accurately each hole was played, and its score beside par."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from golfcards.desktop.widgets.theme import FOCUS, Panel, Words
from golfcards.storage.daily.result import RoundGrade
from golfcards.storage.daily.schedule import HOLES
from golfcards.text import number, sentences, tr

_UNKNOWN = "–"


class RoundCard(Panel):
    """It takes the focus as a whole, and is then read out a row at a time."""

    def __init__(self) -> None:
        super().__init__("box")
        self.setAccessibleName(tr("Score card"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet(
            f"QFrame#box {{ border: 2px solid transparent; }} QFrame#box:focus {{ border-color: {FOCUS}; }}"
        )
        self._headings = [*(tr("Hole {n}").format(n=hole + 1) for hole in range(HOLES)), tr("Round")]
        self._names = [
            Words(name, "quiet") for name in (tr("Accuracy"), tr("Your score"), tr("Par (the Expert)"))
        ]
        self.accuracy, self.scores, self.pars = rows = [
            [Words(scale=1.25, bold=at == HOLES) for at in range(HOLES + 1)] for _ in self._names
        ]
        grid = QGridLayout(self)
        grid.setVerticalSpacing(4)
        for row, name in enumerate(self._names, 1):
            name.setWordWrap(False)
            grid.addWidget(name, row, 0)
        for at, heading in enumerate(self._headings):
            for row, cell in enumerate((Words(heading, "quiet"), *(each[at] for each in rows))):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(cell, row, at + 1)
            grid.setColumnStretch(at + 1, 1)

    def show_round(self, scores: Sequence[int], par: Sequence[int], grade: RoundGrade | None) -> None:
        """Either may be empty, and `scores` may stop short."""
        accuracy = (*grade.by_hole, grade.accuracy) if grade else ()
        rows, said = (self.accuracy, self.scores, self.pars), []
        for name, cells, values in zip(
            self._names, rows, (accuracy, _with_total(scores), _with_total(par)), strict=True
        ):
            known = {at: number(value) for at, value in enumerate(values) if value is not None}
            for at, cell in enumerate(cells):
                cell.setText(known.get(at, _UNKNOWN))
                words = tr("{row}, {hole}: {value}") if at in known else tr("{row}, {hole}: none yet")
                cell.setAccessibleName(
                    words.format(row=name.text(), hole=self._headings[at], value=cell.text())
                )
            if known:
                each = (
                    tr("{hole}: {value}").format(hole=self._headings[at], value=known[at]) for at in known
                )
                said.append(tr("{row}. {holes}.").format(row=name.text(), holes=tr(", ").join(each)))
        for widget in (self._names[0], *self.accuracy):
            widget.setVisible(grade is not None)
        self.setAccessibleDescription(sentences(*said))


def _with_total(row: Sequence[int]) -> Sequence[int]:
    return (*row, sum(row)) if len(row) == HOLES else row
