"""An argument parser that answers mistakes in a sentence, and the RULES flags that the commands share."""

import argparse
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from golfcards.cli.console import HelpShown, UsageError
from golfcards.errors import GolfError, quoted

if TYPE_CHECKING:
    from golfcards.rules.rules import Rules


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, usage: str | None = None, epilog: str = "") -> None:
        self._flags: dict[str, argparse.Action] = {}
        super().__init__(
            prog,
            usage,
            description,
            epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # a flag added later must not break a shortened one
            exit_on_error=False,
        )
        self._takes_rules = False

    def add_argument(self, *names: Any, **details: Any) -> argparse.Action:
        return self._noted(super().add_argument(*names, **details))

    def add_rules(self) -> None:
        self._takes_rules = True
        add = self.add_argument_group("RULES").add_argument
        self._noted(add("--game", metavar="NAME", help="four, six (the default), eight, nine or ten"))
        self._noted(add("--rules", metavar="FILE", type=Path, help="a house-rule file"))
        one_option = "one option, such as jokers=2 or values.Q=12; may be repeated"
        self._noted(add("--set", metavar="KEY=VALUE", action="append", default=[], help=one_option))

    def read(self, words: list[str]) -> argparse.Namespace:
        # Intermixed parsing lets flags stand between files, but before Python 3.12 it ignores "--".
        parse = self.parse_known_args if "--" in words else self.parse_known_intermixed_args
        try:
            arguments, unknown = parse(words)
        except argparse.ArgumentError as error:
            flag = error.argument_name
            if flag and self._lacks_value(flag, words):
                self.error(f"{flag} needs a value after it")
            self.error(f"{flag}: {error.message[:200]}" if flag else error.message[:200])
        if unknown:
            raise UsageError(self._not_understood(unknown[0]))
        return arguments

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[0].upper()}{message[1:].rstrip('.')}; see {self.prog} --help.")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise HelpShown

    def format_help(self) -> str:
        return super().format_help() + (_keys_help() if self._takes_rules else "")

    def _noted(self, action: argparse.Action) -> argparse.Action:
        self._flags |= dict.fromkeys(action.option_strings, action)
        return action

    def _lacks_value(self, flag: str, words: list[str]) -> bool:
        takes_one = flag in self._flags and self._flags[flag].nargs is None
        return takes_one and any(a == flag and b.startswith("--") for a, b in pairwise([*words, "--"]))

    def _not_understood(self, word: str) -> str:
        from difflib import get_close_matches

        if not word.startswith("-"):
            return f"{quoted(word)} is not expected here; see {self.prog} --help."
        nearest = get_close_matches(word.partition("=")[0][:40], self._flags, n=1, cutoff=0.7)
        advice = f"did you mean {nearest[0]}?" if nearest else f"see {self.prog} --help."
        return f"There is no flag {quoted(word)}; {advice}"


def gives_rules(arguments: argparse.Namespace) -> bool:
    return arguments.game is not None or arguments.rules is not None or bool(arguments.set)


def chosen_rules(arguments: argparse.Namespace) -> "Rules":
    """The file's options, then `--game`, then each `--set`, wherever they stand in the command."""
    from golfcards.rules.conflicts import check
    from golfcards.rules.serialise import rules_from_dict, typed_options

    options: dict[str, object] = {"game": "six"}
    if arguments.rules is not None:
        from golfcards.records.house_rules import read_options

        try:
            options |= read_options(arguments.rules)
        except GolfError as error:
            raise GolfError(f"{arguments.rules}: {error}") from None
    if arguments.game is not None:
        options["game"] = arguments.game
    rules = rules_from_dict(options | typed_options(arguments.set))
    check(rules)
    return rules


def _keys_help() -> str:
    from golfcards.cli.console import table
    from golfcards.rules.catalogue import OPTIONS
    from golfcards.rules.serialise import describe_values

    keys = {
        "values.RANK" if key.startswith("values.") else key: describe_values(option)
        for key, option in OPTIONS.items()
    }
    rows = [(f"  {key}", values.replace("a whole number from ", "")) for key, values in keys.items()]
    return f"\nkeys for --set (RANK is A, 2 to 10, J, Q, K or joker):\n{table(rows, left=(0, 1))}\n"
