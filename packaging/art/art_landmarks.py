"""What stands at each course of the Tour. Each is about 110 wide and 80 high, with its origin at its foot."""

from art_marks import sign
from art_scenery import (
    DARK_STONE,
    DARK_WOOD,
    DEEP_SAND,
    DEEP_WATER,
    ICE,
    LAWN,
    LEAF,
    PINK,
    SAND,
    STONE,
    WATER,
    WOOD,
    arch,
    box,
    bush,
    fir,
    flag,
    gull,
    peak,
    pool,
    ripple,
    sparkle,
    tree,
    tuft,
    window,
)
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
    beads,
    cord,
    disc,
    dot,
    fill,
    line,
    mirrored,
    oval,
    pair,
    place,
    polar,
    shape,
    symmetric,
)


def first_tee() -> str:
    clubhouse = (
        box(-7, -58, 14, 16, WHITE)
        + shape("M-11 -57 L0 -70 L11 -57Z", PINE)
        + box(-30, -26, 60, 26, WHITE)
        + shape("M-36 -25 L-25 -44 H25 L36 -25Z", GREEN)
        + shape("M-13 -25 L0 -39 L13 -25Z", WHITE)
        + disc(0, -51, 4.2, CREAM)
        + line("M0 -53.5 V-51 H2", LINE, 0.8)
        + arch(0, 0, 6, 18, RED)
        + window(-19, -14)
        + window(19, -14)
    )
    green = pool(36, 0, 20, 7, LAWN) + flag(40, 0, 36) + disc(28, 1, 2.4, WHITE, LINE, 0.8)
    return place(clubhouse + bush(-33, 2, PINK), -16, -2) + green


def windmill(with_tulips: bool = True) -> str:
    sail = box(1, -34, 10, 26, CREAM, 1) + line("M1 -27 h10 M1 -21 h10 M1 -15 h10", RUST, 0.8)
    sails = "".join(place(sail + line("M0 0 V-35", LINE, 1.8), turn=32 + 90 * step) for step in range(4))
    tulips = "".join(
        line(f"M{x} 2 v-7", GREEN, 1.3)
        + place(shape("M-3 -6 L-1 -4 L0 -7 L1 -4 L3 -6 C4 2 -4 2 -3 -6Z", ink, LINE, 0.7), x, -5)
        for x, ink in ((-46, RED), (-37, GOLD), (-28, PINK), (28, GOLD), (37, RED), (46, PINK))
    )
    return (
        shape("M-18 0 L-11 -44 H11 L18 0Z", RUST)
        + shape("M-13 -43 C-13 -62 13 -62 13 -43Z", NAVY)
        + arch(0, 0, 5, 15, CREAM)
        + place(sails + disc(0, 0, 3, GOLD), 0, -47)
        + (tulips if with_tulips else "")
    )


def _duck(x: float, y: float, scale: float, colour: str) -> str:
    body = "M-9 -9 C-18 -22 2 -26 -1 -10 Q8 -7 15 -13 C18 4 -16 6 -9 -9Z"
    return place(
        shape("M-11 -18 L-18 -15 L-11 -13Z", AMBER, LINE, 0.9)
        + shape(body, colour, LINE, 1.1)
        + dot(-7.5, -17, 1.1, LINE)
        + line("M-2 -6 Q3 0 9 -6", LINE, 0.9),
        x,
        y,
        scale,
    )


def duck_pond() -> str:
    rushes = "".join(
        line(f"M{x} -10 V{top}", PINE, 1.4) + cord(f"M{x} {top} v8", DARK_WOOD, 2.4)
        for x, top in ((38, -46), (45, -52), (51, -41))
    )
    return (
        tree(-34, -20, 1.25)
        + pool(0, -12, 52, 15)
        + rushes
        + _duck(-14, -9, 1.15, WHITE)
        + _duck(13, -7, 0.6, GOLD)
        + _duck(31, -11, 0.6, GOLD)
        + ripple(-36, -9)
    )


