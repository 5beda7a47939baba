"""Faces and hair. A head looks to the left, has its origin between the eyes, and is about 46 wide.

A `bold` face is for small cards: it has solid eyes that can be counted at 30 pixels a card.
"""

from typing import NamedTuple

from art_svg import LINE, WHITE, Point, beads, dot, fill, line, oval, place, repeated, shape


class Tone(NamedTuple):
    light: str
    dark: str


FAIR = Tone("#fde3cb", "#f1bfa0")
PEACH = Tone("#f8d0ab", "#e6a883")
TAN = Tone("#e6b283", "#cc8d5e")
BROWN = Tone("#c58a5c", "#a66a42")

SILVER = Tone("#f4f4f6", "#9ea6bd")
GREY = Tone("#b9bcc8", "#757a92")
BLACK = Tone("#35324a", "#74739a")
BLOND = Tone("#f5d271", "#c48a24")
GINGER = Tone("#d9702e", "#933c1a")
CHESTNUT = Tone("#8d5230", "#552b1a")

_MAN = "M-20 -24 C-23 -14 -22 -7 -21 -1 C-23 7 -22 14 -19 22 C-16 30 -12 34 -4 34 C7 34 19 27 22 14 L24 -24Z"
_WOMAN = "M-19 -24 C-22 -14 -21 -7 -20 -1 C-22 7 -20 14 -16 21 C-12 28 -9 32 -4 32 C5 32 18 23 21 11 L23 -24Z"
_PROFILE = (
    "M-15 -24 C-19 -16 -21 -9 -20.5 -4 C-20 -2 -20 -1 -21 1 L-28 11 C-29 14 -25 15 -21.5 15.5 "
    "C-21.5 18 -23 19 -22.5 20.5 L-20 22 L-21.5 24 C-21 26 -19 26 -19 27.5 C-20.5 32 -19 35.5 -13 35.5 "
    "C-5 35 7 30 13 19 L22 -24Z"
)
_BROWS = {
    "calm": "M-18 -6 Q-13 -9.5 -7.5 -6.5 M1 -6.5 Q8 -10.5 15 -5.5",
    "stern": "M-19 -8 Q-13 -9 -7 -5 M0.5 -5 Q8 -9.5 16 -7",
    "merry": "M-18.5 -6 Q-14 -11 -7.5 -8.5 M1 -8.5 Q9 -12 15.5 -5.5",
    "sly": "M-18.5 -6.5 Q-13 -8 -7.5 -5.5 M1 -7.5 Q9 -14 15.5 -7",
    "pleased": "M-18 -5 Q-13 -9.5 -7.5 -7 M1.5 -7 Q8 -10.5 15 -5",
    "surprised": "M-18.5 -7.5 Q-13 -12 -7 -8.5 M1.5 -8.5 Q8 -13 15 -7.5",
    "rueful": "M-18.5 -3.5 Q-12 -4.5 -7.5 -9 M2 -9 Q8 -4.5 15.5 -3.5",
}


def _eye(x: float, half: float, iris: str, lashes: bool = False) -> str:
    lid = f"M{-half} 0.6 C{-half / 2} -3.6 {half / 2} -3.6 {half} 0.6"
    return place(
        shape(f"{lid} C{half / 2} 3.2 {-half / 2} 3.2 {-half} 0.6Z", WHITE, "#8a5a48", 0.5)
        + dot(0.3, -0.1, 2.5, iris)
        + dot(0.3, -0.1, 1.3, LINE)
        + line(lid + (" l2 -1.6" if lashes else ""), LINE, 1.4)
        + dot(-0.6, -0.7, 0.65, WHITE),
        x,
    )


def neck(skin: Tone, half: float = 12, length: float = 48) -> str:
    """Open at the foot, where it runs into a collar or bare shoulders."""
    left, right = 3 - half, 3 + half
    return (
        fill(f"M{left} 14 V{length} H{right} V14Z", skin.light)
        + fill(f"M{left} 14 V34 Q3 40 {right} 26 V14Z", skin.dark)
        + line(f"M{left} 14 V{length - 6} M{right} 14 V{length - 6}")
    )


def _bold_eyes(mood: str) -> str:
    if mood == "pleased":
        return line("M-16 2 Q-11.5 -5.5 -7 2 M2.5 2 Q7.5 -5.5 12.5 2", LINE, 2.6)
    if mood == "surprised":
        return "".join(oval(x, -0.5, 4.4, 6, LINE) + dot(x - 1.2, -2.8, 1.5, WHITE) for x in (-12, 7.5))
    return oval(-11.5, 0, 3.9, 4.8, LINE) + oval(7.5, 0, 4, 4.8, LINE)


