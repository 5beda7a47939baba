"""The test suite on a Windows Python, under Wine."""

import shutil
import tomllib
from pathlib import Path

from installers import wine
from workshop.project import ROOT
from workshop.shell import say


def prove() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with wine.session():
        wine.install_packages("--upgrade", "colorama", *project["optional-dependencies"]["test"])
        fonts = wine.PREFIX / "drive_c/windows/Fonts"  # A new prefix has none.
        for name in ("DejaVuSans*.ttf", "ipaexg.ttf"):
            for font in Path("/usr/share/fonts").rglob(name):
                shutil.copyfile(font, fonts / font.name)
        say(wine.python("-m", "pytest", "-q", "--tb=line", "-n", "2", cwd=ROOT).splitlines()[-1])
