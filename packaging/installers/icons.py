"""The icon in each system's format, all from the one SVG."""

import struct
from collections.abc import Mapping
from pathlib import Path

from installers import tools
from workshop.project import PROGRAM, ROOT
from workshop.shell import run

SVG = ROOT / "assets" / "icons" / f"{PROGRAM}.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
ICNS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def draw(folder: Path) -> dict[int, bytes]:
    """A PNG for each size. It also leaves banner.bmp in the folder."""
    run(tools.python(), tools.DATA / "draw_icon.py", SVG, folder, *map(str, SIZES))
    return {size: (folder / f"{size}.png").read_bytes() for size in SIZES}


def ico(pngs: Mapping[int, bytes]) -> bytes:
    chosen = {size: png for size, png in pngs.items() if size <= 256}
    index = struct.pack("<3H", 0, 1, len(chosen))
    offset = len(index) + 16 * len(chosen)
    for size, png in chosen.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return index + b"".join(chosen.values())


def icns(pngs: Mapping[int, bytes]) -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(kind, pngs[size]) for kind, size in ICNS_KINDS.items()))
