"""The folder outside the checkout where builds keep their tools, and the Python tools in it."""

import os
import re
import shutil
import sys
from pathlib import Path

from workshop import project, system
from workshop.environment import Environment

DATA = Path(__file__).resolve().parent / "data"
CACHE = Path(os.environ.get("GOLFCARDS_BUILD_CACHE") or Path.home() / ".cache" / "golfcards-build").resolve()


def requirements() -> list[str]:
    lines = (DATA / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def python() -> Path:
    """This system's Python, with the pinned Qt and PyInstaller."""
    if sys.platform == "linux":
        system.install(system.missing_libraries(system.QT_LIBRARIES))
    tools = Environment(CACHE / "tools")
    tools.install(*requirements(), purpose="Qt and PyInstaller")
    return tools.python


def empty_folder(name: str) -> Path:
    folder = CACHE / "work" / name
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def fill(template: str, **values: object) -> str:
    """A file of data/, with each @NAME@ replaced by a value or by one of the project's names."""
    values = {
        "title": project.TITLE,
        "summary": project.SUMMARY,
        "authors": project.AUTHORS,
        "app_id": project.APP_ID,
        "media_type": project.MEDIA_TYPE,
        "version": project.version(),
        **values,
    }
    text = (DATA / template).read_text(encoding="utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda field: str(values[field[1].lower()]), text)


def write(file: Path, content: str | bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in files_in(folder))
