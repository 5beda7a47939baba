"""Rules to and from the plain objects of house-rule files and `--set`."""

import re
from collections.abc import Iterable, Iterator, Mapping

from golfcards.errors import GolfError, quoted
from golfcards.rules.catalogue import OPTIONS, Option
from golfcards.rules.games import GRIDS
from golfcards.rules.rules import Rules, Value
from golfcards.rules.spelling import plain
from golfcards.text import tr

_KEYS = {key.lower(): key for key in OPTIONS} | {"values.t": "values.10", "values.jk": "values.joker"}
_TYPED_WORDS: dict[str, Value] = {"true": True, "yes": True, "on": True, "false": False, "no": False}
_TYPED_WORDS |= {"off": False, "null": None}


def rules_from_dict(data: object) -> Rules:
    """Check each option on its own. Whether they can be played together is for `conflicts`."""
    if not isinstance(data, Mapping):
        raise GolfError(tr("The rules must be an object of options, in curly brackets."))
    given = dict(_flattened(data))
    if "game" not in given:
        raise GolfError(tr('The rules must name their "game": four, six, eight, nine or ten.'))
    rules = Rules.standard(_game(given.pop("game")))
    for key, value in given.items():
        option = _option(key)
        rules = rules.set(option.key, _checked(option, value))
    return rules


def rules_to_dict(rules: Rules) -> dict[str, object]:
    """Every option in full, so that a stored game does not depend on today's defaults."""
    data: dict[str, object] = {"game": rules.game}
    for key in OPTIONS:
        if key.startswith("values."):
            data["values"] = dict(rules.rank_points)
        else:
            data[key] = rules.get(key)
    return data


def typed_options(settings: Iterable[str]) -> dict[str, object]:
    """Options typed as KEY=VALUE, in the form that `rules_from_dict` takes."""
    options: dict[str, object] = {}
    for setting in settings:
        key, equals, text = (part.strip() for part in plain(setting).partition("="))
        if not equals:
            raise GolfError(
                tr("Write {setting} as KEY=VALUE, such as jokers=2.").format(setting=quoted(setting))
            )
        text = text.strip("\"'")
        if key == "game":
            options[key] = text
            continue
        option = _option(key)
        if re.fullmatch(r"[+-]?\d{1,9}", text):
            options[option.key] = int(text)
        elif text == "none" and None in option.words:
            options[option.key] = None
        else:
            options[option.key] = _TYPED_WORDS.get(text, text)
    return options


def options_of(data: Mapping[str, object]) -> dict[str, object]:
    """A house-rules object with one spelling for each key, so that `--set` can override it."""
    return {key if key == "game" else _option(key).key: value for key, value in _flattened(data)}


def describe_values(option: Option) -> str:
    """What an option takes, as it is written in a file."""
    allowed = ["true", "false"] if option.is_flag else [word or "null" for word in option.words]
    if option.span:
        allowed.append(
            tr("a whole number from {low} to {high}").format(low=option.span[0], high=option.span[1])
        )
    if len(allowed) == 1:
        return allowed[0]
    return tr("{some} or {last}").format(some=", ".join(allowed[:-1]), last=allowed[-1])


def _flattened(data: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for written, value in data.items():
        key = plain(str(written))
        if key != "values":
            yield key, value
        elif isinstance(value, Mapping):
            yield from ((f"values.{plain(str(rank))}", points) for rank, points in value.items())
        else:
            raise GolfError(tr('"values" must be an object of ranks and their points, in curly brackets.'))


def _game(name: object) -> str:
    game = plain(name) if isinstance(name, str) else ""
    if game not in GRIDS:
        sentence = tr("There is no game {name}; choose four, six, eight, nine or ten.")
        raise GolfError(sentence.format(name=_shown(name)))
    return game


def _option(key: str) -> Option:
    if key in _KEYS:
        return OPTIONS[_KEYS[key]]
    if key.partition(".")[0] == "values":
        sentence = tr("{key} names no rank; write values.A, values.2 to values.10, J, Q, K or joker.")
        raise GolfError(sentence.format(key=quoted(key)))
    from difflib import get_close_matches

    known = sorted({"game", *(name.partition(".")[0] for name in OPTIONS)})
    nearest = get_close_matches(key[:40], known, n=1, cutoff=0)[0]
    sentence = tr('There is no option {key}; did you mean "{nearest}"?')
    raise GolfError(sentence.format(key=quoted(key), nearest=nearest))


def _checked(option: Option, value: object) -> Value:
    tidy = plain(value) if isinstance(value, str) else value
    if isinstance(tidy, int | str | None) and option.allows(tidy):
        return tidy
    sentence = tr('"{key}" must be {allowed}, not {value}.')
    raise GolfError(sentence.format(key=option.key, allowed=describe_values(option), value=_shown(value)))


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return "null" if value is None else str(value).lower()[:20]
