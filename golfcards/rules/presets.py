"""Ready-made rule sets, and a short name for any rule set."""

from typing import NamedTuple

from golfcards.rules.catalogue import changes
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.rules import Rules
from golfcards.rules.variants import BY_CODE, variants_for
from golfcards.text import QT_TR_NOOP, tr


class Preset(NamedTuple):
    name: str
    rules: Rules


_SIX, _EIGHT, _NINE = map(Rules.standard, ("six", "eight", "nine"))
_FOUR_PLAYED_OUT = BY_CODE["F8"].apply(Rules.standard("four"))

STANDARD_GAMES = tuple(Preset(name, Rules.standard(game)) for game, name in GAME_NAMES.items())
POPULAR_WAYS = (
    Preset(
        QT_TR_NOOP("Four cards in four turns"),
        _FOUR_PLAYED_OUT.set("knock", False).set("flip_after_discard", "always"),
    ),
    Preset(QT_TR_NOOP("Six cards with a last turn"), BY_CODE["S8"].apply(_SIX)),
    Preset(
        QT_TR_NOOP("Nine cards, three up, columns only"), _NINE.set("opening_cards", 3).set("match", "column")
    ),
    Preset(QT_TR_NOOP("Six cards, turn a card up if you like"), _SIX.set("flip_after_discard", "optional")),
    Preset(
        QT_TR_NOOP("Eight cards with four −5s"),
        _EIGHT.with_options(
            {
                "packs": 2,
                "jokers": 4,
                "values.2": 2,
                "values.J": 11,
                "values.Q": 12,
                "values.joker": -5,
                "joker_pair": "keep",
                "keep_in_bonus": True,
                "double_column": -10,
                "three_columns": -15,
                "four_columns": -20,
                "flip_after_discard": "optional_last",
                "ending": "last_round",
            }
        ),
    ),
    Preset(
        QT_TR_NOOP("Nine cards, clearing columns"),
        _NINE.with_options(
            {
                "opening_cards": 3,
                "opening_pattern": "apart",
                "match": "column",
                "lock": "matched_column",
                "values.2": 2,
                "ending": "last_round",
            }
        ),
    ),
    Preset(
        QT_TR_NOOP("Eight cards, one column up as your turn comes"),
        _EIGHT.with_options(
            {
                "jokers": 4,
                "opening_pattern": "column",
                "opening_at_turn": True,
                "flip_after_discard": "optional_last",
            }
        ),
    ),
)
PRESETS = STANDARD_GAMES + POPULAR_WAYS


def same_way(one: Rules, other: Rules) -> bool:
    """Whether two tables play alike. How many holes they play is not a house rule."""
    if one.game != other.game or one.holes == other.holes:  # copying is slow, and lists ask about many
        return one == other
    return one.set("holes", other.holes) == other


def house_rule_count(rules: Rules) -> int:
    """Changes from the standard game as a player counts them: a variant is one, whatever it sets."""
    left = set(changes(rules)) - {"holes"}
    count = 0
    for variant in sorted(variants_for(rules.game), key=lambda variant: -len(variant.keys)):
        if variant.is_on(rules) and left.intersection(variant.keys):
            left.difference_update(variant.keys)
            count += 1
    return count + len(left)


def rules_name(rules: Rules) -> str:
    """A preset's name, or one like "Six-card Golf, 3 house rules"."""
    for preset in PRESETS:
        if same_way(rules, preset.rules):
            return tr(preset.name)
    count = house_rule_count(rules)
    name = tr("{game}, {n} house rule") if count == 1 else tr("{game}, {n} house rules")
    return name.format(game=tr(GAME_NAMES[rules.game]), n=count)
