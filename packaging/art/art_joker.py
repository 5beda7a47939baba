"""The joker: a jester who juggles golf balls."""

from art_features import GINGER, PEACH, curls, face, grin
from art_marks import letter
from art_props import ball
from art_svg import (
    GOLD,
    LINE,
    PINE,
    PLUM,
    RED,
    TEAL,
    WHITE,
    beads,
    card,
    cord,
    disc,
    dot,
    double_ended,
    fill,
    line,
    lozenge,
    mirrored,
    oval,
    pair,
    place,
    shape,
    star,
)


def _bells(*points: tuple[float, float], radius: float = 4.4) -> str:
    return beads(points, radius, GOLD, LINE, 1.1) + line(
        "".join(f"M{x} {y + 1}v{radius - 1.5:g}" for x, y in points), LINE, 1
    )


def _head(bold: bool) -> str:
    horn = "M0 -20 C4 -44 28 -56 44 -44 C52 -38 55 -28 54 -18 C46 -32 32 -32 26 -12Z"
    cap = (
        shape("M-14 -26 C-16 -48 -4 -64 18 -64 C9 -56 10 -42 14 -26Z", GOLD)
        + shape(horn, PLUM)
        + mirrored(shape(horn, RED))
        + shape("M-25 -11 Q0 -22 26 -10 L27 -18 Q0 -31 -26 -19Z", GOLD)
        + beads([(-17, -18), (-6, -20.4), (6, -20.4), (18, -17.6)], 1.6, TEAL, "none")
        + _bells((-54, -14), (54, -14), (21, -63))
    )
    ruff = (
        pair(
            shape("M8 30 Q28 28 46 44 Q30 48 14 44Z", TEAL)
            + shape("M0 34 L20 35 Q28 46 27 59 Q12 54 0 42Z", GOLD)
        )
        + shape("M-11 37 H11 Q10 52 0 63 Q-10 52 -11 37Z", TEAL)
        + _bells((-47, 46), (47, 46), (-28, 61), (28, 61), (0, 65), radius=3.2)
    )
    return (
        ruff
        + shape("M-10 20 V37 Q1 43 12 37 V14Z", PEACH.dark)
        + curls([(-24, 5), (-25, -6), (26, 15), (29, 5), (27, -6)], 6, GINGER)
        + face(PEACH, "merry", GINGER.dark, bold, "#3f8a5c")
        + grin()
        + place(cap, 1, -1)
    )


def _body() -> str:
    """Dancing on one foot, with the origin at the waist."""
    hand = shape(
        "M-5 2 C-9 -2 -13 -7 -11 -9 C-9 -10 -6 -6 -4 -6 C2 -9 10 -13 16 -13 C19 -11 12 -2 5 3Z",
        PEACH.light,
        LINE,
        1.1,
    )
    shoe = shape(
        "M-6 -6 L6 -6 C8 0 14 2 20 0 C24 -2 25 -6 23 -9 C32 -4 28 10 14 10 H-6 Q-9 4 -6 -6Z", GOLD
    ) + _bells((22, -11), radius=3)

    def arm(colour: str) -> str:
        return (
            cord("M22 -42 Q40 -18 52 -20 Q60 -26 63 -42", colour, 13)
            + place(hand, 65, -50)
            + cord("M57 -45 L70 -43", WHITE, 4)
        )

    def side(colour: str, check: str) -> str:
        checks = lozenge(8, -33, 7.5, 11) + lozenge(8, -11, 7.5, 11) + lozenge(20, -22, 4.5, 8)
        return (
            shape("M0 -56 C14 -56 26 -54 30 -46 C28 -30 23 -14 23 0 H0Z", colour)
            + fill(checks, check)
            + shape("M0 0 H23 Q30 12 39 20 Q26 22 19 15 Q18 25 12 30 Q4 24 0 16Z", check)
            + _bells((41, 22), (12, 32), radius=3)
        )

    return (
        cord("M-10 10 Q-17 40 -14 54 L-10 88", PLUM, 15)
        + place(mirrored(shoe), -10, 95)
        + cord("M10 10 Q34 26 44 40 L22 64", RED, 15)
        + place(shoe, 17, 70, 1, 42)
        + arm(RED)
        + mirrored(arm(PLUM))
        + side(PLUM, GOLD)
        + mirrored(side(RED, TEAL))
        + cord("M-22 0 H22", LINE, 4)
        + disc(0, 0, 4.6, GOLD)
    )


def full_joker() -> str:
    index = place(fill(star(18, 7.5, 5), PLUM), 29, 32) + "".join(
        letter(name, 29, 56 + 23 * row, 19, PLUM) for row, name in enumerate("JOKER")
    )
    return card(
        dot(125, 150, 76, "#ece4f6")
        + oval(118, 321, 62, 11, "#9fd09a")
        + oval(152, 321, 10, 3.4, PINE)
        + place(_body(), 125, 216)
        + place(_head(False), 125, 126, 0.95)
        + ball(70, 62, 9)
        + ball(122, 33, 9)
        + ball(173, 48, 9)
        + ball(204, 88, 9)
        + ball(197, 143, 9)
        + double_ended(index)
    )


def small_joker() -> str:
    """Its index is a star, since a J would read as a jack."""
    return card(place(fill(star(68, 29, 5), PLUM), 80, 84) + place(_head(True), 134, 236, 1.6))


def large_joker() -> str:
    return card(place(fill(star(116, 49, 5), PLUM), 125, 132) + place(_head(True), 125, 292, 0.7))