def cottage() -> str:
    roses = beads(
        [(-11, -4), (-11.5, -13), (-8, -21), (0, -25), (8, -21), (11.5, -13), (11, -4)], 2.6, PINK, WINE
    )
    return (
        line("M21 -63 q-5 -5 0 -9 q5 -4 1 -8", WHITE, 3)
        + box(16, -60, 10, 18, RUST)
        + box(-33, -30, 66, 30, CREAM)
        + shape(
            "M-40 -25 C-38 -44 -30 -54 -20 -54 H20 C30 -54 38 -44 40 -25 "
            "Q24 -24 14 -28 Q0 -38 -14 -28 Q-24 -24 -40 -25Z",
            DEEP_SAND,
        )
        + line("M-24 -48 l-5 14 M-12 -49 l-2 11 M0 -49 v9 M12 -49 l2 11 M24 -48 l5 14", DEEP_GOLD, 1.1)
        + line("M-11 0 V-13 C-11 -29 11 -29 11 -13 V0", LEAF, 5)
        + arch(0, 0, 7, 20, BLUE)
        + disc(0, -11, 2.2, "none", GOLD, 1.3)
        + roses
        + window(-23, -14)
        + window(23, -14)
        + bush(-43, 1, RED)
        + bush(43, 1, RED)
    )


def misty_wood() -> str:
    mist = line("M-54 -24 H-12 M6 -36 H48 M-30 -48 H-4 M14 -12 H56", WHITE, 6)
    toadstool = (
        box(-1.5, -5, 3, 5, CREAM, 0.8)
        + shape("M-6 -5 C-6 -13 6 -13 6 -5Z", RED, LINE, 0.9)
        + beads([(-2, -8), (2.5, -7.5)], 1, WHITE, "none")
    )
    return (
        fir(-20, -14, 1.35, TEAL)
        + fir(22, -14, 1.45, TEAL)
        + fir(-40, -2, 1.15)
        + fir(42, -2, 1.1)
        + fir(0, 0, 1.4, PINE)
        + f'<g stroke-opacity="0.72">{mist}</g>\n'
        + place(toadstool, -22, 3, 1.2)
    )


def fair() -> str:
    rim = [polar(27, step * 45) for step in range(8)]
    wheel = disc(0, 0, 27, "none", LINE, 1.5) + line(
        "".join(f"M0 0L{x:.1f} {y:.1f}" for x, y in rim), LINE, 0.8
    )
    for (x, y), colour in zip(rim, (RED, GOLD, BLUE, WHITE) * 2, strict=True):
        wheel += place(shape("M-5 0 H5 C5 8 -5 8 -5 0Z", colour, LINE, 1), x, y - 1)
    tent = (
        flag(0, -48, 16, GOLD, cup=False)
        + box(-27, -24, 54, 24, WHITE)
        + pair(box(12, -24, 8, 24, RED, 0.8))
        + shape("M0 -22 Q-2 -8 -9 0 H9 Q2 -8 0 -22Z", NAVY)
        + shape("M0 -50 Q-12 -32 -32 -23 H32 Q12 -32 0 -50Z", WHITE)
        + pair(shape("M0 -50 Q4 -34 7 -23 H20 Q8 -34 0 -50Z", RED, LINE, 0.8))
        + beads([(x, -23) for x in range(-28, 29, 8)], 3.6, GOLD)
    )
    return (
        cord("M14 -4 L26 -46 L38 -4", WHITE, 1.6)
        + place(wheel + disc(0, 0, 3.5, GOLD), 26, -46)
        + place(tent, -22, 0)
    )


def orchard() -> str:
    ladder = line(
        "M8 0 L18 -36 M17 1 L26 -34 M10.5 -8 l8.5 1.5 M13 -17 l8.5 1.5 M15.5 -26 l8.5 1.5", DARK_WOOD, 1.8
    )
    basket = beads([(-4, -9), (4, -9), (0, -12)], 3.6, GOLD) + shape("M-9 -8 H9 L6 2 H-6Z", WOOD, LINE, 1)
    return (
        tree(-2, -16, 1.4, GREEN, GOLD)
        + tree(-34, -2, 1.4, LEAF, GOLD)
        + tree(33, -2, 1.4, LEAF, GOLD)
        + ladder
        + place(basket, -10, 1)
    )


