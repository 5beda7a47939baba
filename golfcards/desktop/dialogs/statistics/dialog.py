"""The statistics' window: which games to count, over three pages."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.library_views import CatchingUp, RowsView, collector_paused, size_to_screen
from golfcards.desktop.dialogs.people import PeopleDialog
from golfcards.desktop.dialogs.statistics.person_page import PersonPage
from golfcards.desktop.dialogs.statistics.share_bar import LeadDelegate
from golfcards.desktop.models import statistics as tables
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.desktop.wording.stored_games import RuleNames, rules_tip
from golfcards.desktop.worker.client import Worker
from golfcards.storage.player_results import Results, results_by_person
from golfcards.storage.statistics import only
from golfcards.storage.store import Store
from golfcards.text import tr

PROGRESS, FAMILY, EVERYONE = range(3)
ALL_GAMES, WITHOUT_HELP, WITH_HELP = range(3)


class StatisticsDialog(QDialog):
    @collector_paused()
    def __init__(self, store: Store, worker: Worker, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Statistics"))
        self._store = store
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Pages of the statistics"))
        for title in (tr("Progress"), tr("Who leads whom"), tr("Everyone")):
            self.tabs.addTab(title)
        self.rules_box = QComboBox(minimumContentsLength=12)
        self.rules_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.rules_box.setAccessibleName(tr("Rules to count"))
        self.rules_box.addItem(tr("All rules"))
        self.help_box = QComboBox()
        self.help_box.setAccessibleName(tr("Games to count"))
        self.help_box.addItems([tr("All games"), tr("Games without help"), tr("Games with help")])
        self.help_box.setToolTip(tr("Help means undo, hints or the memory aid."))
        self.people_button = Button(tr("People…"))
        self.people_button.setAutoDefault(False)
        self.people_button.clicked.connect(self._edit_people)
        self.person = PersonPage(store, worker)
        self.family = tables.FiguresModel(tables.FAMILY_COLUMNS, self)
        self.everyone = tables.FiguresModel(tables.PLAYER_COLUMNS, self)
        self.family_view = _table(self.family, tr("Who leads whom"), stretch=tables.LEAD)
        self.family_view.setItemDelegateForColumn(tables.LEAD, LeadDelegate(self))
        self.family_view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 3)
        self.family_view.setIconSize(QSize(2, 2) * self.fontMetrics().height())
        self.everyone_view = _table(self.everyone, tr("Figures for each player"), stretch=tables.RULES)
        self.empty = EmptyState()
        self._pages = QStackedWidget()
        self.catching_up = CatchingUp(store.library)
        self._lay_out()
        self._load()
        self.catching_up.changed.connect(self._load)
        for chooser in (self.rules_box, self.help_box):
            chooser.currentIndexChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._show)
        self.tabs.setFocus()

    def done(self, result: int) -> None:
        self.catching_up.stop()
        self.person.stop()
        super().done(result)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.tabs)
        top.addStretch(1)
        top.addWidget(self.rules_box, 3)
        top.addWidget(self.help_box)
        for page in (self.person, self.family_view, self.everyone_view, self.empty):
            self._pages.addWidget(page)
        close = Button(tr("Close"))
        close.clicked.connect(self.reject)
        bottom = QHBoxLayout()
        bottom.addWidget(self.people_button, 0, Qt.AlignmentFlag.AlignLeft)
        self._footnote = Words(self.help_box.toolTip(), "quiet")
        self._footnote.setAlignment(Qt.AlignmentFlag.AlignCenter)
        bottom.addWidget(self._footnote, 1)
        bottom.addWidget(close, 0, Qt.AlignmentFlag.AlignRight)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self._pages, 1)
        layout.addWidget(self.catching_up)
        layout.addLayout(bottom)
        size_to_screen(self, lines=44, across=70)

    def _load(self) -> None:
        library = self._store.library
        finished = [game for game in reversed(library.known(over=True)) if not game.practice]
        self._store.people.meet(reversed(finished))
        self._people = results_by_person([*finished, *library.known(over=False)], self._store.people)
        self._names = RuleNames(finished, self._store.presets)
        self._offer_rules()
        for part in (self.tabs, self.rules_box, self.help_box, self.people_button):
            part.setVisible(bool(finished))
        is_family = len(self._people) > 1
        if is_family != self.tabs.isTabVisible(FAMILY):  # Qt forgets to lay the tabs out if told nothing new
            self.tabs.setTabVisible(FAMILY, is_family)
            self.tabs.updateGeometry()
        self._show()

    def _edit_people(self) -> None:
        dialog = PeopleDialog(self._store, self)
        dialog.finished.connect(self._load)
        show_modal(dialog)

    def _offer_rules(self) -> None:
        box = self.rules_box
        if [box.itemData(row) for row in range(1, box.count())] == list(self._names.rules):
            return  # or a rebuild would disturb the box while it is open
        chosen = box.currentData()
        with QSignalBlocker(box):
            box.model().removeRows(1, box.count() - 1)
            for row, (name, rules) in enumerate(self._names.rules.items(), 1):
                box.addItem(name, name)
                box.setItemData(row, rules_tip(rules, name), Qt.ItemDataRole.ToolTipRole)
            box.setCurrentIndex(max(box.findData(chosen), 0))

    def _counted(self, results: Results) -> Results:
        if rules := self.rules_box.currentData():
            results = only(results, lambda result: self._names.of(result.game) == rules)
        if (kind := self.help_box.currentIndex()) != ALL_GAMES:
            results = only(results, lambda result: result.helped == (kind == WITH_HELP))
        return results

    def _show(self) -> None:
        """Only the page in view is worked out."""
        tab = self.tabs.currentIndex()
        results = self._counted(self._people)
        self._footnote.setVisible(self.help_box.currentIndex() != ALL_GAMES)
        if not results:
            self.empty.set_words(*self._why_empty())
            self._pages.setCurrentWidget(self.empty)
            return
        self._pages.setCurrentIndex(tab)
        if tab == PROGRESS:
            self.person.show_people(results, self._names)
        elif tab == FAMILY:
            self.family.show(tables.family_rows(results))
            advice = tr("When two people finish a game together, you will see here who leads.")
            self.family_view.refreshed(0, tr("No shared games yet"), advice)
        else:
            self.everyone.show(tables.player_rows(results, self._names))
            self.everyone_view.refreshed(0, "", "")

    def _why_empty(self) -> tuple[str, str]:
        if failure := self._store.library.failure():
            return tr("Your games cannot be read"), failure
        if self.rules_box.currentIndex() or self.help_box.currentIndex():
            return tr("No finished game fits these choices"), tr("Choose other rules or games at the top.")
        if self.catching_up.busy:
            return tr("Reading your games…"), ""
        return tr("No finished games yet"), tr("Finish a game, and you can watch yourself get better here.")


def _table(model: tables.FiguresModel, name: str, stretch: int) -> RowsView:
    view = RowsView(model.sorted, name, stretch)
    view.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
    view.setSortingEnabled(True)
    return view
