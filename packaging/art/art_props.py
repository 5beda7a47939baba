"""What the court figures hold. Each thing is gripped at the origin and reaches about 110 up."""

from art_features import Tone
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
    STEEL,
    TEAL,
    WHITE,
    WINE,
    beads,
    cord,
    disc,
    fill,
    line,
    lozenge,
    pair,
    place,
    polar,
    scalloped,
    shape,
    star,
    symmetric,
)

_WOOD = "#b9793f"
_LEAF = shape("M0 0 C2 -12 12 -18 22 -18 C21 -7 12 0 0 0Z", GREEN, LINE, 1.1) + line("M1 -1 L15 -13", PINE, 1)


def ball(x: float, y: float, radius: float) -> str:
    dimples = [
        (0.5, 0.5),
        *(polar(3.8, step * 60) for step in range(6)),
        *(polar(7.2, 15 + step * 30) for step in range(12)),
    ]
    return place(
        disc(0, 0, 10, WHITE, LINE, 12 / radius) + beads(dimples, 0.95, "#b4bdd0", "none"), x, y, radius / 10
    )


def fist(skin: Tone, sleeve: str, cuff: str) -> str:
    fingers = "".join(
        cord(f"M-1 {y} h{reach}", skin.light, 3.7)
        for y, reach in ((7.5, 6), (2.8, 7.5), (-1.9, 8), (-6.6, 7))
    )
    return (
        shape("M-20 2 C-34 8 -46 20 -50 34 L-14 30 L-8 17Z", sleeve)
        + line("M-24 16 Q-32 22 -35 31", LINE, 0.9)
        + shape("M-17 4 C-14 -2 -11 -9 -4 -9 L2 10 L-9 15Z", skin.light, LINE, 1.2)
        + fingers
        + shape("M-12 -3 C-10 -10 -5 -13 1 -12.5 C4 -11 2 -8 -4 -6.5", skin.light, LINE, 1.1)
        + cord("M-20 3 Q-16 13 -9 18", cuff, 5.5)
    )


def _grip(colour: str) -> str:
    return cord("M0 -26 V20", colour, 5) + line("M-2.5 -21 l5 -2 M-2.5 -16 l5 -2 M-2.5 16 l5 -2", GOLD, 1)


def sword() -> str:
    return (
        shape(symmetric("M0 -112 L7 -98 L6.5 -18 L0 -18"), WHITE)
        + fill("M0 -110 L6.2 -98 L5.8 -18 H0Z", "#b4c0d6")
        + cord("M0 -16 V16", NAVY, 5)
        + cord("M-16 -22 Q0 -13 16 -22", GOLD, 4)
        + beads([(-17, -23), (17, -23), (0, 18)], 3.8, GOLD, LINE, 1.1)
        + shape(lozenge(0, -19, 4.5, 6.5), RED, LINE, 1)
    )


def driver() -> str:
    return (
        cord("M0 -92 V0", _WOOD, 3)
        + _grip(NAVY)
        + shape(
            "M2.5 -76 L3 -98 C2 -110 -14 -113 -25 -108 C-33 -103 -29 -91 -18 -90 C-8 -90 -4 -87 -2.5 -76Z",
            "#8d4626",
        )
        + shape("M-25 -108 C-14 -113 2 -110 3 -100 C-6 -106 -18 -106 -28 -102Z", GOLD, LINE, 1)
        + line("M-22 -99 H-9 M-20 -95.5 H-9", CREAM, 1)
        + line("M-2.5 -76 h5 M-2.5 -73 h5 M-2.5 -70 h5", LINE, 1.2)
    )


def iron() -> str:
    return (
        cord("M0 -92 V0", STEEL, 2.6)
        + _grip(WINE)
        + shape("M2.4 -80 V-99 C2 -105 -14 -111 -25 -111 C-31 -108 -30 -92 -24 -88 L-4 -94 L-2.4 -80Z", STEEL)
        + line(
            "M-24 -106 L-8 -102.5 M-24.5 -101.5 L-8 -99.8 M-24 -97 H-8 M-23 -93 L-14 -94.5", "#6c7896", 0.9
        )
    )


def trophy() -> str:
    return (
        pair(cord("M13 -62 C27 -70 25 -44 9 -39", GOLD, 2.4))
        + ball(0, -77, 9)
        + shape(symmetric("M0 -68 L15 -68 C16 -46 12 -34 3 -28 L3 12 Q5 17 12 19 L12 23 L0 23"), GOLD)
        + fill("M8 -66 H14.3 C15 -47 11 -35 2 -29 C8 -40 9 -52 8 -66Z", DEEP_GOLD)
        + line("M-10 -62 Q-10 -48 -7 -41", CREAM, 2)
        + cord("M-15 -69 H15", GOLD, 3)
        + cord("M-4 -24 H4", GOLD, 3.5)
        + shape(lozenge(0, -52, 5, 8), RED, LINE, 1)
    )


