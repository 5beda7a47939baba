"""`golfcards review`: the coach's review of one seat's finished holes."""

import json
from collections.abc import Sequence
from pathlib import Path

from golfcards.cli.arguments import Parser
from golfcards.cli.console import UsageError, printable, table
from golfcards.errors import GolfError, quoted
from golfcards.players.coach.grades import Decision, HoleReview, MatchSummary
from golfcards.players.coach.reasons import reason_text
from golfcards.players.coach.review import review_hole
from golfcards.records.game import Game
from golfcards.records.golf_file import read_game

_DESCRIPTION = """\
Print the coach's review of one seat's finished holes in a .golf record: its
accuracy from 0 to 100, each score as expected + luck + decisions, and the moves
that cost something."""


def run(words: list[str]) -> int:
    parser = Parser("golfcards review", _DESCRIPTION, "golfcards review [--json] FILE [--seat N]")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a .golf record")
    parser.add_argument("--seat", metavar="N", help="from 0; by default the first person's")
    parser.add_argument("--json", action="store_true", help="print every move as JSON")
    arguments = parser.read(words)
    if not arguments.file:
        raise UsageError("Name a record, as in golfcards review sunday.golf --seat 0.")
    game = read_game(Path(arguments.file))
    seat = _seat(game, arguments.seat)
    if not game.match.results:
        raise GolfError("There is nothing to review, because no hole in that record is finished.")
    if not game.match.played_holes:
        raise GolfError("There is nothing to review, because every finished hole was played with real cards.")
    holes = [review_hole(game.match, hole, seat) for hole in game.match.played_holes]
    percent = MatchSummary.of(holes).accuracy.percent
    accuracy = 100 if percent is None else percent  # no decision mattered, so none was wrong
    if arguments.json:
        print(json.dumps({"accuracy": accuracy, "holes": [_hole(each, game.names) for each in holes]}))
    else:
        print(printable(f"{game.names[seat]}: accuracy {accuracy}"), "", *_sheet(holes, game.names), sep="\n")
    return 0


def _seat(game: Game, typed: str | None) -> int:
    seats = range(len(game.players))
    if typed is None:
        return next((seat for seat in seats if game.players[seat].belongs_to_person), 0)
    if typed not in map(str, seats):
        raise UsageError(f"There is no seat {quoted(typed)}; that record's seats are 0 to {seats[-1]}.")
    return int(typed)


def _hole(hole: HoleReview, names: Sequence[str]) -> dict[str, object]:
    return {
        "hole": hole.hole_index + 1,
        "score": hole.score,
        "expected": hole.expected,
        "luck": hole.luck,
        "decisions": hole.cost,
        "moves": [_move(each, names) for each in hole.decisions],
    }


def _move(decision: Decision, names: Sequence[str]) -> dict[str, object]:
    move: dict[str, object] = {
        "number": decision.index + 1,
        "move": str(decision.move),
        "best": str(decision.best.move),
        "cost": decision.cost,
    }
    if decision.lesson:
        move |= {"reason": reason_text(decision.lesson, names), "principle": decision.principle}
    return move


def _sheet(holes: list[HoleReview], names: Sequence[str]) -> list[str]:
    rows: list[Sequence[object]] = [("Hole", "Expected", "Luck", "Decisions", "Score")]
    parts = [(hole.expected, hole.luck, hole.cost, hole.score) for hole in holes]
    labels = [*(hole.hole_index + 1 for hole in holes), "Total"]
    for label, (expected, luck, cost, score) in zip(
        labels, [*parts, map(sum, zip(*parts, strict=True))], strict=True
    ):
        rows.append((label, f"{expected:z.1f}", f"{luck:+z.1f}", f"{cost:+.1f}", score))
    mistakes = [
        printable(
            f"Hole {hole.hole_index + 1}, move {each.index + 1}: {each.move} cost {each.cost:.1f}. "
            f"Better: {each.best.move}. {reason_text(each.lesson, names)}"
        )
        for hole in holes
        for each in hole.decisions
        if each.lesson
    ]
    return [table(rows), "", *(mistakes or ["The coach found no mistakes."])]
