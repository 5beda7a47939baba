"""The heads of the four queens."""

from art_features import BLACK, BLOND, BROWN, FAIR, GINGER, PEACH, braid, face, hair, lips, neck
from art_svg import (
    BLUE,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LINE,
    PLUM,
    RED,
    STEEL,
    TEAL,
    WHITE,
    along,
    beads,
    disc,
    line,
    lozenge,
    pair,
    place,
    polar,
    repeated,
    scalloped,
    shape,
    symmetric,
)

_PARTED = "M-4 -20 C-9 -12 -16 -10 -21 -2 C-28 -14 -22 -34 0 -35 C24 -35 32 -14 23 12 C20 -6 6 -9 -4 -20Z"
_PARTING = "M-4 -21 V-28 M-8 -22 Q-14 -16 -21 -12 M1 -22 C10 -15 20 -14 23 -2 M9 -24 Q20 -20 24 -13"


def _earring(colour: str) -> str:
    return line("M22 11 V17", LINE, 0.9) + shape(
        "M22 15 C28 23 24 25 22 25 C20 25 16 23 22 15Z", colour, LINE, 0.9
    )


def _band(jewel: str) -> str:
    return shape("M-22 -22 Q0 -30 22 -22 L23 -28 Q0 -36 -23 -28Z", GOLD) + beads(
        along("M-17 -26.5 Q0 -31.5 17 -26.5", 5), 1.7, jewel, LINE, 0.6
    )


# These two hang behind the shoulders.
VEIL = place(
    shape(symmetric("M0 -36 C24 -36 33 -20 35 2 C37 22 44 36 54 52 L0 52"), "#b9a6dc")
    + pair(
        line("M30 -4 C31 18 36 32 44 48", PLUM, 1)
        + beads(along("M33 0 C35 20 40 34 48 47", 9), 1, WHITE, "none")
    ),
    2,
) + hair(
    "M-22 -14 C-30 4 -24 24 -30 52 H34 C27 24 34 4 26 -14Z",
    BLACK,
    "M-23 12 Q-22 28 -25 44 M26 14 Q25 28 28 44",
)
GOLDEN_HAIR = hair(
    "M-18 -28 C-34 -18 -27 -4 -33 6 C-40 17 -31 24 -38 32 C-44 40 -40 50 -30 54 H34 "
    "C48 52 52 42 45 33 C39 25 46 17 39 6 C33 -3 39 -20 22 -29Z",
    BLOND,
    "M-26 -4 C-26 8 -34 14 -30 24 C-28 32 -38 38 -33 47 M-23 16 C-26 28 -21 32 -26 42 M-16 28 Q-14 36 -18 44 "
    "M29 -10 C30 4 38 12 35 22 C34 32 45 38 40 47 M27 10 C32 22 26 28 32 37 Q35 44 30 47 M20 26 Q20 34 24 42",
)


def veiled_queen(bold: bool) -> str:
    crown = (
        shape(symmetric("M0 -57 L6 -37 L14 -51 L16 -35 L28 -44 L22 -25 L0 -29"), STEEL)
        + shape(lozenge(0, -40, 2.6, 5), BLUE, LINE, 0.7)
        + beads([(-28, -45), (-14, -52), (0, -57), (14, -52), (28, -45)], 2.2, GOLD)
        + _band(BLUE)
    )
    return (
        neck(FAIR, 9, 40)
        + face(FAIR, "sly", LINE, bold, "#6f5bb0", woman=True)
        + lips("#b32848")
        + hair(_PARTED, BLACK, _PARTING)
        + _earring(WHITE)
        + place(crown, 1.5, 1)
    )


