"""Every option of the catalogue, grouped as a player thinks."""

from collections.abc import Iterator

from PySide6.QtWidgets import QVBoxLayout, QWidget

from golfcards.desktop.dialogs.new_game.draft import Draft
from golfcards.desktop.dialogs.new_game.option_rows import ChoiceRow, FlagRow, Row, ValuesRow
from golfcards.desktop.dialogs.new_game.parts import (
    PAD,
    Heading,
    Hint,
    Sheet,
    focus_by_key,
    matches,
    search_box,
)
from golfcards.rules.catalogue import GROUPS, OPTIONS
from golfcards.text import tr


class OptionsPage(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.search = search_box(tr("Search the options"))
        self.sheet = Sheet()
        self.rows = list(_rows(draft))
        self._headings = {group: Heading(tr(name)) for group, name in GROUPS.items()}
        for group, heading in self._headings.items():
            self.sheet.column.addWidget(heading)
            for row in self.rows:
                if row.group == group:
                    self.sheet.column.addWidget(row)
        self.nothing = Hint(tr("No option has those words."))
        self.nothing.setMargin(PAD)
        self.sheet.column.addWidget(self.nothing)
        self.sheet.column.addStretch()
        column = QVBoxLayout(self)
        column.addWidget(self.search)
        column.addWidget(self.sheet)
        self.search.textChanged.connect(self._filter)
        draft.changed.connect(self._refresh)
        self._refresh()
        self._filter()

    def row_of(self, key: str) -> Row:
        return next(row for row in self.rows if key in row.keys)

    def go_to(self, key: str) -> None:
        self.search.clear()
        row = self.row_of(key)
        focus_by_key(row)
        self.sheet.reveal(row)

    def _refresh(self) -> None:
        for row in self.rows:
            row.refresh()

    def _filter(self) -> None:
        found = [row for row in self.rows if matches(self.search.text(), [*row.words, tr(GROUPS[row.group])])]
        for row in self.rows:
            row.setVisible(row in found)
        for group, heading in self._headings.items():
            heading.setVisible(any(row.group == group for row in found))
        self.nothing.setVisible(not found)
        self.sheet.verticalScrollBar().setValue(0)


def _rows(draft: Draft) -> Iterator[Row]:
    values = [option for key, option in OPTIONS.items() if key.startswith("values.")]
    for option in OPTIONS.values():
        if option is values[0]:
            yield ValuesRow(values, draft)
        elif option not in values:
            yield FlagRow(option, draft) if option.is_flag else ChoiceRow(option, draft)
