"""Choosing a rule brings with it whatever it needs, and drops whatever rules it out."""

from collections.abc import Collection, Iterator, Mapping

from golfcards.rules.catalogue import OPTIONS, value_in_words
from golfcards.rules.conflicts import conflicts
from golfcards.rules.rules import Rules, Value
from golfcards.text import sentences, tr

_MOST_STEPS = 4
_LIKELIEST: dict[str, tuple[Value, ...]] = {"match": ("any",)}  # after the standard game's own


def with_needs(rules: Rules, options: Mapping[str, Value]) -> Rules:
    """These options, and as few other changes as make them playable. If none do, the conflict remains."""
    wanted = rules.with_options({**_made_to_count(rules, options), **options})
    known = set(conflicts(rules))
    mended = (found for steps in range(_MOST_STEPS + 1) for found in _mended(wanted, options, known, steps))
    return next(mended, wanted)


def side_effects(before: Rules, after: Rules, chosen: Collection[str]) -> str:
    """Sentences on what else was changed for the sake of the `chosen` options."""
    return sentences(
        *(
            tr("To suit this, “{option}” is now “{value}”.").format(
                option=tr(option.label), value=value_in_words(key, after.get(key))
            )
            for key, option in OPTIONS.items()
            if key not in chosen and before.get(key) != after.get(key)
        )
    )


def _made_to_count(rules: Rules, options: Mapping[str, Value]) -> dict[str, Value]:
    """Without these the options could be played, but would do nothing."""
    needed: dict[str, Value] = {}
    if options.get("closer_penalty_points") and rules.closer_penalty == "none":
        needed["closer_penalty"] = "add"
    if options.get("closer_reward_points") and rules.closer_reward == "none":
        needed["closer_reward"] = "add"
    if not rules.jokers and (
        options.get("wild_rank") == "joker" or options.get("joker_pair", "zero") != "zero"
    ):
        needed["jokers"] = 4 if rules.matches_in_threes and "joker_pair" in options else 2
    return needed


def _mended(rules: Rules, fixed: Collection[str], known: Collection[object], steps: int) -> Iterator[Rules]:
    conflict = next((each for each in conflicts(rules) if each not in known), None)
    if conflict is None:
        yield rules
    elif steps:
        for key in (key for key in conflict.keys if key not in fixed):
            for value in _values_to_try(rules, key):
                yield from _mended(rules.set(key, value), [*fixed, key], known, steps - 1)


def _values_to_try(rules: Rules, key: str) -> list[Value]:
    option, now = OPTIONS[key], rules.get(key)
    values: list[Value] = [Rules.standard(rules.game).get(key), *_LIKELIEST.get(key, ())]
    if option.is_flag:
        values.append(not now)
    elif option.words:
        values += option.words
    elif option.span:
        values += range(max(1, option.span[0]), option.span[1] + 1)
    return [value for value in dict.fromkeys(values) if value != now]
