"""The heads of the four kings."""

from art_features import BLACK, BROWN, FAIR, GINGER, GREY, PEACH, SILVER, TAN, curls, face, grin, hair
from art_svg import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PINE,
    RED,
    TEAL,
    WHITE,
    WINE,
    along,
    beads,
    bumps,
    cord,
    disc,
    fill,
    line,
    lozenge,
    pair,
    place,
    polar,
    repeated,
    shape,
    symmetric,
)

_LIP = shape("M-10 21 Q-4 19 3 21 Q-3 28 -10 21Z", "#cf6a62", LINE, 0.9)


def _circlet(jewel: str) -> str:
    return (
        shape("M-26 -16 Q0 -22 26 -16 L27 -25 Q0 -31 -27 -25Z", GOLD)
        + beads(along("M-19 -22 Q0 -25.5 19 -22", 3), 2.7, jewel)
        + beads([(-9.5, -23.3), (9.5, -23.3)], 1.5, WHITE)
    )


def old_king(bold: bool) -> str:
    crown = (
        shape(symmetric("M0 -46 Q20 -46 26 -24 L0 -24"), NAVY)
        + shape(
            symmetric("M0 -55 Q3 -42 8 -35 Q14 -41 17 -52 Q18 -41 22 -34 Q29 -39 33 -47 L26 -22 L0 -24"), GOLD
        )
        + pair(line("M16 -42 L14 -30 M28 -36 L24 -28 M0 -44 V-31", DEEP_GOLD, 1.2))
        + beads([(-33, -48), (-17, -53), (0, -56), (17, -53), (33, -48)], 2.7, WHITE)
        + _circlet(BLUE)
    )
    return (
        hair(
            "M-23 -20 C-32 -8 -27 6 -33 18 C-38 30 -30 40 -20 36 "
            "L24 38 C38 44 46 32 39 20 C33 8 37 -8 27 -20Z",
            SILVER,
            "M-26 0 C-26 14 -34 24 -27 32 M28 -8 C32 4 29 12 34 22 "
            "C38 30 34 36 29 34 M25 12 C26 22 32 26 27 31",
        )
        + face(FAIR, "stern", "#868ca6", bold, "#4a7fc0")
        + hair(
            "M-21 7 C-18 16 -12 17 -5 16 C6 18 17 15 20 -4 L21 -18 L26 -18 C28 0 27 18 21 31 "
            "C16 43 8 46 6 60 Q-1 55 -4 48 Q-7 56 -14 59 C-13 46 -27 36 -21 7Z",
            SILVER,
            "M-17 28 C-15 38 -9 42 -10 51 M-9 30 Q-8 38 -5 42 M-2 31 Q-1 42 3 51 M5 30 Q6 38 4 43 "
            "M13 29 Q12 36 9 41 M23 6 Q22 18 18 26",
        )
        + _LIP
        + hair("M-5 15 C-14 13 -16 22 -25 27 C-16 29 -8 24 -5 19 C0 25 10 30 19 26 C9 22 6 12 -5 15Z", SILVER)
        + place(crown, 1.5, 1)
    )


def merry_king(bold: bool) -> str:
    arch = "M26 -26 C40 -46 16 -53 0 -44"
    crown = (
        shape(symmetric("M0 -44 C16 -53 40 -46 26 -24 L0 -24"), WINE)
        + pair(cord(arch, GOLD, 4) + beads(along(arch, 7)[1:-1], 1.3, WHITE, DEEP_GOLD, 0.4))
        + cord("M0 -26 V-46", GOLD, 5)
        + shape(symmetric("M0 -57 C3 -63 10 -58 6 -53 L0 -47"), GOLD, LINE, 1.1)
        + shape(
            "M-27 -24 L-27 -33 L-20 -28 L-14 -37 L-7 -29 L0 -39 L7 -29 L14 -37 L20 -28 L27 -33 V-24Z", GOLD
        )
        + shape("M-27 -15 Q0 -21 27 -15 Q32 -20 27 -25 Q0 -31 -27 -25 Q-32 -20 -27 -15Z", WHITE)
        + fill(repeated("m0 -3l1.7 5h-3.4z", along("M-22 -20.5 Q0 -25.5 22 -20.5", 5)), LINE)
    )
    beard = [(2 + x, 12 + y * 1.2) for x, y in (polar(27, 65 + 23.5 * step) for step in range(10))]
    return (
        curls([(-26, 13), (-27, 2), (-25, -9), (34, 24), (35, 12), (33, 1), (29, -10)], 7.5, GINGER)
        + face(PEACH, "merry", GINGER.dark, bold, "#3f8a5c")
        + hair(bumps(beard) + "Q-16 20 -5 16 Q16 22 20 -2Z", GINGER)
        + line(repeated("m-2.5 -2a3 3 0 1 0 5 0", along("M-18 28 C-12 44 16 42 22 16", 7)), GINGER.dark, 1)
        + place(grin(), -1, 2)
        + hair(
            "M-5 15 C-12 12 -17 20 -25 13 C-24 24 -11 24 -5 19 C2 24 17 24 18 12 C10 20 4 11 -5 15Z", GINGER
        )
        + place(crown, 1.5, 2)
    )


