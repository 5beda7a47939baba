"""`golfcards replay`: check records and print their score sheets."""

import glob
import json
import os
from collections.abc import Sequence
from pathlib import Path

from golfcards.cli.arguments import Parser
from golfcards.cli.console import UsageError, complain, printable, table
from golfcards.errors import GolfError
from golfcards.records.evening import evening_of
from golfcards.records.game import Game, shown_reason
from golfcards.records.golf_file import read_game
from golfcards.records.standing import standing
from golfcards.rules.games import GAME_NAMES
from golfcards.storage.evening_files import read_evening

_DESCRIPTION = """\
Check .golf records by playing them, and print their score sheets. A bad file is
reported and the others are still checked; the exit status is then 1."""


def run(words: list[str]) -> int:
    parser = Parser("golfcards replay", _DESCRIPTION, "golfcards replay [--json] FILE...")
    parser.add_argument("files", nargs="*", metavar="FILE", help="a .golf record")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    arguments = parser.read(words)
    if not arguments.files:
        raise UsageError("Name at least one record, as in golfcards replay sunday.golf.")
    status = 0
    gap = ""
    for name in (name for word in arguments.files for name in _expanded(word)):
        try:
            if _is_pattern(name):
                raise GolfError("There is no such file.")
            game = read_game(Path(name)) if arguments.json else read_evening(Path(name))
        except GolfError as error:
            status = 1
            if arguments.json:
                print(json.dumps({"error": str(error)}))
            else:
                complain(f"{name}: {error}")
            continue
        print(json.dumps(standing(game.match)) if arguments.json else gap + _sheet(name, game))
        gap = "\n"
    return status


def _is_pattern(word: str) -> bool:
    return ("*" in word or "?" in word) and not os.path.exists(word)  # noqa: PTH110 (Path.exists can raise)


def _expanded(word: str) -> list[str]:
    """Windows' shells hand `*.golf` on as it is. Square brackets are ordinary in names there."""
    found = glob.glob(word.replace("[", "[[]")) if _is_pattern(word) else []  # noqa: PTH207
    return sorted(found) or [word]


def _sheet(file: str, game: Game) -> str:
    match, evening = game.match, evening_of(game)
    rules, players = match.rules, evening.players
    length = f"{evening.holes_planned} hole{'s' * (evening.holes_planned != 1)}"
    if rules.target is not None:
        length = f"until a total passes {rules.target}"
    rows: list[Sequence[object]] = [["Hole", *_marked([each.name for each in players], None)]]
    if any(each.start for each in players):
        rows.append(["Start", *_marked([each.start for each in players], None)])
    for hole in evening.holes:
        scores = [hole.score(row) if row in hole.rows else "-" for row in range(len(players))]
        closer = hole.result.closer
        rows.append([hole.number, *_marked(scores, None if closer is None else hole.rows[closer])])
    rows.append(["Total", *_marked([each.total for each in players], None)])
    notes = []
    if any(hole.result.closer is not None for hole in evening.holes):
        notes.append("* closed the hole")
    for hole in evening.holes:
        for each in hole.result.by_hand:
            name = players[hole.rows[each.seat]].name
            change = f"Hole {hole.number} includes {each.points:+} by hand for {name}"
            why = shown_reason(each.why)
            notes.append(printable(f"{change}: {why}" if why else f"{change}."))
    if match.stopped:
        notes.append("The match was ended early.")
    elif match.in_extra_holes:
        notes.append("The lowest total is shared, so the match goes on.")
    if evening.has_chips:
        rows.append(["Chips", *_marked([each.chips for each in players], None)])
        notes.append(f"Chips in the pot: {match.pot}")
    title = f"{printable(file)}: {GAME_NAMES[rules.game]}, {length}"
    return "\n".join([title, "", table(rows), "", *notes, _state(game)])


def _marked(cells: Sequence[object], closer: int | None) -> list[str]:
    return [f"{cell}{'*' if seat == closer else ' '}" for seat, cell in enumerate(cells)]


def _state(game: Game) -> str:
    match = game.match
    if match.over:
        names = ", ".join(game.names[seat] for seat in match.winners)
        return f"Winner: {names}" if len(match.winners) == 1 else f"Joint winners: {names}"
    number = match.carried.holes + len(match.holes)
    if match.turn is None:
        return f"Hole {number + 1} is still to be dealt."
    moves = ", ".join(map(str, match.legal))
    return f"Hole {number} is in play. {game.names[match.turn]} to move: {moves}"
