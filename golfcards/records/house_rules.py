"""House-rule files: one JSON object of options. Options are only ever added, so they need no version."""

from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.files import read_json, write_json
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import options_of, rules_from_dict, rules_to_dict
from golfcards.text import tr


def read_options(path: Path) -> dict[str, object]:
    """Only the options that the file sets, each checked on its own."""
    data = read_json(path)
    if isinstance(data, dict) and "rules" in data and "players" in data:
        raise GolfError(tr("This file holds a game, not house rules."))
    rules_from_dict(data)
    assert isinstance(data, dict)
    return options_of(data)


def read_house_rules(path: Path) -> Rules:
    rules = rules_from_dict(read_options(path))
    check(rules)
    return rules


def write_house_rules(path: Path, rules: Rules) -> None:
    write_json(path, rules_to_dict(rules))