def golden_queen(bold: bool) -> str:
    crown = (
        shape(
            symmetric("M0 -46 Q4 -35 10 -36 Q14 -38 16 -45 Q17 -35 21 -35 Q25 -35 28 -40 L22 -25 L0 -29"),
            GOLD,
        )
        + beads([(-28, -41), (-16, -47), (16, -47), (28, -41)], 2.7, WHITE)
        + place(shape(symmetric("M0 -4 C4 -12 14 -5 7 2 L0 9"), RED), 0, -50)
        + _band(RED)
    )
    return (
        neck(FAIR, 9, 40)
        + face(FAIR, "merry", "#a8742a", bold, "#3d7fc4", woman=True)
        + lips()
        + hair(
            "M-9 -21 C-11 -12 -17 -9 -21 -1 C-29 -14 -22 -34 0 -35 C24 -35 33 -14 23 12 "
            "C17 4 21 -5 13 -10 C6 -14 -3 -12 -9 -21Z",
            BLOND,
            "M-13 -22 Q-17 -14 -22 -10 M-4 -22 C4 -15 16 -19 21 -9 Q24 -3 23 3",
        )
        + _earring(RED)
        + place(crown, 1.5, 1)
    )


def pearl_queen(bold: bool) -> str:
    cloud = [(2 + x, -7 + y * 0.94) for x, y in (polar(35, step * 24) for step in range(15))]
    ray = shape(lozenge(0, -45, 4.6, 12), GOLD, LINE, 1.1) + shape(lozenge(0, -45, 1.8, 5), RED, "none")
    crown = "".join(place(ray, 0, 0, 1 - abs(turn) / 500, turn) for turn in (-36, 36, -18, 18, 0))
    ruff = [(2 + x, 37 + y * 0.36) for x, y in (polar(33, step * 20) for step in range(18))]
    pleats = "".join(f"M2 34L{x:.1f} {y:.1f}" for x, y in ruff)
    return (
        hair(scalloped(cloud), BLACK)
        + line(
            repeated("m-2.5 1a2.7 2.7 0 1 1 4 2", [(2 + (x - 2) * 0.85, y * 0.85) for x, y in cloud]),
            BLACK.dark,
            0.9,
        )
        + shape(scalloped(ruff), WHITE, LINE, 1.1)
        + line(pleats, "#a9b2c9", 0.9)
        + shape("M-7 20 V35 Q3 41 13 34 V14Z", BROWN.dark)
        + face(BROWN, "calm", LINE, bold, woman=True)
        + lips("#a8233f")
        + hair("M-22 -2 C-20 -24 16 -26 22 6 L27 -8 L22 -28 L-18 -30 L-25 -14Z", BLACK)
        + beads(along("M-23 -8 C-18 -29 18 -30 26 -5", 12), 1.9, WHITE, LINE, 0.5)
        + _earring(GOLD)
        + place(crown + _band(TEAL), 1.5, -1)
    )


def braided_queen(bold: bool) -> str:
    leaf = shape(symmetric("M0 -22 C7 -16 8 -8 3 0 L0 0"), GOLD, LINE, 1.1) + line("M0 -15 V-2", DEEP_GOLD, 1)
    crown = (
        pair(place(leaf, 19, -26, 0.85, 28) + place(leaf, 10, -29, 0.95, 14))
        + place(leaf, 0, -31, 1.05)
        + _band(GREEN)
    )
    daisy = beads([polar(4.2, step * 60) for step in range(6)], 2.7, WHITE, LINE, 0.7) + disc(
        0, 0, 2.4, GOLD, LINE, 0.7
    )
    return (
        hair("M-22 -20 C-32 -6 -28 10 -20 24 H24 C34 10 35 -8 25 -22Z", GINGER)
        + neck(PEACH, 9, 40)
        + braid(along("M-23 14 Q-27 34 -24 51", 6), GINGER)
        + face(PEACH, "calm", GINGER.dark, bold, "#2f8f5b", woman=True)
        + beads([(5, 8), (9, 10), (12, 7.5), (-14, 8), (-17, 9.5)], 0.55, GINGER.dark, "none")
        + lips("#d04a45")
        + braid(along("M26 11 Q31 34 27 51", 6), GINGER)
        + hair(_PARTED, GINGER, _PARTING)
        + place(daisy, 26, -6)
        + place(crown, 1.5, 1)
    )
