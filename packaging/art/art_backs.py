"""The card backs and the program's icon."""

from art_marks import letter, sign
from art_svg import (
    GOLD,
    PAPER,
    WHITE,
    Point,
    card,
    disc,
    document,
    dot,
    double_ended,
    element,
    fill,
    gradient,
    inset,
    line,
    lozenge,
    mirrored,
    number,
    oval,
    pair,
    place,
    polar,
    polygon,
    shape,
    star,
    symmetric,
)

_GILT = "#e2c27c"


def _trimmed(points: list[Point], margin: float) -> str:
    """The part of a convex polygon inside the card's margin, since QtSvg has no clip paths."""
    for axis, side, limit in ((0, 1, margin), (0, -1, 250 - margin), (1, 1, margin), (1, -1, 350 - margin)):
        kept: list[Point] = []
        for a, b in zip(points, points[1:] + points[:1], strict=True):
            from_a, from_b = side * (a[axis] - limit), side * (b[axis] - limit)
            if from_a >= 0:
                kept.append(a)
            if from_a * from_b < 0:
                part = from_a / (from_a - from_b)
                kept.append((a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])))
        points = kept
    return polygon(points) if len(points) > 2 else ""


def _lozenges(centres: list[Point], across: float, down: float, margin: float) -> str:
    return "".join(
        _trimmed([(x, y - down), (x + across, y), (x, y + down), (x - across, y)], margin) for x, y in centres
    )


def _lattice(across: float, down: float, odd: bool = False) -> list[Point]:
    shift = 0.5 if odd else 0
    return [
        (125 + (i + shift) * across, 175 + (j + shift) * down) for i in range(-6, 7) for j in range(-6, 7)
    ]


def _crossed_clubs(colour: str) -> str:
    club = (
        line("M0 -30 V30", colour, 2.4)
        + line("M0 19 V33", colour, 4.6)
        + fill("M-1.4 -24 L-1.4 -33 C2 -39 14 -42 17 -38 C19 -33 15 -27 12 -27 L2 -29Z", colour)
    )
    return pair(place(club, 0, 4, turn=36)) + dot(0, -21, 6, PAPER)


def _navy() -> str:
    ground = "#1b2f63"
    cells = _lattice(28, 42.286) + _lattice(28, 42.286, odd=True)
    studs = "".join(lozenge(x, y, 2.6, 4) for x, y in cells if 32 < x < 218 and 32 < y < 318)
    corner = shape("M27 27 H61 A34 34 0 0 1 27 61Z", ground, _GILT, 1.6) + place(
        fill(star(9, 3, 4), _GILT), 41, 41
    )
    beads = "".join(dot(*polar(53, step * 10), 1.6, _GILT) for step in range(36))
    medallion = (
        shape(symmetric("M0 -96 C8 -66 64 -56 64 0 C64 56 8 66 0 96"), ground, _GILT, 2.4)
        + beads
        + disc(0, 0, 46, "#284688", _GILT, 2)
        + fill(lozenge(0, -68, 4.5, 8) + lozenge(0, 68, 4.5, 8), _GILT)
        + _crossed_clubs(_GILT)
    )
    return card(
        inset(12, 9, ground)
        + fill(_lozenges(cells, 11.5, 17.4, 27), "#284688")
        + fill(studs, "#5878bd")
        + double_ended(corner + place(mirrored(corner), 250))
        + inset(27, 0, "none", _GILT, 1.6)
        + inset(20.5, 4, "none", _GILT, 2.4)
        + place(medallion, 125, 175)
    )


def _crimson() -> str:
    ground, light, cream = "#a31c2f", "#c8414d", "#f8e3c4"
    petals = ""
    for x, y in ((27 + 28 * i, 35 + 28 * j) for i in range(7) for j in range(10)):
        for start, across in ((x, 14), (x + 28, -14)):
            for top, down in ((y, 14), (y + 28, -14)):
                petals += f"M{start} {top}q{across} 0 {across} {down}q{-across} 0 {-across} {-down}Z"
    petal = shape(symmetric("M0 -47 Q14 -31 0 -12"), cream, ground, 1.4)
    rosette = (
        disc(0, 0, 62, ground, cream, 2.4)
        + "".join(dot(*polar(55, step * 11.25), 1.7, cream) for step in range(32))
        + "".join(
            place(fill(symmetric("M0 -47 Q12 -34 0 -14"), "#dd7a74"), turn=15 + 30 * i) for i in range(12)
        )
        + "".join(place(petal, turn=30 * i) for i in range(12))
        + disc(0, 0, 12, ground, cream, 2)
        + dot(0, 0, 5.5, cream)
    )
    beads = "".join(dot(34 + 14 * i, 28, 1.7, cream) for i in range(14))
    return card(
        inset(12, 9, ground)
        + fill(petals, light)
        + double_ended(beads)
        + inset(20.5, 4, "none", cream, 2.4)
        + place(rosette, 125, 175)
    )