def face(skin: Tone, mood: str, brow: str, bold: bool, iris: str = "#6b4a2e", woman: bool = False) -> str:
    """A three-quarter face with both eyes, and no mouth."""
    drawing = (
        shape(_WOMAN if woman else _MAN, skin.light)
        + fill("M22 -22 L20 11 C18 20 10 27 2 30 C13 20 18 6 15 -12 L-19 -13 L-19 -22Z", skin.dark)
        + f'<g fill-opacity="0.28">{oval(9, 11.5, 6, 4.5, "#ee5f5a")}{oval(-16, 11, 3.4, 4, "#ee5f5a")}</g>\n'
    )
    if bold:
        eyes = _bold_eyes(mood) + place(line(_BROWS[mood], brow, 1.1), 0, -2)
        return drawing + eyes + line("M-5 5 L-8 12.5 L-2 14", LINE, 1.5)
    nose = "M-5.5 -2 C-5.5 4 -8.5 8 -8.5 11 Q-7 13.5 -2.5 12.5"
    if not woman:
        nose = "M-5.5 -3 C-6 3 -10 8 -10 11.5 Q-8 15 -3.5 13.5 Q1 14 0 10.5"
    return (
        drawing
        + fill("M-5 -3 C-5 4 -3 8 -3 13 L0 12 C-1 6 -3 3 -2 -4Z", skin.dark)
        + _eye(-12.5, 4.5, iris)
        + _eye(7.5, 5.6, iris, woman)
        + line(_BROWS[mood], brow, 1.2 if woman else 2.3)
        + line(nose, LINE, 1)
    )


def profile(skin: Tone, brow: str, bold: bool, iris: str) -> str:
    """A face seen from the side, with its one eye."""
    drawing = (
        shape(_PROFILE, skin.light, LINE, 2.4 if bold else 1.3)
        + f'<g fill-opacity="0.28">{oval(-6, 13, 6.5, 5, "#ee5f5a")}</g>\n'
        + line("M-20 22 Q-15 23 -12 20.5", LINE, 1.6 if bold else 1.1)
    )
    if bold:
        return drawing + oval(-10.5, 0, 4, 4.8, LINE)
    return (
        drawing
        + shape("M-15.5 -2.5 Q-10 -3.5 -5 1 Q-10 3.5 -15 3Z", WHITE, "#8a5a48", 0.5)
        + oval(-13, 0.2, 2.3, 2.8, iris)
        + oval(-13.5, 0.2, 1.2, 1.6, LINE)
        + line("M-17 -2.6 Q-10 -4 -4.5 1", LINE, 1.5)
        + line("M-18 -7.5 Q-10 -10.5 -3 -5.5", brow, 2.3)
        + line("M-23.5 13 Q-18 14 -19 10", LINE, 0.9)
    )


def lips(colour: str = "#cf3348") -> str:
    return fill(
        "M-10.5 19.5 Q-7.5 16.8 -5 18 Q-2 16.4 3.5 19 Q0 24 -4.5 24 Q-8.5 24 -10.5 19.5Z", colour
    ) + line("M-10.5 19.5 Q-5 21.5 3.5 19", "#701a2e", 0.8)


def smile() -> str:
    return line("M-11 20.5 Q-4 24 5 19.5", LINE, 1.2) + line("M-7 25.5 Q-4 26.5 -1 25.5", "#b9604e", 1.3)


def grin() -> str:
    return shape("M-12 19 Q-4 21 7 18 Q3 27.5 -4 27.5 Q-9 27 -12 19Z", "#8f1f35", LINE, 1) + fill(
        "M-11 19.8 Q-4 21.6 5.8 19 L4.4 22 Q-3 24.4 -9.6 22.6Z", WHITE
    )


def laugh() -> str:
    return (
        shape("M-13 17.5 Q-4 19.5 9 16 Q6 30 -4 30 Q-11 29 -13 17.5Z", "#8f1f35", LINE, 1.1)
        + fill("M-12 18.4 Q-4 20.2 7.9 17 L7 20.4 Q-3 23.2 -11.2 21.4Z", WHITE)
        + oval(-3.4, 27, 4.6, 2.3, "#ee7f86")
    )


def gasp() -> str:
    return shape("M-8 23 a4 4.6 0 0 1 8 0 a4 4.6 0 0 1 -8 0Z", "#8f1f35", LINE, 1.1)


def wry_smile() -> str:
    return line("M-11 23.5 Q-7 20.5 -3.5 22.5 Q0 24.5 4.5 21", LINE, 1.7)


def hair(outline: str, tone: Tone, strands: str = "") -> str:
    return shape(outline, tone.light) + (line(strands, tone.dark, 1) if strands else "")


def curls(points: list[Point], radius: float, tone: Tone) -> str:
    twist = "m-2.6 1a2.8 2.8 0 1 1 3 1.8a1.4 1.4 0 0 1 -0.4 -2.8"
    return "".join(beads([point], radius, tone.light, LINE, 1) for point in points) + line(
        repeated(twist, points), tone.dark, 0.9
    )


def braid(points: list[Point], tone: Tone) -> str:
    link = "m-6.5 -5q-2 8 6.5 12q8.5 -4 6.5 -12q-6.5 -3 -13 0z"
    return "".join(
        shape(repeated(link, [point]), tone.light, LINE, 1)
        + line(repeated("m-3 -1q1 4 3 6m3 -7q0 2 -2 4", [point]), tone.dark, 0.9)
        for point in reversed(points)
    )
