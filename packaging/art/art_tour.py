"""The Tour's map, a picture of each course, and the ending."""

import math
from itertools import pairwise

import art_scenery as scenery
from art_landmarks import LANDMARKS
from art_props import ball
from art_scenery import DEEP_SAND, GRASS, LAWN, MOOR, PINK, SAND, cloud, fir, gull, peak, sparkle, tree, tuft
from art_svg import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PAPER,
    PINE,
    RED,
    WHITE,
    Point,
    along,
    cord,
    disc,
    document,
    dot,
    element,
    fill,
    gradient,
    line,
    oval,
    pair,
    place,
    polar,
    shape,
    star,
    symmetric,
)

_MAP = (900, 680)
_PICTURE = (400, 140)
_ENDING = (720, 300)
# Where each course's button stands. Its landmark is just above.
_STOPS: tuple[Point, ...] = (
    *((135, 596), (288, 606), (440, 594), (592, 604), (744, 584)),
    *((776, 436), (620, 452), (462, 440), (304, 452), (146, 440)),
    *((128, 292), (284, 300), (440, 288), (594, 300), (750, 282)),
    *((676, 136), (470, 140), (262, 132)),
)
_COAST: tuple[Point, ...] = (
    *((60, 630), (200, 652), (360, 646), (520, 654), (690, 648), (820, 618), (858, 520), (868, 420)),
    *((846, 330), (852, 240), (800, 170), (752, 128), (700, 92), (600, 96), (520, 62), (400, 62)),
    *((290, 50), (170, 74), (126, 150), (52, 214), (32, 310), (44, 400), (38, 480), (52, 550)),
)
_DAY, _DAWN = ("#8cc8f0", "#e4f4fb"), ("#f3b5c0", "#fdeec4")
_DUSK, _MIST = ("#5a4a9a", "#d9799a", "#ffd28a"), ("#9db7c6", "#e6eef0")
_NIGHT = ("#1b2550", "#5568a8")
_SKIES = {
    **dict.fromkeys(("cottage", "stones", "summit", "gold-mine"), _DAWN),
    **dict.fromkeys(("fair", "castle", "lagoon"), _DUSK),
    **dict.fromkeys(("lighthouse", "glacier"), _NIGHT),
    "misty-wood": _MIST,
}
_GREENS, _SANDS = ("#b5d9a6", MOOR, GRASS), ("#6fb7dc", "#ecd08c", "#f9e9bd")
_GROUNDS = {
    **dict.fromkeys(("dunes", "lagoon"), _SANDS),
    "lighthouse": ("#34528c", "#3f6eaa", "#4f8cc0"),
    "glacier": ("#8fa5d2", "#c2d6ee", "#e6f1fb"),
    "gold-mine": ("#e8c9a4", "#d9b587", "#e9d3a2"),
    "summit": ("#cfc6e0", "#a9c3ae", "#b9d8a4"),
}


def _curves(points: tuple[Point, ...], closed: bool = False) -> list[str]:
    """A smooth course through the points, as one curve from each to the next."""
    ring = (points[-1], *points, *points[:2]) if closed else (points[0], *points, points[-1])
    return [
        f"M{b[0]} {b[1]} C{b[0] + (c[0] - a[0]) / 6:.1f} {b[1] + (c[1] - a[1]) / 6:.1f} "
        f"{c[0] - (d[0] - b[0]) / 6:.1f} {c[1] - (d[1] - b[1]) / 6:.1f} {c[0]} {c[1]}"
        for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    ]


def _joined(curves: list[str]) -> str:
    return curves[0] + "".join(curve[curve.index("C") :] for curve in curves[1:])


def _road() -> list[str]:
    """It swings wide at the end of each row, to pass the landmark there."""
    bends = {4: ((822, 556), (840, 478)), 9: ((72, 414), (60, 326)), 14: ((822, 254), (790, 180))}
    return _curves(tuple(point for at, stop in enumerate(_STOPS) for point in (stop, *bends.get(at, ()))))


