from pathlib import Path

import pytest
from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QWidget

from golfcards import __version__
from golfcards.desktop.dialogs import about
from golfcards.desktop.dialogs.about import AboutDialog


@pytest.fixture
def dialog(qtbot):
    dialog = AboutDialog(None)
    qtbot.addWidget(dialog)
    dialog.open()
    return dialog


def test_it_opens_on_the_versions_the_icon_and_our_own_licence(dialog):
    labels = dialog.findChildren(QLabel)
    assert any(__version__ in label.text() and qVersion() in label.text() for label in labels)
    assert any(not label.pixmap().isNull() for label in labels)
    licence = Path(__file__).parents[3] / "LICENSE"
    assert dialog.licence.toPlainText() == licence.read_text(encoding="utf-8")


def test_the_keyboard_reaches_every_licence(dialog, qtbot):
    shown = {}
    for _ in range(dialog.parts.count()):
        shown[dialog.parts.currentText()] = dialog.licence.toPlainText()
        qtbot.keyClick(dialog.parts, Qt.Key.Key_Down)
    assert {"Python", "NumPy", "platformdirs", "PyInstaller", "Qt components"} <= set(shown)
    assert all("Copyright" in text for text in shown.values())
    # The LGPL asks for its own text, the GPL's, and the way to the source.
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE", "source code"):
        assert words in shown["Qt and PySide6"]


def test_a_lost_licence_is_explained(dialog, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(about, "asset", tmp_path.joinpath)
    qtbot.keyClick(dialog.parts, Qt.Key.Key_Down)
    assert "could not be read" in dialog.licence.toPlainText()


def test_close_closes_it(dialog, qtbot):
    close = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Close)
    qtbot.mouseClick(close, Qt.MouseButton.LeftButton)
    assert not dialog.isVisible()


def test_it_fits_a_small_screen_with_a_large_font(qtbot, qapp):
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), 16))
    try:
        parent = QWidget()
        qtbot.addWidget(parent)
        dialog = AboutDialog(parent)
        dialog.open()
        assert dialog.width() <= 1024 and dialog.height() <= 600
        assert dialog.licence.height() >= 5 * dialog.fontMetrics().height()
    finally:
        qapp.setFont(usual)
