"""`golfcards score`: a layout's score, with its reasons."""

import json
from collections.abc import Sequence

from golfcards.cli.arguments import Parser, chosen_rules
from golfcards.cli.console import UsageError, table
from golfcards.records.layouts import parse_layout, scored
from golfcards.rules.cards import Card
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import reason_text
from golfcards.rules.scoring import score_layout

_EXAMPLE = 'golfcards score "2S 5H 7D / 2C 3H 9S"'
_DESCRIPTION = f"""\
Explain a layout's score. Write cards as AS, 10D or JK (a joker), and rows from
far to near with a slash between them:

  {_EXAMPLE}"""


def run(words: list[str]) -> int:
    parser = Parser("golfcards score", _DESCRIPTION, "golfcards score [RULES] [--json] LAYOUT")
    parser.add_argument("layout", nargs="*", metavar="LAYOUT", help="the cards")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_rules()
    arguments = parser.read(words)
    rules = chosen_rules(arguments)
    if not arguments.layout:
        raise UsageError(f"Give the layout to score, as in {_EXAMPLE}.")
    cards = parse_layout(rules, " ".join(arguments.layout))
    print(json.dumps(scored(rules, cards)) if arguments.json else _explained(rules, cards))
    return 0


def _explained(rules: Rules, cards: Sequence[Card]) -> str:
    score = score_layout(rules, cards)
    picture = table([["", *(cards[at] for at in row)] for row in rules.grid.row_places])
    rows: list[tuple[str, str, int]] = []
    for reason in score.reasons:
        places = sorted(reason.places)
        where = f" (places {', '.join(str(at + 1) for at in places)})" if len(places) > 1 else ""
        shown = " ".join(str(cards[at]) for at in places)
        rows.append((shown, reason_text(rules, cards, reason) + where, reason.points))
    sums = table([*rows, ("Total", "", score.total)], left=(0, 1))
    return f"{GAME_NAMES[rules.game]}\n\n{picture}\n\n{sums}"
