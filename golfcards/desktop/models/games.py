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
from golfcards.storage.evenings import StoredEvening
from golfcards.storage.people.register import People
from golfcards.storage.summary import Summary
from golfcards.storage.tour.courses import COURSES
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
    def __init__(self, people: People, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.over = False
        self.games: list[StoredEvening] = []
        self._people = people
        self._tables: dict[tuple[str | None, ...], list[str]] = {}
        self._names: RuleNames | None = None

    def show(self, games: list[StoredEvening], over: bool, names: RuleNames) -> None:
        self.beginResetModel()
        self.games, self.over, self._names = games, over, names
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
        return rules_tip(game.last.rules, text) if index.column() == RULES else tooltip(text)

    def text(self, game: StoredEvening, column: int) -> str:
        if column == WHEN:
            return date_text(game.last.played)
        if column == RULES:
            return listed(dict.fromkeys(map(self._rules, game.parts)))
        if column == PLAYERS:
            return listed(self._player(game, *seats[-1]) for seats in game.players)
        if column == RESULT:
            return self._result(game)
        if column == DEAL:  # with it, the cards of a game in play could be looked at in another
            return str(game.parts[0].deal_number or "") if game.last.over else ""
        helps = {
            tr("Undo"): any(part.undos for part in game.parts),
            tr("Hints"): any(part.hints for part in game.parts),
            tr("Memory aid"): any(part.memory_aid or part.aided_seats for part in game.parts),
        }
        return listed(name for name, used in helps.items() if used)

    def searched_text(self, game: StoredEvening) -> str:
        names = (name for part in game.parts for name in (*part.names, *self._names_in(part)))
        return " ".join([*names, self.text(game, RULES), self.text(game, DEAL)])

    def _names_in(self, part: Summary) -> list[str]:
        """Today's. The same few tables come up again and again, so each is looked up once."""
        table = (*part.names, *part.levels, *part.people)
        if table not in self._tables:
            self._tables[table] = self._people.names_in(part)
        return self._tables[table]

    def _player(self, game: StoredEvening, part: Summary, seat: int) -> str:
        if part is not game.last:
            words = tr("{name} (left)")
        else:
            words = tr("{name} ({score})") if game.holes else "{name}"
        return words.format(name=self._names_in(part)[seat], score=number(part.totals[seat]))

    def _rules(self, game: Summary) -> str:
        if day := schedule.day_of(game.daily):
            return tr("Daily round: {rules}").format(rules=tr(schedule.game_on(day).name))
        if course := COURSES.get(game.course or ""):
            return tr("The Tour: {course}").format(course=course.name)
        name = game.preset or (self._names.of(game) if self._names else "")
        if game.score_pad:
            return tr("Real cards: {rules}").format(rules=name)
        return tr("Practice: {rules}").format(rules=name) if game.practice else name

    def _result(self, game: StoredEvening) -> str:
        if game.last.over:
            names = self._names_in(game.last)
            return listed(names[seat] for seat in game.last.winners)
        planned = game.holes_planned
        if planned is None or game.holes >= planned:
            return tr("Hole {n}").format(n=game.holes + 1)
        return tr("Hole {n} of {holes}").format(n=game.holes + 1, holes=planned)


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

    def game(self, row: int) -> StoredEvening:
        return self._games.games[self.mapToSource(self.index(row, 0)).row()]

    def row_of(self, file_name: str) -> int | None:
        at = next((at for at, game in enumerate(self._games.games) if game.last.file_name == file_name), -1)
        found = self.mapFromSource(self._games.index(at, 0))
        return found.row() if found.isValid() else None

    def filterAcceptsRow(self, row: int, _parent: Index) -> bool:
        if not self._words:
            return True
        text = self._games.searched_text(self._games.games[row]).casefold()
        return all(word in text for word in self._words)
