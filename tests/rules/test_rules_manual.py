"""The tables of docs/rules.md come from the catalogue. Run this file to write them afresh."""

import json
import re
from pathlib import Path

from golfcards.rules.catalogue import GROUPS, OPTIONS, changes
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.presets import POPULAR_WAYS
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS
from golfcards.text import number

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


def table(header, rows):
    lines = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def in_words(option, value):
    if option.is_flag:
        return "Yes" if value else "No"
    return number(value) if isinstance(value, int) else option.words[value]


def format_mark(version):
    return "" if version == 1 else "⁰¹²³⁴⁵⁶⁷⁸⁹"[version]


def option_row(option):
    choices = [
        f"{label} (`{word or json.dumps(word)}`){format_mark(option.words_since.get(word, 1))}"
        for word, label in option.words.items()
    ]
    if option.is_flag:
        choices = ["Yes (`true`)", "No (`false`)"]
    if option.span:
        choices.append(" to ".join(map(number, option.span)))
    usual = {game: in_words(option, Rules.standard(game).get(option.key)) for game in GAME_NAMES}
    standard = [
        usual["six"],
        *(f"{game} cards: {word}" for game, word in usual.items() if word != usual["six"]),
    ]
    name = f"{option.label} (`{option.key}`){format_mark(option.since)}"
    return name, option.help, "; ".join(choices), "; ".join(standard)


def options():
    parts = []
    for group, title in GROUPS.items():
        rows = [option_row(each) for each in OPTIONS.values() if each.group == group]
        values = [row for row in rows if "`values." in row[0]]
        others = [row for row in rows if row not in values]
        parts += [f"### {title}", table(("Option", "Meaning", "Choices", "Standard"), others)]
        if values:
            parts.append(f"Each rank can count from {values[0][2]} points.")
            parts.append(table(("Rank", "Standard"), [(row[0], row[3]) for row in values]))
    return "\n\n".join(parts)


def variants():
    parts = []
    for game in ("four", "six", "nine"):
        rows = [(variant.name, variant.help) for variant in VARIANTS if variant.games[0] == game]
        parts += [f"### {GAME_NAMES[game]}", table(("Variant", "What changes"), rows)]
    return "\n\n".join(parts)


def presets():
    rows = []
    for name, rules in POPULAR_WAYS:
        changed = (
            f"{OPTIONS[key].label}: {in_words(OPTIONS[key], to)}" for key, to in changes(rules).items()
        )
        rows.append((name, "; ".join(changed)))
    return table(("Preset", "Changes from the standard game"), rows)


def refreshed(manual):
    for part in (variants, presets, options):
        start, end = f"<!-- {part.__name__} -->", f"<!-- /{part.__name__} -->"
        before, _, after = re.split(f"{start}|{end}", manual)
        manual = f"{before}{start}\n\n{part()}\n\n{end}{after}"
    return manual


def test_the_manual_has_todays_variants_presets_and_options():
    manual = MANUAL.read_text(encoding="utf-8")
    assert manual == refreshed(manual), "run: python tests/rules/test_rules_manual.py"


if __name__ == "__main__":
    MANUAL.write_text(refreshed(MANUAL.read_text(encoding="utf-8")), encoding="utf-8")
