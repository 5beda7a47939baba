"""Hair, hats and other things for the portraits, placed as on a court card's head."""

from art_features import Tone, braid, curls, hair
from art_svg import (
    GOLD,
    LINE,
    RED,
    WHITE,
    along,
    beads,
    disc,
    fill,
    line,
    place,
    polar,
    scalloped,
    shape,
    star,
)


def ear(skin: Tone) -> str:
    return shape("M21 -2 C29 -8 31 7 21 12Z", skin.light, LINE, 1.1)


# These lie behind the face.


def long_hair(tone: Tone) -> str:
    return hair(
        "M-20 -26 C-34 -14 -27 8 -33 26 Q-36 38 -26 40 H30 Q40 38 37 26 C31 8 38 -14 24 -26Z",
        tone,
        "M-26 0 Q-25 16 -28 32 M29 -2 Q28 16 32 32",
    )


def bob(tone: Tone) -> str:
    return hair(
        "M-20 -26 C-33 -14 -32 10 -28 24 Q-20 30 -10 26 H16 Q26 30 33 24 C37 10 37 -14 24 -26Z",
        tone,
        "M-26 -4 Q-27 10 -24 21 M30 -4 Q31 10 28 21",
    )


def cloud(tone: Tone) -> str:
    return hair(scalloped([(2 + x, -8 + y) for x, y in (polar(34, step * 24) for step in range(15))]), tone)


def bun(tone: Tone) -> str:
    return disc(8, -37, 11, tone.light) + line("M1 -40 Q8 -46 15 -39 M3 -36 Q8 -40 13 -35", tone.dark, 1)


def ponytail(tone: Tone) -> str:
    return hair(
        "M20 -24 C40 -34 48 -10 42 8 Q40 20 44 28 C28 24 28 4 26 -12Z", tone, "M31 -20 C41 -14 34 6 38 19"
    )


def bunches(tone: Tone) -> str:
    return curls([(-28, -22), (31, -22)], 11, tone)


def braids(tone: Tone) -> str:
    return braid(along("M-24 8 Q-28 22 -26 34", 4), tone) + braid(along("M27 6 Q32 22 29 34", 4), tone)


# These lie over it.


def parted(tone: Tone) -> str:
    return hair(
        "M-4 -20 C-9 -12 -16 -10 -21 -2 C-28 -14 -22 -34 0 -35 C24 -35 32 -14 23 12 C20 -6 6 -9 -4 -20Z",
        tone,
        "M-4 -21 V-30 M-8 -22 Q-14 -16 -21 -12 M1 -22 C10 -15 20 -14 23 -2 M7 -28 Q20 -23 24 -13",
    )


def fringe(tone: Tone) -> str:
    return hair(
        "M-22 2 C-30 -18 -20 -36 1 -36 C24 -36 33 -16 23 10 L18 -13 Q-2 -16 -19 -13Z",
        tone,
        "M-11 -15 Q-11 -24 -7 -30 M1 -16 V-30 M12 -15 Q12 -24 9 -30",
    )


def swept(tone: Tone) -> str:
    return hair(
        "M-21 -8 C-29 -20 -24 -33 -13 -35 C0 -43 22 -38 27 -22 Q29 -10 22 4 "
        "L17 -16 Q0 -14 -13 -22 Q-19 -17 -21 -8Z",
        tone,
        "M-12 -26 Q2 -20 18 -22 M-9 -31 Q6 -28 20 -28",
    )


def tousled(tone: Tone) -> str:
    return hair(
        "M-21 -6 L-28 -20 L-23 -22 L-24 -33 L-15 -32 L-10 -41 L-2 -36 L7 -42 L12 -35 L23 -36 L23 -28 L30 -22 "
        "L22 4 L17 -13 L8 -18 L3 -13 L-4 -18 L-11 -13 L-15 -17Z",
        tone,
    )


def curly(tone: Tone) -> str:
    outer, inner = along("M-22 -15 C-24 -42 28 -44 25 -10", 8), along("M-12 -21 Q2 -26 15 -20", 4)
    return curls(outer + inner, 7, tone)


def temples(tone: Tone) -> str:
    """What shows below a hat."""
    return hair("M-22 -20 L-22 -5 L-16 -14 H16 L20 5 L26 -4 L26 -20Z", tone)


def moustache(tone: Tone) -> str:
    return hair(
        "M-5 14 C-14 11 -18 20 -25 17 C-22 27 -10 25 -5 19.5 C1 26 15 27 19 17 C10 21 6 10 -5 14Z", tone
    )


