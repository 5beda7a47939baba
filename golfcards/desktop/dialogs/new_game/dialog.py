"""The dialog itself: the games above, three pages of choices, and the rules written out beside them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.form.focus import focus_by_key, keyboard_in_use, pass_focus
from golfcards.desktop.dialogs.form.labels import PAD, Note
from golfcards.desktop.dialogs.new_game.game_bar import GameBar
from golfcards.desktop.dialogs.new_game.options_page import OptionsPage
from golfcards.desktop.dialogs.new_game.players_page import PlayersPage
from golfcards.desktop.dialogs.new_game.presets_menu import PresetsMenu
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.dialogs.new_game.variants_page import VariantsPage
from golfcards.desktop.dialogs.questions import QuestionsDialog
from golfcards.desktop.dialogs.rules_page import RulesPage, size_on_screen
from golfcards.desktop.models.seats import SeatsModel
from golfcards.desktop.models.usual_setup import last_shared_table, last_table
from golfcards.desktop.widgets.announcements import announce, muffled
from golfcards.desktop.widgets.focus_reading import skip_labels
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.rules.games import MIN_PLAYERS
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr


class NewGameDialog(QDialog):
    """Read `setup()` once it is accepted. It cannot be accepted with a set-up that cannot be played.

    With `carry_on` it changes a match between holes: `start` is a total so far, and `holes` those left.
    With `real_cards` it seats only people, for the score pad. Accepting it remembers the people at the table.
    """

    @muffled()
    def __init__(
        self,
        setup: Setup,
        store: Store,
        parent: QWidget | None = None,
        *,
        carry_on: bool = False,
        holes_played: int = 0,
        real_cards: bool = False,
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self._store, self._real_cards, self._holes_played = store, real_cards, holes_played
        title = tr("Keep Score") if real_cards else tr("New Game")
        self.setWindowTitle(tr("Change Players or Rules") if carry_on else title)
        self._last_table = None if carry_on else last_shared_table(store)
        self._usual_rules = last_table(store).rules
        self.seats = SeatsModel(self._may_sit(setup.players), store.people, self, carry_on)
        self.seats.earned_portraits = store.tour.portraits()
        self.model = RulesModel(setup.rules, self.seats.count, self)
        self.games = GameBar(self.model)
        self.presets = PresetsMenu(self.model, setup.preset, store, self, keep_holes=carry_on)
        self.presets_button = QPushButton(tr("Pre&sets"), autoDefault=False)
        self.presets_button.setMenu(self.presets)
        self.players = PlayersPage(self.seats, self.model, setup.deal_number, real_cards)
        self.variants = VariantsPage(self.model)
        self.options = OptionsPage(self.model)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.players, tr("&Players"))
        self.tabs.addTab(self.variants, tr("&Variants"))
        self.tabs.addTab(self.options, tr("All &Options"))
        self.page = RulesPage(setup.rules, self.seats.count)
        self.note = Note()
        self.show_button = QPushButton(tr("S&how Me"), autoDefault=False)
        self.update_button = QPushButton(tr("&Update It"), autoDefault=False)
        self.update_button.setAccessibleName(tr("Update the saved rules"))
        self.reset_button = QPushButton(tr("R&eset to Standard Rules"), autoDefault=False)
        self.start_button = QPushButton(tr("Carr&y On") if carry_on else tr("Start &Game"))
        self.start_button.setObjectName("primary")
        self.questions_button = QPushButton(tr("How Does Your &Family Play?…"), autoDefault=False)
        self._lay_out()
        self.model.changed.connect(self._refresh)
        self.seats.changed.connect(self._seats_changed)
        self.presets.done.connect(self._refresh_and_say)
        self.reset_button.clicked.connect(self._reset)
        self.update_button.clicked.connect(self.presets.update_saved)
        self.players.last_table.clicked.connect(self._seat_last_table)
        self.show_button.clicked.connect(self._show_cause)
        self.questions_button.clicked.connect(self._ask_questions)
        self.variants.search.textChanged.connect(self._count_options)
        self.variants.to_options.clicked.connect(self._search_options)
        self.page.saved.connect(self._say)
        self.tabs.currentChanged.connect(self._page_opened)
        self._refresh()
        skip_labels(self)
        self.start_button.setFocus()
        self.resize(size_on_screen(self, 140, 43))

    def setup(self) -> Setup:
        players = self.seats.players()
        if self._real_cards:
            players = tuple(replace(each, memory_aid=False) for each in players)
        return Setup(self.model.rules, players, self.players.deal_number(), self.presets.own_name())

    def problem(self) -> str | None:
        """Why the game cannot start, if it cannot."""
        return self.model.conflicts[0].sentence if self.model.conflicts else self.seats.problem()

    def accept(self) -> None:
        if self.problem():
            return
        self.seats.remember()
        setup = self.setup()
        if sum(each.played_by_person for each in setup.players) > 1 and not self.seats.carry_on:
            self._store.update(last_shared_setup=setup._replace(deal_number=None))
        super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Escape act on what is in hand first, so that neither leaves a set-up half made."""
        focus = self.focusWidget()
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        search = next((page.search for page in (self.variants, self.options) if page.search is focus), None)
        if enter and isinstance(focus, QLineEdit | QAbstractSpinBox):
            if not self.players.go_to_next_name():
                self.focusNextChild()
                focus_by_key(self.focusWidget())
        elif enter and isinstance(focus, QCheckBox | QPushButton | QToolButton) and keyboard_in_use(self):
            focus.click()
        elif event.key() == Qt.Key.Key_Escape and search and search.text():
            search.clear()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setSpacing(2 * PAD - 2)
        top, middle, trouble, bottom = (QHBoxLayout() for _ in range(4))
        for line in (top, middle, trouble, bottom):
            column.addLayout(line, line is middle)
        top.addWidget(self.games, 1)
        top.addWidget(self.presets_button)
        self.presets_button.setMinimumHeight(self.games.sizeHint().height() - 2)
        middle.addWidget(self.tabs, 3)
        middle.addWidget(self.page, 2)
        trouble.addWidget(self.note, 1)
        trouble.addWidget(self.show_button)
        trouble.addWidget(self.update_button)
        bottom.addWidget(self.questions_button)
        bottom.addWidget(self.reset_button)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.addButton(self.start_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        bottom.addWidget(buttons, 1)
        self.start_button.setDefault(True)

    def _may_sit(self, players: Sequence[Player]) -> list[Player]:
        seats = [each for each in players if each.played_by_person or not self._real_cards]
        return seats + [Player("")] * (MIN_PLAYERS - len(seats))

    def _seat_last_table(self) -> None:
        """It brings its rules, unless others have been chosen for this game."""
        assert self._last_table
        if self.model.rules == self._usual_rules:
            self.presets.choose(self._last_table.rules, self._last_table.preset)
            self.model.set_holes(self._last_table.rules.holes)
        self.seats.set_table(self._may_sit(self._last_table.players))
        pass_focus(self.start_button)

    def _offer_last_table(self) -> None:
        button, last = self.players.last_table, self._last_table.players if self._last_table else ()
        names = [each.name for each in last if each.played_by_person]
        button.setVisible(
            bool(names) and names != [e.name for e in self.seats.players() if e.played_by_person]
        )
        button.setAccessibleDescription(tr(", ").join(names))
        button.setToolTip(Qt.convertFromPlainText(button.accessibleDescription()))

    def _reset(self) -> None:
        self.presets.choose(Rules.standard(self.model.rules.game))

    def _page_opened(self) -> None:
        """Typing searches at once, unless the arrow keys are still walking the tabs."""
        page = self.tabs.currentWidget()
        if isinstance(page, VariantsPage | OptionsPage) and not self.tabs.tabBar().hasFocus():
            page.search.setFocus()

    def _count_options(self, query: str) -> None:
        self.variants.offer_options(len(self.options.found(query)) if query.strip() else 0)

    def _search_options(self) -> None:
        self.options.search.setText(self.variants.search.text())
        self.tabs.setCurrentWidget(self.options)

    def _ask_questions(self) -> None:
        questions = QuestionsDialog(self.setup(), self._store, self)
        questions.answered.connect(self.presets.choose)
        show_modal(questions)

    def _seats_changed(self) -> None:
        if self.seats.count != self.model.players:
            self.model.set_players(self.seats.count)
        else:
            self._say()

    def _refresh(self) -> None:
        self._refresh_and_say("")

    def _refresh_and_say(self, news: str) -> None:
        whole = replace(self.model.rules, holes=self._holes_played + self.model.rules.holes)
        self.page.show_rules(whole, self.model.players, self.presets.own_name())
        self.page.set_printable(not self.model.conflicts)
        self.reset_button.setEnabled(bool(self.model.changes))
        self._say(news)

    def _say(self, news: str = "") -> None:
        problem = self.problem()
        outdated = None if problem else self.presets.outdated()
        changed = outdated and tr("These rules now differ from your saved “{name}”.").format(name=outdated)
        text = problem or news or changed or ""
        self.update_button.setVisible(text == changed)
        self._offer_last_table()
        if text and text != self.note.text():
            announce(self, text)
        self.note.say(text, bool(problem))
        self.show_button.setVisible(bool(self.model.conflicts))
        self.start_button.setEnabled(not problem)

    def _show_cause(self) -> None:
        causes = self.model.conflicts[0].keys
        self.tabs.setCurrentWidget(self.options)
        self.options.go_to(next((key for key in causes if key in self.model.changes), causes[0]))
