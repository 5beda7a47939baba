import os

import pytest

from golfcards import text

os.environ["QT_QPA_PLATFORM"] = os.environ.get("GOLFCARDS_TEST_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that a test starts, may touch the real games and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GOLFCARDS_HOME", str(folder))
    yield folder
    text.install_translator(str)
