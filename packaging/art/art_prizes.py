"""The card backs, the tables' patterns and the animals that the Tour's marks earn."""

from art_animals import eyes
from art_landmarks import lighthouse, windmill
from art_marks import sign
from art_scenery import GRASS, LEAF, MOOR, PINK, cloud, flag, gull, peak, ripple, sailing_boat, sparkle
from art_svg import (
    AMBER,
    CREAM,
    GOLD,
    GREEN,
    LINE,
    PINE,
    RED,
    WHITE,
    beads,
    card,
    disc,
    document,
    double_ended,
    fill,
    gradient,
    inset,
    line,
    oval,
    pair,
    place,
    polar,
    shape,
    star,
    symmetric,
)

_TILE = 96


def _land(skyline: str, colour: str) -> str:
    return fill(f"{skyline} V329 Q238 338 229 338 H21 Q12 338 12 329Z", colour)


def _tulips_back() -> str:
    bloom = "M-7 -14 L-3 -9 L0 -16 L3 -9 L7 -14 C10 4 -10 4 -7 -14Z"
    rows = ""
    for y, scale, count, colour in ((258, 0.7, 11, GOLD), (282, 0.95, 8, PINK), (312, 1.25, 6, RED)):
        tulip = line("M0 0 V10", PINE, 1.8) + shape(bloom, colour, LINE, 1)
        rows += "".join(place(tulip, 25 + 200 * (at + 0.5) / count, y, scale) for at in range(count))
    return card(
        gradient("sky", "#2f6fc0", "#8cc8f0", "#e4f4fb", "#e4f4fb")
        + inset(12, 9, "url(#sky)")
        + cloud(62, 66, 1.3)
        + cloud(192, 52, 0.9)
        + _land("M12 214 C60 196 110 210 150 214 C190 216 216 204 238 202", GRASS)
        + place(windmill(False), 125, 236, 2.05)
        + _land("M12 240 C80 228 170 228 238 240", MOOR)
        + _land("M12 270 C80 260 170 260 238 270", GREEN)
        + rows
        + inset(20.5, 4, "none", CREAM, 2)
    )


def _lighthouse_back() -> str:
    stars = ((48, 52), (96, 40), (64, 92), (150, 58), (190, 98), (40, 204))
    return card(
        gradient("sky", "#141c44", "#34488c", "#7a6aa8", "#7a6aa8")
        + inset(12, 9, "url(#sky)")
        + "".join(sparkle(x, y, 4 + at % 3, CREAM) for at, (x, y) in enumerate(stars))
        + fill("M196 38 A17 17 0 1 0 212 62 A14 14 0 0 1 196 38Z", CREAM)
        + _land("M12 232 H238", "#24467e")
        + place(lighthouse(False), 125, 262, 1.9)
        + _land("M12 266" + " q14.125 14 28.25 0" * 8, "#2f66a6")
        + sailing_boat(188, 304, 0.95)
        + _land("M12 300" + " q18.83 16 37.667 0" * 6, "#4f97c9")
        + ripple(62, 290)
        + ripple(120, 320)
        + gull(190, 196, CREAM)
        + inset(20.5, 4, "none", CREAM, 2)
    )


def _champion_back() -> str:
    ground = "#17141f"
    rays = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(74, at), *polar(86 + 8 * (at % 20 == 0), at))
        for at in range(0, 360, 10)
    )
    leaf = shape("M0 0 Q-9 -7 -3 -17 Q4 -9 0 0Z M0 0 Q10 -3 11 -14 Q1 -11 0 0Z", GOLD, ground, 0.8)
    wreath = pair("".join(place(leaf, *polar(56, at), 0.95, at - 190 + 90) for at in range(166, 30, -17)))
    suits = "".join(sign(suit, 77 + 32 * at, 52, 19, colour=GOLD) for at, suit in enumerate("SHCD"))
    corners = "".join(sparkle(x, 42, 8) for x in (42, 208))
    return card(
        inset(12, 9, ground)
        + inset(20.5, 4, "none", GOLD, 2.4)
        + inset(26, 2, "none", GOLD, 0.9)
        + double_ended(suits + corners)
        + place(
            line(rays, GOLD, 1.4)
            + disc(0, 0, 69, "#3a2a5c", GOLD, 2)
            + wreath
            + flag(0, -18, 24, GOLD, False)
            + peak(0, 26, 0.7),
            125,
            175,
        )
    )


