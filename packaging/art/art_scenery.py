"""Trees, water, clouds and the like. Whatever stands on the ground has its origin at its foot."""

from art_svg import (
    GOLD,
    GREEN,
    LINE,
    PINE,
    RED,
    WHITE,
    beads,
    cord,
    fill,
    line,
    oval,
    place,
    polar,
    scalloped,
    shape,
    star,
)

GRASS, LAWN, MOOR = "#9fcf7c", "#bfe197", "#7fb972"
LEAF = "#4fa35c"
WATER, DEEP_WATER = "#8fcbe8", "#4f97c9"
SAND, DEEP_SAND = "#f6dfa4", "#dfb96c"
WOOD, DARK_WOOD = "#b9793f", "#7c4a26"
STONE, DARK_STONE = "#cfd2dc", "#969cb4"
ICE = "#dff1fb"
PINK = "#f2a0a6"


def box(x: float, y: float, width: float, height: float, colour: str, edge: float = 1.3) -> str:
    return shape(f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z", colour, LINE, edge)


def arch(x: float, foot: float, half: float, height: float, colour: str) -> str:
    """A door or a window with a round top."""
    side = height - half
    return shape(f"M{x - half:g} {foot:g}v{-side:g}a{half:g} {half:g} 0 0 1 {2 * half:g} 0v{side:g}Z", colour)


def window(x: float, y: float, side: float = 9) -> str:
    half = side / 2
    return box(x - half, y - half, side, side, GOLD, 1) + line(
        f"M{x:g} {y - half:g}v{side:g}M{x - half:g} {y:g}h{side:g}", LINE, 0.8
    )


def tree(x: float, y: float, scale: float = 1, colour: str = LEAF, fruit: str = "") -> str:
    crown = [(across, down * 0.92 - 27) for across, down in (polar(14, step * 45 + 20) for step in range(8))]
    drawing = (
        shape("M-2.5 -16 L-3.5 0 H3.5 L2.5 -16Z", WOOD, LINE, 1.1)
        + shape(scalloped(crown), colour, LINE, 1.2)
        + line("M2 -19 q5 1 7 -4 M-9 -27 q1 4 5 4", PINE, 1)
    )
    for across, down in ((-7, -32), (6, -34), (9, -24), (-3, -21)) if fruit else ():
        drawing += place(
            shape("M0 -4 Q2 -4 2 -1 C6 4 -6 4 -2 -1 Q-2 -4 0 -4Z", fruit, LINE, 0.7), across, down
        )
    return place(drawing, x, y, scale)


def fir(x: float, y: float, scale: float = 1, colour: str = GREEN) -> str:
    boughs = "M0 -44 L8 -30 H4 L12 -18 H7 L15 -6 H-15 L-7 -18 H-12 L-4 -30 H-8Z"
    return place(box(-2.5, -7, 5, 7, DARK_WOOD, 1) + shape(boughs, colour, LINE, 1.2), x, y, scale)


def bush(x: float, y: float, flowers: str = "") -> str:
    drawing = shape("M-10 0 A5 5 0 0 1 -7 -8 A7 7 0 0 1 6 -9 A5 5 0 0 1 10 0Z", LEAF, LINE, 1)
    if flowers:
        drawing += beads([(-5, -4), (0, -9), (5, -4)], 2, flowers, LINE, 0.5)
    return place(drawing, x, y)


def tuft(x: float, y: float, colour: str = GREEN) -> str:
    return line(f"M{x:g} {y:g}l-3 -4M{x + 2:g} {y:g}v-6M{x + 4:g} {y:g}l3 -4", colour, 1)


def pool(x: float, y: float, across: float, down: float, colour: str = WATER) -> str:
    a, d = across, down
    outline = (
        f"M{-a:g} 0 C{-a:g} {-d * 1.2:g} {-a * 0.2:g} {-d * 0.8:g} {a * 0.2:g} {-d:g} "
        f"C{a * 1.2:g} {-d * 1.2:g} {a * 1.3:g} {d * 0.9:g} {a * 0.2:g} {d:g} "
        f"C{-a * 0.4:g} {d * 1.1:g} {-a:g} {d * 0.8:g} {-a:g} 0Z"
    )
    return place(shape(outline, colour, LINE, 1.1), x, y)


def ripple(x: float, y: float, colour: str = WHITE) -> str:
    return line(f"M{x - 8:g} {y:g}q4 4 8 0q4 4 8 0", colour, 1.3)


def cloud(x: float, y: float, scale: float = 1, colour: str = WHITE) -> str:
    outline = "M-22 0 A7 7 0 0 1 -17 -12 A11 11 0 0 1 3 -17 A9 9 0 0 1 17 -11 A6 6 0 0 1 22 0Z"
    return place(fill(outline, colour), x, y, scale)


def gull(x: float, y: float, colour: str = LINE) -> str:
    return line(f"M{x - 7:g} {y:g}q4 -4 7 1q3 -5 7 -1", colour, 1.2)


def flag(x: float, y: float, height: float = 30, colour: str = RED, cup: bool = True) -> str:
    cloth = shape(f"M0 {-height:g} q7 0 15 5 q-8 2 -15 6Z", colour, LINE, 1)
    return place(
        (oval(0, 0, 5, 1.8, LINE) if cup else "") + cloth + cord(f"M0 0 V{-height:g}", WHITE, 1), x, y
    )


def sparkle(x: float, y: float, size: float = 5, colour: str = GOLD) -> str:
    return place(fill(star(size, size / 3, 4), colour), x, y)


def peak(x: float, y: float, scale: float = 1, colour: str = "#a9b0cc") -> str:
    outline = "M-46 0 L-20 -40 L-14 -36 L0 -66 L18 -36 L24 -40 L46 0Z"
    return place(
        fill(outline, colour)
        + fill("M0 -66 L18 -36 L24 -40 L46 0 H12 L2 -22 L6 -40Z", "#838bb0")
        + shape("M0 -66 L13 -44 L7 -47 L3 -39 L-3 -46 L-11 -42Z", WHITE, LINE, 1 / scale)
        + line(outline[:-1], LINE, 1.3 / scale),
        x,
        y,
        scale,
    )


def sheep(x: float, y: float) -> str:
    fleece = [(across * 1.4, down - 8) for across, down in (polar(4.5, step * 45) for step in range(8))]
    return place(
        line("M-3 -4 V0 M3 -4 V0") + shape(scalloped(fleece), WHITE, LINE, 0.9) + oval(-8, -10, 3, 2.4, LINE),
        x,
        y,
    )


def sailing_boat(x: float, y: float, scale: float = 1) -> str:
    return place(
        shape("M1 -8 V-34 Q14 -22 16 -8Z", WHITE, LINE, 1)
        + shape("M-2 -8 V-28 L-14 -8Z", GOLD, LINE, 1)
        + shape("M-17 -5 H19 L12 3 H-11Z", RED, LINE, 1),
        x,
        y,
        scale,
    )
