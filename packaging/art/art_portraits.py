"""The round portraits: the twelve named opponents, and those that people choose from."""

from typing import NamedTuple

import art_hats as on
from art_animals import ANIMALS
from art_features import (
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    FAIR,
    GINGER,
    GREY,
    PEACH,
    SILVER,
    TAN,
    Tone,
    face,
    gasp,
    grin,
    laugh,
    lips,
    neck,
    smile,
    wry_smile,
)
from art_prizes import EARNED_ANIMALS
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
    disc,
    document,
    dot,
    pair,
    place,
    shape,
)

_SIZE = 120
_SKY, _ROSE, _SAND, _MINT, _LILAC = "#cfe0f7", "#fbd9d4", "#fce6b8", "#d3ebcf", "#e3d8f4"
_NIGHT = "#b4c0ea"
_DARK = Tone("#96603c", "#784628")
# Its foot follows the round frame, since the art uses no clip paths.
_SHOULDERS = "M-38 42.5 Q-26 35 -11 34 L0 44 L11 34 Q26 35 38 42.5 A57 57 0 0 1 -38 42.5Z"


class Sitter(NamedTuple):
    skin: Tone
    mood: str
    mouth: str
    shirt: str
    ground: str
    over: str  # hair, hat and the like
    behind: str = ""
    slight: bool = False  # a woman's or a child's face
    beard: str = ""  # it lies under the mouth


OPPONENTS = {
    "birdie": Sitter(
        FAIR, "merry", lips(), BLUE, _SKY, on.parted(BLOND) + on.visor(WHITE, BLUE), on.ponytail(BLOND), True
    ),
    "chip": Sitter(
        PEACH, "merry", grin(), RED, _SAND, on.freckles(GINGER.dark) + on.temples(GINGER) + on.cap(RED, NAVY)
    ),
    "sandy": Sitter(
        TAN, "calm", lips(), AMBER, _SKY, on.parted(BLOND) + on.brimmed_hat(CREAM, AMBER), on.bob(BLOND), True
    ),
    "woody": Sitter(
        PEACH,
        "calm",
        place(grin(), 0, 1),
        PINE,
        _MINT,
        on.temples(CHESTNUT) + on.bobble_hat(RUST, GOLD),
        beard=on.beard(CHESTNUT),
    ),
    "heather": Sitter(
        FAIR, "sly", lips(), PLUM, _LILAC, on.parted(BLACK) + on.flower("#c79be8"), on.long_hair(BLACK), True
    ),
    "mulligan": Sitter(
        FAIR,
        "merry",
        smile(),
        WINE,
        _SAND,
        on.moustache(SILVER) + on.temples(SILVER) + on.flat_cap(GREEN, PINE),
    ),
    "fern": Sitter(
        PEACH,
        "calm",
        smile(),
        GREEN,
        _MINT,
        on.freckles(GINGER.dark) + on.braids(GINGER) + on.parted(GINGER) + on.feather(GREEN),
        slight=True,
    ),
    "bogey": Sitter(TAN, "stern", smile(), NAVY, _ROSE, on.temples(BLACK) + on.brimmed_hat("#6d7288", LINE)),
    "brook": Sitter(
        BROWN,
        "merry",
        lips("#a8233f"),
        TEAL,
        _SKY,
        on.fringe(BLACK) + on.headband(TEAL),
        on.cloud(BLACK),
        True,
    ),
    "divot": Sitter(FAIR, "sly", grin(), RUST, _MINT, on.tousled(CHESTNUT) + on.headband(GREEN)),
    "hazel": Sitter(
        BROWN,
        "calm",
        lips("#a8233f"),
        RUST,
        _SAND,
        on.parted(SILVER) + on.glasses(WINE),
        on.bun(SILVER),
        True,
    ),
    "caddie": Sitter(_DARK, "merry", grin(), WHITE, _LILAC, on.temples(BLACK) + on.cap(WHITE, GREEN)),
    "daisy": Sitter(
        TAN, "merry", grin(), GOLD, _SKY, on.fringe(CHESTNUT) + on.flower(WHITE), on.bunches(CHESTNUT), True
    ),
    "pip": Sitter(PEACH, "merry", smile(), TEAL, _ROSE, on.ear(PEACH) + on.curly(GINGER) + on.glasses(PINE)),
    "reed": Sitter(
        _DARK, "calm", smile(), PLUM, _SAND, on.temples(BLACK) + on.beret(WINE) + on.glasses(GOLD)
    ),
    "rowan": Sitter(
        PEACH, "sly", lips(), NAVY, _NIGHT, on.parted(GINGER) + on.star_pin(), on.long_hair(GINGER), True
    ),
}

