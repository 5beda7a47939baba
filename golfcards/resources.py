"""Where the art, sounds and translations are. Private."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and frozen builds carry the assets inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
