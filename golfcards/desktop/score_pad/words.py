"""What the score pad says."""

from PySide6.QtCore import QDateTime, QLocale, Qt

from golfcards.desktop.score_pad.paper import MARK, RULE_MARK, PaperCard
from golfcards.desktop.wording.corrections import adjustment_lines
from golfcards.desktop.wording.results import winners_headline
from golfcards.records.evening import Evening
from golfcards.records.game import Game
from golfcards.rules.presets import rules_name
from golfcards.rules.rules import Rules
from golfcards.text import number, tr


def rules_line(game: Game) -> str:
    rules = game.match.rules
    name = game.preset or rules_name(rules)
    if rules.target is None:
        return name
    return tr("{rules}, until a total passes {n}").format(rules=name, n=rules.target)


def day_of(game: Game) -> str:
    """Empty if the record does not say when it began."""
    return QLocale().toString(QDateTime.fromString(game.parts[0].started or "", Qt.DateFormat.ISODate).date())


def headline(game: Game, evening: Evening) -> str:
    if evening.over:
        return winners_headline([evening.players[row].name for row in evening.winners])
    hole = len(evening.holes) + 1
    if game.match.in_extra_holes:
        return tr("Hole {n}, to break the tie").format(n=hole)
    if evening.holes_planned is None:
        return tr("Hole {n}, until a total passes {target}").format(n=hole, target=game.match.rules.target)
    return tr("Hole {n} of {holes}").format(n=hole, holes=evening.holes_planned)


def card_notes(evening: Evening, card: PaperCard) -> list[str]:
    """What goes under a filled card."""
    key = [tr("A ring marks the lowest score of a hole.")] if evening.holes else []
    if any(column.ruled for column in card.columns):
        key.append(f"{RULE_MARK} " + tr("With a penalty or bonus from your rules."))
    notes = ["   ".join(key)] * bool(key) + [f"{MARK} {line}" for line in adjustment_lines(evening)]
    if evening.has_chips and not all(hole.result.is_written for hole in evening.holes):
        chips = (tr("{name}: {n}").format(name=each.name, n=number(each.chips)) for each in evening.players)
        notes.append(tr("Chips: {scores}.").format(scores=tr(", ").join(chips)))
    return notes


def closer_question(rules: Rules, hole: int) -> str:
    return (tr("Who ended hole {n}?") if rules.knock else tr("Who went out in hole {n}?")).format(n=hole)


def closed_by(rules: Rules, name: str) -> str:
    return (tr("{name} ended the hole") if rules.knock else tr("{name} went out")).format(name=name)
