"""The user's choices, and how `settings.json` writes them."""

import contextlib
import json
from dataclasses import dataclass, fields

from golfcards.errors import GolfError
from golfcards.records.game import Player, check_name
from golfcards.records.setup import Setup
from golfcards.rules.cards import MAX_DEAL_NUMBER
from golfcards.rules.catalogue import changes
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict, rules_to_dict

FORMAT = 1

CHOICES = {
    "animation": ("relaxed", "normal", "quick", "off"),
    "pace": ("slow", "normal", "quick", "instant"),
    "table_colour": ("green", "blue", "red", "slate"),
    "card_back": ("navy", "crimson", "argyle", "sunset"),
    "language": ("system", "en", "ja"),
}


@dataclass(frozen=True)
class Settings:
    animation: str = "normal"
    pace: str = "normal"
    table_colour: str = "green"
    card_back: str = "navy"
    four_colour: bool = False
    muted: bool = False
    memory_aid: bool = False
    large_print: bool = False
    language: str = "system"
    geometry: str = ""
    window_state: str = ""
    recent: tuple[str, ...] = ()
    last_setup: Setup | None = None
    last_rules: Rules | None = None  # of the game last started, however it was started
    rules_played: tuple[str, ...] = ()  # the `rules_key` of each rule set that has been started
    tutorial_offered: bool = False
    playing: str = ""  # the stored game that was on the table, which the next start resumes


KEYS = tuple(field.name for field in fields(Settings))


def rules_key(rules: Rules) -> str:
    """What tells one way of playing from another. The length of the match is no part of it."""
    options = {key: value for key, value in changes(rules).items() if key not in ("holes", "target")}
    return " ".join([rules.game, *(f"{key}={json.dumps(options[key])}" for key in sorted(options))])


def settings_from_dict(data: dict[str, object]) -> tuple[Settings, list[str]]:
    """The settings, and the keys whose values made no sense and so keep their defaults."""
    values = {}
    for key in KEYS:
        with contextlib.suppress(GolfError, ValueError):
            if key in data:
                values[key] = _value(key, data[key])
    wrong = [key for key in KEYS if key in data and key not in values]
    return Settings(**values), wrong  # type: ignore[arg-type]


def settings_to_dict(settings: Settings) -> dict[str, object]:
    data = {key: getattr(settings, key) for key in KEYS}
    if settings.last_rules:
        data["last_rules"] = rules_to_dict(settings.last_rules)
    if setup := settings.last_setup:
        data["last_setup"] = {
            "rules": rules_to_dict(setup.rules),
            "players": [{"name": player.name, "computer": player.computer} for player in setup.players],
            "deal_number": setup.deal_number,
        }
    return data


def _value(key: str, value: object) -> object:
    if key == "last_setup":
        return None if value is None else _setup(value)
    if key == "last_rules":
        return None if value is None else rules_from_dict(value)
    if (
        key in ("recent", "rules_played")
        and isinstance(value, list)
        and all(type(each) is str for each in value)
    ):
        return tuple(value)
    if type(value) is type(getattr(Settings, key)) and value in CHOICES.get(key, (value,)):
        return value
    raise ValueError(key)


def _setup(data: object) -> Setup:
    if not isinstance(data, dict) or not isinstance(data.get("players"), list):
        raise ValueError(data)
    rules = rules_from_dict(data.get("rules"))
    check(rules, len(data["players"]))
    number = data.get("deal_number")
    if number is not None and not (type(number) is int and 1 <= number <= MAX_DEAL_NUMBER):
        number = None
    return Setup(rules, tuple(_player(seat) for seat in data["players"]), number)


def _player(data: object) -> Player:
    if not isinstance(data, dict):
        raise ValueError(data)
    name, level = data.get("name"), data.get("computer")
    if not isinstance(name, str) or not isinstance(level, str | None):
        raise ValueError(data)
    check_name(name)
    return Player(name, level)
