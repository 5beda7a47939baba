import os
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from golfcards import text

os.environ["QT_QPA_PLATFORM"] = os.environ.get("GOLFCARDS_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # where the offscreen platform has no fonts of its own, and warns of it
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))


def pytest_addoption(parser):
    parser.addoption("--sweeps", action="store_true", help="also run the long sweeps, as CI does")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("sweeps"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("sweep")])
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]


@pytest.fixture(scope="session")
def qapp(qapp):
    """The same font on every machine, and a wide one, so that what fits in it fits in most others."""
    from PySide6.QtGui import QFont, QFontDatabase

    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        file = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
        assert QFontDatabase.addApplicationFont(str(file)) >= 0
    font = QFont(os.environ.get("GOLFCARDS_TEST_FONT", "DejaVu Sans"), 9)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # which each system does its own way
    qapp.setFont(font)
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that a test starts, may touch the real games and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GOLFCARDS_HOME", str(folder))
    yield folder
    text.install_translator(str)
    fonts = sys.modules.get("golfcards.desktop.system.fonts")
    if fonts and fonts.QApplication.instance():
        fonts.apply_large_print(False)