def beard(tone: Tone) -> str:
    return hair(
        "M-21.5 8 Q-15 19 -5 15.5 Q15 19 20 -6 H24 C27 16 22 32 10 39 Q-4 46 -15 37 Q-24 26 -21.5 8Z",
        tone,
        "M-13 30 l2 6 M-4 33 v6 M6 32 l-1 5 M16 23 l-2 7",
    )


def freckles(colour: str) -> str:
    return beads([(5, 9), (9, 11), (13, 8.5), (-14, 9), (-17.5, 10.5)], 0.8, colour, "none")


def glasses(colour: str) -> str:
    lenses = disc(-12.5, 0.5, 8, "none", colour, 2) + disc(8, 0.5, 8.6, "none", colour, 2)
    return lenses + line("M-4.5 -1 H-0.6 M16.6 -1 L23 -3", colour, 2)


def flower(petals: str) -> str:
    ring = beads([polar(5.5, step * 60) for step in range(6)], 3.6, petals, LINE, 0.8)
    return place(ring + disc(0, 0, 3, GOLD, LINE, 0.8), 22, -20)


def feather(colour: str) -> str:
    vane = shape("M0 0 C-2 -12 4 -22 18 -27 C17 -15 11 -6 0 0Z", colour) + line(
        "M0 0 Q6 -14 14 -22", LINE, 0.8
    )
    return place(vane, 20, -17, 0.85, 14)


def visor(colour: str, peak: str) -> str:
    return shape("M-23 -17 Q2 -22 27 -12 L27 -21 Q2 -32 -22 -26Z", colour) + _peak(peak)


def cap(colour: str, peak: str) -> str:
    crown = shape("M-23 -18 C-24 -48 28 -48 27 -13Z", colour) + line("M4 -39 Q13 -30 13 -17", LINE, 0.8)
    return disc(3, -40, 2.5, peak) + crown + disc(-7, -29, 4.2, WHITE) + _peak(peak)


def flat_cap(colour: str, check: str) -> str:
    return (
        shape("M-27 -20 C-34 -34 -8 -43 12 -40 C34 -37 38 -20 26 -12Z", colour)
        + line("M-23 -30 Q4 -35 30 -26 M-9 -37 L-13 -22 M6 -39 L4 -20 M20 -35 L18 -17", check, 1.6)
        + shape("M-34 -14 Q-26 -25 -4 -23 Q14 -21 24 -14 Q-6 -18 -34 -14Z", check)
    )


def bobble_hat(colour: str, band: str) -> str:
    bobble = [(2 + x, -44 + y) for x, y in (polar(5.5, step * 45) for step in range(8))]
    ribs = "".join(f"M{x:.1f} {y:.1f}v5" for x, y in along("M-19 -23.5 Q2 -28 23 -21", 8))
    return (
        shape(scalloped(bobble), band, LINE, 1.1)
        + shape("M-23 -22 C-22 -48 27 -48 27 -18Z", colour)
        + shape("M-24 -15 Q2 -21 28 -12 L28 -22 Q2 -31 -24 -25Z", band)
        + line(ribs, colour, 1.2)
    )


def brimmed_hat(colour: str, band: str) -> str:
    return (
        shape("M-21 -22 L-17 -40 Q2 -47 21 -39 L25 -20Z", colour)
        + shape("M-21 -22 L-19.4 -30 Q2 -35 23.4 -29 L25 -20Z", band)
        + shape("M-38 -15 Q-30 -24 -20 -24 Q2 -29 26 -22 Q36 -20 42 -10 Q2 -22 -38 -15Z", colour)
    )


def beret(colour: str) -> str:
    return (
        shape("M4 -41 l2 -6 l3 1 l-1 6Z", colour)
        + shape("M-23 -18 C-36 -28 -18 -43 6 -42 C32 -41 44 -22 27 -13 Q2 -23 -23 -18Z", colour)
        + line("M-22 -23 Q2 -28 27 -18", LINE, 0.9)
    )


def star_pin() -> str:
    return place(shape(star(9, 4, 5), GOLD, LINE, 0.9), 20, -21, turn=12)


def headband(colour: str = RED) -> str:
    course = "M-22 -19 Q2 -27 25 -16"
    return line(course, LINE, 8) + line(course, colour, 5.6) + line(course, WHITE, 1.2)


def _peak(colour: str) -> str:
    return shape("M-42 -13 Q-34 -24 -18 -23 Q0 -23 12 -17 Q-16 -11 -42 -13Z", colour) + fill(
        "M-39 -14 Q-16 -13 8 -17 Q-16 -16 -39 -14Z", LINE
    )
