"""`golfcards hint`: the coach's advice to whoever is to move in a record."""

import json
from pathlib import Path

from golfcards.cli.arguments import Parser
from golfcards.cli.console import UsageError, printable, table
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.coach.advice import plan_text, remembering
from golfcards.players.coach.hints import Opinion
from golfcards.players.coach.reasons import reason_text
from golfcards.records.golf_file import read_game

_DESCRIPTION = """\
Print the coach's advice to whoever is to move in a .golf record. It knows only
what that player has seen. A move's cost is how many points worse than the best
move it is, on average."""


def run(words: list[str]) -> int:
    parser = Parser("golfcards hint", _DESCRIPTION, "golfcards hint [--json] FILE")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a .golf record with a hole in play")
    parser.add_argument("--json", action="store_true", help="print every legal move as JSON, best first")
    arguments = parser.read(words)
    if not arguments.file:
        raise UsageError("Name a record, as in golfcards hint sunday.golf.")
    game = read_game(Path(arguments.file))
    seat = game.match.turn
    if seat is None:
        cause = "the match is over" if game.match.over else "the next hole has not been dealt"
        raise GolfError(f"Nobody is to move in that record: {cause}.")
    view = view_of(game.match, seat)
    if game.players[seat].memory_aid:
        view = remembering(view)
    advice = Opinion(view).advice
    reasons = [reason_text(each.reason, game.names) for each in advice]
    if arguments.json:
        moves = [
            {"move": str(each.move), "cost": each.cost, "reason": reason, "as_good": each.equal}
            | ({"then": str(each.then)} if each.then else {})
            for each, reason in zip(advice, reasons, strict=True)
        ]
        print(json.dumps({"seat": seat, "moves": moves}))
        return 0
    print(printable(f"{game.names[seat]}: {plan_text(advice[0].move, advice[0].then, view)}. {reasons[0]}"))
    if others := advice[1:]:
        rows = [(each.move, "as good" if each.equal else f"+{each.cost:.1f}") for each in others]
        print(f"\n{table([('Other moves', 'Cost'), *rows])}")
    return 0
