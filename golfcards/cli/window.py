"""`golfcards` with no command: the window, or its self-test."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from golfcards import __version__
from golfcards.cli.console import UsageError
from golfcards.errors import GolfError, quoted

if TYPE_CHECKING:
    from golfcards.rules.rules import Rules

COMMANDS = ("score", "replay", "hint", "review", "simulate")

_USAGE = """golfcards [FILE.golf | RULES]
       golfcards score | replay | hint | review | simulate ...
       golfcards --self-test [PNG]"""
_DESCRIPTION = """\
The card game Golf. With no command it opens the game: as you left it, on a
saved game, or under the rules given.

commands (no display needed; each has its own --help):
  score RULES LAYOUT    explain a layout's score
  replay FILE...        check records and print their score sheets
  hint FILE             advise whoever is to move in a record
  review FILE --seat N  review one player's finished holes
  simulate RULES        play computer players against each other"""
_EXAMPLES = """\
examples:
  golfcards --game four --set jokers=2
  golfcards score "2S 5H 7D / 2C 3H 9S"
  golfcards replay sunday.golf
  golfcards review sunday.golf --seat 0
  golfcards simulate --players expert,yardstick --deals 500 --seed 1"""


def run(words: list[str]) -> int:
    if not words:
        return _open(None, None)
    from golfcards.cli.arguments import Parser, chosen_rules, gives_rules

    parser = Parser("golfcards", _DESCRIPTION, _USAGE, _EXAMPLES)
    parser.add_argument("files", nargs="*", metavar="FILE.golf", help="a saved game to open")
    parser.add_argument("--version", action="version", version=f"golfcards {__version__}")
    parser.add_argument(
        "--self-test",
        nargs="?",
        const="",
        metavar="PNG",
        help="prove the install by playing a hole, and save a picture of the table",
    )
    parser.add_rules()
    _refuse_misplaced_command(words)
    # Finder adds a process number the first time that it opens a downloaded program.
    arguments = parser.read([word for word in words if not word.startswith("-psn_")])
    if arguments.self_test is not None:
        if arguments.files or gives_rules(arguments):
            raise UsageError("--self-test takes only the name of a picture, and no game or rules.")
        return _self_test(Path(arguments.self_test) if arguments.self_test else None)
    if not arguments.files:
        return _open(None, chosen_rules(arguments) if gives_rules(arguments) else None)
    file = Path(arguments.files[0])
    if not os.path.exists(file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise GolfError(f"There is no file {quoted(file, 200)}.")
    if len(arguments.files) > 1:
        raise UsageError("Open one game at a time, or check several with golfcards replay.")
    if gives_rules(arguments):
        raise UsageError("A saved game carries its own rules, so give either the file or the rules.")
    return _open(file, None)


def _refuse_misplaced_command(words: list[str]) -> None:
    first = words[0]
    if first.isalpha() and not os.path.exists(first):  # noqa: PTH110
        from difflib import get_close_matches

        nearest = get_close_matches(first.lower()[:40], COMMANDS, n=1)
        advice = f"did you mean {nearest[0]}?" if nearest else "see golfcards --help."
        raise UsageError(f"There is no command or file {quoted(first)}; {advice}")
    for word in words:
        if word in COMMANDS and not Path(word).exists() and not {"-h", "--help"} & set(words):
            raise UsageError(f"The command comes first: write golfcards {word}, then its flags.")


def _open(file: Path | None, rules: "Rules | None") -> int:
    gc.disable()  # until the window is up, for loading makes many objects and no garbage
    try:
        with _qt_errors_explained():
            from golfcards.desktop import app

            return app.run(file, rules)
    finally:
        gc.enable()


def _self_test(picture: Path | None) -> int:
    with _qt_errors_explained():
        from golfcards.desktop import self_test

        return self_test.run(picture)


@contextmanager
def _qt_errors_explained() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if "cannot open shared object file" in str(error):
            from golfcards.desktop.system.libraries import missing_libraries_sentence  # imports no Qt

            raise GolfError(missing_libraries_sentence(error)) from None
        if (error.name or "").startswith("golfcards"):
            raise
        raise GolfError(f"Qt could not be loaded ({error}); install Golf Cards again.") from None
