"""Anything else? The less common rules, which follow the questions as a page of things to tick."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from golfcards.rules.conflicts import conflicts
from golfcards.rules.diagrams import BACK, CROSSED, END, ONE_MORE, THEN, Diagram, row
from golfcards.rules.needs import with_needs
from golfcards.rules.rules import Rules, Value
from golfcards.text import QT_TR_NOOP, number, signed


@dataclass(frozen=True, eq=False)
class Extra:
    """It sets `key` to `usual`. If it `asks` something, the family can give another value."""

    text: str
    key: str
    usual: Value
    picture: Callable[[Rules], Diagram]  # of the rules with it
    applies: Callable[[Rules], bool] = lambda _: True
    asks: str = ""
    also: Mapping[str, Value] = field(default_factory=dict)

    def options(self, value: Value) -> dict[str, Value]:
        return {self.key: value, **self.also}


def _cards(*cells: str, outlined: bool = False) -> Callable[[Rules], Diagram]:
    return lambda _: row(*cells)._replace(outlines=(tuple(range(len(cells))),) if outlined else ())


def _alike(key: str, *cells: str, columns: int = 0) -> Callable[[Rules], Diagram]:
    """Sevens, the last of which carries the bonus."""

    def picture(rules: Rules) -> Diagram:
        points = rules.get(key)
        last = f"{cells[-1]}={number(points)}" if isinstance(points, int) else cells[-1]
        return Diagram((*cells[:-1], last), columns or len(cells))

    return picture


def _kept_pair(card: str, rank: str) -> Callable[[Rules], Diagram]:
    return lambda rules: row(*[f"{card}={number(rules.rank_points[rank])}"] * 2)


def _wild(rules: Rules) -> Diagram:
    card = "JK" if rules.wild_rank == "joker" else f"{rules.wild_rank}S"
    return row(f"{card}=0", "8H=0" if rules.wild_rank == "7" else "7H=0")._replace(outlines=((0, 1),))


def _swaps_show(rules: Rules) -> bool:
    return rules.swap_face == "up"


def _nothing_locks(rules: Rules) -> bool:
    return _swaps_show(rules) and rules.lock == "none"


def _jokers_help(rules: Rules) -> bool:
    return rules.jokers > 1 and rules.rank_points["joker"] < 0 and rules.match != "none"


_POINTS = QT_TR_NOOP("Points")

EXTRAS = (
    Extra(
        QT_TR_NOOP("You may turn a card up instead of drawing"),
        "flip_turn",
        True,
        _cards(BACK, THEN, "5H"),
        lambda rules: rules.opening != "hand",
    ),
    Extra(
        QT_TR_NOOP("Four alike in a square score a bonus"),
        "block",
        -20,
        _alike("block", "7H", "7S", "7C", "7D", columns=2),
        asks=_POINTS,
    ),
    Extra(
        QT_TR_NOOP("Four alike in any two columns score a bonus"),
        "double_column",
        -10,
        _alike("double_column", "7H", BACK, "7S", "7C", BACK, "7D", columns=3),
        lambda rules: rules.grid.columns > 2,
        _POINTS,
    ),
    Extra(
        QT_TR_NOOP("Four alike anywhere score a bonus"),
        "four_of_a_kind",
        -10,
        _alike("four_of_a_kind", "7H", "7S", BACK, BACK, "7C", "7D", columns=3),
        asks=_POINTS,
    ),
    Extra(
        QT_TR_NOOP("Three alike anywhere score a bonus"),
        "three_of_a_kind",
        -5,
        _alike("three_of_a_kind", "7H", "7S", "7D"),
        lambda rules: rules.match in ("none", "adjacent", "any"),
        _POINTS,
    ),
    Extra(
        QT_TR_NOOP("Three columns alike score −15, and four −20"),
        "three_columns",
        -15,
        _alike("three_columns", "7H", "7S", "7H", "7C", "7D", "7S", columns=3),
        lambda rules: rules.grid.columns > 3,
        also={"four_columns": -20},
    ),
    Extra(
        QT_TR_NOOP("A column that matches is cleared away"),
        "lock",
        "matched_column",
        lambda _: Diagram((f"7H={CROSSED}", BACK, "5H", f"7S={CROSSED}", "KS", BACK), 3, ((0, 3),)),
        _nothing_locks,
    ),
    Extra(
        QT_TR_NOOP("A column that is all face up must stay"),
        "lock",
        "full_column",
        lambda _: Diagram(("9S", BACK, "5H", "4D", "KS", BACK), 3, ((0, 3),)),
        _nothing_locks,
    ),
    Extra(
        QT_TR_NOOP("Any card that is face up must stay"),
        "lock",
        "face_up",
        lambda _: row("9S", BACK, "4D")._replace(outlines=((0,), (2,))),
        _nothing_locks,
    ),
    Extra(
        QT_TR_NOOP("A new card lies the same way up as the old one"),
        "swap_face",
        "same",
        lambda _: Diagram((BACK, THEN, BACK, "9S", THEN, "4D"), 3),
        lambda rules: rules.knock and rules.opening == "flip",
    ),
    Extra(
        QT_TR_NOOP("You turn up your first cards only when your turn comes"),
        "opening_at_turn",
        True,
        _cards(ONE_MORE, THEN, "5H", "KS"),
        lambda rules: rules.opening == "flip" and rules.opening_cards > 0,
    ),
    Extra(
        QT_TR_NOOP("You must keep a card that you draw"),
        "must_swap",
        True,
        _cards(f"QS={CROSSED}", THEN, "QS"),
    ),
    Extra(
        QT_TR_NOOP("You may pass instead of drawing"),
        "pass_turn",
        True,
        _cards(f"{BACK}={CROSSED}", THEN),
        lambda rules: rules.knock,
    ),
    Extra(
        QT_TR_NOOP("The others turn all their cards up before their last turn"),
        "reveal_before_last_turn",
        True,
        _cards("5H", "KS", THEN, ONE_MORE),
        lambda rules: rules.ending == "last_round",
    ),
    Extra(
        QT_TR_NOOP("Ending the hole with the lowest score earns a bonus"),
        "closer_reward_points",
        -10,
        lambda rules: row(END, THEN, f"AH={signed(rules.closer_reward_points)}"),
        lambda rules: rules.can_have_closer,
        _POINTS,
        {"closer_reward": "add"},
    ),
    Extra(
        QT_TR_NOOP("Twos that match keep their minus points"),
        "twos_pair",
        "keep",
        _kept_pair("2H", "2"),
        lambda rules: rules.rank_points["2"] < 0 and rules.match != "none",
    ),
    Extra(
        QT_TR_NOOP("Jokers that match keep their minus points"),
        "joker_pair",
        "keep",
        _kept_pair("JK", "joker"),
        _jokers_help,
    ),
    Extra(
        QT_TR_NOOP("Four jokers score a bonus and their minus points too"),
        "keep_in_bonus",
        True,
        lambda rules: Diagram((f"JK={number(rules.rank_points['joker'])}",) * 4, 2, ((0, 3),)),
        lambda rules: _jokers_help(rules) and rules.jokers >= 4,
        also={"joker_pair": "keep"},
    ),
    Extra(
        QT_TR_NOOP("Some cards are wild, and match any other"),
        "wild_rank",
        "2",
        _wild,
        lambda rules: rules.wild_rank is None,
        QT_TR_NOOP("Which cards"),
    ),
    Extra(
        QT_TR_NOOP("You always use the same number of packs"),
        "packs",
        2,
        lambda rules: row(f"{BACK}=×{rules.packs}"),
        asks=QT_TR_NOOP("Packs"),
    ),
    Extra(
        QT_TR_NOOP("You play until someone's total passes a limit"),
        "target",
        100,
        lambda rules: row(f"QH={rules.target}", THEN, END),
        asks=_POINTS,
    ),
    Extra(
        QT_TR_NOOP("If the match ends in a tie, you play another hole"),
        "tie_break",
        "extra_holes",
        _cards("8D", "8S", THEN, ONE_MORE),
    ),
)


@dataclass(frozen=True)
class Extras:
    """What is ticked and typed, over the rules that the questions gave. It can always be played."""

    answered: Rules = field(default_factory=Rules)
    ticked: Mapping[Extra, Value] = field(default_factory=dict)  # the latest last
    points: Mapping[str, int] = field(default_factory=dict)  # by rank, where they differ from the answers

    @cached_property
    def offered(self) -> list[Extra]:
        """Those that could be added without undoing an answer."""
        rules = self.answered
        fitting = (each for each in EXTRAS if each.applies(rules))
        return [each for each in fitting if not conflicts(rules.with_options(each.options(each.usual)))]

    @cached_property
    def rules(self) -> Rules:
        rules = self.answered.with_options({f"values.{rank}": n for rank, n in self.points.items()})
        for extra, value in self.ticked.items():
            rules = with_needs(rules, extra.options(value))
        return rules

    def tick(self, extra: Extra, value: Value) -> "Extras":
        """It unticks any that it rules out, and ticks any that it needs."""
        rules = with_needs(self.rules, extra.options(value))
        kept = {each: v for each, v in self.ticked.items() if each is not extra and rules.get(each.key) == v}
        needed = {each: each.usual for each in self.offered if extra.also.get(each.key) == each.usual}
        return replace(self, ticked=kept | needed | {extra: value})

    def untick(self, extra: Extra) -> "Extras":
        """And any that need it."""
        kept = (each for each in self.ticked if each is not extra and extra.key not in each.also)
        return replace(self, ticked={each: self.ticked[each] for each in kept})

    def count(self, rank: str, points: int) -> "Extras":
        return replace(self, points={**self.points, rank: points})

    def after(self, answered: Rules) -> "Extras":
        """For someone who went back and answered again: whatever still applies is kept."""
        before, offered = self.answered.rank_points, Extras(answered).offered
        return Extras(
            answered,
            {each: value for each, value in self.ticked.items() if each in offered},
            {rank: n for rank, n in self.points.items() if answered.rank_points[rank] == before[rank]},
        )