PEOPLE = {
    "girl": Sitter(PEACH, "merry", grin(), RED, _ROSE, on.fringe(BLACK), on.bob(BLACK), True),
    "boy": Sitter(PEACH, "merry", grin(), BLUE, _SKY, on.ear(PEACH) + on.tousled(BLACK), slight=True),
    "bunches": Sitter(_DARK, "merry", grin(), GOLD, _MINT, on.parted(BLACK), on.bunches(BLACK), True),
    "freckles": Sitter(
        FAIR, "merry", grin(), GREEN, _SAND, on.freckles(RUST) + on.ear(FAIR) + on.swept(BLOND), slight=True
    ),
    "long-hair": Sitter(FAIR, "calm", lips(), TEAL, _SAND, on.parted(CHESTNUT), on.long_hair(CHESTNUT), True),
    "short-hair": Sitter(PEACH, "calm", smile(), NAVY, _MINT, on.ear(PEACH) + on.swept(BLACK)),
    "ponytail": Sitter(TAN, "merry", lips(), PLUM, _SKY, on.parted(BLACK), on.ponytail(BLACK), True),
    "beard": Sitter(TAN, "calm", place(grin(), 0, 1), RUST, _SKY, on.swept(BLACK), beard=on.beard(BLACK)),
    "glasses": Sitter(
        FAIR, "merry", lips(), BLUE, _LILAC, on.fringe(GINGER) + on.glasses(NAVY), on.bob(GINGER), True
    ),
    "curls": Sitter(BROWN, "merry", grin(), AMBER, _ROSE, on.ear(BROWN) + on.curly(BLACK)),
    "grandmother": Sitter(
        FAIR, "merry", lips(), PLUM, _ROSE, on.curly(SILVER) + on.glasses(DEEP_GOLD), slight=True
    ),
    "grandfather": Sitter(
        PEACH, "merry", smile(), PINE, _LILAC, on.ear(PEACH) + on.swept(GREY) + on.glasses(LINE)
    ),
}


def portraits() -> dict[str, str]:
    drawings = {name: _golfer(sitter) for name, sitter in (OPPONENTS | PEOPLE).items()}
    grounds, shirts = (_SAND, _SKY, _MINT, _LILAC, _ROSE), (RED, BLUE, GREEN, PLUM, TEAL, NAVY)
    for at, (name, head) in enumerate((ANIMALS | EARNED_ANIMALS).items()):
        drawings[name] = _framed(grounds[at % 5], _shirt(shirts[at % 6]) + place(head(), 0, 1, 1.08))
    files = {f"portraits/{name}.svg": drawing for name, drawing in drawings.items()}
    for mood, mouth in {"pleased": laugh(), "surprised": gasp(), "rueful": wry_smile()}.items():
        for name, sitter in OPPONENTS.items():
            files[f"expressions/{name}-{mood}.svg"] = _golfer(sitter._replace(mood=mood, mouth=mouth))
    return {name: document(drawing, _SIZE, _SIZE) for name, drawing in files.items()}


def _golfer(sitter: Sitter) -> str:
    def as_head(drawing: str) -> str:
        return place(drawing, -2, -2, 1.08)

    features = face(sitter.skin, sitter.mood, LINE, True, woman=sitter.slight)
    features += sitter.beard + sitter.mouth + sitter.over
    body = as_head(sitter.behind + neck(sitter.skin, 10, 44)) + _shirt(sitter.shirt)
    return _framed(sitter.ground, body + as_head(features))


def _shirt(colour: str) -> str:
    return shape(_SHOULDERS, colour) + pair(shape("M0 44 L11 32 L19 36 L11 49Z", WHITE))


def _framed(ground: str, drawing: str) -> str:
    return place(dot(0, 0, 57, ground) + drawing + disc(0, 0, 57.5, "none", GOLD, 4), _SIZE / 2, _SIZE / 2)