def lagoon() -> str:
    ship = (
        cord("M-2 -16 V-70 M-26 -20 L-42 -28", DARK_WOOD, 1.6)
        + shape("M-1 -72 h19 l-4 4 l4 4 h-19Z", LINE)
        + shape("M-21 -60 H17 Q11 -44 17 -28 H-21 Q-28 -44 -21 -60Z", CREAM)
        + sign("S", -4.5, -44, 19, colour=LINE)
        + shape("M-31 -22 H14 V-28 H33 Q32 -8 22 -3 H-16 Q-27 -9 -31 -22Z", DARK_WOOD)
        + line("M-28 -18 H31", GOLD, 1.6)
        + beads([(-12, -11), (1, -11), (14, -11)], 2.4, GOLD)
    )
    fronds = "".join(
        place(shape("M0 0 Q10 -10 20 2 Q10 -3 0 0Z", LEAF, LINE, 1), turn=turn) for turn in (-35, 15)
    )
    palm = cord("M0 0 Q4 -18 0 -34", WOOD, 3) + place(
        pair(fronds) + beads([(-2, 2), (2, 3)], 2.2, DARK_WOOD), 0, -35
    )
    return (
        pool(0, -7, 56, 14, SAND)
        + pool(-5, -7, 45, 10, "#6fcfd0")
        + place(palm, 45, -8)
        + place(ship, -7, -1)
        + ripple(-32, -4)
    )


def dunes() -> str:
    parasol = (
        cord("M0 0 V-30", WHITE, 1)
        + shape("M-19 -26 C-16 -44 16 -44 19 -26Z", WHITE)
        + shape("M-7 -26 Q-6 -37 0 -39.5 Q6 -37 7 -26Z", RED, LINE, 1)
    )
    return (
        shape("M-22 -6 C-6 -24 6 -44 20 -44 C34 -42 44 -18 56 -6Z", DEEP_SAND)
        + flag(20, -42, 28)
        + shape("M-57 -2 C-44 -14 -34 -32 -20 -30 C-2 -26 20 -10 57 -6 C40 8 -40 8 -57 -2Z", SAND)
        + line("M-18 -24 Q-8 -14 -14 -4 M8 -8 q10 3 20 2", DEEP_SAND, 1.4)
        + place(parasol, -33, -4, 1, -12)
        + disc(2, -3, 3.4, WHITE)
        + tuft(30, -1)
        + tuft(28, -20)
        + gull(-8, -58)
    )


def gold_mine() -> str:
    cart = (
        beads([(-7, -17), (7, -17), (0, -21), (0, -16)], 4.6, GOLD)
        + shape("M-14 -16 H14 L10 -4 H-10Z", TEAL)
        + beads([(-6, -2), (6, -2)], 3.6, STONE, LINE, 1.1)
    )
    return (
        shape("M-54 0 L-46 -28 L-32 -38 L-22 -60 L0 -66 L16 -50 L30 -46 L46 -18 L52 0Z", "#c9a27a")
        + line("M-22 -60 L-16 -46 M16 -50 L12 -38 L24 -28 M-46 -28 L-38 -18", DARK_WOOD, 1.1)
        + box(-26, -30, 28, 30, LINE)
        + cord("M-26 0 V-31 M2 0 V-31 M-31 -32 H7", WOOD, 4)
        + disc(-12, -22, 3, GOLD)
        + line("M-14 3 H50", LINE, 1.5)
        + place(cart, 27, 0)
        + sparkle(42, -30, 6, WHITE)
        + sparkle(-3, -52)
        + sparkle(-41, -9, 4)
    )


