"""The menu bar. It only offers: the window connects each action and signal to what it does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from golfcards.desktop.keys import Topic
from golfcards.players.levels import LEVELS, level_name, playable_level
from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.play.state import PlayState
    from golfcards.desktop.score_pad.pad import Pad

Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    recent_chosen = Signal(object)  # a Path
    seat_given = Signal(int, object)  # to a level of computer player, or with None to a person
    topic_asked = Signal(object)  # for a screen reader to say
    memory_aid_switched = Signal(int, bool)  # for a seat

    def __init__(self) -> None:
        super().__init__()
        self._recent: tuple[str, ...] = ()
        self._session: PlayState | None = None

        menu = self.addMenu(tr("&Game"))
        self.new = _add(menu, tr("&New game…"), Key.New)
        self.same_deal = _add(menu, tr("Play this &deal again"), "Ctrl+Shift+N")
        self.daily = _add(menu, tr("Today's ro&und…"), "Ctrl+T")
        self.tour = _add(menu, tr("The Tour…"), "Ctrl+Shift+T")
        self.practice = _add(menu, tr("&Practise…"))
        self.keep_score = _add(menu, tr("&Keep score for real cards…"))
        self.questions = _add(menu, tr("&How does your family play?"))
        self.back = _add(menu, tr("&Back to your match"))
        self.back.setVisible(False)
        self.back_to_review = _add(menu, tr("Back to the review"))
        self.back_to_review.setVisible(False)
        self.home = _add(menu, tr("&First screen"))
        menu.addSeparator()
        self.open = _add(menu, tr("&Open…"), Key.Open)
        self.recent = _submenu(menu, tr("Open &recent"), self._list_recent)
        self.save_as = _add(menu, tr("Save &as…"), Key.SaveAs, Key.Save, "Ctrl+Shift+S")
        self.print = _add(menu, tr("Print the score &card…"), Key.Print)
        self.export = _add(menu, tr("&Export the score card…"))
        menu.addSeparator()
        self.games = _add(menu, tr("&Your games…"), "Ctrl+G")
        self.statistics = _add(menu, tr("&Statistics…"), "Ctrl+I")
        self.people = _add(menu, tr("Peop&le…"))
        self.settings = _add(menu, tr("Se&ttings…"), Key.Preferences, "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        menu.addSeparator()
        self.quit = _add(menu, tr("&Quit"), Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        menu = self.addMenu(tr("&Play"))
        self.undo = _add(menu, tr("&Undo"), Key.Undo)
        self.redo = _add(menu, tr("&Redo"), Key.Redo)
        menu.addSeparator()
        self.hint = _add(menu, tr("&Hint"), "H")
        self.review = _add(menu, tr("Re&view with the coach…"), "Ctrl+R")
        menu.addSeparator()
        self.pause = _add(menu, tr("&Pause the computer players"), "P", checkable=True)
        self.seats = _submenu(menu, tr("&Who plays each seat"), self._list_seats)
        self.rename = _add(menu, tr("Re&name the players…"), "F2")
        menu.addSeparator()
        self.adjust = _add(menu, tr("&Adjust a score…"))
        self.carry_on = _add(menu, tr("&Change players or rules…"))
        self.end_early = _add(menu, tr("&End the match early…"))

        menu = self.addMenu(tr("&View"))
        self.score_card = _add(menu, tr("&Score card in a panel"), "Ctrl+K", checkable=True)
        self.moves = _add(menu, tr("&Moves"), "Ctrl+L", checkable=True)
        menu.addSeparator()
        self.memory_aid = _add(menu, tr("Memory &aid"), checkable=True)
        self.memory_aids = _submenu(menu, tr("Memory &aid"), self._list_memory_aids)
        self.large_print = _add(menu, tr("&Large print"), checkable=True)
        self.mute = _add(menu, tr("M&ute"), "M", checkable=True)
        self.full_screen = _add(menu, tr("&Full screen"), Key.FullScreen, "F11", checkable=True)

        menu.addSeparator()
        self.topics = menu.addMenu(tr("Have the screen &reader say"))
        for topic in Topic:
            action = _add(self.topics, tr(topic.subject), topic.key)
            action.triggered.connect(lambda _=False, topic=topic: self.topic_asked.emit(topic))

        menu = self.addMenu(tr("&Help"))
        self.rules = _add(menu, tr("The &rules you are playing"), Key.HelpContents, "F1")
        self.learn = _add(menu, tr("&Learn to play"))
        self.keys = _add(menu, tr("&Keys"), "Ctrl+/")
        menu.addSeparator()
        self.about = _add(menu, tr("&About Golf Cards"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def follow(self, store: Store, session: "PlayState | None", guided: bool = False) -> None:
        """Enable and tick what suits this moment."""
        settings = store.settings
        self._recent, self._session = settings.recent, session
        sheet = session.sheet if session else None
        is_shared = bool(session and session.is_shared)
        is_changeable = bool(sheet and not (sheet.over or sheet.daily or sheet.course or guided))
        enabled = {
            (
                self.home,
                self.save_as,
                self.print,
                self.export,
                self.rename,
                self.score_card,
                self.moves,
            ): session,
            (self.seats.menuAction(), self.carry_on, self.end_early): is_changeable,
            (self.topics.menuAction(), *self.topics.actions()): session,
            (self.recent.menuAction(),): settings.recent,
            (self.same_deal,): sheet and sheet.over and sheet.deal_number and not guided,
            (self.review,): sheet and sheet.evening.holes,
            (self.undo,): session and session.can_undo,
            (self.redo,): session and session.can_redo,
            (self.hint,): session and session.may_move,
            (self.pause,): session and len(session.people) < len(session.players),
            (self.memory_aid,): not session or (session.solo_seat is not None and session.in_play),
            (self.memory_aids.menuAction(),): sheet and not sheet.over,
        }
        for actions, condition in enabled.items():
            for action in actions:
                action.setEnabled(bool(condition))
        self.undo.setText(tr("&Take back the last move") if is_shared else tr("&Undo"))
        self.memory_aid.setVisible(not is_shared)
        self.memory_aids.menuAction().setVisible(is_shared)
        alone = session.solo_seat if session else None
        self.memory_aid.setChecked(
            (session.players[alone] if session and alone is not None else store.people.current).memory_aid
        )
        self.large_print.setChecked(settings.large_print)
        self.mute.setChecked(settings.muted)
        self.pause.setChecked(bool(session and session.paused))

    def follow_pad(self, pad: "Pad") -> None:
        """After `follow`, when the game is on the score pad."""
        for action in (self.home, self.save_as, self.print, self.export, self.rename):
            action.setEnabled(True)
        self.carry_on.setEnabled(not pad.evening.over)
        self.end_early.setEnabled(bool(pad.evening.holes) and not pad.evening.over)
        self.undo.setEnabled(pad.can_undo)
        self.redo.setEnabled(pad.can_redo)
        self.memory_aid.setEnabled(False)

    def action_with_key(self, key: str) -> QAction | None:
        usable = (each for each in self.findChildren(QAction) if each.isEnabled())
        return next((each for each in usable if key and each.shortcut().toString() == key), None)

    def leave_application_menu(self) -> None:
        """Call this before making another bar.

        On a Mac all bars share the native Quit, Settings and About, and a bar hides them as it lets them go.
        """
        for menu in self.findChildren(QMenu):
            for action in (self.quit, self.settings, self.about):
                menu.removeAction(action)

    def _list_recent(self, menu: QMenu) -> None:
        for path in map(Path, self._recent):
            action = _add(menu, _literal(f"{path.name}  ({path.parent.name})"))
            action.triggered.connect(lambda _=False, path=path: self.recent_chosen.emit(path))

    def _list_seats(self, menu: QMenu) -> None:
        assert self._session
        for seat, (player, name) in enumerate(zip(self._session.players, self._session.names, strict=True)):
            levels = menu.addMenu(_literal(name))
            group = QActionGroup(levels)
            for level in (None, *LEVELS):
                words = tr("Computer: {level}").format(level=level_name(level)) if level else tr("A person")
                action = group.addAction(_add(levels, words, checkable=True))
                action.setChecked(level == (player.computer and playable_level(player.computer)))
                action.triggered.connect(lambda _=False, choice=(seat, level): self.seat_given.emit(*choice))

    def _list_memory_aids(self, menu: QMenu) -> None:
        assert self._session
        for seat in self._session.people:
            action = _add(menu, _literal(self._session.names[seat]), checkable=True)
            action.setChecked(self._session.players[seat].memory_aid)
            action.toggled.connect(partial(self.memory_aid_switched.emit, seat))


def _add(menu: QMenu, words: str, *keys: Key | str, checkable: bool = False) -> QAction:
    action = menu.addAction(words)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.setCheckable(checkable)
    found = [
        each
        for key in keys
        for each in (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)])
    ]
    # One key bound twice would be ambiguous, and then work not at all.
    action.setShortcuts(list({each.toString(): each for each in found if _is_typed(each)}.values()))
    return action


def _submenu(parent: QMenu, words: str, fill: Callable[[QMenu], None]) -> QMenu:
    """One that is filled afresh each time it opens."""
    menu = parent.addMenu(words)

    def refill() -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def _literal(text: str) -> str:
    """Typed text for a menu, in which & marks a key and a tab starts the shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


def _is_typed(key: QKeySequence) -> bool:
    """Some systems list media keys first, and a menu would show "Settings" as the shortcut."""
    return "+" in key.toString() or key.toString()[1:].isdigit() or len(key.toString()) == 1
