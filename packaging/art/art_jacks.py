"""The heads of the four jacks. The rules single out the one-eyed jacks, so two are in strict profile."""

from art_features import (
    BLACK,
    BLOND,
    CHESTNUT,
    FAIR,
    GINGER,
    PEACH,
    TAN,
    curls,
    face,
    grin,
    hair,
    neck,
    profile,
    smile,
)
from art_svg import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PINE,
    RED,
    RUST,
    WHITE,
    WINE,
    along,
    beads,
    disc,
    fill,
    line,
    place,
    polar,
    repeated,
    scalloped,
    shape,
)


def _plume(colour: str, rib: str) -> str:
    return shape(
        "M0 0 C0 -20 18 -30 36 -25 C48 -21 52 -9 47 2 L43 -6 L41 0 "
        "L36 -10 L32 -4 L28 -12 L22 -5 L19 -11 L12 -2 L10 -6Z",
        colour,
    ) + line("M1 -1 C10 -22 34 -26 45 -10", rib, 1.1)


def dashing_jack(bold: bool) -> str:
    return (
        neck(PEACH, 11, 44)
        + profile(PEACH, LINE, bold, "#4a7fc0")
        + hair(
            "M-17 -22 L-18 -14 Q-6 -16 2 -11 C5 2 2 14 7 26 C14 35 32 35 35 24 C29 12 34 -8 24 -24Z",
            BLACK,
            "M8 -10 C11 4 8 16 13 27 M16 -12 C19 4 16 16 21 28 M24 -10 C27 4 24 14 29 25",
        )
        + fill("M-22 16 C-16 15 -12 20 -6 14 C-7 22 -16 22 -22 19.5Z", BLACK.light)
        + shape("M-20 -20 C-14 -38 0 -50 14 -50 C24 -44 28 -32 28 -16Z", BLUE)
        + place(_plume(RED, WINE), 6, -29, 0.9, 2)
        + shape("M-36 -15 C-16 -22 6 -30 24 -35 C32 -30 34 -20 32 -11 C12 -18 -12 -16 -36 -15Z", NAVY)
        + line("M-22 -18 C-6 -23 10 -28 23 -31.5", GOLD, 1.6)
        + disc(19, -23, 4, GOLD)
    )


def poet_jack(bold: bool) -> str:
    return (
        neck(FAIR, 11, 44)
        + profile(FAIR, "#a8742a", bold, "#3f8a5c")
        + hair("M-16 -22 L2 -10 L8 20 L30 20 L28 -22Z", BLOND)
        + curls(
            [
                (28, 24),
                (17, 26),
                (31, 13),
                (20, 15),
                (10, 17),
                (30, 2),
                (19, 4),
                (9, 6),
                (28, -9),
                (17, -7),
                (7, -6),
            ],
            6.6,
            BLOND,
        )
        + curls([(-3, -15), (-13, -17)], 5, BLOND)
        + place(_plume(WHITE, "#a9b2c9"), 0, -33, 0.95, -4)
        + shape("M-20 -24 C-38 -28 -30 -46 -4 -46 C22 -46 44 -32 38 -20 Q34 -14 26 -15Z", RED)
        + line(
            "M-14 -28 Q-20 -34 -16 -41 M-2 -27 Q-4 -35 0 -42 M11 -25 Q14 -32 13 -39 M23 -22 Q29 -27 27 -33",
            WINE,
            2,
        )
        + shape("M-20 -19 Q4 -21 27 -11 L29 -18 Q4 -29 -20 -26Z", GOLD)
        + beads(along("M-15 -22.7 Q4 -23.6 23 -16.6", 6), 1.4, RED, "none")
    )


def caddie_jack(bold: bool) -> str:
    bobble = [(3 + x, -47 + y) for x, y in (polar(6.5, step * 45) for step in range(8))]
    return (
        hair(
            "M-22 -18 L-30 -4 L-25 -5 L-27 6 L-20 8 L20 22 L30 17 L28 12 L35 9 L31 3 L36 -3 L27 -18Z", GINGER
        )
        + neck(FAIR, 11, 44)
        + face(FAIR, "merry", GINGER.dark, bold, "#3d7fc4")
        + beads([(5, 8), (9, 10), (12, 7.5), (-14, 8), (-17, 9.5)], 0.6, GINGER.dark, "none")
        + grin()
        + hair(
            "M-22 -20 L-22 -9 L-15 -15 L-12 -12 L-5 -16 L1 -12 L6 -16 L17 -11 L20 5 L27 -4 L26 -20Z", GINGER
        )
        + shape("M22 -1 C30 -7 32 8 22 13Z", FAIR.light, LINE, 1)
        + shape(scalloped(bobble), RED, LINE, 1.1)
        + shape("M-23 -22 C-42 -26 -28 -44 2 -44 C32 -44 50 -22 36 -16 L26 -16Z", AMBER)
        + line("M-26 -33 Q4 -39 37 -25 M-12 -41 Q-20 -34 -19 -25 M3 -42 V-27 M17 -40 Q25 -31 23 -22", RUST, 3)
        + line("M-18 -38.5 Q6 -42 30 -33 M-4 -42 Q-9 -34 -8 -27 M10 -42 Q14 -34 13 -26", CREAM, 0.9)
        + shape("M-23 -16 Q2 -22 27 -13 L28 -21 Q2 -30 -24 -24Z", WHITE)
        + fill(repeated("m0 -3.4l3.4 3.4l-3.4 3.4l-3.4 -3.4z", along("M-19 -21 Q2 -25.5 23 -18.4", 7)), RED)
    )


def forest_jack(bold: bool) -> str:
    feather = shape("M0 0 C-2 -16 6 -30 24 -36 C22 -20 14 -8 0 0Z", GOLD) + line(
        "M0 0 Q8 -20 20 -31 M5 -11 l6 -1 M8 -17 l7 -1 M12 -23 l6 -1", RUST, 1
    )
    return (
        hair(
            "M-22 -20 C-32 -6 -28 10 -32 24 Q-26 32 -16 28 L20 30 Q32 35 39 25 C33 10 37 -8 26 -20Z",
            CHESTNUT,
            "M-25 0 Q-25 14 -27 25 M28 -4 Q29 14 33 26 M24 12 Q24 22 26 28",
        )
        + neck(TAN, 11, 44)
        + face(TAN, "sly", CHESTNUT.dark, bold)
        + smile()
        + fill("M-8 28.5 Q-4 30 0 28.5 L-4.5 38Z", CHESTNUT.dark)
        + hair("M-22 -20 L-22 -7 Q-14 -11 -10 -17 Q4 -12 17 -15 Q20 0 22 12 L28 -4 L26 -20Z", CHESTNUT)
        + shape("M-21 -22 L-16 -47 Q2 -55 20 -46 L25 -20Z", GREEN)
        + shape("M-21 -22 L-19.4 -32 Q2 -37 23 -31 L25 -20Z", RED)
        + place(feather, 17, -25, 0.9, 18)
        + shape(
            "M-36 -22 Q-28 -22 -20 -24 Q2 -29 26 -22 Q34 -21 41 -25 "
            "Q40 -11 25 -14 Q2 -21 -22 -15 Q-34 -13 -36 -22Z",
            PINE,
        )
        + disc(17, -27, 3.6, GOLD)
    )
