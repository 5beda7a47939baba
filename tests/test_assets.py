"""The cards, backs, icon and sounds in assets/, and the script that makes them."""

import re
import subprocess
import sys
import wave
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from golfcards.desktop.system import sound
from golfcards.resources import asset

INKS = {"S": "#1c1c24", "H": "#c81e2e", "D": "#c81e2f", "C": "#1c1c25"}
CARDS = [rank + suit for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"] for suit in INKS] + ["JK"]
PLAIN = {"svg", "g", "path", "rect", "circle", "ellipse", "defs", "linearGradient", "stop"}
MADE = (
    "cards/*/*.svg",
    "backs/*.svg",
    "icons/golfcards.svg",
    "portraits/*.svg",
    "expressions/*.svg",
    "tables/*.svg",
    "tour/*.svg",
    "tour/*/*.svg",
    "sounds/*.wav",
)
SETS = pytest.mark.parametrize("size", ["full", "small", "large"])


def pixels(path, width):
    """Rows of (red, green, blue, alpha)."""
    image = QImage(width, round(width * 1.4), QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid(), path
    with QPainter(image) as painter:
        renderer.render(painter)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), width, 4)


def face(size, card):
    return asset("cards", size, f"{card}.svg")


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, sound.RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def patches(mask):
    """The separate patches of a picture of booleans, each a set of (row, column)."""
    left = {tuple(point) for point in np.argwhere(mask).tolist()}
    while left:
        patch, edge = set(), {left.pop()}
        while edge:
            patch |= edge
            edge = {near for y, x in edge for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))} & left
            left -= edge
        yield patch


def test_the_assets_are_what_the_script_makes(tmp_path):
    script = Path(__file__).parents[1] / "packaging" / "art" / "make_art.py"
    subprocess.run([sys.executable, script, tmp_path], check=True, capture_output=True)
    names = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")}
    assert names == {path.relative_to(asset()) for pattern in MADE for path in asset().glob(pattern)}
    for name in names:
        if name.suffix == ".svg":
            assert (tmp_path / name).read_text() == (asset() / name).read_text(), name
        else:  # Another maths library may round a sample the other way.
            assert np.abs(samples(tmp_path / name) - samples(asset() / name)).max() <= 1 / 32768, name


def test_drawings_are_small_and_made_of_plain_shapes():
    paths = [path for pattern in MADE[:-1] for path in asset().glob(pattern)]
    assert len(paths) == 3 * 53 + 7 + 1 + 43 + 48 + 3 + 2 + 18 + 3
    sizes = {"icons": "0 0 256 256", "portraits": "0 0 120 120", "expressions": "0 0 120 120"}
    sizes |= {
        "tables": "0 0 96 96",
        "marks": "0 0 40 40",
        "courses": "0 0 400 140",
        "map.svg": "0 0 900 680",
        "ending.svg": "0 0 720 300",
    }
    for path in paths:
        root = ElementTree.parse(path).getroot()
        assert {element.tag.split("}")[1] for element in root.iter()} <= PLAIN, path
        assert root.get("viewBox") == sizes.get(path.name, sizes.get(path.parent.name, "0 0 250 350"))
        assert path.stat().st_size < (96_000 if path.name == "map.svg" else 48_000), path


@SETS
def test_every_card_is_drawn_and_no_two_look_alike(qapp, size):
    pictures = np.array([pixels(face(size, card), 30) for card in CARDS])
    assert (pictures[:, 2:-2, 2:-2, 3] == 255).all()
    assert (pictures[:, 0, 0, 3] < 128).all()
    for index, card in enumerate(CARDS):
        differing = (np.abs(pictures - pictures[index]).max(axis=3) > 60).sum(axis=(1, 2))
        assert np.delete(differing, index).min() >= 10, card


@SETS
def test_a_card_has_the_ink_of_its_own_suit_only(size):
    """The four-colour deck is made by replacing these strings."""
    for card in CARDS:
        inks = set(re.findall("#[0-9a-f]{6}", face(size, card).read_text())) & set(INKS.values())
        assert inks == (set() if card == "JK" else {INKS[card[-1]]}), card


def test_a_large_rank_is_half_as_tall_again_as_a_small_one(qapp):
    def rank_height(size, card):
        """Of the ink that starts highest."""
        ink = pixels(face(size, card), 125)[4:-4, 4:-4, :3].min(axis=2) < 90
        rows = np.flatnonzero(ink.any(axis=1))
        return len(np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)[0])

    for card in CARDS[:40:4]:
        assert rank_height("large", card) >= 1.5 * rank_height("small", card), card


def test_a_large_suit_lies_clear_of_the_tables_labels(qapp):
    from golfcards.desktop.table.art import Art
    from golfcards.desktop.table.geometry import Box

    edge = round(Art(large_print=True).label_room(Box(0, 0, 125, 175)).right)
    for card in CARDS[:4]:
        foot = pixels(face("large", card), 125)[126:-4, :, :3].min(axis=2) < 90
        assert foot[:, edge:-4].any() and not foot[:, 4:edge].any(), card


def test_court_cards_are_the_same_either_way_up(qapp):
    for card in CARDS[40:52]:
        picture = pixels(face("full", card), 100)[3:-3, 3:-3]
        assert (np.abs(picture - picture[::-1, ::-1]).max(axis=2) > 60).mean() < 0.005, card


@pytest.mark.parametrize(("card", "eyes"), [("JS", 1), ("JH", 1), ("JD", 2), ("JC", 2)])
def test_the_eyes_of_a_small_jack_can_be_counted(qapp, card, eyes):
    dark = pixels(face("small", card), 125)[121:136, :, :3].max(axis=2) < 90
    # An eye is a dark spot that stands free; hair and outlines run out of this strip of the face.
    spots = [patch for patch in patches(dark) if len(patch) > 25 and all(0 < y < 14 for y, _ in patch)]
    assert len(spots) == eyes


@pytest.mark.parametrize("name", sound.NAMES)
def test_a_sound_is_short_quiet_and_clean(name):
    signal = samples(asset("sounds", f"{name}.wav"))
    assert 0.05 < len(signal) / sound.RATE <= sound.LONGEST_SECONDS < sound.CLOSE_MS / 1000
    assert 0.1 < np.abs(signal).max() < 0.35
    assert np.abs(signal[:4]).max() < 0.002 and np.abs(signal[-40:]).max() < 0.002
    assert abs(signal.mean()) < 0.001
    power = np.abs(np.fft.rfft(signal)) ** 2
    assert power[np.fft.rfftfreq(len(signal), 1 / sound.RATE) > 8000].sum() < 0.01 * power.sum()
