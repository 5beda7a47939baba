"""The rules as they are being chosen, and what ticking a variant does to the other variants."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, Signal

from golfcards.rules.catalogue import changes
from golfcards.rules.conflicts import conflicts
from golfcards.rules.idle_options import idle_options
from golfcards.rules.needs import side_effects, with_needs
from golfcards.rules.rules import Rules, Value
from golfcards.rules.variants import VARIANTS, Variant, variants_for
from golfcards.text import sentences, tr


class RulesModel(QObject):
    """The number of holes is not a house rule: it stays as it is when the game or the preset changes."""

    changed = Signal()

    def __init__(self, rules: Rules, players: int, parent: QObject) -> None:
        super().__init__(parent)
        self.players = players
        self._by_game: dict[str, Rules] = {}
        self._ticked: list[Variant] = []  # by hand, the latest first
        self.set_rules(rules)

    def set_rules(self, rules: Rules, side_effects: Mapping[Variant | str, str] | None = None) -> None:
        self.rules = self._by_game[rules.game] = rules
        self.side_effects = side_effects or {}  # what else the last tick changed, by its variant or key
        self.changes = {key: value for key, value in changes(rules).items() if key != "holes"}
        self.conflicts = conflicts(rules, self.players)
        self.idle = idle_options(rules, self.players)
        self.variants = self._variants_in(rules)
        self.changed.emit()

    def adopt(self, rules: Rules) -> None:
        """Play by these rules, for the number of holes already chosen."""
        self._ticked = []
        self.set_rules(rules.set("holes", self.rules.holes))

    def set_players(self, players: int) -> None:
        self.players = players
        self.set_rules(self.rules)

    def set_game(self, game: str) -> None:
        """Each game keeps its own choices, so that a look at another one loses nothing."""
        self.adopt(self._by_game.get(game) or Rules.standard(game))

    def set_holes(self, holes: int) -> None:
        self.set_option("holes", holes)

    def set_option(self, key: str, value: Value) -> None:
        rules = with_needs(self.rules, {key: value})
        self.set_rules(rules, {key: side_effects(self.rules, rules, [key])})

    def switch_on(self, variant: Variant, choice: int) -> None:
        """A variant that this one contradicts goes altogether, but for card values, which stand alone."""
        rules, wanted = self.rules, variant.apply(self.rules, choice)
        for rival in self.variants:
            if not rival.is_on(wanted):
                rules = _reset(rules, [key for key in rival.keys if not key.startswith("values.")])
        applied = variant.apply(rules, choice)
        keys = (*variant.keys, *([variant.need.key] if variant.need else ()))
        mended = with_needs(rules, {key: applied.get(key) for key in keys})
        named = [key for each in self.variants if not each.is_on(mended) for key in each.keys]
        notes = list(filter(None, [side_effects(rules, mended, [*variant.keys, *named])]))
        self._ticked = [variant, *(each for each in self._ticked if each is not variant)]
        self._switch(variant, mended, notes)

    def switch_off(self, variant: Variant) -> None:
        rules = _reset(self.rules, variant.keys)
        for dependant in self.variants:
            if dependant.lacks_need(rules) and not dependant.lacks_need(self.rules):
                rules = _reset(rules, dependant.keys)
        self._ticked = [each for each in self._ticked if each is not variant]
        self._switch(variant, rules, [])

    def _switch(self, variant: Variant, rules: Rules, notes: list[str]) -> None:
        for other in self.variants:
            if other is not variant and not other.is_on(rules):
                notes.append(tr("This switched off “{variant}”.").format(variant=tr(other.name)))
        self.set_rules(rules, {variant: sentences(*notes)})

    def _variants_in(self, rules: Rules) -> list[Variant]:
        """Those to show ticked. Of two that make the same change, only the one that was chosen is."""
        own = sorted(variants_for(rules.game), key=lambda variant: -len(variant.keys))
        unexplained, playing = set(changes(rules)), []
        for variant in dict.fromkeys((*self._ticked, *own, *VARIANTS)):
            explains = bool(unexplained.intersection(variant.keys)) or variant in self._ticked[:1]
            if explains and variant.is_on(rules) and (variant in own or not variant.lacks_need(rules)):
                playing.append(variant)
                unexplained.difference_update(variant.keys)
        return playing


def _reset(rules: Rules, keys: Iterable[str]) -> Rules:
    standard = Rules.standard(rules.game)
    for key in keys:
        rules = rules.set(key, standard.get(key))
    return rules
