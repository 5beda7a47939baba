"""What the cards count under the rules in play, in the words of the written rules."""

from collections.abc import Sequence
from html import escape
from itertools import dropwhile

from PySide6.QtCore import Qt

from golfcards.desktop.widgets.theme import BACKGROUND, GOLD, QUIET_TEXT, STRIPE, Words
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import written_rules
from golfcards.text import sentences, tr


class CardValues(Words):
    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        counting = next(
            lines
            for section in written_rules(rules, players)
            if (lines := list(dropwhile(lambda line: line.kind != "value", section.lines)))
        )
        rows = "".join(
            f"<tr bgcolor='{BACKGROUND if at % 2 else STRIPE}'>"
            f"<td>{escape(line.text)}</td><td align=right><b>{escape(line.points)}</b></td></tr>"
            for at, line in enumerate(counting)
            if line.kind == "value"
        )
        self._rows, self._matches = rows, [line.text for line in counting if line.kind != "value"]
        self._spoken = [
            tr("{card}: {points}").format(card=line.text, points=line.points)
            for line in counting
            if line.kind == "value"
        ]
        self.setTextFormat(Qt.TextFormat.RichText)
        self.leave_out(())

    def leave_out(self, said: Sequence[str]) -> None:
        """Sentences that stand just above it."""
        matches = sentences(*(each for each in self._matches if each not in said))
        self.setAccessibleName("\n".join((tr("What the cards count"), *self._spoken, matches)))
        title = escape(tr("What the cards count"))
        self.setText(
            f"<p style='color:{GOLD}; margin:0 0 3px 0'><b>{title}</b></p>"
            f"<table width=100% cellspacing=0 cellpadding=1>{self._rows}</table>"
            f"<p style='color:{QUIET_TEXT}; margin:4px 0 0 0'>{escape(matches)}</p>"
        )