def teed_sceptre() -> str:
    """A sceptre whose orb is a ball on a tee."""
    return (
        cord("M0 -66 V20", GOLD, 4.4)
        + ball(0, -94, 14)
        + shape(symmetric("M0 -80 Q7 -80 12 -84 C12 -77 4 -76 3 -62 L0 -62"), GOLD)
        + cord("M-4 -60 H4 M-3.5 -42 H3.5 M-4 -24 H4", GREEN, 3.4)
        + disc(0, 21, 4, GOLD)
    )


def star_sceptre() -> str:
    return (
        cord("M0 -78 V22", STEEL, 3)
        + place(shape(star(15, 6, 4), STEEL, LINE, 1), 0, -89, turn=45)
        + place(shape(star(21, 6.5, 4), GOLD) + disc(0, 0, 4.4, BLUE), 0, -89)
        + beads([(0, -62), (0, -55), (0, -24), (0, 22)], 3.3, GOLD, LINE, 1)
    )


def rose() -> str:
    bloom = (
        shape(scalloped([polar(15, step * 72) for step in range(5)], 0.56), RED)
        + shape(scalloped([polar(9.5, 36 + step * 72) for step in range(5)], 0.58), "#e8626a", WINE, 1.1)
        + line("M0 0 a1.8 1.8 0 1 1 2.4 2 a4 4 0 1 1 2.4 -6", WINE, 1.2)
    )
    return (
        cord("M0 -70 C6 -46 -3 -26 0 22", GREEN, 2)
        + place(_LEAF, 2, -40, 0.9)
        + place(_LEAF, 0, -26, 0.9, -95)
        + place(_LEAF, 0, -60, 0.8, -75)
        + place(bloom, 0, -81)
    )


def fan() -> str:
    feather = (
        shape(symmetric("M0 -58 C12 -56 11 -34 0 0"), TEAL, LINE, 1.1)
        + line("M0 -38 V-6", "#8fd0c6", 0.9)
        + disc(0, -46, 4.8, GOLD, "none")
        + disc(0, -45.5, 2.6, NAVY, "none")
    )
    return (
        cord("M0 -28 V20", GOLD, 3.4)
        + "".join(place(feather, 0, -26, 1.2 - abs(turn) / 70, turn) for turn in (-24, 24, -12, 12, 0))
        + shape(lozenge(0, -28, 7, 11), GOLD)
        + disc(0, -28, 2.6, RED, LINE, 0.7)
    )


def daisies() -> str:
    petals = "".join(
        place(shape(symmetric("M0 -16 C5 -16 5 -8 0 0"), WHITE, LINE, 0.9), turn=step * 36)
        for step in range(10)
    )
    flower = petals + disc(0, 0, 5, GOLD)
    return (
        cord("M0 22 V-20 Q0 -50 5 -88 M0 -20 Q-2 -42 -10 -58", GREEN, 1.8)
        + place(_LEAF, 1, -30, 0.95, -10)
        + place(flower, 4, -90)
        + place(flower, -10, -59, 0.75)
    )


def flagstick() -> str:
    return (
        shape("M0 -106 C-12 -108 -20 -98 -38 -98 C-26 -86 -14 -88 0 -78Z", RED)
        + cord("M0 -106 V22", WHITE, 3.4)
        + "".join(fill(f"M-1.7 {y} h3.4 v13 h-3.4z", RED) for y in (-76, -50, -24))
        + disc(0, -108, 3.6, GOLD)
        + fill(lozenge(-12, -94, 4, 6), CREAM)
    )


def quill() -> str:
    """For keeping the score."""
    vane = (
        "M0 -24 C-12 -36 -15 -50 -14 -58 L-8 -54 L-14 -66 C-13 -88 -2 -104 13 -111 "
        "C17 -98 18 -84 17 -74 L10 -66 L16 -66 C15 -48 9 -34 0 -24Z"
    )
    barbs = (
        "M0 -38 l-8 -9 M0 -38 l9 -10 M0 -48 l12 -12 M1 -64 l-10 -12 "
        "M2 -76 l-8 -11 M2 -72 l11 -12 M5 -86 l8 -10"
    )
    return (
        shape(vane, WHITE)
        + fill("M-3 -97 Q4 -106 12.6 -110 Q15 -101 16 -92 L7 -91Z", RED)
        + line(barbs, "#a9b2c9", 1)
        + line("M0 -24 Q-2 -70 9 -100", LINE, 1.2)
        + shape("M-2 -26 H2 V14 L0 24 L-2 14Z", GOLD, LINE, 1.1)
    )


def putter() -> str:
    return (
        cord("M0 -86 V0", _WOOD, 2.8)
        + _grip(PINE)
        + ball(-13, -103, 8)
        + shape("M2.5 -74 V-91 Q2.5 -95 -2 -95 H-27 Q-31 -90 -27 -85 H-5 Q-2.5 -84 -2.5 -74Z", GOLD)
        + line("M-24 -90 H-6", DEEP_GOLD, 1.4)
    )
