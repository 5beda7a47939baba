"""The named variants, to browse or search and switch on with a click."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.fields import DropDown, Tick
from golfcards.desktop.dialogs.form.focus import focus_by_key
from golfcards.desktop.dialogs.form.labels import PAD, Caption, Heading, Note
from golfcards.desktop.dialogs.form.search import matches, search_box
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.widgets.scroll_column import ScrollColumn
from golfcards.desktop.widgets.theme import restyle
from golfcards.rules.catalogue import GROUPS, OPTIONS, value_in_words
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS, Variant, variants_for
from golfcards.text import sentences, tr

_BORROWED = "borrowed"  # the group of the variants that are listed under other games


class VariantRow(QWidget):
    def __init__(self, variant: Variant, model: RulesModel) -> None:
        super().__init__()
        self.variant, self._model = variant, model
        self.tick = Tick(tr(variant.name), tr(variant.help))
        self.tick.toggled.connect(self._switch)
        self.note = Note()
        self.choices: DropDown | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.addWidget(self.tick, 0, 0)
        grid.addWidget(self.note, 1, 0, 1, 2)
        if len(variant.choices) > 1:
            self.choices = DropDown(tr("How to play “{variant}”").format(variant=tr(variant.name)))
            self.choices.addItems([tr(choice.label) for choice in variant.choices])
            self.choices.activated.connect(self._choose)
            grid.addWidget(self.choices, 0, 1)

    def refresh(self, on: bool) -> None:
        model, keys = self._model, set(self.variant.keys)
        self.tick.show_value(on)
        chosen = self.variant.chosen(model.rules)
        if self.choices and chosen is not None:
            self.choices.setCurrentIndex(chosen)
        is_cause = on and any(keys.intersection(causes) for causes, _ in model.conflicts)
        restyle(self.tick.title, "refusal" if is_cause else "")
        idle = [why for key, why in model.idle.items() if on and key in keys and key in model.changes]
        remarks = [model.side_effects.get(self.variant, ""), *dict.fromkeys(idle)]
        self.note.say("" if is_cause else sentences(*remarks))

    def _switch(self, on: bool) -> None:
        if on:
            self._choose(self.choices.currentIndex() if self.choices else 0)
        else:
            self._model.switch_off(self.variant)

    def _choose(self, choice: int) -> None:
        self._model.switch_on(self.variant, choice)


class VariantsPage(QWidget):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._game = ""
        self._borrowed: set[Variant] = set()  # of other games; once shown, they stay put when unticked
        self.search = search_box(tr("Search the variants"))
        self.others = Note()
        self.scroller = ScrollColumn()
        self.rows = {variant: VariantRow(variant, model) for variant in VARIANTS}
        self._headings = {group: Heading(tr(name)) for group, name in GROUPS.items()}
        self._headings[_BORROWED] = Heading(tr("From the other games"))
        for part in (*self._headings.values(), *self.rows.values()):
            self.scroller.column.addWidget(part)
        for row in self.rows.values():
            row.tick.installEventFilter(self)
        self.nothing = Caption(tr("No variant has those words."))
        self.nothing.setMargin(PAD)
        self.more = QPushButton(tr("Show the Other Games' Variants Too"), autoDefault=False)
        self.scroller.column.addWidget(self.nothing)
        self.scroller.column.addSpacing(PAD)
        self.to_options = QPushButton(autoDefault=False)
        self.to_options.hide()
        self.scroller.column.addWidget(self.to_options, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.scroller.column.addWidget(self.more, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.scroller.column.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2 * PAD, PAD, 0)
        for part in (self.search, self.scroller, self.others):
            column.addWidget(part)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._searched)
        self.more.clicked.connect(self._borrow_all)
        model.changed.connect(self._refresh)
        self._refresh()

    def shown(self) -> list[VariantRow]:
        return [row for row in self.rows.values() if not row.isHidden()]

    def offer_options(self, count: int) -> None:
        """Say how many options the search would find on the next page."""
        self.to_options.setText(tr("Found under All Options: {n}").format(n=count))
        self.to_options.setVisible(count > 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down walk the list, passing over the drop-down lists, which those keys would change."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        step = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        stops: list[QWidget] = [self.search, *(row.tick for row in self.shown())]
        if step is None or not isinstance(watched, QWidget) or watched not in stops:
            return False
        stop = stops[min(max(stops.index(watched) + step, 0), len(stops) - 1)]
        focus_by_key(stop)
        if stop is not self.search:
            self.scroller.reveal(stop)
        return True

    def _refresh(self) -> None:
        rules = self._model.rules
        if rules.game != self._game:
            self._game, self._borrowed = rules.game, set()
            self._arrange()
        playing = self._model.variants
        self._borrowed.update(playing)
        for variant, row in self.rows.items():
            row.refresh(variant in playing)
        covered = {key for variant in playing for key in variant.keys}
        others = "; ".join(
            tr("{option}: {value}").format(option=tr(OPTIONS[key].label), value=value_in_words(key, value))
            for key, value in self._model.changes.items()
            if key not in covered
        )
        if len(self._model.changes.keys() - covered) > 3:
            self.others.say(tr("There are more changes under All Options."))
        else:
            self.others.say(
                others and tr("Also changed, under All Options: {changes}").format(changes=others)
            )
        self._filter()
        for variant, row in self.rows.items():
            if variant in self._model.side_effects and row.note.text():
                self.scroller.reveal(row)

    def _group_of(self, variant: Variant) -> str:
        return variant.group if self._game in variant.games else _BORROWED

    def _arrange(self) -> None:
        """Put the rows under their headings, in the order that Tab follows too."""
        groups = list(self._headings)
        self.rows = {
            variant: self.rows[variant]
            for variant in sorted(VARIANTS, key=lambda variant: groups.index(self._group_of(variant)))
        }
        parts: list[QWidget] = []
        for group, heading in self._headings.items():
            parts += [
                heading,
                *(row for variant, row in self.rows.items() if self._group_of(variant) == group),
            ]
        for index, part in enumerate(parts):
            self.scroller.column.removeWidget(part)
            self.scroller.column.insertWidget(index, part)
        stops = [stop for row in self.rows.values() for stop in (row.tick, row.choices) if stop]
        for before, after in pairwise([self.search, *stops, self.to_options, self.more]):
            QWidget.setTabOrder(before, after)
        self.scroller.verticalScrollBar().setValue(0)

    def _borrowable(self) -> set[Variant]:
        """Other games' variants, but for those that this game plays anyway or lists under the same name."""
        standard = Rules.standard(self._game)
        names = {variant.name for variant in variants_for(self._game)}
        return {each for each in VARIANTS if each.name not in names and not each.is_on(standard)}

    def _borrow_all(self) -> None:
        self._borrowed |= self._borrowable()
        self._filter()
        borrowed = [row for row in self.shown() if self._group_of(row.variant) == _BORROWED]
        focus_by_key(borrowed[0].tick)
        self.scroller.reveal(borrowed[min(2, len(borrowed) - 1)])

    def _searched(self) -> None:
        self._filter()
        self.scroller.verticalScrollBar().setValue(0)

    def _filter(self) -> None:
        query, borrowable = self.search.text().strip(), self._borrowable()
        offered = set(variants_for(self._game)) | (borrowable if query else self._borrowed)
        for variant, row in self.rows.items():
            words = (variant.name, variant.help, *(choice.label for choice in variant.choices))
            row.setVisible(variant in offered and matches(query, [*map(tr, words), variant.keywords]))
        groups = {self._group_of(row.variant) for row in self.shown()}
        for group, heading in self._headings.items():
            heading.setVisible(group in groups)
        self.nothing.setVisible(not groups)
        self.more.setVisible(not query and not borrowable <= self._borrowed)
