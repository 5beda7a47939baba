"""An editor for each kind of option in the catalogue."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.fields import DropDown, Number, Tick
from golfcards.desktop.dialogs.form.labels import PAD, Caption, Note, set_bold
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.dialogs.rules_document import MARK
from golfcards.desktop.widgets.theme import Words, restyle
from golfcards.rules.catalogue import OPTIONS, value_in_words
from golfcards.rules.option import Option
from golfcards.rules.rules import Rules
from golfcards.text import sentences, tr

_VALUES_ACROSS = 5


class OptionRow(QWidget):
    """Some options, with a note beneath on what else they changed, or why they do nothing."""

    def __init__(self, options: list[Option], model: RulesModel, *words: str) -> None:
        super().__init__()
        self.keys = [option.key for option in options]
        self.group, self.is_rare = options[0].group, options[0].rare
        self.words = [*words]
        for option in options:
            self.words += map(tr, (option.label, option.help, option.keywords, *option.words.values()))
        self.note = Note()
        self._model = model
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.note)

    def refresh(self) -> None:
        model = self._model
        notes = [note[key] for note in (model.side_effects, model.idle) for key in self.keys if note.get(key)]
        self.note.say(sentences(*notes))

    def _mark(self, title: QLabel, key: str, with_standard: bool = True) -> None:
        text, changed = tr(OPTIONS[key].label), key in self._model.changes
        if changed and with_standard:
            standard = value_in_words(key, Rules.standard(self._model.rules.game).get(key))
            text = tr("{option} (standard: {value})").format(option=text, value=standard)
        title.setText(f"{MARK} {text}" if changed else text)
        set_bold(title, changed)
        restyle(title, "refusal" if any(key in causes for causes, _ in self._model.conflicts) else "")


class FlagRow(OptionRow):
    def __init__(self, option: Option, model: RulesModel) -> None:
        super().__init__([option], model)
        self.tick = Tick(tr(option.label), tr(option.help))
        self.tick.toggled.connect(self._toggled)
        self._column.insertWidget(0, self.tick)
        self.setFocusProxy(self.tick)

    def refresh(self) -> None:
        super().refresh()
        self.tick.show_value(bool(self._model.rules.get(self.keys[0])))
        self._mark(self.tick.title, self.keys[0])

    def _toggled(self, on: bool) -> None:
        self._model.set_option(self.keys[0], on)


class ChoiceRow(OptionRow):
    """A list of words, a number, or a list whose last entry brings up a number."""

    def __init__(self, option: Option, model: RulesModel) -> None:
        super().__init__([option], model)
        self._option = option
        self.title = Words()
        self.menu = DropDown(tr(option.label)) if option.words else None
        self.number = Number(tr(option.label), *option.span) if option.span else None
        if self.menu:
            self.menu.addItems([tr(word) for word in option.words.values()])
            self.menu.activated.connect(self._edited)
        if self.number:
            self.number.setValue(option.usual)
            self.number.valueChanged.connect(self._edited)
        if self.menu and self.number:
            self.menu.addItem(
                tr("This many:") if option.key in ("packs", "reveal_limit") else tr("These points:")
            )
        self._editors = QHBoxLayout()
        self._line = QHBoxLayout()
        self._line.setSpacing(PAD)
        self._line.addWidget(self.title, 1)
        self._line.addLayout(self._editors)
        self.setMinimumWidth(1)  # when it is squeezed it stacks, rather than scroll sideways
        editors = [editor for editor in (self.menu, self.number) if editor]
        for editor in editors:
            editor.setAccessibleDescription(tr(option.help))
            self._editors.addWidget(editor)
        block = QVBoxLayout()
        block.setContentsMargins(PAD, PAD - 1, PAD, PAD - 1)
        block.setSpacing(2)
        block.addLayout(self._line)
        block.addWidget(Caption(tr(option.help)))
        self._column.insertLayout(0, block)
        self.setFocusProxy(editors[0])

    def refresh(self) -> None:
        super().refresh()
        value, words = self._model.rules.get(self._option.key), list(self._option.words)
        if self.menu:
            self.menu.setCurrentIndex(len(words) if isinstance(value, int) else words.index(value))
        if self.number:
            self.number.setVisible(isinstance(value, int))
            if isinstance(value, int):
                self.number.show_value(value)
        self._mark(self.title, self._option.key)
        self._stack_if_narrow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack_if_narrow()

    def _stack_if_narrow(self) -> None:
        room = self.width() - self._editors.sizeHint().width() - 3 * PAD
        wanted = self.title.fontMetrics().horizontalAdvance(self.title.text())
        fits = room >= min(wanted, max(wanted // 2 + 4 * PAD, self.width() // 3))
        directions = QHBoxLayout.Direction
        self._line.setDirection(directions.LeftToRight if fits else directions.TopToBottom)

    def _edited(self) -> None:
        words = list(self._option.words)
        if self.menu and self.menu.currentIndex() < len(words):
            self._model.set_option(self._option.key, words[self.menu.currentIndex()])
        elif self.number:
            self._model.set_option(self._option.key, self.number.value())


class ValuesRow(OptionRow):
    """The points of all fourteen ranks, side by side."""

    def __init__(self, options: list[Option], model: RulesModel) -> None:
        super().__init__(options, model, tr("Card values"))
        self.numbers: dict[str, Number] = {}
        self.titles: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setContentsMargins(PAD, PAD - 1, PAD, PAD - 1)
        grid.setHorizontalSpacing(PAD)
        grid.setVerticalSpacing(2)
        grid.addWidget(Words(tr("Card values")), 0, 0, 1, _VALUES_ACROSS)
        grid.addWidget(Caption(tr(options[0].help)), 1, 0, 1, _VALUES_ACROSS)
        for index, option in enumerate(options):
            assert option.span
            number = Number(tr("Points for a card: {rank}").format(rank=tr(option.label)), *option.span)
            number.setMinimumWidth(3 * self.fontMetrics().height())  # or the page scrolls sideways
            number.valueChanged.connect(self._edited)
            title = QLabel(textFormat=Qt.TextFormat.PlainText)
            title.setContentsMargins(2, 4, 0, 0)
            self.numbers[option.key], self.titles[option.key] = number, title
            row, column = divmod(index, _VALUES_ACROSS)
            grid.addWidget(title, 2 * row + 2, column)
            grid.addWidget(number, 2 * row + 3, column)
            grid.setColumnStretch(column, 1)
        self._column.insertLayout(0, grid)
        self.setFocusProxy(self.numbers[self.keys[0]])

    def refresh(self) -> None:
        super().refresh()
        for key, number in self.numbers.items():
            number.show_value(self._model.rules.rank_points[key.partition(".")[2]])
            self._mark(self.titles[key], key, with_standard=False)

    def _edited(self) -> None:
        rules = self._model.rules
        for key, number in self.numbers.items():
            rules = rules.set(key, number.value())
        self._model.set_rules(rules)
