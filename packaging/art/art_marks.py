"""The suit signs and the lettering of the ranks."""

from art_svg import element, fill, place, symmetric

# The four-colour deck replaces these strings, so each suit has its own and nothing else uses them.
INK = {"S": "#1c1c24", "H": "#c81e2e", "D": "#c81e2f", "C": "#1c1c25"}

# Each is about 100 high, around the origin.
SIGNS = {
    "S": symmetric("M0 -52 C10 -32 45 -15 45 11 C45 26 35 34 24 34 C15 34 8 30 4 22 C5 35 9 44 18 50 L0 50"),
    "H": symmetric("M0 -25 C3 -39 12 -47 24 -47 C38 -47 47 -36 47 -21 C47 5 14 24 0 49"),
    "D": symmetric("M0 -53 Q18 -24 42 0 Q18 24 0 53"),
    "C": symmetric(
        "M0 -50 C13 -50 22.5 -40 22.5 -28 C22.5 -20 18 -13 12 -7 C17 -10 22 -12 28 -12 "
        "C40 -12 49 -2 49 11 C49 24 39 33 27 33 C17 33 9 28 4 19 C5 34 9 44 18 50 L0 50"
    ),
}

_SIX = "M7 39.5 A15.5 15.5 0 0 1 38 39.5 A15.5 15.5 0 0 1 7 39.5 V31 C7 14 12 5 24 5 C31 5 35.5 8 37.5 15"

# Each letter is 44 wide and 60 high: (strokes of even weight, solid parts).
_LETTERS = {
    "A": (
        "",
        "M16.5 0H28.5L43 52H47.5V60H26V52H31L29 44.5H14L12 52H17V60H-3.5V52H1.5Z M21.5 16L16.3 35.5H26.7Z",
    ),
    "2": ("M7 20 C7 10 13 5 22 5 C31 5 37 10 37 18 C37 34 7 36 7 55", "M1.75 49.5H43V60H1.75Z"),
    "3": (
        "M6.5 18 C7 9 13 5 21.5 5 C30 5 36 9 36 17 C36 25 29 28.5 17 28.5 "
        "M17 28.5 C31 28.5 38 32 38 41.5 C38 50 31 55 22 55 C12 55 6 50 5.5 41",
        "",
    ),
    "4": ("", "M24 0H37.5V37H45V47H37.5V60H26.5V47H-1V37Z M26.5 15L11 37H26.5Z"),
    "5": (
        "M39 5.250H11.5L8.5 33 M8.5 31 C12 26 17 24 23 24 C32 24 38 30 38 39 "
        "C38 49 31 55 22 55 C13 55 7 51 5.5 43",
        "",
    ),
    "6": (_SIX, ""),
    "7": ("", "M2 0H43V9C31 23 25 40 24 60H12C13 41 20 24 30.5 10.5H2Z"),
    "8": (
        "M8.5 16.5 A13.5 11.5 0 0 1 35.5 16.5 A13.5 11.5 0 0 1 8.5 16.5Z "
        "M6 41.5 A16 13.5 0 0 1 38 41.5 A16 13.5 0 0 1 6 41.5Z",
        "",
    ),
    "9": (
        "M37 20.5 A15.5 15.5 0 0 1 6 20.5 A15.5 15.5 0 0 1 37 20.5 V29 "
        "C37 46 32 55 20 55 C13 55 8.5 52 6.5 45",
        "",
    ),
    "10": (
        "M22.5 21 C22.5 10 26 5 33.5 5 C41 5 44.5 10 44.5 21 V39 C44.5 50 41 55 33.5 55 "
        "C26 55 22.5 50 22.5 39Z",
        "M3 0H11V60H0.5V15L-6 18V8Q0 6 3 0Z",
    ),
    "J": ("M30 5V41 C30 50 26 55 18.5 55 C11 55 7 50 7 39", "M16 0H43V8.5H16Z"),
    "Q": (
        "M5 29 C5 13 11 5 22 5 C33 5 39 13 39 29 C39 46 33 54 22 54 C11 54 5 46 5 29Z",
        "M17 41L25 36C32 46 36 57 47 57V66C29 67 25 53 17 41Z",
    ),
    "K": (
        "",
        "M-1 0H19V8H15V26L29 8H24.5V0H45V8H40.5L27 25L42 52H46.5V60H25V52H29.5L19.5 33.5L15 39V52"
        "H19V60H-1V52H4V8H-1Z",
    ),
    "O": ("M5 30 C5 13 11 5 22 5 C33 5 39 13 39 30 C39 47 33 55 22 55 C11 55 5 47 5 30Z", ""),
    "E": ("", "M1 0H42V17H33V9.5H17V25H30V34H17V50.5H33V42H42V60H1V52H6V8H1Z"),
    "R": (
        "M12 5H23 C32 5 36 10 36 17.5 C36 25 32 30 23 30H12",
        "M0 0H15.5V52H20V60H0V52H5V8H0Z",
    ),
}
_LEG = {"R": "M19 32H31L42 52H46V60H33.5Z"}


def sign(suit: str, x: float, y: float, size: float, turn: float = 0, colour: str = "") -> str:
    return place(fill(SIGNS[suit], colour or INK[suit]), x, y, size / 100, turn)


def letter(name: str, x: float, top: float, height: float, colour: str) -> str:
    """A rank or a letter of JOKER, centred on x."""
    strokes, solid = _LETTERS[name]
    drawing = ""
    if strokes:
        drawing += element(
            "path",
            d=strokes,
            fill="none",
            stroke=colour,
            stroke_width=10.5,
            stroke_linecap="butt",
            stroke_linejoin="miter",
        )
    for outline in filter(None, (solid, _LEG.get(name))):
        drawing += element("path", d=outline, fill=colour, fill_rule="evenodd")
    scale = height / 60
    return place(drawing, x - 22 * scale, top, scale)
