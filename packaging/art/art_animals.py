"""Animals' heads for the portraits, seen from the front, with the origin between the eyes."""

from art_svg import (
    AMBER,
    CREAM,
    GOLD,
    LINE,
    RUST,
    WHITE,
    disc,
    dot,
    fill,
    line,
    oval,
    pair,
    polar,
    scalloped,
    shape,
    symmetric,
)

_PINK = "#f2a0a6"


def eyes(apart: float = 12, up: float = 0) -> str:
    return pair(oval(apart, up, 3.9, 4.8, LINE) + dot(apart - 1, up - 1.6, 1.3, WHITE))


def _muzzle(nose: str, down: float = 10) -> str:
    mouth = f"M0 {down + 4} V{down + 7} Q4 {down + 12} 9 {down + 8}"
    return pair(line(mouth)) + shape(symmetric(f"M0 {down - 2} Q9 {down - 2} 0 {down + 5}"), nose, LINE, 1)


def _round(colour: str) -> str:
    return shape(symmetric("M0 -27 C20 -27 32 -14 32 5 C32 24 18 33 0 33"), colour)


def cat() -> str:
    fur = "#aeb4c6"
    ears = pair(shape("M8 -24 L29 -42 L30 -8Z", fur) + fill("M16 -24 L26 -34 L27 -18Z", _PINK))
    stripes = line("M0 -25 V-14", "#757a92", 2.6) + pair(line("M8 -24 L7 -16", "#757a92", 2.6))
    whiskers = pair(line("M16 13 L40 9 M16 17 L39 20", LINE, 1))
    return ears + _round(fur) + stripes + oval(0, 18, 15, 11, WHITE) + eyes(13) + _muzzle(_PINK) + whiskers


def dog() -> str:
    ears = pair(shape("M16 -26 C34 -32 46 -8 42 14 C36 22 28 12 26 2Z", "#8d5230"))
    tongue = shape("M-4.5 20 V25 Q0 32 4.5 25 V20 L0 17Z", _PINK, LINE, 1)
    blaze = fill(symmetric("M0 -26 L4 -26 Q4 2 14 10 C22 22 12 32 0 32"), WHITE)
    return _round("#e0ac6a") + blaze + ears + eyes(13, -2) + tongue + _muzzle(LINE)


def fox() -> str:
    ears = pair(shape("M7 -24 L29 -45 L31 -8Z", AMBER) + fill("M16 -24 L26 -36 L27 -18Z", LINE))
    head = shape(symmetric("M0 -27 C20 -27 30 -16 38 8 Q20 26 0 34"), AMBER)
    cheeks = pair(fill("M36.5 8 Q20 25.5 0 33 V24 C6 10 16 2 36.5 8Z", WHITE))
    return ears + head + cheeks + eyes(13, -2) + oval(0, 25, 5, 4, LINE)


def owl() -> str:
    head = shape(symmetric("M0 -26 Q16 -27 31 -38 Q30 -26 32 -14 C38 18 22 36 0 36"), "#a66a42")
    rings = pair(
        disc(14, -1, 15, CREAM) + disc(14, -1, 8.5, GOLD) + dot(14, -1, 5, LINE) + dot(12, -3, 1.6, WHITE)
    )
    breast = line("M-15 24 q3 5 6 0 M-3 28 q3 5 6 0 M9 24 q3 5 6 0", CREAM, 1.5)
    return head + rings + breast + shape("M0 4 L5 10 L0 21 L-5 10Z", AMBER)


def rabbit() -> str:
    ears = pair(shape("M4 -14 C-1 -56 28 -62 20 -12Z", WHITE) + fill("M9 -18 C6 -48 21 -50 16 -17Z", _PINK))
    head = shape(symmetric("M0 -19 C18 -19 29 -4 29 12 C29 28 16 35 0 35"), WHITE)
    teeth = shape("M-4 22 V28 H4 V22 L0 20Z", WHITE, LINE, 1)
    return ears + head + pair(oval(19, 16, 5, 3.6, "#fbd5d5")) + eyes(12, 4) + teeth + _muzzle(_PINK, 13)


def bear() -> str:
    fur = "#96603a"
    ears = pair(disc(24, -24, 11, fur, LINE, 1.3) + dot(24, -24, 6, "#e6b283"))
    return ears + _round(fur) + oval(0, 16, 15, 13, "#f0cfa2") + eyes(13, -3) + _muzzle(LINE)


def panda() -> str:
    patches = pair(fill("M7 -4 C10 -14 24 -8 24 4 C22 14 6 8 7 -4Z", LINE) + dot(14, -1, 3.4, WHITE))
    return (
        pair(dot(24, -24, 11, LINE))
        + _round(WHITE)
        + patches
        + pair(dot(14, -1, 2, LINE))
        + _muzzle(LINE, 12)
    )


def frog() -> str:
    skin = "#6dbb58"
    head = shape(symmetric("M0 -14 L5 -15 C6 -38 34 -36 30 -9 C46 10 34 33 0 33"), skin)
    bulges = pair(disc(18, -18, 8, WHITE) + dot(17, -18, 4.4, LINE) + dot(15.6, -19.6, 1.3, WHITE))
    mouth = line("M-22 9 Q0 28 22 9", LINE, 1.7)
    return head + bulges + pair(dot(4, 1, 1.2, LINE) + oval(27, 5, 4.5, 3.4, _PINK)) + mouth


def penguin() -> str:
    head = shape(symmetric("M0 -33 C22 -33 32 -16 32 5 C32 26 20 36 0 36"), "#35324a")
    mask = fill(symmetric("M0 -6 C6 -26 26 -18 26 6 C26 24 14 34 0 34"), WHITE)
    return head + mask + eyes() + shape(symmetric("M0 6 Q7 6 10 10 L0 19"), AMBER)


def lion() -> str:
    mane = shape(scalloped([polar(38, step * 30) for step in range(12)]), RUST)
    head = shape(symmetric("M0 -24 C17 -24 26 -13 26 3 C26 20 15 29 0 29"), GOLD)
    ears = pair(disc(20, -20, 7.5, GOLD))
    return mane + ears + head + oval(0, 16, 13, 10, CREAM) + eyes(11, -2) + _muzzle(LINE, 9)


def koala() -> str:
    fur = "#b9bcc8"
    ears = pair(disc(29, -16, 15, fur, LINE, 1.3) + dot(30, -15, 9, WHITE))
    return ears + _round(fur) + eyes(16) + oval(0, 9, 7.5, 11, LINE) + line("M-6 24 Q0 28 6 24")


def tiger() -> str:
    ears = pair(disc(24, -23, 9.5, AMBER, LINE, 1.3) + dot(24, -23, 5, CREAM))
    stripes = fill("M-3 -27 H3 L0 -10Z", LINE) + pair(
        fill("M8 -26 L13 -25 L8 -14Z M31 -4 L32 1 L20 1Z M32 8 L30 13 L20 8Z", LINE)
    )
    return ears + _round(AMBER) + oval(0, 19, 16, 12, WHITE) + stripes + eyes(12, -2) + _muzzle(_PINK)


ANIMALS = {
    each.__name__: each
    for each in (cat, dog, fox, owl, rabbit, bear, panda, frog, penguin, lion, koala, tiger)
}
