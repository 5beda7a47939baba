"""The user's choices, and how `settings.json` writes them."""

import json
from dataclasses import dataclass, fields
from typing import NamedTuple

from golfcards.errors import GolfError, NewerFormat
from golfcards.records.fields import is_label
from golfcards.records.seats import player_from_dict, player_to_dict
from golfcards.records.setup import Setup
from golfcards.rules.cards import MAX_DEAL_NUMBER
from golfcards.rules.catalogue import changes
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import FORMAT, format_needed, rules_to_dict, stored_rules
from golfcards.rules.spelling import plain

CHOICES = {
    "animation": ("relaxed", "normal", "quick", "off"),
    "pace": ("slow", "normal", "quick", "instant"),
    "table_colour": ("green", "blue", "red", "slate", "heather", "lagoon", "midnight"),
    "card_back": ("navy", "crimson", "argyle", "sunset", "tulips", "lighthouse", "champion"),
    "language": ("system", "en", "ja"),
}
_FILE_NAME_LIMIT = 255
_SETUPS = ("last_setup", "last_shared_setup")


@dataclass(frozen=True)
class Settings:
    animation: str = "normal"
    pace: str = "normal"
    table_colour: str = "green"
    card_back: str = "navy"
    four_colour: bool = False
    muted: bool = False
    remarks: bool = True  # the rivals'
    memory_aid: bool = False  # as earlier versions stored it; now each person has their own
    large_print: bool = False
    language: str = "system"
    geometry: str = ""
    window_state: str = ""
    recent: tuple[str, ...] = ()
    last_setup: Setup | None = None
    last_shared_setup: Setup | None = None  # the last with several people
    last_rules: Rules | None = None  # of the game last started, however it was started
    rules_played: tuple[str, ...] = ()  # the `rules_key` of each rule set that has been started
    tutorial_offered: bool = False
    playing: str = ""  # the stored game that was on the table, which the next start resumes


KEYS = tuple(field.name for field in fields(Settings))


class ReadSettings(NamedTuple):
    """The settings, and the keys that keep their defaults."""

    settings: Settings
    damaged: list[str]
    newer: list[str]  # they hold a choice or a rule that this version lacks


def rules_key(rules: Rules) -> str:
    """What tells one way of playing from another. The length of the match is no part of it."""
    options = {key: value for key, value in changes(rules).items() if key not in ("holes", "target")}
    return " ".join([rules.game, *(f"{key}={json.dumps(options[key])}" for key in sorted(options))])


def settings_from_dict(data: dict[str, object]) -> ReadSettings:
    values, damaged, newer = {}, [], []
    for key in (key for key in KEYS if key in data):
        try:
            values[key] = _value(key, data[key])
        except NewerFormat:
            newer.append(key)
        except (GolfError, ValueError):
            damaged.append(key)
    return ReadSettings(Settings(**values), damaged, newer)  # type: ignore[arg-type]


def settings_to_dict(settings: Settings) -> dict[str, object]:
    """In the oldest format that can hold them, so that an older copy of the program can still use them."""
    data: dict[str, object] = {key: getattr(settings, key) for key in KEYS}
    formats = [1]
    if rules := settings.last_rules:
        data["last_rules"] = rules_to_dict(rules)
        formats.append(format_needed(rules))
    if settings.last_shared_setup is None:
        del data["last_shared_setup"]
    for key in _SETUPS:
        if not (setup := getattr(settings, key)):
            continue
        data[key] = {
            "rules": rules_to_dict(setup.rules),
            "players": [player_to_dict(player, FORMAT) for player in setup.players],
            "deal_number": setup.deal_number,
            **({"preset": setup.preset} if setup.preset else {}),
        }
        formats += [format_needed(setup.rules), 2 if any(player.start for player in setup.players) else 1]
    return {"format": max(formats), **data}


def _value(key: str, value: object) -> object:
    if key in _SETUPS:
        return None if value is None else _setup(value)
    if key == "last_rules":
        return None if value is None else stored_rules(value)
    if key in ("recent", "rules_played"):
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return tuple(value)
    elif type(value) is type(getattr(Settings, key)):
        return _text(key, value) if isinstance(value, str) else value
    raise ValueError(key)


def _text(key: str, text: str) -> str:
    if key in CHOICES:
        if plain(text) in CHOICES[key]:
            return plain(text)
        if plain(text).replace("-", "_").isidentifier():
            raise NewerFormat(key)
    elif key == "playing":
        if len(text.encode(errors="surrogateescape")) <= _FILE_NAME_LIMIT and "\0" not in text:
            return text
    elif text.isascii():  # Qt's own bytes, in base64
        return text
    raise ValueError(key)


def _setup(data: object) -> Setup:
    if not isinstance(data, dict) or not isinstance(data.get("players"), list):
        raise ValueError(data)
    rules = stored_rules(data.get("rules"))
    check(rules, len(data["players"]))
    number = data.get("deal_number")
    if number is not None and not (type(number) is int and 1 <= number <= MAX_DEAL_NUMBER):
        number = None
    players = tuple(player_from_dict(seat, FORMAT) for seat in data["players"])
    return Setup(rules, players, number, _preset(data.get("preset")))


def _preset(name: object) -> str | None:
    return name if isinstance(name, str) and is_label(name) else None
