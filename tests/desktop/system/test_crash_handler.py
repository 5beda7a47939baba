import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QPushButton

from golfcards.desktop.system import crash_handler

pytestmark = pytest.mark.qt_no_exception_capture


def fail(text="<b>broken"):
    raise RuntimeError(text)


@pytest.fixture
def window(qtbot):
    button = QPushButton()
    button.clicked.connect(lambda: fail())
    qtbot.addWidget(button)
    button.show()
    return button


@pytest.fixture
def installing(window, home):
    hook = sys.excepthook
    yield lambda recover, folder=home: crash_handler.install(folder, lambda: window, recover)
    sys.excepthook = hook


def dismiss(qtbot, handler):
    qtbot.waitUntil(lambda: handler.box is not None)
    qtbot.mouseClick(handler.box.button(QMessageBox.StandardButton.Ok), Qt.MouseButton.LeftButton)


def settle(qtbot, rounds=20):
    for _ in range(rounds):
        timer = QTimer(singleShot=True)
        with qtbot.waitSignal(timer.timeout):
            timer.start(0)


def test_a_storm_is_logged_told_once_and_then_the_table_is_redrawn(qtbot, window, installing):
    redraws = []
    handler = installing(lambda: redraws.append(True))
    for _ in range(50):
        qtbot.mouseClick(window, Qt.MouseButton.LeftButton)
    settle(qtbot)
    assert window.findChildren(QMessageBox) == [handler.box]
    assert str(handler.log) in handler.box.text()
    assert "RuntimeError" not in handler.box.text()
    assert "RuntimeError: <b>broken" in handler.box.detailedText()
    assert 1 <= handler.log.read_text().count("RuntimeError: <b>broken") <= 10
    assert not redraws
    dismiss(qtbot, handler)
    settle(qtbot)
    assert redraws == [True]


def test_a_redraw_that_fails_is_not_tried_for_ever(qtbot, window, installing):
    tries = []
    handler = installing(lambda: (tries.append(True), fail("again")))
    qtbot.mouseClick(window, Qt.MouseButton.LeftButton)
    dismiss(qtbot, handler)
    settle(qtbot)
    assert len(tries) == 3
    assert handler.box is None


def test_an_exception_after_a_quiet_time_is_told_afresh(qtbot, window, installing, monkeypatch):
    monkeypatch.setattr(crash_handler, "_QUIET", -1)
    redraws = []
    handler = installing(lambda: redraws.append(True))
    for count in range(1, 6):
        qtbot.mouseClick(window, Qt.MouseButton.LeftButton)
        dismiss(qtbot, handler)
        qtbot.waitUntil(lambda count=count: len(redraws) == count)


def test_the_log_is_bounded(qtbot, installing, home, monkeypatch):
    monkeypatch.setattr(crash_handler, "_QUIET", -1)
    monkeypatch.setattr(sys, "stderr", None)
    handler = installing(lambda: None)
    for count in range(80):
        handler.caught(RuntimeError, RuntimeError("x" * 100_000 + f" number {count}"), None)
    assert sum(path.stat().st_size for path in home.iterdir()) <= 2 * crash_handler.LOG_LIMIT
    assert "number 79" in handler.log.read_text()
    dismiss(qtbot, handler)


def test_with_no_log_and_no_stderr_it_is_still_told(qtbot, window, installing, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(sys, "stderr", None)
    handler = installing(lambda: None, tmp_path / "file" / "logs")
    handler.caught(RuntimeError, RuntimeError("broken"), None)
    qtbot.waitUntil(lambda: handler.box is not None)
    assert "golfcards.log" not in handler.box.text()
    assert "broken" in handler.box.detailedText()
    dismiss(qtbot, handler)