def long_bridge() -> str:
    spans = "".join(f"H{x + 9} V-16 A9 9 0 0 0 {x - 9} -16 V-5" for x in (39, 13, -13, -39))
    train = (
        line("M-30 -63 q6 -8 14 -5 q8 3 15 -3", WHITE, 4.5)
        + box(-33, -58, 5, 9, LINE)
        + shape("M-37 -39 V-50 H-21 V-56 H-9 V-39Z", RED)
        + box(-18, -53, 6, 5, GOLD, 0.8)
        + "".join(
            box(x, -52, 20, 13, ink) + box(x + 4, -49, 12, 5, CREAM, 0.8)
            for x, ink in ((-5, GREEN), (19, BLUE))
        )
        + beads([(x, -38) for x in (-32, -23, -14, 0, 10, 24, 34)], 2.6, GOLD)
    )
    return (
        pool(0, -6, 56, 11)
        + shape(f"M-54 -33 H54 V-5 {spans} H-54Z", "#e0a883")
        + box(-57, -35, 114, 5, CREAM, 1.1)
        + train
        + ripple(-13, -2)
        + ripple(22, 0)
    )


def twin_falls() -> str:
    fall = (
        shape("M8 -57 Q17 -61 26 -56 Q30 -30 29 -8 H7 Q9 -30 8 -57Z", WATER, LINE, 1)
        + line("M13 -52 V-34 M19 -44 V-20 M24 -52 V-38 M13 -26 V-16", WHITE, 1.4)
        + beads([(8, -9), (28, -9), (14, -11), (22, -11), (18, -7)], 4.4, WHITE, DEEP_WATER)
    )
    return (
        fir(-36, -50, 0.6)
        + fir(0, -56, 0.5)
        + shape("M-52 -6 L-48 -40 L-40 -54 L-20 -59 H22 L42 -54 L47 -34 L52 -6Z", DARK_STONE)
        + shape("M-46 -44 L-40 -54 L-20 -59 H22 L42 -54 L44 -45 Q0 -52 -46 -44Z", LEAF, LINE, 1)
        + line("M-44 -30 h9 M35 -26 h9 M-3 -34 h6 M-42 -18 h6", LINE, 1)
        + pool(0, -4, 50, 9)
        + pair(fall)
    )


def castle() -> str:
    tower = box(24, -46, 18, 46, STONE) + shape("M21 -46 L33 -68 L45 -46Z", PLUM) + arch(33, -26, 3, 10, GOLD)
    return (
        flag(0, -66, 15, RED, cup=False)
        + box(-12, -52, 24, 30, STONE)
        + shape("M-15 -52 L0 -69 L15 -52Z", PLUM)
        + sign("S", 0, -43, 12, colour=LINE)
        + shape("M-25 0 V-32 h7 v5 h7 v-5 h7.3 v5 h7.4 v-5 h7.3 v5 h7 v-5 h7 V0Z", "#e6e7ee")
        + pair(tower + line("M14 -18 h6 M16 -9 h6 M28 -12 h6", DARK_STONE, 1.2))
        + arch(0, 0, 9, 21, DARK_WOOD)
        + line("M-4 -19 V0 M0 -21 V0 M4 -19 V0", LINE, 0.7)
        + bush(-48, 2)
        + bush(48, 2)
    )


def maze() -> str:
    hedges = (
        "M-9 -3 H-50 L-38 -54 H38 L50 -3 H9",
        "M-8 -43 H-27 L-33 -16 H33 L27 -43 H8",
        "M-16 -30 H-30 M20 -16 L21 -3 M-18 -43 L-17 -54 M16 -30 L15 -43",
    )
    course = " ".join(hedges)
    return (
        fill("M-50 0 L-38 -54 H38 L50 0Z", SAND)
        + place(cord(course, PINE, 5.5), 0, 3)
        + cord(course, LEAF, 5.5)
        + flag(0, -26, 44, GOLD)
    )


