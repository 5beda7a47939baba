"""What differs between two rule sets, in short sentences."""

from golfcards.rules.cards import rank_name
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.rules import Rules, Value
from golfcards.text import number, tr


def differences(old: Rules, new: Rules) -> list[str]:
    """A sentence for each change, those that come with another game included."""
    found = []
    if new.game != old.game:
        sentence = tr("{new} instead of {old}.")
        found.append(sentence.format(new=tr(GAME_NAMES[new.game]), old=tr(GAME_NAMES[old.game])))
    for key in OPTIONS:
        if new.get(key) != old.get(key) and (new.jokers or key != "values.joker"):
            found.append(_change(key, old.get(key), new.get(key)))
    return found


def value_in_words(key: str, value: Value) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return number(value) if isinstance(value, int) else tr(OPTIONS[key].words[value])


def _change(key: str, old: Value, new: Value) -> str:
    if key.startswith("values."):
        sentence = tr("Each {rank} now counts {new}, not {old}.")
    elif isinstance(new, bool):
        sentence = tr("“{option}” is now on.") if new else tr("“{option}” is now off.")
    elif isinstance(new, int) and isinstance(old, int):
        sentence = tr("{option}: now {new}, not {old}.")
    else:
        sentence = tr("{option}: now “{new}”, not “{old}”.")
    return sentence.format(
        option=tr(OPTIONS[key].label),
        rank=rank_name(key.partition(".")[2]),
        new=value_in_words(key, new),
        old=value_in_words(key, old),
    )