def _argyle() -> str:
    across, down = 206 / 3, 102
    cells = _lattice(across, down)
    dark = [(x, y) for x, y in cells if round((x - 125) / across + (y - 175) / down) % 2]
    light = [cell for cell in cells if cell not in dark]
    stitches = ""
    for diagonal in range(-4, 4):
        for step in range(-30, 30):
            for slope in (1, -1):
                ends = [
                    (125 + (diagonal + slope * part / 16) * across, 175 + part / 16 * down)
                    for part in (step + 0.22, step + 0.78)
                ]
                if all(22 < x < 228 and 22 < y < 328 for x, y in ends):
                    stitches += "M" + "L".join(f"{number(x)} {number(y)}" for x, y in ends)
    return card(
        inset(12, 9, "#173f48")
        + inset(22, 0, "#e9dfc3")
        + fill(_lozenges(dark, across / 2, down / 2, 22), "#276f72")
        + fill(_lozenges(light, across / 2, down / 2, 22), "#86b3a3")
        + line(stitches, "#173f48", 1.4)
        + inset(21, 2, "none", _GILT, 2.4)
    )


def _sunset() -> str:
    def land(skyline: str, colour: str) -> str:
        return fill(f"{skyline} V329 Q238 338 229 338 H21 Q12 338 12 329Z", colour)

    cloud = line("M0 0 H44 M14 8 H66", "#f9c9a0", 4)
    return card(
        gradient("sky", "#43357a", "#b2507e", "#f58f5a", "#ffd98a", "#ffd98a")
        + inset(12, 9, "url(#sky)")
        + element("circle", cx=125, cy=196, r=74, fill="#fff1c2", fill_opacity=0.18)
        + dot(125, 196, 56, "#fff1c2")
        + place(cloud, 36, 128, 0.8)
        + place(cloud, 164, 104, 0.7)
        + line("M62 74 q7 -6 12 2 q6 -7 13 -3 M92 56 q5 -4 9 1.5 q4 -5 9 -2", "#35295e", 2)
        + land("M12 222 C50 200 80 212 120 228 C160 236 200 204 238 212", "#b85a72")
        + land("M12 250 C60 226 110 240 150 248 C190 254 216 236 238 234", "#723f72")
        + land("M12 286 C70 256 170 254 238 280", "#35295e")
        + oval(116, 286, 13, 4, "#191333")
        + line("M116 286 V160", "#35295e", 3.6)
        + fill("M117 161 C132 160 142 172 162 174 C146 184 132 184 117 192Z", "#c92f45")
        + dot(156, 296, 5.5, "#fff1c2")
        + inset(20.5, 4, "none", "#fff1c2", 2)
    )


def _icon() -> str:
    blank = element(
        "rect", x=-46, y=-66, width=92, height=132, rx=10, fill=PAPER, stroke="#0e3d27", stroke_width=3
    )
    spade = blank + letter("K", -27, -56, 26, "#20202a") + sign("S", -6, 6, 52, colour="#20202a")
    heart = blank + letter("A", -27, -56, 26, "#d2232f") + sign("H", 0, 10, 60, colour="#d2232f")
    return document(
        gradient("felt", "#2b9c5f", "#115c38")
        + element("rect", x=8, y=8, width=240, height=240, rx=52, fill="url(#felt)")
        + fill("M8 196 C70 160 170 158 248 184 V196 A52 52 0 0 1 196 248 H60 A52 52 0 0 1 8 196Z", "#58b865")
        + place(spade, 80, 140, 0.98, -15)
        + place(heart, 128, 146, 1, 9)
        + oval(200, 212, 19, 7, "#0e3d27")
        + line("M200 210 V36", WHITE, 8)
        + fill("M196 32 C172 30 156 46 122 48 C148 66 172 66 196 82Z", GOLD)
        + disc(160, 220, 13, WHITE, "#0e3d27", 3),
        256,
        256,
    )


def backs_and_icon() -> dict[str, str]:
    return {
        "backs/navy.svg": _navy(),
        "backs/crimson.svg": _crimson(),
        "backs/argyle.svg": _argyle(),
        "backs/sunset.svg": _sunset(),
        "icons/golfcards.svg": _icon(),
    }
