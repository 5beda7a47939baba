"""The words for stored games' rules and dates."""

import html
from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QDateTime, QLocale

from golfcards.rules.catalogue import OPTIONS, changes
from golfcards.rules.presets import PRESETS, rules_name, same_way
from golfcards.rules.rules import Rules
from golfcards.storage.presets import Presets
from golfcards.storage.summary import Summary
from golfcards.text import number, tr


class RuleNames:
    """A different name for each way of playing among some games, however many holes they had."""

    def __init__(self, oldest_first: Sequence[Summary], presets: Presets) -> None:
        # By identity, since games share their `Rules` and hashing one for each game is slow.
        self._held = {id(game.rules): game.rules for game in oldest_first}
        ways = {key: rules.set("holes", Rules.holes) for key, rules in self._held.items()}
        called = {id(game.rules): game.preset for game in oldest_first if game.preset}
        last_called = {ways[key]: name for key, name in called.items()}
        names, uses = {}, Counter[str]()
        for way in dict.fromkeys(ways.values()):
            # A record's own name for a built-in game may be in another language.
            recorded = None if any(same_way(way, each.rules) for each in PRESETS) else last_called.get(way)
            name = presets.name_of(way) or recorded or rules_name(way)
            uses[name] += 1
            names[way] = name if uses[name] == 1 else tr("{rules} (set {n})").format(rules=name, n=uses[name])
        self._names = {key: names[way] for key, way in ways.items()}
        self.rules = {names[way]: way for way in sorted(names, key=lambda way: names[way].casefold())}

    def of(self, game: Summary) -> str:
        return self._names[id(game.rules)]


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
    return QLocale().toString(moment, short) if with_time else QLocale().toString(moment.date(), short)


def listed(items: Iterable[str]) -> str:
    joined, *others = list(items) or [""]
    for other in others:
        joined = tr("{some}, {next}").format(some=joined, next=other)
    return joined


def decimal(value: float) -> str:
    return f"{value:z.1f}".replace("-", "−")
