"""The tables of the statistics: everyone's figures, and who leads whom."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, QSortFilterProxyModel, Qt

from golfcards.desktop.models.games import ROOT, Index, Role
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.wording.stored_games import RuleNames, decimal, rules_tip, tooltip
from golfcards.storage.people.person import Person
from golfcards.storage.player_results import PlayerResult, Results
from golfcards.storage.statistics import totals, who_leads_whom
from golfcards.text import QT_TR_NOOP, about, number, tr


class Column(NamedTuple):
    heading: str
    meaning: str
    is_number: bool = True


class Cell(NamedTuple):
    text: str
    order: float | str  # what it is sorted by
    tip: str = ""
    portrait: str = ""


PLAYER, RULES, GAMES, WINS, RATE, AVERAGE, BEST, HELPED = range(8)
PLAYER_COLUMNS = (
    Column(QT_TR_NOOP("Player"), QT_TR_NOOP("Everyone who has finished a game here."), False),
    Column(QT_TR_NOOP("Rules"), QT_TR_NOOP("Each set of house rules is counted apart."), False),
    Column(QT_TR_NOOP("Games"), QT_TR_NOOP("Only finished games count.")),
    Column(QT_TR_NOOP("Wins"), QT_TR_NOOP("A shared win counts for everyone who shares it.")),
    Column(QT_TR_NOOP("Win rate"), QT_TR_NOOP("The share of these games that were won.")),
    Column(QT_TR_NOOP("Average hole"), QT_TR_NOOP("Points for each hole, on average. Lower is better.")),
    Column(QT_TR_NOOP("Best hole"), QT_TR_NOOP("The lowest score on any one hole.")),
    Column(QT_TR_NOOP("With help"), QT_TR_NOOP("Games in which they used undo, hints or the memory aid.")),
)
LEAD = 1
FAMILY_COLUMNS = (
    Column(
        QT_TR_NOOP("Who leads"), QT_TR_NOOP("Whoever finished lower more often, of each two people."), False
    ),
    Column(QT_TR_NOOP("Share of the wins"), QT_TR_NOOP("The leader's share, leaving out ties."), False),
    Column(QT_TR_NOOP("Games together"), QT_TR_NOOP("Only finished games count.")),
    Column(QT_TR_NOOP("Tied"), QT_TR_NOOP("Games in which the two had the same total.")),
)


class FiguresModel(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._columns = columns
        self._rows: list[list[Cell]] = []
        self._icon = cache(portrait_icon)
        self.sorted = QSortFilterProxyModel(self)
        self.sorted.setSourceModel(self)
        self.sorted.setSortRole(Role.UserRole)

    def show(self, rows: list[list[Cell]]) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self._columns):
            return None
        column = self._columns[section]
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.ToolTipRole:
            return tr(column.meaning)
        return tr(column.heading) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        cell = self._rows[index.row()][index.column()]
        if role == Role.TextAlignmentRole:
            return _alignment(self._columns[index.column()])
        if role == Role.ToolTipRole:
            return cell.tip or None
        if role == Role.DecorationRole:
            return self._icon(cell.portrait) if cell.portrait else None
        if role == Role.UserRole:
            return cell.order
        return cell.text if role == Role.DisplayRole else None


def player_rows(results: Results, names: RuleNames) -> list[list[Cell]]:
    """A row for each person under each set of rules, the most played first."""
    groups: dict[tuple[Person, str], list[PlayerResult]] = {}
    for key, own in results.items():
        for result in own:
            groups.setdefault((key, names.of(result.game)), []).append(result)
    tips = {name: rules_tip(rules, name) for name, rules in names.rules.items()}
    ordered = sorted(groups, key=lambda at: (-len(groups[at]), at[0].name.casefold()))
    rows = []
    for key, rules in ordered:
        figures = totals(groups[key, rules])
        rate = figures.wins / figures.games
        rows.append(
            [
                _words(key.name)._replace(portrait=portrait_of(key.player())),
                _words(rules)._replace(tip=tips[rules]),
                _count(figures.games),
                _count(figures.wins),
                Cell(f"{rate:.0%}", rate),
                Cell(decimal(figures.average_hole), figures.average_hole),
                _count(figures.best_hole),
                _count(figures.helped),
            ]
        )
    return rows


def family_rows(results: Results) -> list[list[Cell]]:
    rows = []
    for leader, other, games in who_leads_whom(results):
        if games.ahead > games.behind:
            sentence = about(
                leader.name,
                tr("{name} leads {other}, {ahead} to {behind}"),
                tr("You lead {other}, {ahead} to {behind}"),
            )
        else:
            sentence = tr("{name} and {other} are level, {ahead} to {behind}")
        words = sentence.format(name=leader.name, other=other.name, ahead=games.ahead, behind=games.behind)
        share = games.ahead / (games.ahead + games.behind) if games.ahead else 0.5
        lead = _words(words)._replace(portrait=portrait_of(leader.player()))
        rows.append([lead, Cell(f"{share:.0%}", share), _count(games.games), _count(games.level)])
    return rows


def _words(text: str) -> Cell:
    return Cell(text, text.casefold(), tooltip(text))


def _count(value: int) -> Cell:
    return Cell(number(value), value)


def _alignment(column: Column) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.is_number else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
