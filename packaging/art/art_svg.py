"""The few SVG elements that the art is made of, and its shared colours."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]

PAPER = "#fffdf7"
LINE = "#26284a"
GOLD = "#eebb45"
DEEP_GOLD = "#c48a24"
RED = "#cf3339"
WINE = "#8f1f35"
BLUE = "#2f5fae"
NAVY = "#22386e"
GREEN = "#2a8560"
PINE = "#1a5a45"
WHITE = "#ffffff"
CREAM = "#fbf0d5"
AMBER = "#e57f2a"
RUST = "#ad4a22"
PLUM = "#65418f"
TEAL = "#1f7f8c"
STEEL = "#d5dde8"


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def element(tag: str, **attributes: str | float) -> str:
    written = (
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag} {' '.join(written)}/>\n"


def fill(outline: str, colour: str) -> str:
    return element("path", d=outline, fill=colour)


def line(course: str, colour: str = LINE, width: float = 1.3) -> str:
    return element("path", d=course, fill="none", stroke=colour, stroke_width=width)


def shape(outline: str, colour: str, edge: str = LINE, width: float = 1.3) -> str:
    return element("path", d=outline, fill=colour, stroke=edge, stroke_width=width)


def cord(course: str, colour: str, width: float) -> str:
    """A thick line with an outline."""
    return line(course, LINE, width + 2.4) + line(course, colour, width)


def dot(x: float, y: float, radius: float, colour: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=colour)


def disc(x: float, y: float, radius: float, colour: str, edge: str = LINE, width: float = 1.1) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=colour, stroke=edge, stroke_width=width)


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=colour)


def inset(margin: float, radius: float, colour: str, edge: str = "none", width: float = 1) -> str:
    """A rounded rectangle that keeps `margin` from every side of a card."""
    return element(
        "rect",
        x=margin,
        y=margin,
        width=250 - 2 * margin,
        height=350 - 2 * margin,
        rx=radius,
        fill=colour,
        stroke=edge,
        stroke_width=width,
    )


def place(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    steps = f"translate({number(x)} {number(y)})"
    if turn:
        steps += f" rotate({number(turn)})"
    if scale != 1:
        steps += f" scale({scale:.4g})"
    return f'<g transform="{steps}">\n{drawing}</g>\n'


def mirrored(drawing: str) -> str:
    return f'<g transform="scale(-1 1)">\n{drawing}</g>\n'


def pair(drawing: str) -> str:
    """The drawing and its reflection in x = 0."""
    return drawing + mirrored(drawing)


def double_ended(drawing: str) -> str:
    """The drawing, and the same turned about the middle of the card."""
    return drawing + place(drawing, 250, 350, turn=180)


def symmetric(half: str) -> str:
    """Close an outline of absolute M, L, Q and C steps with its reflection in x = 0."""
    steps = re.findall(r"([MLQC])([^MLQC]+)", half)
    values = [float(value) for _, text in steps for value in text.split()]
    points = list(zip(values[::2], values[1::2], strict=True))
    back = (f"{number(-x)} {number(y)}" for x, y in reversed(points))
    outline = f"{half} L{next(back)}"
    for command, text in reversed(steps[1:]):
        outline += f" {command}" + " ".join(next(back) for _ in text.split()[::2])
    return outline + "Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return polygon([(x, y - down), (x + across, y), (x, y + down), (x - across, y)])


def polar(radius: float, degrees: float) -> Point:
    """A point about the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(outer: float, inner: float, points: int) -> str:
    return polygon(polar(inner if step % 2 else outer, step * 180 / points) for step in range(2 * points))


def along(curve: str, count: int) -> list[Point]:
    """Points from end to end of an "M x y Q x y x y" or "M x y C x y x y x y" curve."""
    values = [float(value) for value in re.findall(r"-?[\d.]+", curve)]
    found = []
    for step in range(count):
        part = step / (count - 1)
        points = list(zip(values[::2], values[1::2], strict=True))
        while len(points) > 1:
            points = [(x + part * (u - x), y + part * (v - y)) for (x, y), (u, v) in pairwise(points)]
        found.append(points[0])
    return found


def repeated(motif: str, points: Iterable[Point]) -> str:
    """One outline with a copy of `motif`, which has only relative steps, at each point."""
    return "".join(f"M{number(round(x, 1))} {number(round(y, 1))}{motif}" for x, y in points)


def beads(points: Iterable[Point], radius: float, colour: str, edge: str = LINE, width: float = 0.8) -> str:
    r, across = number(radius), number(2 * radius)
    circle = f"m-{r} 0a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0 -{across} 0"
    return shape(repeated(circle, points), colour, edge, width)


def bumps(points: Sequence[Point], bulge: float = 0.6) -> str:
    """A course through points given clockwise, with a bump between each two."""
    outline = f"M{number(points[0][0])} {number(points[0][1])}"
    for start, (x, y) in pairwise(points):
        radius = number(round(math.dist(start, (x, y)) * bulge, 1))
        outline += f"A{radius} {radius} 0 0 1 {number(round(x, 1))} {number(round(y, 1))}"
    return outline


def scalloped(points: list[Point], bulge: float = 0.6) -> str:
    return bumps([*points, points[0]], bulge) + "Z"


def gradient(name: str, *colours: str) -> str:
    """Define a top-to-bottom blend, to be used as the colour url(#name)."""
    stops = "".join(
        element("stop", offset=step / (len(colours) - 1), stop_color=colour)
        for step, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" x1="0" y1="0" x2="0" y2="1">\n{stops}</linearGradient></defs>\n'
    )


def document(drawing: str, width: int = 250, height: int = 350) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{drawing}</g>\n</svg>\n'
    )


def card(drawing: str) -> str:
    return document(inset(0.75, 17.25, PAPER, "#b4b2ac", 1.5) + drawing)
