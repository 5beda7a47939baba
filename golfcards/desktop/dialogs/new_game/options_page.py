"""Every option of the catalogue, grouped as a player thinks, with the rare ones under "More"."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.focus import focus_by_key
from golfcards.desktop.dialogs.form.labels import PAD, Caption, Heading
from golfcards.desktop.dialogs.form.search import matches, search_box
from golfcards.desktop.dialogs.new_game.option_rows import ChoiceRow, FlagRow, OptionRow, ValuesRow
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.widgets.scroll_column import ScrollColumn
from golfcards.rules.catalogue import GROUPS, OPTIONS
from golfcards.text import tr


class OptionsPage(QWidget):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._in_use: set[OptionRow] = set()  # rare rows stay in sight once changed, even if changed back
        self.search = search_box(tr("Search the options"))
        self.scroller = ScrollColumn()
        self.rows = list(_rows(model))
        self._headings = {group: Heading(tr(name)) for group, name in GROUPS.items()}
        self.more = {group: QPushButton(autoDefault=False) for group in GROUPS}
        rows = self.scroller.column
        for group, heading in self._headings.items():
            rows.addWidget(heading)
            for row in self._rows_of(group, rare=False):
                rows.addWidget(row)
            rows.addWidget(self.more[group], alignment=Qt.AlignmentFlag.AlignLeft)
            for row in self._rows_of(group, rare=True):
                rows.addWidget(row)
            self.more[group].setCheckable(True)
            self.more[group].setAccessibleDescription(heading.text())
            self.more[group].toggled.connect(self._more_toggled)
        self.nothing = Caption(tr("No option has those words."))
        self.nothing.setMargin(PAD)
        rows.addWidget(self.nothing)
        rows.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2 * PAD, PAD, 0)
        column.addWidget(self.search)
        column.addWidget(self.scroller)
        self.search.textChanged.connect(self._searched)
        model.changed.connect(self._refresh)
        self._refresh()

    def row_of(self, key: str) -> OptionRow:
        return next(row for row in self.rows if key in row.keys)

    def found(self, query: str) -> list[OptionRow]:
        return [row for row in self.rows if matches(query, [*row.words, tr(GROUPS[row.group])])]

    def go_to(self, key: str) -> None:
        row = self.row_of(key)
        self._in_use.add(row)
        self.search.clear()
        self._filter()
        focus_by_key(row)
        self.scroller.reveal(row)

    def _rows_of(self, group: str, rare: bool) -> list[OptionRow]:
        return [row for row in self.rows if row.group == group and row.is_rare == rare]

    def _refresh(self) -> None:
        for row in self.rows:
            row.refresh()
        self._filter()

    def _searched(self) -> None:
        self._filter()
        self.scroller.verticalScrollBar().setValue(0)

    def _more_toggled(self) -> None:
        self._in_use.clear()
        self._filter()

    def _filter(self) -> None:
        query = self.search.text().strip()
        self._in_use.update(row for row in self.rows if self._model.changes.keys() & row.keys)
        if query:
            shown = self.found(query)
        else:
            opened = {group for group, button in self.more.items() if button.isChecked()}
            shown = [
                row for row in self.rows if not row.is_rare or row.group in opened or row in self._in_use
            ]
        for row in self.rows:
            row.setVisible(row in shown)
        for group, heading in self._headings.items():
            heading.setVisible(any(row.group == group for row in shown))
            button, hidden = (
                self.more[group],
                sum(row not in shown for row in self._rows_of(group, rare=True)),
            )
            button.setVisible(not query and (hidden > 0 or button.isChecked()))
            button.setText(tr("Fewer") if button.isChecked() else tr("More ({n})").format(n=hidden))
        self.nothing.setVisible(not shown)


def _rows(model: RulesModel) -> Iterator[OptionRow]:
    values = [option for key, option in OPTIONS.items() if key.startswith("values.")]
    for option in OPTIONS.values():
        if option is values[0]:
            yield ValuesRow(values, model)
        elif option not in values:
            yield FlagRow(option, model) if option.is_flag else ChoiceRow(option, model)
