"""The sound player, against a stand-in for QtMultimedia, so that no test makes a noise."""

import sys
import wave
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QLoggingCategory, QTimer, qWarning

from golfcards.desktop.system import sound
from golfcards.desktop.system.sound import Sounds
from golfcards.resources import asset


class Sink:
    def __init__(self):
        self.written = []
        self.condition = "IdleState"
        self.deleted = False

    def setBufferSize(self, size):
        self.size = size

    def start(self):
        return SimpleNamespace(write=self.written.append)

    def state(self):
        return SimpleNamespace(name=self.condition)

    def reset(self):
        self.condition = "StoppedState"

    def deleteLater(self):
        self.deleted = True


@pytest.fixture
def audio(qapp, monkeypatch):
    """QtMultimedia, with the sinks that were opened and a clock that the test moves."""
    audio = Mock(sinks=[], now=100.0)
    audio.QMediaDevices.defaultAudioOutput.return_value.isNull.return_value = False
    audio.QAudioSink.side_effect = lambda *_: audio.sinks.append(Sink()) or audio.sinks[-1]
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", audio)
    monkeypatch.setattr(sound, "monotonic", lambda: audio.now)
    return audio


def frames(name):
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        return file.readframes(file.getnframes())


def heard(audio):
    return [sink.written for sink in audio.sinks]


def busy(sounds):
    return any(timer.isActive() for timer in sounds.findChildren(QTimer))


@pytest.mark.parametrize("name", sound.NAMES)
def test_a_sound_is_written_whole(audio, name):
    Sounds().play(name)
    assert heard(audio) == [[frames(name)]]
    assert audio.sinks[0].size >= len(frames(name))


def test_nothing_is_loaded_until_the_first_unmuted_sound(audio):
    sounds = Sounds()
    sounds.muted = True
    sounds.play("deal")
    assert not audio.mock_calls
    sounds.muted = False
    sounds.play("deal")
    assert heard(audio) == [[frames("deal")]]


def test_sounds_overlap_and_a_finished_voice_is_used_again(audio):
    sounds = Sounds()
    sounds.play("win")
    sounds.play("flip")
    audio.now += 0.5
    sounds.play("draw")
    assert heard(audio) == [[frames("win")], [frames("flip"), frames("draw")]]


def test_a_crowd_of_sounds_is_thinned(audio):
    sounds = Sounds()
    for name in ["flip"] * 12 + ["deal", "draw", "place", "turn"]:
        sounds.play(name)
    assert heard(audio) == [[frames(name)] for name in ("flip", "deal", "draw", "place")]


def test_the_device_is_let_go_when_idle_and_opened_again(audio, qtbot, monkeypatch):
    monkeypatch.setattr(sound, "CLOSE_MS", 1)
    sounds = Sounds()
    sounds.play("deal")
    qtbot.waitUntil(lambda: audio.sinks[0].deleted)
    assert not busy(sounds)
    sounds.play("flip")
    assert heard(audio) == [[frames("deal")], [frames("flip")]]


def test_a_device_that_failed_is_replaced(audio):
    sounds = Sounds()
    sounds.play("deal")
    audio.sinks[0].condition = "StoppedState"
    audio.now += 1
    sounds.play("flip")
    assert heard(audio) == [[frames("deal")], [frames("flip")]]


def test_no_device_is_opened_while_the_sound_server_is_down(audio, monkeypatch):
    sounds = Sounds()
    for name, connected in (("deal", True), ("flip", False), ("draw", True)):
        monkeypatch.setattr(sound, "_pulseaudio_connected", Mock(return_value=connected))
        sounds.play(name)
    assert heard(audio) == [[frames("deal")], [frames("draw")]]
    assert audio.sinks[0].deleted


def test_a_device_that_will_not_start_is_silent(audio, monkeypatch):
    monkeypatch.setattr(Sink, "start", lambda _: None)
    sounds = Sounds()
    sounds.play("deal")
    sounds.play("flip")
    assert heard(audio) == [[], []]
    assert audio.sinks[0].deleted


def test_no_device_is_silent_and_hides_only_its_own_warning(audio, qtlog):
    def no_server():
        qWarning("pa_context_connect() failed")
        return Mock(isNull=lambda: True)

    audio.QMediaDevices.defaultAudioOutput.side_effect = no_server
    sounds = Sounds()
    sounds.play("deal")
    assert not audio.sinks and not qtlog.records and not busy(sounds)
    assert QLoggingCategory.defaultCategory().isWarningEnabled()


def test_without_qtmultimedia_there_is_silence_and_no_second_try(audio, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    sounds = Sounds()
    sounds.play("deal")
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", audio)
    sounds.play("flip")
    assert not audio.sinks and not busy(sounds)


@pytest.mark.parametrize("content", [None, b"", b"not a sound at all"])
def test_a_missing_or_damaged_file_is_silent(audio, monkeypatch, tmp_path, content):
    if content is not None:
        (tmp_path / "deal.wav").write_bytes(content)
    monkeypatch.setattr(sound, "asset", lambda _, name: tmp_path / name)
    monkeypatch.setattr(sound, "_frames", sound._frames.__wrapped__)
    Sounds().play("deal")
    assert heard(audio) == [[b""]]


def test_a_misspelt_name_is_an_error_even_when_muted(audio):
    sounds = Sounds()
    sounds.muted = True
    with pytest.raises(ValueError, match="'dael'"):
        sounds.play("dael")
