import pytest
from PySide6.QtGui import QAccessible

from golfcards.storage.store import Store
from tests.by_ear import Listener
from tests.seat import Seat, open_window


@pytest.fixture
def sit(qtbot):
    """Opens the real window on the test's store, as each start of the program does."""

    def open_one(size=(1024, 640), **options):
        window = open_window(Store(), size, **options)
        qtbot.addWidget(window)
        return Seat(window)

    return open_one


@pytest.fixture
def seat(sit):
    return sit()


@pytest.fixture
def ear(qapp, monkeypatch):
    """A screen reader is running."""
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "setActive", lambda _: None)
    listener = Listener()
    yield listener
    listener.latest()
    listener.deleteLater()
