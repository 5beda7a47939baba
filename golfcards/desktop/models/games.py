"""Stored games as a table, and the words for their rules, dates and results."""

import html
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from golfcards.rules.catalogue import OPTIONS, changes
from golfcards.rules.presets import rules_name
from golfcards.rules.rules import Rules
from golfcards.storage.presets import Presets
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


def rule_names(rule_sets: Iterable[Rules], presets: Presets) -> dict[Rules, str]:
    """A different name for each: the user's own if it has one. Namesakes are numbered in this order."""
    names = {}
    uses = Counter[str]()
    for rules in dict.fromkeys(rule_sets):
        name = presets.name_of(rules) or rules_name(rules)
        uses[name] += 1
        names[rules] = name if uses[name] == 1 else tr("{rules} (set {n})").format(rules=name, n=uses[name])
    return names


def rules_tip(rules: Rules, name: str) -> str:
    """The name, and under it what differs from the standard game."""
    lines = [name]
    for key, value in changes(rules).items():
        if isinstance(value, bool):
            shown = tr("Yes") if value else tr("No")
        else:
            shown = number(value) if isinstance(value, int) else tr(OPTIONS[key].words[value])
        lines.append(tr("{option}: {value}").format(option=tr(OPTIONS[key].label), value=shown))
    return tooltip("\n".join(lines))


def tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def date_text(seconds: float, with_time: bool = True) -> str:
    moment, short = QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale.FormatType.ShortFormat
    if QLocale().language() == QLocale.Language.C:  # whose own short dates look like 1 03 2026
        return moment.toString("yyyy-MM-dd HH:mm" if with_time else "yyyy-MM-dd")
    return QLocale().toString(moment, short) if with_time else QLocale().toString(moment.date(), short)


def listed(items: Iterable[str]) -> str:
    joined, *others = list(items) or [""]
    for other in others:
        joined = tr("{some}, {next}").format(some=joined, next=other)
    return joined


class GamesModel(QAbstractTableModel):
    def __init__(self, over: bool, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.over = over
        self.games: list[Summary] = []
        self._names: dict[Rules, str] = {}

    def show(self, games: Sequence[Summary], names: dict[Rules, str], search: str = "") -> None:
        """Only the games in whose players, rules or deal number each word of `search` is found."""
        self.beginResetModel()
        self._names = names
        words = search.casefold().split()
        self.games = [game for game in games if not words or self._matches(game, words)]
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
            return self._names[game.rules]
        if column == PLAYERS:
            seat = tr("{name} ({score})") if game.holes else "{name}"
            scores = zip(game.names, game.totals, strict=True)
            return listed(seat.format(name=name, score=number(total)) for name, total in scores)
        if column == RESULT:
            return _result(game)
        if column == DEAL:
            return str(game.deal_number or "")
        helps = {tr("Undo"): game.undos, tr("Hints"): game.hints, tr("Memory aid"): game.memory_aid}
        return listed(name for name, used in helps.items() if used)

    def _matches(self, game: Summary, words: list[str]) -> bool:
        text = " ".join([*game.names, self._names[game.rules], str(game.deal_number or "")]).casefold()
        return all(word in text for word in words)


def _result(game: Summary) -> str:
    if game.over:
        return listed(game.names[seat] for seat in game.winners)
    if game.rules.target is not None:
        return tr("Hole {n}").format(n=game.holes + 1)
    return tr("Hole {n} of {holes}").format(n=game.holes + 1, holes=game.rules.holes)
