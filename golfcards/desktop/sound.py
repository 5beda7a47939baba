"""The game's sounds. QtMultimedia is optional and loads late; whatever goes wrong with it means silence."""

import importlib
from types import ModuleType
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from golfcards.resources import asset

NAMES = ("deal", "flip", "draw", "place", "shuffle", "knock", "refuse", "turn", "hole", "win")


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted = False
        self._tried = False
        self._multimedia: ModuleType | None = None
        self._effects: dict[str, Any] = {}

    def play(self, name: str) -> None:
        """Start one of NAMES and return at once."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        if self.muted:
            return
        if not self._tried:
            self._tried = True
            QLoggingCategory.setFilterRules("qt.multimedia*=false")
            try:
                self._multimedia = importlib.import_module("PySide6.QtMultimedia")
            except ImportError:
                return
        if self._multimedia is None or not self._multimedia.QMediaDevices.audioOutputs():
            return
        if name not in self._effects:
            self._effects[name] = self._multimedia.QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(asset("sounds", f"{name}.wav")))
        self._effects[name].play()
