import os
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints

from golfcards.desktop.widgets import theme

# A system with dark ink on a light ground, as one of Windows' contrast themes has.
IN_HIGH_CONTRAST = """
from PySide6.QtGui import QColor, QPalette
from golfcards.desktop import app
from golfcards.desktop.widgets import colours
from golfcards.storage.store import Store

application = app.Application()
palette = QPalette(QColor("#fffaef"))
palette.setColor(QPalette.ColorRole.Highlight, "#903909")
application.setPalette(palette)
assert not colours.wants_high_contrast() and not colours.wants_high_contrast()
colours.wants_high_contrast = lambda: True
window = app.make_window(Store())
window.show()
for widget in (window.start_screen, window.start_screen.buttons["play"], window.start_screen.buttons["tour"]):
    print(widget.grab().toImage().pixelColor(10, 10).name())
"""


def test_high_contrast_is_drawn_in_the_systems_colours():
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", IN_HIGH_CONTRAST], env=environment, capture_output=True, text=True, timeout=200
    )
    assert done.stdout.split() == ["#fffaef", "#903909", "#fffaef"], done.stderr


def test_qt_is_told_that_the_games_own_colours_are_dark(qapp, monkeypatch):
    told = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: told.append(scheme))
    qapp.setProperty("themed", False)
    theme.install_theme()
    theme.install_theme()
    assert told == [Qt.ColorScheme.Dark] and qapp.palette().window().color().name() == theme.BACKGROUND
