"""The rules and tables that the networks are trained on."""

import json
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.option import Option
from golfcards.rules.presets import POPULAR_WAYS
from golfcards.rules.rules import Rules, Value
from golfcards.rules.serialise import rules_from_dict
from golfcards.rules.variants import variants_for

_REAL_TABLES = Path(__file__).parents[2] / "tests" / "conformance" / "real-tables.jsonl"
_SEATS = {2: 48, 3: 19, 4: 24, 5: 3, 6: 3, 8: 2, 12: 1}
_SOURCES = {"duel": 12, "standard": 10, "preset": 10, "real": 20, "variants": 22, "mixed": 20, "random": 6}
# The options that change most how a hole is best played, and so are mixed in most often.
_WEIGHTY = (
    *("must_swap", "must_swap", "reveal_before_last_turn", "reveal_before_last_turn", "ending", "ending"),
    *("knock", "lock", "swap_face", "flip_after_discard", "closer_penalty", "match", "opening"),
)


def next_rules(rng: random.Random, games: Sequence[str]) -> tuple[Rules, int]:
    """Rules, and a number of seats that can play them."""
    while True:
        players = rng.choices(list(_SEATS), list(_SEATS.values()))[0]
        source = rng.choices(list(_SOURCES), list(_SOURCES.values()))[0]
        rules = _from_source(rng, source, games, players)
        players = 2 if source == "duel" else players
        if not conflicts(rules, players):
            return rules, players


def _from_source(rng: random.Random, source: str, games: Sequence[str], players: int) -> Rules:
    standard = Rules.standard(rng.choice(games))
    presets = [each.rules for each in POPULAR_WAYS if each.rules.game in games] or [standard]
    real = [each for each in _real_tables() if each.game in games] or [standard]
    match source:
        case "preset":
            return rng.choice(presets)
        case "real":
            return rng.choice(real)
        case "variants":
            return _with_variants(rng, standard, players)
        case "mixed":
            return _mixed(rng, rng.choice(rng.choice([[standard], presets, real, real])), players)
        case "random":
            return _at_random(rng, standard, players)
    return standard


@cache
def _real_tables() -> list[Rules]:
    return [rules_from_dict(json.loads(line)) for line in _REAL_TABLES.read_text("utf-8").splitlines()]


def _with_variants(rng: random.Random, rules: Rules, players: int) -> Rules:
    listed = list(variants_for(rules.game))
    rewarding_waiting = [each for each in listed if {"closer_penalty", "closer_reward"} & set(each.keys)]
    for variant in rng.sample(listed + rewarding_waiting, rng.choice([1, 1, 2, 3])):
        changed = variant.apply(rules, rng.randrange(len(variant.choices)))
        rules = rules if conflicts(changed, players) else changed
    return rules


def _mixed(rng: random.Random, rules: Rules, players: int) -> Rules:
    """With a few options changed, as at the next table along."""
    for key in rng.sample(_WEIGHTY, rng.randint(1, 3)) + rng.sample(list(OPTIONS), rng.randint(0, 3)):
        if key == "reveal_before_last_turn":
            rules = _changed(rules, "ending", "last_round", players)
        option = OPTIONS[key]
        rules = _changed(rules, key, not rules.get(key) if option.is_flag else _any(rng, option), players)
    return rules


def _at_random(rng: random.Random, rules: Rules, players: int) -> Rules:
    chance = rng.uniform(0.1, 0.5)
    for option in rng.sample(list(OPTIONS.values()), len(OPTIONS)):
        if rng.random() < (chance / 4 if option.key.startswith("values.") else chance):
            rules = _changed(rules, option.key, _any(rng, option), players)
    return rules


def _any(rng: random.Random, option: Option) -> Value:
    values: list[Value] = [True, False] if option.is_flag else list(option.words)
    if option.span:
        values.append(round(rng.randint(*option.span) * rng.choice([0.2, 0.4, 1])))
    return rng.choice(values)


def _changed(rules: Rules, key: str, value: Value, players: int) -> Rules:
    """Unless that cannot be played."""
    changed = rules.set(key, value)
    return changed if OPTIONS[key].allows(value) and not conflicts(changed, players) else rules
