"""A scorer that tries everything. It follows the rules' text, and shares no code with the real one."""

from functools import cache
from itertools import combinations


class BruteForce:
    def __init__(self, rules, cards):
        self.rules, self.cards = rules, cards
        self.width, self.places = len(cards) // (3 if len(cards) == 9 else 2), range(len(cards))
        self.columns = [set(self.places[at :: self.width]) for at in range(self.width)]

    def value(self, at):
        card, rules = self.cards[at], self.rules
        own = {"QS": rules.queen_of_spades}
        own |= dict.fromkeys(("KH", "KD"), rules.red_kings) | dict.fromkeys(
            ("JS", "JH"), rules.one_eyed_jacks
        )
        return rules.rank_points[card.rank] if own.get(str(card)) is None else own[str(card)]

    def wild(self, at):
        card = self.cards[at]
        return card.rank == self.rules.wild_rank or (self.rules.wild_jacks and str(card) in ("JS", "JH"))

    def pair_rule(self, at):
        special = {"2": self.rules.twos_pair, "K": self.rules.kings_pair, "joker": self.rules.joker_pair}
        return special.get(self.cards[at].rank, "zero")

    def ranks(self, places):
        return {self.cards[at].rank for at in places}

    def match(self, places):
        if (
            "keep" in map(self.pair_rule, places)
            or len(self.ranks(at for at in places if not self.wild(at))) > 1
        ):
            return None
        rule = self.pair_rule(min(places))
        return rule if len(self.ranks(places)) == 1 and rule != "zero" else 0

    def may_pair(self, a, b):
        down, across = abs(a // self.width - b // self.width), abs(a % self.width - b % self.width)
        placed = {"any": True, "adjacent": down + across == 1, "column": not across and len(self.cards) != 9}
        return placed.get(self.rules.match) and self.match((a, b)) is not None

    def lined(self):
        if len(self.cards) != 9 or self.rules.match not in ("column", "line"):
            return set()
        lines = list(self.columns)
        if self.rules.match == "line":
            lines += [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}] + [{0, 4, 8}, {2, 4, 6}] * self.rules.diagonals
        return {at for line in lines if self.match(line) is not None for at in line}

    def bonuses(self):
        rules, width = self.rules, self.width
        corners = [at for at in self.places[:-width] if at % width < width - 1]
        shapes = [({at, at + 1, at + width, at + width + 1}, rules.block) for at in corners]
        for count, points in ((2, rules.double_column), (3, rules.three_columns), (4, rules.four_columns)):
            shapes += [(set().union(*columns), points) for columns in combinations(self.columns, count)]
        found = [(cells, points) for cells, points in shapes if len(self.ranks(cells)) == 1]
        for left, right in combinations(self.columns, 2):
            if rules.four_jacks is not None and self.ranks(left | right) == {"J"}:
                found.append((left | right, rules.four_jacks + (rules.double_column or 0)))
        for count, points in ((3, rules.three_of_a_kind), (4, rules.four_of_a_kind)):
            for cells in combinations(self.places, count):
                if len(self.ranks(at for at in cells if not self.wild(at))) <= 1:
                    found.append((set(cells), points))
        kept = [
            self.value(at) if rules.keep_in_bonus and self.pair_rule(at) == "keep" else 0
            for at in self.places
        ]
        return [(cells, n + sum(kept[at] for at in cells)) for cells, n in found if n is not None]

    def total(self):
        pairs = {pair: self.match(pair) for pair in combinations(self.places, 2) if self.may_pair(*pair)}
        lined, bonuses = self.lined(), self.bonuses()

        def pairings(rest, single):
            if not rest:
                yield sum(self.value(at) for at in single if at not in lined)
                return
            first, *others = rest
            if not any((at, first) in pairs for at in single):
                yield from pairings(others, [*single, first])
            for second in others:
                if (first, second) in pairs:
                    left = [at for at in others if at != second]
                    yield from (pairs[first, second] + total for total in pairings(left, single))

        @cache
        def lowest(rest):
            with_a_bonus = [points + lowest(rest - cells) for cells, points in bonuses if cells <= rest]
            return min(*pairings(sorted(rest), []), *with_a_bonus, 10**6)

        total = lowest(frozenset(self.places))
        return 0 if total == self.rules.magic_score else total
