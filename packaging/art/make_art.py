"""Write every card, back, portrait, icon and sound: python3 packaging/art/make_art.py [FOLDER]"""

import argparse
from pathlib import Path

from art_backs import backs_and_icon
from art_faces import faces
from art_portraits import portraits
from art_prizes import prizes
from art_sounds import sounds
from art_tour import tour


def main() -> None:
    parser = argparse.ArgumentParser(description="Write every card, back, portrait, icon and sound.")
    assets = Path(__file__).resolve().parents[2] / "assets"
    parser.add_argument("folder", nargs="?", type=Path, default=assets, help="default: the project's assets")
    folder: Path = parser.parse_args().folder
    files = {
        name: text.encode()
        for name, text in (faces() | backs_and_icon() | portraits() | tour() | prizes()).items()
    } | sounds()
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} files to {folder}")


if __name__ == "__main__":
    main()