def _countryside() -> str:
    """Small things between the landmarks."""
    drawing = ""
    for at, ((x, y), (next_x, next_y)) in enumerate(pairwise(_STOPS[:15])):
        if abs(y - next_y) < 50:
            middle, foot = (x + next_x) / 2, (y + next_y) / 2
            plant = fir if at > 9 else tree
            drawing += plant(middle - 5, foot - 66, 0.55) + plant(middle + 7, foot - 58, 0.45)
            drawing += scenery.sheep(middle, foot - 22) if at % 3 == 1 else tuft(middle, foot - 24)
            drawing += (
                scenery.bush(middle, foot + 32, (PINK, WHITE)[at % 2]) if at % 2 else tuft(middle, foot + 28)
            )
    ranges = peak(172, 128, 0.62) + peak(362, 96, 0.72) + peak(566, 112, 0.5)
    firs = ((150, 164), (172, 176), (124, 190), (350, 178), (372, 186), (548, 180), (572, 174), (690, 196))
    return ranges + "".join(fir(x, y, 0.55) for x, y in firs) + drawing


def _sea() -> str:
    waves = ((60, 150), (110, 46), (626, 44), (862, 176), (770, 92), (858, 640), (560, 30), (40, 178))
    whale = (
        line("M-8 -18 q0 -8 -6 -9 M-8 -18 q0 -8 6 -9", WHITE, 1.6)
        + shape("M-22 0 C-24 -22 6 -20 12 -6 Q18 -6 19 -13 L14 -18 L21 -17 L27 -20 Q26 -2 16 0Z", NAVY)
        + dot(-13, -7, 1.3, WHITE)
        + scenery.ripple(-16, 1)
        + scenery.ripple(8, 1)
    )
    compass = (
        disc(0, 0, 27, CREAM, LINE, 1.2)
        + disc(0, 0, 22, "none", DEEP_GOLD, 1)
        + place(shape(star(22, 6, 4), GOLD, LINE, 0.9), turn=45)
        + shape(star(36, 7, 4), NAVY, LINE, 0.9)
        + shape("M0 -36 L5 -5 H-5Z", RED, LINE, 0.9)
        + disc(0, 0, 4, GOLD)
    )
    return (
        "".join(scenery.ripple(x, y) for x, y in waves)
        + place(whale, 72, 100)
        + place(compass, 832, 68)
        + scenery.sailing_boat(752, 66, 0.8)
        + gull(606, 62, WHITE)
    )


def _map() -> str:
    width, height = _MAP
    coast, road = _joined(_curves(_COAST, closed=True)) + "Z", _road()
    steps = "".join(
        f"M{x:.1f} {y:.1f}h0.1"
        for curve in road
        for points in [along(curve, 2)]
        for x, y in along(curve, round(math.dist(*points) / 13) + 1)[1:]
    )
    drawing = (
        gradient("land", "#dfeee6", "#a9d39a", GRASS, "#b0d982")
        + element("rect", x=0, y=0, width=width, height=height, rx=16, fill=PAPER)
        + element("rect", x=8, y=8, width=width - 16, height=height - 16, rx=10, fill="#5fa8d6")
        + line(coast, "#7fbfe3", 36)
        + line(coast, LINE, 18.4)
        + shape(coast, "url(#land)", SAND, 16)
        + _sea()
        + "".join(oval(x, y - 20, 66, 24, LAWN if y > 200 else "#e9f4ee") for x, y in _STOPS)
        + line(_joined(road), DEEP_SAND, 15)
        + line(_joined(road), CREAM, 12)
        + line(steps, DEEP_SAND, 3)
        + _countryside()
        + element(
            "rect",
            x=8,
            y=8,
            width=width - 16,
            height=height - 16,
            rx=10,
            fill="none",
            stroke=GOLD,
            stroke_width=3,
        )
    )
    for (key, landmark), (x, y) in zip(LANDMARKS.items(), _STOPS, strict=True):
        drawing += place(landmark(), x, y - 22) + element("circle", id=key, cx=x, cy=y, r=15, fill=CREAM)
    return document(drawing, width, height)


def _picture(key: str) -> str:
    """The landmark is on the left: the window lays the course's cards over the right."""
    width, height = _PICTURE
    sky, (far, middle, near) = _SKIES.get(key, _DAY), _GROUNDS.get(key, _GREENS)
    if sky is _NIGHT:
        stars = ((18, 18), (52, 40), (150, 14), (186, 44), (236, 10), (310, 14), (384, 22), (12, 62))
        above = "".join(sparkle(x, y, 3 + at % 2, CREAM) for at, (x, y) in enumerate(stars))
    else:
        above = cloud(24, 22, 0.7) + cloud(170, 24, 0.7) + cloud(330, 22, 0.8)
        above = f'<g fill-opacity="0.8">{above}</g>\n'
    return document(
        gradient("sky", *sky)
        + fill("M0 0 H400 V100 H0Z", "url(#sky)")
        + above
        + fill("M0 84 C60 70 110 82 170 86 C240 88 320 66 400 82 V140 H0Z", far)
        + fill("M0 96 C70 104 140 86 220 96 C290 104 340 92 400 96 V140 H0Z", middle)
        + fill("M0 112 C80 98 200 104 260 114 C320 122 360 112 400 110 V140 H0Z", near)
        + place(LANDMARKS[key](), 90, 125, 1.33),
        width,
        height,
    )


