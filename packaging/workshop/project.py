"""The project's names and places."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"

PROGRAM = "golfcards"
TITLE = "Golf Cards"
AUTHORS = "The Golf Cards developers"
SUMMARY = "The card game Golf, played your family's way"
APP_ID = "org.golfcards.GolfCards"
MEDIA_TYPE = "application/x-golfcards"


def version() -> str:
    source = (ROOT / PROGRAM / "__init__.py").read_text(encoding="utf-8")
    return str(re.findall(r'^__version__ = "(.+)"', source, re.MULTILINE)[0])