def stones() -> str:
    def gate(x: float, y: float, scale: float, colour: str) -> str:
        upright = shape("M5 0 L6 -32 H16 L18 0Z", colour) + line("M10 -22 l1 7", DARK_STONE, 1)
        return place(pair(upright) + shape("M-20 -31 L-19 -41 L19 -42 L21 -32Z", colour), x, y, scale)

    rays = line(
        "".join(
            "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(20, at), *polar(26, at)) for at in range(-90, 91, 30)
        ),
        GOLD,
        2.2,
    )
    return (
        place(rays + disc(0, 0, 16, GOLD), 0, -50)
        + gate(-38, -6, 0.72, "#b4b9cc")
        + gate(38, -6, 0.72, "#b4b9cc")
        + gate(0, -1, 1.1, STONE)
        + tuft(-26, 2)
        + tuft(24, 3)
    )


def lighthouse(with_water: bool = True) -> str:
    beams = f'<g fill-opacity="0.75">{pair(fill("M6 -63 L54 -74 V-52Z", "#fff1a8"))}</g>\n'
    return (
        beams
        + (pool(0, -3, 50, 9) if with_water else "")
        + shape("M-38 0 L-30 -12 L-16 -16 H20 L34 -10 L40 0 Q0 6 -38 0Z", DARK_STONE)
        + box(10, -22, 20, 13, WHITE)
        + shape("M8 -22 V-30 H26 L33 -22Z", NAVY)
        + shape("M-13 -8 L-8 -56 H8 L13 -8Z", WHITE)
        + shape("M-11.8 -19 L-10.8 -29 H10.8 L11.8 -19Z M-9.8 -38 L-8.8 -48 H8.8 L9.8 -38Z", RED, LINE, 1)
        + box(-6, -68, 12, 12, GOLD)
        + cord("M-11 -56 H11", NAVY, 2)
        + shape("M-9 -68 L0 -78 L9 -68Z", RED)
        + arch(0, -8, 3, 9, NAVY)
        + gull(-36, -34)
    )


def glacier() -> str:
    penguin = (
        shape(symmetric("M0 -22 C7 -22 7 -12 8 -6 Q8 0 0 0"), "#35324a", LINE, 1)
        + oval(0, -7, 5, 6.4, WHITE)
        + pair(dot(2.2, -17.5, 1, WHITE) + oval(3.5, 0.4, 3, 1.3, AMBER))
        + fill("M-2 -16 H2 L0 -13Z", AMBER)
    )
    return (
        pool(0, -4, 55, 10, DEEP_WATER)
        + shape(
            "M-46 -6 L-42 -36 L-30 -30 L-18 -66 L-4 -48 L8 -58 L22 -30 L32 -38 L42 -8 Q0 0 -46 -6Z", WHITE
        )
        + fill(
            "M-18 -64 L-5 -47 L-8 -5 L-20 -5 L-13 -36Z M8 -56 L21 -30 L24 -6 L10 -5 L13 -30Z "
            "M32 -36 L41 -9 L33 -7Z M-41 -34 L-31 -29 L-33 -6 L-39 -7Z",
            "#a9d6f0",
        )
        + shape("M14 2 L20 -4 H44 L48 2 L34 5Z", ICE, LINE, 1)
        + place(penguin, 32, 0)
        + sparkle(-40, -54, 6, WHITE)
        + sparkle(32, -58, 5, WHITE)
    )


def summit() -> str:
    return (
        peak(-30, -2, 0.6)
        + place(mirrored(peak(0, 0, 0.55)), 33, -2)
        + flag(0, -64, 22, GOLD, cup=False)
        + peak(0, 0, 1)
        + line("M-8 -2 L-24 -10 L-4 -20 L-14 -28 L-2 -37", CREAM, 1.8)
        + fir(-44, 4, 0.5)
        + fir(42, 4, 0.55)
    )


LANDMARKS = {
    each.__name__.replace("_", "-"): each
    for each in (
        *(first_tee, windmill, duck_pond, cottage, misty_wood, fair, orchard, lagoon, dunes),
        *(gold_mine, long_bridge, twin_falls, castle, maze, stones, lighthouse, glacier, summit),
    )
}
