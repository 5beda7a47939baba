"""What the score pad says."""

from golfcards.desktop.wording.results import winners_headline
from golfcards.records.evening import Evening
from golfcards.records.game import Game
from golfcards.rules.presets import rules_name
from golfcards.text import tr


def rules_line(game: Game) -> str:
    rules = game.match.rules
    name = game.preset or rules_name(rules)
    if rules.target is None:
        return name
    return tr("{rules}, until a total passes {n}").format(rules=name, n=rules.target)


def headline(game: Game, evening: Evening) -> str:
    if evening.over:
        return winners_headline([evening.players[row].name for row in evening.winners])
    hole = len(evening.holes) + 1
    if game.match.in_extra_holes:
        return tr("Hole {n}, to break the tie").format(n=hole)
    if evening.holes_planned is None:
        return tr("Hole {n}, until a total passes {target}").format(n=hole, target=game.match.rules.target)
    return tr("Hole {n} of {holes}").format(n=hole, holes=evening.holes_planned)
