"""Stored games as a table, and the search through it."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
)

from golfcards.desktop.wording.stored_games import RuleNames, date_text, listed, rules_tip, tooltip
from golfcards.storage.daily import schedule
from golfcards.storage.summary import Summary
from golfcards.text import QT_TR_NOOP, number, tr

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()

WHEN, RULES, PLAYERS, RESULT, DEAL, HELP = range(6)
_HEADINGS = (
    QT_TR_NOOP("Last played"),
    QT_TR_NOOP("Rules"),
    QT_TR_NOOP("Players and scores"),
    QT_TR_NOOP("Got as far as"),
    QT_TR_NOOP("Deal number"),
    QT_TR_NOOP("Help used"),
)
_HEADINGS_WHEN_OVER = {WHEN: QT_TR_NOOP("Played on"), RESULT: QT_TR_NOOP("Won by")}


class GamesModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.over = False
        self.games: list[Summary] = []
        self._names: RuleNames | None = None
        self._carried_on: set[str | None] = set()

    def show(self, games: list[Summary], over: bool, names: RuleNames, carried_on: set[str | None]) -> None:
        """`carried_on` holds the file names of the matches that a later one continues."""
        self.beginResetModel()
        self.games, self.over, self._names, self._carried_on = games, over, names, carried_on
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or role != Role.DisplayRole:
            return None
        if not 0 <= section < len(_HEADINGS):
            return None
        return tr((self.over and _HEADINGS_WHEN_OVER.get(section)) or _HEADINGS[section])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not index.isValid():
            return None
        game = self.games[index.row()]
        text = self.text(game, index.column())
        if role == Role.DisplayRole or not text:
            return text
        return rules_tip(game.rules, text) if index.column() == RULES else tooltip(text)

    def text(self, game: Summary, column: int) -> str:
        if column == WHEN:
            return date_text(game.played)
        if column == RULES:
            return self._rules(game)
        if column == PLAYERS:
            seat = tr("{name} ({score})") if game.holes else "{name}"
            scores = zip(game.shown_names, game.totals, strict=True)
            return listed(seat.format(name=name, score=number(total)) for name, total in scores)
        if column == RESULT:
            return self._result(game)
        if column == DEAL:
            return str(game.deal_number or "")
        aid = game.memory_aid or game.aided_seats
        helps = {tr("Undo"): game.undos, tr("Hints"): game.hints, tr("Memory aid"): aid}
        return listed(name for name, used in helps.items() if used)

    def _rules(self, game: Summary) -> str:
        if day := schedule.day_of(game.daily):
            return tr("Daily round: {rules}").format(rules=tr(schedule.game_on(day).name))
        name = game.preset or (self._names.of(game) if self._names else "")
        return tr("Practice: {rules}").format(rules=name) if game.practice else name

    def _result(self, game: Summary) -> str:
        if game.stopped and game.file_name in self._carried_on:
            return tr("(carried on)")
        if game.over:
            return listed(game.shown_names[seat] for seat in game.winners)
        if game.rules.target is not None or game.holes >= game.rules.holes:
            return tr("Hole {n}").format(n=game.holes + 1)
        return tr("Hole {n} of {holes}").format(n=game.holes + 1, holes=game.rules.holes)


class GameSearch(QSortFilterProxyModel):
    """The games in whose players, rules or deal number every word of the search is found."""

    def __init__(self, games: GamesModel) -> None:
        super().__init__(games)
        self._games = games
        self._words: list[str] = []
        self.setSourceModel(games)

    def search(self, text: str) -> None:
        self._words = text.casefold().split()
        self.invalidate()

    def game(self, row: int) -> Summary:
        return self._games.games[self.mapToSource(self.index(row, 0)).row()]

    def row_of(self, file_name: str) -> int | None:
        at = next((at for at, game in enumerate(self._games.games) if game.file_name == file_name), -1)
        found = self.mapFromSource(self._games.index(at, 0))
        return found.row() if found.isValid() else None

    def filterAcceptsRow(self, row: int, _parent: Index) -> bool:
        if not self._words:
            return True
        game = self._games.games[row]
        text = " ".join([*game.names, self._games.text(game, RULES), str(game.deal_number or "")]).casefold()
        return all(word in text for word in self._words)
