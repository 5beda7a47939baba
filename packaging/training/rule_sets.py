"""The rules and tables that the networks are trained on."""

import random
from collections.abc import Sequence

from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.rules import Rules, Value
from golfcards.rules.variants import VARIANTS

_SEATS = {2: 50, 3: 16, 4: 22, 5: 4, 6: 4, 8: 2, 12: 2}


def next_rules(rng: random.Random, games: Sequence[str]) -> tuple[Rules, int, int]:
    """Rules, the number of seats, and how many tables to play."""
    rules = Rules.standard(rng.choice(games))
    players = rng.choices(list(_SEATS), list(_SEATS.values()))[0]
    pick = rng.random()
    if pick < 0.2:
        return rules, 2, 448
    if pick < 0.32:
        return rules, players, 384 // players
    if pick < 0.75:
        return _with_variants(rng, rules, players), players, 320 // players
    return _at_random(rng, rules, players), players, 256 // players


def _with_variants(rng: random.Random, rules: Rules, players: int) -> Rules:
    for variant in rng.sample([each for each in VARIANTS if rules.game in each.games], rng.randint(1, 4)):
        changed = variant.apply(rules, rng.randrange(len(variant.choices)))
        rules = rules if conflicts(changed, players) else changed
    return rules


def _at_random(rng: random.Random, rules: Rules, players: int) -> Rules:
    chance = rng.uniform(0.1, 0.5)
    for option in rng.sample(list(OPTIONS.values()), len(OPTIONS)):
        if rng.random() < (chance / 4 if option.key.startswith("values.") else chance):
            values: list[Value] = [True, False] if option.is_flag else list(option.words)
            if option.span:
                values.append(round(rng.randint(*option.span) * rng.choice([0.2, 0.4, 1])))
            value = rng.choice(values)
            changed = rules.set(option.key, value)
            rules = changed if option.allows(value) and not conflicts(changed, players) else rules
    return rules