def turbaned_king(bold: bool) -> str:
    turban = (
        shape(symmetric("M0 -59 L7 -47 L15 -56 L18 -45 L27 -51 L24 -32 L0 -32"), GOLD)
        + shape(symmetric("M0 -38 C14 -47 35 -42 35 -26 C35 -17 30 -11 24 -8 Q12 -13 0 -20"), CREAM)
        + pair(
            fill("M0 -25 Q18 -24 33.5 -18.5 L34.3 -25 Q20 -31 0 -30Z", TEAL)
            + line("M2 -22 Q16 -19 29 -13 M2 -33 Q18 -38 32 -33", DEEP_GOLD, 0.9)
        )
        + shape(lozenge(0, -28, 8.5, 12), GOLD)
        + shape(lozenge(0, -28, 4.5, 7), RED, LINE, 0.8)
    )
    return (
        hair("M-22 -16 Q-28 -2 -22 10 L-12 34 H20 Q38 28 30 -14Z", BLACK)
        + face(BROWN, "calm", LINE, bold)
        + hair(
            "M-21.5 10 C-19 20 -15 27 -10 28 L-4 26 L3 28 C13 25 19 14 20 -10 L25 -10 C27 20 18 32 8 39 "
            "Q0 44 -6 53 C-10 42 -24 34 -21.5 10Z",
            BLACK,
            "M-12 33 Q-8 38 -6 44 M-3 32 V40 M5 33 L2 37 M19 20 Q16 27 11 31",
        )
        + _LIP
        + hair(
            "M-5 16 C-12 13 -18 21 -25 12 C-23 24 -11 23 -5 19.5 C2 23 15 24 17 12 C10 21 3 13 -5 16Z", BLACK
        )
        + shape("M22 -3 C29 -8 31 6 23 11Z", BROWN.light, LINE, 1)
        + cord("M25 11 a4 4 0 1 0 1 0", GOLD, 1.2)
        + place(turban, 1.5, 1)
    )


def whiskered_king(bold: bool) -> str:
    trefoil = beads([(-3.6, 0), (3.6, 0), (0, -5.4)], 3.7, GOLD, LINE, 1.1) + disc(0, -1.5, 2, RED, LINE, 0.6)
    crown = (
        shape(symmetric("M0 -44 Q22 -44 26 -24 L0 -24"), PINE)
        + shape(symmetric("M0 -48 L2 -48 C2 -30 21 -29 23 -43 L28 -42 L26 -22 L0 -24"), GOLD)
        + place(trefoil, 0, -49)
        + pair(place(trefoil, 26, -44, turn=16))
        + _circlet(GREEN)
    )
    return (
        hair(
            "M-23 -20 C-31 -10 -31 6 -28 18 L34 22 C38 6 35 -10 27 -20Z",
            GREY,
            "M-26 -6 Q-28 4 -25 14 M28 -10 Q33 2 31 16",
        )
        + curls([(-27, 20), (33, 23)], 7, GREY)
        + face(TAN, "sly", "#55586e", bold)
        + hair(
            "M-21.5 9 Q-14 20 -5 17 Q16 20 20 -2 L21 -18 H26 C27 4 26 26 22 45 Q17 51 12 47 Q7 53 2 49 "
            "Q-4 54 -8 49 Q-13 52 -16 46 Q-21 48 -22 42 Q-25 24 -21.5 9Z",
            GREY,
            "M-17 32 q2 5 0 10 M-9 32 q2 7 0 13 M1 32 q2 7 0 13 M11 33 q2 5 0 10 M22 12 Q22 28 18 41",
        )
        + place(_LIP, 0, 3)
        + hair(
            "M-5 15 C-16 11 -20 22 -31 19 C-27 32 -10 29 -5 21 C1 30 21 32 26 18 C14 23 8 10 -5 15Z",
            SILVER,
            "M-9 19 Q-15 24 -22 24 M0 19 Q8 25 16 24",
        )
        + place(crown, 1.5, 1)
    )
