"""The rules as they are being chosen, and what ticking a variant does to the other variants."""

from PySide6.QtCore import QObject, Signal

from golfcards.rules.catalogue import OPTIONS, changes
from golfcards.rules.conflicts import conflicts
from golfcards.rules.idle_options import idle_options
from golfcards.rules.rules import Rules, Value
from golfcards.rules.variants import VARIANTS, Variant, variants_for
from golfcards.text import number, sentences, tr


def value_in_words(key: str, value: Value) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    return number(value) if isinstance(value, int) else tr(OPTIONS[key].words[value])


def variants_in_play(rules: Rules) -> list[Variant]:
    """The game's own variants that are on, and any of another game that explain a further change."""
    playing = [variant for variant in variants_for(rules.game) if variant.is_on(rules)]
    unexplained = set(changes(rules)).difference(*(variant.keys for variant in playing))
    for variant in VARIANTS:
        if unexplained.intersection(variant.keys) and variant.is_on(rules) and not variant.lacks_need(rules):
            playing.append(variant)
            unexplained.difference_update(variant.keys)
    return playing


class Draft(QObject):
    changed = Signal()

    def __init__(self, rules: Rules, players: int, parent: QObject) -> None:
        super().__init__(parent)
        self.players = players
        self._by_game: dict[str, Rules] = {}
        self.set_rules(rules)

    def set_rules(self, rules: Rules, side_effects: dict[Variant, str] | None = None) -> None:
        self.rules = self._by_game[rules.game] = rules
        self.side_effects = side_effects or {}  # what else the last tick changed
        self.changes = changes(rules)
        self.conflicts = conflicts(rules, self.players)
        self.idle = idle_options(rules, self.players)
        self.changed.emit()

    def set_players(self, players: int) -> None:
        self.players = players
        self.set_rules(self.rules)

    def set_game(self, game: str) -> None:
        """Each game keeps its own choices, so that a look at another one loses nothing."""
        self.set_rules(self._by_game.get(game) or Rules.standard(game))

    def set_option(self, key: str, value: Value) -> None:
        self.set_rules(self.rules.set(key, value))

    def reset(self) -> None:
        self.set_rules(Rules.standard(self.rules.game))

    def switch_on(self, variant: Variant, choice: int) -> None:
        """A variant that this one contradicts goes altogether, but for card values, which stand alone."""
        rules, wanted = self.rules, variant.apply(self.rules, choice)
        for rival in variants_in_play(rules):
            if not rival.is_on(wanted):
                rules = _reset(rules, [key for key in rival.keys if not key.startswith("values.")])
        rules = variant.apply(rules, choice)
        notes = []
        if variant.need and variant.lacks_need(self.rules):
            key = variant.need.key
            sentence = tr("“{option}” is now “{value}”, because this variant needs it.")
            notes.append(
                sentence.format(option=tr(OPTIONS[key].label), value=value_in_words(key, rules.get(key)))
            )
        self._switch(variant, rules, notes)

    def switch_off(self, variant: Variant) -> None:
        rules = _reset(self.rules, list(variant.keys))
        for dependant in variants_in_play(self.rules):
            if dependant.lacks_need(rules) and not dependant.lacks_need(self.rules):
                rules = _reset(rules, list(dependant.keys))
        self._switch(variant, rules, [])

    def _switch(self, variant: Variant, rules: Rules, notes: list[str]) -> None:
        for other in variants_in_play(self.rules):
            if other is not variant and not other.is_on(rules):
                notes.append(tr("This switched off “{variant}”.").format(variant=tr(other.name)))
        self.set_rules(rules, {variant: sentences(*notes)})


def _reset(rules: Rules, keys: list[str]) -> Rules:
    standard = Rules.standard(rules.game)
    for key in keys:
        rules = rules.set(key, standard.get(key))
    return rules
