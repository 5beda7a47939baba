"""The twelve court cards: who wears and holds what, and how a figure sits on its card."""

from collections.abc import Callable
from typing import NamedTuple

import art_jacks as jacks
import art_kings as kings
import art_props as props
import art_queens as queens
from art_features import BROWN, FAIR, PEACH, TAN, Tone
from art_robes import CLOVERS, HEARTS, LOZENGES, STARS, Cloth, collar, doublet, gown, mantle
from art_svg import (
    AMBER,
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PINE,
    PLUM,
    RED,
    RUST,
    TEAL,
    WHITE,
    WINE,
    dot,
    double_ended,
    fill,
    mirrored,
    place,
    polar,
    repeated,
    scalloped,
    shape,
)


class Court(NamedTuple):
    head: Callable[[bool], str]
    skin: Tone
    cloth: Cloth
    prop: Callable[[], str]
    looks_right: bool = False
    behind: str = ""


COURTS = {
    "KS": Court(kings.old_king, FAIR, Cloth(BLUE, NAVY, WINE, STARS), props.sword, True),
    "QS": Court(
        queens.veiled_queen, FAIR, Cloth(PLUM, NAVY, TEAL, STARS), props.star_sceptre, False, queens.VEIL
    ),
    "JS": Court(jacks.dashing_jack, PEACH, Cloth(BLUE, NAVY, CREAM, STARS), props.iron, True),
    "KH": Court(kings.merry_king, PEACH, Cloth(RED, WINE, NAVY, HEARTS), props.driver),
    "QH": Court(
        queens.golden_queen, FAIR, Cloth(RED, WINE, NAVY, HEARTS), props.rose, True, queens.GOLDEN_HAIR
    ),
    "JH": Court(jacks.poet_jack, FAIR, Cloth(RED, WINE, CREAM, HEARTS), props.quill),
    "KD": Court(kings.turbaned_king, BROWN, Cloth(RUST, WINE, TEAL, LOZENGES), props.trophy, True),
    "QD": Court(queens.pearl_queen, BROWN, Cloth(AMBER, RUST, TEAL, LOZENGES), props.fan),
    "JD": Court(jacks.caddie_jack, FAIR, Cloth(AMBER, RUST, TEAL, LOZENGES), props.flagstick),
    "KC": Court(kings.whiskered_king, TAN, Cloth(GREEN, PINE, WINE, CLOVERS), props.teed_sceptre),
    "QC": Court(queens.braided_queen, PEACH, Cloth(GREEN, PINE, WINE, CLOVERS), props.daisies, True),
    "JC": Court(jacks.forest_jack, TAN, Cloth(GREEN, PINE, GOLD, CLOVERS), props.putter, True),
}

_TINTS = {"S": "#dfe7f6", "H": "#fbe2de", "D": "#fcebc8", "C": "#dfeedb"}
# The panel leaves two corners free for the indices.
_PANEL = (
    "M72 12 H229 Q238 12 238 21 V216 Q238 226 228 226 H202 Q188 226 188 240 V328 Q188 338 178 338 "
    "H21 Q12 338 12 329 V134 Q12 124 22 124 H48 Q62 124 62 110 V22 Q62 12 72 12Z"
)


def _turned(drawing: str, court: Court) -> str:
    centred = place(drawing, -3) if drawing else ""
    return mirrored(centred) if court.looks_right else centred


def _head(rank: str, court: Court, bold: bool) -> str:
    return _turned(court.head(bold) + (place(collar(), 3) if rank == "J" else ""), court)


def _clothes(rank: str, suit: str, court: Court) -> str:
    if rank == "K":
        return mantle(court.cloth, chain=suit != "S")
    if rank == "Q":
        return gown(court.cloth, court.skin)
    return doublet(court.cloth, argyle=suit == "D")


def _leaning(drawing: str) -> str:
    """About the middle of the card, with the shoulder of the raised hand higher."""
    return f'<g transform="translate(125 175) skewY(-5)">\n{drawing}</g>\n'


def figure(rank: str, suit: str) -> str:
    """The double-headed figure of a full card."""
    court = COURTS[rank + suit]
    cloth = court.cloth
    held = court.prop() + props.fist(court.skin, cloth.dark, WHITE)
    half = (
        dot(125, 76, 55, "#fffaf0")
        + place(_turned(court.behind, court), 125, 77)
        + _leaning(_clothes(rank, suit, court))
        + place(_head(rank, court, False), 125, 77)
        + place(held, 207, 132)
    )
    studs = [(side * x, 0) for side in (-1, 1) for x in range(24, 104, 15)]
    belt = (
        shape("M-105 -8 H105 V8 H-105Z", GOLD)
        + shape("M-105 -5 H105 V5 H-105Z", cloth.dark, LINE, 0.7)
        + fill(repeated("m-5 0l5 -3.4l5 3.4l-5 3.4z", studs), GOLD)
    )
    clasp = shape(scalloped([polar(14, step * 30) for step in range(12)]), GOLD) + props.ball(0, 0, 9.5)
    return (
        shape(_PANEL, _TINTS[suit], DEEP_GOLD, 1.4)
        + double_ended(half)
        + _leaning(belt)
        + place(clasp, 125, 175)
    )


def bust(rank: str, suit: str) -> str:
    """One bold head, for the lower half of a small card."""
    court = COURTS[rank + suit]
    # A jack's eyes matter to the rules, so his head is the largest.
    x, y, scale = {"K": (140, 252, 1.6), "Q": (150, 262, 1.58), "J": (152, 256, 1.76)}[rank]
    top = 34
    foot = round((349 - y) / scale, 1)
    shoulders = shape(
        f"M-46 {foot} C-45 {top + 6} -24 {top + 2} 0 {top} C24 {top + 2} 45 {top + 6} 46 {foot}Z",
        court.cloth.main,
    )
    if rank == "Q":
        shoulders += shape("M-9 30 Q-10 37 -20 39 Q0 62 20 39 Q10 37 9 30Z", court.skin.light)
    ground = fill(
        "M1.5 205 Q125 150 248.5 205 V332 Q248.5 348.5 232 348.5 H18 Q1.5 348.5 1.5 332Z", _TINTS[suit]
    )
    return ground + place(_turned(court.behind, court) + shoulders + _head(rank, court, True), x, y, scale)
