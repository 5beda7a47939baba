"""Rules to and from the plain objects of house-rule files and `--set`."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from golfcards.errors import GolfError, NewerFormat, quoted
from golfcards.rules.catalogue import OPTIONS, changes
from golfcards.rules.games import GRIDS
from golfcards.rules.option import Option
from golfcards.rules.rules import Rules, Value
from golfcards.rules.spelling import plain
from golfcards.text import tr

# The newest format of records, settings and presets.
FORMAT = max(max([option.since, *option.words_since.values()]) for option in OPTIONS.values())

_KEYS = {key.lower(): key for key in OPTIONS} | {"values.t": "values.10", "values.jk": "values.joker"}
_RANK_WORDS = {"a": "A", "t": "10", "j": "J", "q": "Q", "k": "K", "jk": "joker"}
_TYPED_WORDS: dict[str, Value] = {"true": True, "yes": True, "on": True, "false": False, "no": False}
_TYPED_WORDS |= {"off": False, "null": None}


class UnknownOption(GolfError):
    """A key or a word that this version lacks: a slip of the pen, or the work of a newer version."""

    def __init__(self, sentence: str, written: str, nearest: str | None = None) -> None:
        super().__init__(sentence)
        self.written, self.nearest = written, nearest


def stored_rules(data: object) -> Rules:
    """Rules that the program stored, so that an option it does not know comes from a newer version."""
    try:
        return rules_from_dict(data)
    except UnknownOption as error:
        if error.nearest:
            sentence = tr('The rule {rule} needs a newer version of Golf Cards, or did you mean "{nearest}"?')
        else:
            sentence = tr("The rule {rule} needs a newer version of Golf Cards; update to use it.")
        raise NewerFormat(sentence.format(rule=error.written, nearest=error.nearest)) from None


def rules_from_dict(data: object) -> Rules:
    """Check each option on its own. Whether they can be played together is for `conflicts`."""
    if not isinstance(data, Mapping):
        raise GolfError(tr("The rules must be an object of options, in curly brackets."))
    given = dict(_flattened(data))
    if "game" not in given:
        raise GolfError(tr('The rules must name their "game": four, six, eight, nine or ten.'))
    rules = Rules.standard(_game(given.pop("game")))
    # Keys first: a newer version's option says more about the file than any value does.
    options = [(_option(key), value) for key, value in given.items()]
    return rules.with_options({option.key: _checked(option, value) for option, value in options})


def format_needed(rules: Rules) -> int:
    """The oldest format that can hold these rules."""
    return max((OPTIONS[key].format_for(value) for key, value in changes(rules).items()), default=1)


def rules_to_dict(rules: Rules, version: int | None = None) -> dict[str, object]:
    """Every option of a format, by default the oldest that will do, so that no default is relied on."""
    version = version or format_needed(rules)
    data: dict[str, object] = {"game": rules.game}
    for key, option in OPTIONS.items():
        if key.startswith("values."):
            data["values"] = dict(rules.rank_points)
        elif option.since <= version:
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
        raise _wrong_value(sentence.format(name=_shown(name)), "game", name, GRIDS)
    return game


def _option(key: str) -> Option:
    if key in _KEYS:
        return OPTIONS[_KEYS[key]]
    if key.partition(".")[0] == "values":
        sentence = tr("{key} names no rank; write values.A, values.2 to values.10, J, Q, K or joker.")
        raise GolfError(sentence.format(key=quoted(key)))
    known = sorted({"game", *(name.partition(".")[0] for name in OPTIONS)})
    sentence = tr('There is no option {key}; did you mean "{nearest}"?')
    sentence = sentence.format(key=quoted(key), nearest=_nearest(key, known, cutoff=0))
    raise UnknownOption(sentence, quoted(key), _nearest(key, known))


def _checked(option: Option, value: object) -> Value:
    tidy = value
    if isinstance(value, str):
        tidy = _RANK_WORDS.get(plain(value), plain(value))
    elif type(value) is int and option.span is None and str(value) in option.words:
        tidy = str(value)  # a rank, written without its quotation marks
    if isinstance(tidy, int | str | None) and option.allows(tidy):
        return tidy
    sentence = tr('"{key}" must be {allowed}, not {value}.')
    sentence = sentence.format(key=option.key, allowed=describe_values(option), value=_shown(value))
    raise _wrong_value(sentence, option.key, value, [word for word in option.words if word])


def _wrong_value(sentence: str, key: str, value: object, words: Collection[str]) -> GolfError:
    """Only a word, where words are taken, can be one that a newer version has added."""
    if words and isinstance(value, str) and plain(value).isidentifier():
        return UnknownOption(sentence, f'"{key}": {quoted(value)}', _nearest(plain(value), words))
    return GolfError(sentence)


def _nearest(word: str, known: Iterable[str], cutoff: float = 0.8) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:40], known, n=1, cutoff=cutoff)), None)


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return "null" if value is None else str(value).lower()[:24]
