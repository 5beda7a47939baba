"""The court figures' clothes, from the neck at y = -66 down to the middle of the card at the origin."""

from typing import NamedTuple

from art_features import Tone
from art_svg import (
    CREAM,
    GOLD,
    LINE,
    WHITE,
    along,
    beads,
    cord,
    fill,
    line,
    lozenge,
    pair,
    repeated,
    shape,
    symmetric,
)


class Cloth(NamedTuple):
    main: str
    dark: str
    contrast: str
    motif: str


# Brocade motifs, in relative steps.
STARS = "m0 -4.5q1 3.5 4.5 4.5q-3.5 1 -4.5 4.5q-1 -3.5 -4.5 -4.5q3.5 -1 4.5 -4.5z"
HEARTS = "m0 4c-8 -5 -3 -10 0 -5.5c3 -4.5 8 0.5 0 5.5z"
LOZENGES = "m0 -4.5l3.2 4.5l-3.2 4.5l-3.2 -4.5z"
CLOVERS = "c-5 -6 5 -6 0 0c7 -4 5 6 0 0c-5 6 -7 -4 0 0l-1 4.5h2z"

_ERMINE = "m0 -2q3 5 0 7q-3 -2 0 -7zm-2.5 -1.5h1.2v1.2h-1.2zm3.8 0h1.2v1.2h-1.2z"


def mantle(cloth: Cloth, chain: bool) -> str:
    """A king's brocade mantle, edged with ermine."""
    brocade = along("M62 -42 Q72 -30 74 -14", 3) + along("M76 -40 Q87 -30 90 -14", 3)
    side = (
        shape("M18 -68 C38 -60 66 -60 83 -48 C98 -37 103 -18 104 0 H24Z", cloth.main)
        + fill("M83 -47 C97 -36 102 -18 103.4 0 H97 C96 -18 93 -34 83 -47Z", cloth.dark)
        + fill(repeated(cloth.motif, brocade), GOLD)
        + shape("M40 -62 L51 -59 C60 -40 61 -20 57 0 H46Z", GOLD)
        + beads(along("M49 -52 C54 -38 55 -24 53 -11", 6), 1.7, cloth.dark, "none")
        + shape("M16 -70 C26 -71 36 -68 43 -63 C51 -42 52 -20 48 0 H24 C29 -24 26 -46 16 -70Z", WHITE)
        + fill(repeated(_ERMINE, [(32, -58), (41, -46), (34, -36), (43, -26), (35, -16)]), LINE)
    )
    tunic = shape("M-28 -64 H28 V0 H-28Z", cloth.contrast) + line(
        "M-26 -40 L14 0 M-26 -26 L0 0 M-26 -12 L-14 0 M-26 -54 L26 -2 "
        "M26 -40 L-14 0 M26 -26 L0 0 M26 -12 L14 0 M26 -54 L-26 -2",
        GOLD,
        0.9,
    )
    links = beads(along("M-27 -50 C-22 -14 22 -14 27 -50", 11), 3.2, GOLD, LINE, 1) if chain else ""
    return tunic + pair(side) + links


def gown(cloth: Cloth, skin: Tone) -> str:
    """A queen's gown, with a low neck and puffed, slashed sleeves, over a cape."""
    cape = shape("M40 -52 C76 -52 100 -32 104 0 H40Z", cloth.dark) + beads(
        along("M78 -36 Q94 -26 98 -11", 5), 1.5, GOLD, "none"
    )
    slashes = (
        "M49 -47 Q60 -36 58 -18 Q50 -32 49 -47Z M59 -48 Q72 -38 69 -19 "
        "Q64 -34 59 -48Z M70 -43 Q82 -34 79 -21 Q77 -33 70 -43Z"
    )
    sleeve = (
        shape("M52 -20 H82 L87 0 H50Z", cloth.contrast)
        + shape("M38 -52 C52 -58 76 -52 83 -35 C86 -28 85 -21 82 -17 L48 -12Z", cloth.main)
        + shape(slashes, CREAM, LINE, 0.8)
        + cord("M50 -12 Q68 -11 82 -17", GOLD, 3.4)
    )
    bodice = shape("M30 -54 L41 -53 C50 -38 51 -18 48 0 H0 V-30Z", cloth.main) + fill(
        repeated(cloth.motif, [(40, -34), (30, -23), (41, -17), (24, -12)]), GOLD
    )
    neckline = "M-36 -53 C-30 -20 30 -20 36 -53"
    return (
        pair(cape + sleeve + bodice)
        + shape("M-20 -36 H20 L12 0 H-12Z", cloth.contrast)
        + line("M-17 -26 L14 -14 L-11 -3 M17 -26 L-14 -14 L11 -3", GOLD, 1.2)
        + pair(cord("M20 -32 L13 0", GOLD, 2))
        + shape(symmetric("M0 -72 L9 -72 L9 -64 C10 -57 24 -57 36 -53 C33 -36 18 -28 0 -28"), skin.light)
        + cord(neckline, GOLD, 4.4)
        + beads(along(neckline, 13), 1.3, cloth.dark, "none")
        + beads(along("M-13 -58 C-10 -44 10 -44 13 -58", 9), 2, WHITE, LINE, 0.6)
        + shape(lozenge(0, -40.5, 3.6, 5), cloth.contrast, LINE, 0.9)
    )


def doublet(cloth: Cloth, argyle: bool) -> str:
    """A jack's doublet, with striped sleeves and a white collar."""
    sleeve = shape("M54 -56 C84 -56 100 -34 102 0 H54Z", cloth.contrast) + line(
        "M64 -46 Q74 -26 73 -2 M73 -47 Q86 -28 85 -2 M84 -42 Q95 -26 96 -2", cloth.dark, 4
    )
    side = (
        sleeve
        + shape("M0 -66 H16 C28 -60 44 -59 58 -56 C63 -38 62 -18 60 0 H0Z", cloth.main)
        + cord("M56 -56 C65 -42 65 -20 62 -2", GOLD, 5.5)
        + beads(along("M58 -52 C64 -40 64 -24 63 -11", 6), 1.5, cloth.dark, "none")
    )
    if argyle:
        cells = [(x, y) for x in (17, 33, 49) for y in (-39, -13)]
        side += fill("".join(lozenge(x, y, 8, 13) for x, y in cells[::3] + cells[4:5]), cloth.dark)
        side += fill("".join(lozenge(x, y, 8, 13) for x, y in cells[1:3] + cells[5:]), CREAM)
        side += line(
            "M9 -52 L41 0 M25 -52 L57 0 M41 -52 L57 -26 M9 -26 L25 0 "
            "M25 -52 L9 -26 M41 -52 L9 0 M57 -52 L25 0 M57 -26 L41 0",
            cloth.contrast,
            0.7,
        )
    else:
        side += fill("M22 -60 L38 -57 Q42 -30 38 0 H24 Q27 -30 22 -60Z", cloth.dark)
        side += fill(
            repeated(cloth.motif, [*along("M31 -44 Q33 -30 32 -15", 3), *along("M49 -46 Q51 -32 50 -18", 3)]),
            GOLD,
        )
    return (
        pair(side)
        + shape("M-6 -60 H6 V0 H-6Z", GOLD)
        + beads(along("M0 -44 Q0 -32 0 -20", 4), 2.2, cloth.dark)
    )


def collar() -> str:
    """Drawn with a jack's head, over the neck."""
    return pair(shape("M0 43 Q10 41 13 33 L26 40 Q24 50 13 52.5Z", WHITE))
