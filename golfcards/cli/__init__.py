"""The `golfcards` command. Private. Each command imports what it needs only when it runs."""

import sys
from collections.abc import Sequence

from golfcards.cli import console
from golfcards.errors import GolfError


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A frozen build starts its worker processes by running itself again.
        import multiprocessing

        multiprocessing.freeze_support()
    console.prepare()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except GolfError as error:
        console.complain(error)
        return 2 if isinstance(error, console.UsageError) else 1
    except KeyboardInterrupt:
        console.complain("Stopped.")
        return 130
    except BrokenPipeError:
        console.abandon_output()  # whoever was reading, such as `head`, has had enough
        return 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        console.abandon_output()
        cause = getattr(error, "strerror", None) or f"{type(error).__name__}: {error}"
        console.complain(f"Golf Cards could not go on ({cause}).")
        return 1
    return status


def _run(words: list[str]) -> int:
    try:
        match words:
            case ["score", *rest]:
                from golfcards.cli import score

                return score.run(rest)
            case ["replay", *rest]:
                from golfcards.cli import replay

                return replay.run(rest)
            case ["hint", *rest]:
                from golfcards.cli import hint

                return hint.run(rest)
            case ["review", *rest]:
                from golfcards.cli import review

                return review.run(rest)
            case ["simulate", *rest]:
                return _simulate(rest)
            case _:
                from golfcards.cli import window

                return window.run(words)
    except console.HelpShown:
        return 0


def _simulate(words: list[str]) -> int:
    from golfcards.cli import simulate
    from golfcards.cli.arguments import Parser, chosen_rules

    parser = Parser("golfcards simulate", "Play computer players against each other on all cores.")
    simulate.add_arguments(parser)
    parser.add_rules()
    arguments = parser.read(words)
    return simulate.run(arguments, chosen_rules(arguments))
