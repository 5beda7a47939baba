"""The game's sounds. QtMultimedia is optional and loads late; whatever goes wrong with it means silence.

Each sound is written whole to a QAudioSink, so that a busy window cannot break it up. QSoundEffect would be
simpler, but in Qt 6.12 a quick run of effects, such as a deal, can leave the event loop spinning for ever.
"""

import sys
import wave
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer

from golfcards.resources import asset

NAMES = (
    *("deal", "flip", "draw", "place", "shuffle", "knock", "refuse", "turn"),
    *("tick", "match", "bonus", "penalty", "hole", "win"),
)
RATE = 44100
LONGEST_SECONDS = 1.5
VOICES = 4
# Twelve seats turning their cards at once make one flip, not one that is twelve times as loud.
GAP_SECONDS = 0.045
# Closing ends all work, and the next sound finds headphones plugged in since.
CLOSE_MS = 2500

_BYTES_A_SECOND = 2 * RATE
_QUIET = "qt.multimedia*=false"


@dataclass
class _Voice:
    sink: Any
    stream: Any
    busy_until: float = 0

    @property
    def broken(self) -> bool:
        # The state's enum has moved between Qt versions, but its names have not.
        return self.stream is None or self.sink.state().name == "StoppedState"


@cache
def _frames(name: str) -> bytes:
    try:
        with asset("sounds", f"{name}.wav").open("rb") as file, wave.open(file) as sound:
            return bytes(sound.readframes(sound.getnframes()))
    except (OSError, EOFError, wave.Error):
        return b""


def _pulseaudio_connected() -> bool:
    """Whether Qt's PulseAudio thread runs, which is the only sign that it gives. Always false off Linux."""
    for thread in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            if thread.read_bytes().startswith(b"QPulseAudio"):
                return True
    return False


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Plain audio needs no media backend, and Linux's one would load FFmpeg and Qt Quick: 13 MB."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted = False
        self._unavailable = False
        self._is_first = True
        self._uses_pulseaudio = False
        self._voices: list[_Voice] = []
        self._started: dict[str, float] = {}
        self._closer = QTimer(self, singleShot=True, interval=CLOSE_MS)
        self._closer.timeout.connect(self._close)

    def play(self, name: str) -> None:
        """Start one of NAMES and return at once."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        if self.muted or self._unavailable or monotonic() < self._started.get(name, -1) + GAP_SECONDS:
            return
        voice = self._free_voice()
        self._started[name] = monotonic()
        if voice is not None:
            self._closer.start()
            if not voice.broken:
                voice.stream.write(_frames(name))
                voice.busy_until = monotonic() + len(_frames(name)) / _BYTES_A_SECOND

    def _free_voice(self) -> _Voice | None:
        # While its server is down, Qt still lists the devices, and opening one aborts the program.
        if self._uses_pulseaudio and not _pulseaudio_connected():
            self._close()
            return None
        if any(voice.broken for voice in self._voices):
            self._close()
        for voice in self._voices:
            if voice.busy_until <= monotonic():
                return voice
        if len(self._voices) == VOICES or (opened := self._open()) is None:
            return None
        self._voices.append(opened)
        return opened

    def _open(self) -> _Voice | None:
        # With no sound server, Qt warns outside its own category while it looks for devices.
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        try:
            from PySide6.QtMultimedia import (  # type: ignore[import-not-found, unused-ignore]
                QAudioFormat,
                QAudioSink,
                QMediaDevices,
            )

            with _without_plugins() if self._is_first and sys.platform == "linux" else nullcontext():
                self._is_first, device = False, QMediaDevices.defaultAudioOutput()
            if device.isNull():
                return None
            self._uses_pulseaudio = _pulseaudio_connected()
            mono = QAudioFormat()
            mono.setSampleRate(RATE)
            mono.setChannelCount(1)
            mono.setSampleFormat(QAudioFormat.SampleFormat.Int16)
            sink = QAudioSink(device, mono, self)
            sink.setBufferSize(round(2 * LONGEST_SECONDS * _BYTES_A_SECOND))
            return _Voice(sink, sink.start())
        except ImportError:
            self._unavailable = True
            return None
        finally:
            QLoggingCategory.setFilterRules(_QUIET)

    def _close(self) -> None:
        for voice in self._voices:
            voice.sink.reset()
            voice.sink.deleteLater()
        self._voices.clear()