def _firework(x: float, y: float, size: float, colour: str) -> str:
    rays = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(size * 0.3, at), *polar(size * 0.8, at))
        for at in range(0, 360, 30)
    )
    return place(
        line(rays, colour, 2) + "".join(dot(*polar(size, at), 1.8, CREAM) for at in range(15, 360, 30)), x, y
    )


def _cup() -> str:
    return (
        pair(cord("M28 -92 C58 -102 54 -56 18 -50", GOLD, 5))
        + ball(0, -110, 15)
        + shape(symmetric("M0 -100 L32 -100 C33 -62 22 -46 6 -38 L5 -24 Q8 -16 20 -14 L0 -14"), GOLD)
        + fill("M19 -97 H31 C31 -62 21 -47 5 -39 C16 -54 20 -72 19 -97Z", DEEP_GOLD)
        + line("M-23 -90 Q-22 -68 -15 -56", CREAM, 3)
        + cord("M-33 -100 H33 M-8 -35 H8", GOLD, 4.5)
        + place(shape(star(14, 6, 5), RED, LINE, 1), 0, -73)
        + shape("M-26 -14 H26 L30 2 H-30Z", scenery.DARK_WOOD)
        + scenery.box(-14, -10, 28, 8, GOLD, 0.9)
    )


def _ending() -> str:
    """The window adds the rivals along the foot, and the player beside the cup."""
    bunting = ""
    for rope in ("M0 14 Q180 70 360 8", "M360 8 Q540 70 720 14"):
        bunting += line(rope, CREAM, 1.4)
        for at, (x, y) in enumerate(along(rope, 14)[1:-1]):
            bunting += place(shape("M-8 0 H8 L0 18Z", (RED, GOLD, WHITE, BLUE)[at % 4], LINE, 1), x, y)
    rays = "".join(place(fill("M0 0 L-14 -130 H14Z", CREAM), turn=turn) for turn in range(0, 360, 30))
    bursts = ((70, 106, 34, GOLD), (200, 96, 24, PINK), (530, 100, 28, "#9fe0ff"), (650, 108, 36, GOLD))
    return document(
        gradient("sky", "#232a5e", "#6a4a9a", "#e8879a", "#ffd28a")
        + fill("M0 0 H720 V240 H0Z", "url(#sky)")
        + "".join(_firework(*each) for each in bursts)
        + f'<g fill-opacity="0.16">{place(rays, 360, 132)}</g>\n'
        + peak(150, 226, 1.2)
        + peak(580, 226, 1.3)
        + place(LANDMARKS["castle"](), 668, 222, 0.8)
        + place(LANDMARKS["windmill"](), 52, 222, 0.8)
        + fill("M0 216 C120 226 240 212 360 210 C480 212 600 226 720 216 V300 H0Z", GREEN)
        + fill("M0 246 Q360 216 720 246 V300 H0Z", PINE)
        + place(_cup(), 360, 216, 1.25)
        + bunting,
        *_ENDING,
    )


def _marks() -> dict[str, str]:
    """A flag for finishing, a cup for winning and a star for accuracy, each on a gold coin."""
    cup = pair(line("M6 -8 C14 -9 13 1 4 1", NAVY, 2)) + fill(
        symmetric("M0 -11 L7.5 -11 C8 -2 6 2 2 4 L2 8 L7 9.5 L7 12 L0 12"), NAVY
    )
    signs = {
        "finished": line("M-5 11 V-11", NAVY, 2.6) + fill("M-4 -12 L12 -5 L-4 2Z", RED),
        "won": cup,
        "accurate": shape(star(13, 5.6, 5), WHITE, NAVY, 1.8),
    }
    coin = disc(0, 0, 18.5, GOLD, LINE, 2)
    return {
        f"tour/marks/{name}.svg": document(place(coin + sign, 20, 20), 40, 40) for name, sign in signs.items()
    }


def tour() -> dict[str, str]:
    pictures = {f"tour/courses/{key}.svg": _picture(key) for key in LANDMARKS}
    return {"tour/map.svg": _map(), "tour/ending.svg": _ending(), **pictures, **_marks()}
