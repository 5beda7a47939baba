"""Small pictures of rules, as data. Each is worked out from the rules that it shows.

A diagram is rows of cells. A cell is a card such as `KS`, or one of the signs below, and `KS=0` labels it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.text import number, signed, tr

BACK = "back"
PEEK = "peek"  # face down, and seen by its owner
THEN = "then"
KNOCK = "knock"
ONE_MORE = "one-more"  # a last turn for the others
END = "end"
POT = "pot"
CROSSED = "×"  # as a label: not used

_FACES = ("5H", "KS", "8D", "3C", "AH", "9S", "4D", "10C", "QH", "6S")
_SEVENS = ("7H", "7S", "7D")


class Diagram(NamedTuple):
    cells: tuple[str, ...]
    columns: int
    outlines: tuple[Places, ...] = ()  # cells that have one line round them
    caption: str = ""


def empty_layout(rules: Rules) -> Diagram:
    return _layout(rules, {})


def opening(rules: Rules) -> Diagram:
    """One player's cards once the opening is made, outlining any pattern that the cards must follow."""
    grid, count = rules.grid, rules.opening_cards
    outlines: tuple[Places, ...] = ()
    caption = ""
    if rules.opening == "hand":
        seen, count = tuple(range(grid.size)), grid.size
    elif rules.opening == "peek_near" or rules.opening_pattern == "near":
        seen, outlines = grid.near_row, (grid.near_row,)
    elif rules.opening_pattern == "column":
        seen, outlines = grid.column_places[0], grid.column_places[:1]
    elif rules.opening_pattern in ("apart", "rows"):
        outlines = (grid.column_places if rules.opening_pattern == "apart" else grid.row_places)[:count]
        seen = tuple(places[at % len(places)] for at, places in enumerate(outlines))
    else:
        # Opposite corners first, to show that any cards may be chosen.
        seen = (0, grid.size - 1, *range(1, grid.size - 1))
    if rules.opening_at_turn and rules.opening != "hand" and count:
        caption = tr("When your first turn comes")
    shown = {place: _FACES[place] if rules.opening == "flip" else PEEK for place in seen[:count]}
    return _layout(rules, shown)._replace(outlines=outlines if count else (), caption=caption)


def swap(rules: Rules) -> Diagram:
    laid = "4D" if rules.swap_face == "up" else BACK
    return row("4D", THEN, laid)._replace(outlines=((2,),) if rules.lock == "face_up" else ())


def after_discard(rules: Rules) -> Diagram:
    after = {
        "never": (BACK,),
        "optional": ("5H=?",),
        "endgame": ("5H=?", f"{BACK}=?"),
        "optional_last": ("5H", f"{BACK}=?"),
        "unless_last": ("5H", BACK),
        "always": ("5H",),
    }
    return row(f"QS={CROSSED}", THEN, *after[rules.flip_after_discard])


def ending(rules: Rules) -> Diagram:
    if rules.knock:
        turn = ("4D",) if rules.knock_after_turn else ()
        return row(*turn, KNOCK, THEN, *(() if rules.knock_ends_hole else (ONE_MORE,)), END)
    others = {"first_out": (), "last_round": (ONE_MORE,), "all_out": ("8D", "3C")}
    return row("5H", "KS", THEN, *others[rules.ending], END)


def match(rules: Rules) -> Diagram:
    grid = rules.grid
    places = {
        "none": grid.column_places[0],
        "column": grid.column_places[0],
        "adjacent": grid.near_row[:2],
        "any": (0, grid.size - 1),
        "line": (0, 4, 8),
    }[rules.match]
    points = rules.rank_points["7"] if rules.match == "none" else 0
    return _layout(rules, {place: f"{card}={points}" for place, card in zip(places, _SEVENS, strict=False)})


def court_cards(rules: Rules) -> Diagram:
    return row(*(f"{card}={number(rules.rank_points[card[0]])}" for card in ("JC", "QD", "KS")))


def twos(rules: Rules) -> Diagram:
    return row(f"2H={number(rules.rank_points['2'])}")


def jokers(rules: Rules) -> Diagram:
    if not rules.jokers:
        return row(f"JK={CROSSED}")
    if rules.wild_rank == "joker":
        return row("JK=0", "7H=0")._replace(outlines=((0, 1),))
    return row(*[f"JK={number(rules.rank_points['joker'])}"] * rules.jokers)


def penalty(rules: Rules) -> Diagram:
    labels = {"add": signed(rules.closer_penalty_points), "double": "×2", "double_plus_five": "×2+5"}
    return row(KNOCK if rules.knock else END, THEN, f"9S={labels.get(rules.closer_penalty, '+0')}")


def row(*cells: str) -> Diagram:
    return Diagram(cells, len(cells))


def _layout(rules: Rules, shown: Mapping[int, str]) -> Diagram:
    return Diagram(tuple(shown.get(place, BACK) for place in range(rules.grid.size)), rules.grid.columns)