def _tables() -> dict[str, str]:
    sprig = line("M0 12 Q-1 0 1 -12", WHITE, 1.3) + beads(
        [(-4, 3), (4, 0), (-3.5, -4), (4, -7), (1, -13)], 2.3, WHITE, "none"
    )
    waves = "".join(
        f"M{start} {y}" + " q12 14 24 0" * 5 for start, y in ((0, 8), (-12, 32), (0, 56), (-12, 80))
    )
    stars = ((18, 20, 7), (66, 12, 3.5), (74, 58, 6), (34, 74, 4), (46, 42, 2.5), (8, 54, 2.5))
    tiles = {
        "heather": place(sprig, 24, 26, 1, -20) + place(sprig, 72, 74, 1, 20),
        "lagoon": line(waves, WHITE, 1.5),
        "midnight": "".join(place(fill(star(size, size / 3, 4), WHITE), x, y) for x, y, size in stars),
    }
    return {f"tables/{name}.svg": document(tile, _TILE, _TILE) for name, tile in tiles.items()}


def duckling() -> str:
    down = "#fbdc62"
    return (
        shape("M-5 -26 Q-12 -38 -3 -35 Q0 -46 4 -34 Q14 -38 6 -26Z", down)
        + shape(symmetric("M0 -28 C20 -28 30 -14 31 5 C32 24 18 33 0 33"), down)
        + pair(oval(21, 10, 5, 3.6, "#f7b27a"))
        + eyes(13, -3)
        + shape(symmetric("M0 5 Q7 5 10 10 Q19 13 14 18 Q8 24 0 24"), AMBER)
        + line("M-13 15 Q0 20 13 15", LINE, 1)
    )


def parrot() -> str:
    return (
        shape(symmetric("M0 -28 C20 -28 30 -14 30 5 C30 24 18 35 0 35"), RED)
        + pair(oval(14, 1, 10, 11, WHITE))
        + eyes(13, 1)
        + shape(symmetric("M0 14 L7 15 Q6 28 0 29"), LINE)
        + shape(symmetric("M0 2 C12 2 11 16 0 26"), GOLD)
        + shape(symmetric("M0 -45 C14 -45 18 -30 26 -28 L38 -32 Q38 -14 24 -14 Q12 -18 0 -18"), "#35324a")
        + line("M-34 -24 Q-30 -17 -23 -18 Q0 -25 23 -18 Q30 -17 34 -24", GOLD, 1.4)
        + sign("S", 0, -33, 14, colour=WHITE)
    )


def dragon() -> str:
    return (
        pair(
            shape("M12 -22 Q14 -38 27 -45 Q24 -32 24 -16Z", CREAM)
            + shape("M26 -12 L44 -18 L39 -7 L46 0 L37 4 L40 13 L27 12Z", AMBER)
        )
        + shape("M-7 -25 L0 -39 L7 -25Z", AMBER)
        + shape(symmetric("M0 -27 C20 -27 30 -14 30 3 C30 22 18 33 0 33"), LEAF)
        + shape(symmetric("M0 6 C12 3 22 8 22 18 C22 29 10 34 0 34"), "#a5d884")
        + eyes(13, -5)
        + pair(oval(8, 13, 2, 2.6, LINE) + shape("M7 24.5 L10 30 L12.5 22.5Z", WHITE, LINE, 0.8))
        + line("M-15 21 Q0 30 15 21")
        + line("M-6 -17 q3 4 6 0 q3 4 6 0", PINE, 1.2)
    )


EARNED_ANIMALS = {each.__name__: each for each in (duckling, parrot, dragon)}


def prizes() -> dict[str, str]:
    backs = {"tulips": _tulips_back(), "lighthouse": _lighthouse_back(), "champion": _champion_back()}
    return {f"backs/{name}.svg": back for name, back in backs.items()} | _tables()
