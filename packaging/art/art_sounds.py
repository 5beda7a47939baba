"""The sounds, synthesised from seeded noise and sine waves: paper for the cards, a marimba for the news."""

import io
import math
import wave
from array import array
from collections.abc import Callable
from random import Random

RATE = 44100
Wave = list[float]

_C5, _E5, _G5, _A5, _C6, _E6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.51


def _times(seconds: float) -> list[float]:
    return [step / RATE for step in range(round(seconds * RATE))]


def _rise(part: float) -> float:
    """From 0 to 1 with no corner, since a corner is heard as a click."""
    return 1.0 if part >= 1 else math.sin(part * math.pi / 2) ** 2


def _shaped(samples: Wave, attack: float, decay: float = math.inf) -> Wave:
    seconds = len(samples) / RATE
    return [
        sample * _rise(t / attack) * math.exp(-t / decay) * _rise((seconds - t) / (seconds / 4))
        for t, sample in zip(_times(seconds), samples, strict=True)
    ]


def _scaled(samples: Wave, peak: float) -> Wave:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is (start in seconds, peak, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        for step, sample in enumerate(_scaled(samples, peak), round(start * RATE)):
            mixed[step] += sample
    return mixed


def _paper(random: Random, seconds: float, start: float, end: float) -> Wave:
    """Noise in a band that glides from `start` to `end` hertz."""
    samples = [random.uniform(-1, 1) for _ in _times(seconds)]
    for _ in range(2):  # One pass leaves a hiss.
        low = band = 0.0
        for step, sample in enumerate(samples):
            pitch = start * (end / start) ** (step / len(samples))
            tuning = 2 * math.sin(math.pi * pitch / RATE)
            low += tuning * band
            band += tuning * (sample - low - 1.1 * band)
            samples[step] = band
    smooth = 0.0
    for step, sample in enumerate(samples):
        smooth += 0.4 * (sample - smooth)
        samples[step] = smooth
    return samples


def _struck(seconds: float, attack: float, *modes: tuple[float, float, float]) -> Wave:
    """Each mode is (hertz, strength, seconds to decay by 1/e)."""
    ringing = [
        sum(
            strength * math.exp(-t / decay) * math.sin(math.tau * pitch * t)
            for pitch, strength, decay in modes
        )
        for t in _times(seconds)
    ]
    return _shaped(ringing, attack)


def _note(pitch: float, seconds: float) -> Wave:
    decay = seconds / 4.5
    return _struck(
        seconds, 0.004, (pitch, 1, decay), (2 * pitch, 0.12, decay / 2), (4 * pitch, 0.1, decay / 5)
    )


def _pat() -> Wave:
    """A card landing on felt."""
    return _struck(0.08, 0.003, (170, 1, 0.014), (310, 0.6, 0.01), (540, 0.3, 0.007))


def _deal(random: Random) -> Wave:
    return _mix((0, 1, _shaped(_paper(random, 0.085, 2800, 1400), 0.02, 0.025)), (0.035, 0.4, _pat()))


def _flip(random: Random) -> Wave:
    lift = _shaped(_paper(random, 0.07, 1100, 2400), 0.05)
    snap = _shaped(_paper(random, 0.06, 2400, 1700), 0.003, 0.011)
    return _mix((0, 0.3, lift), (0.06, 1, snap), (0.062, 0.35, _pat()))


def _draw(random: Random) -> Wave:
    return _shaped(_paper(random, 0.19, 1000, 2600), 0.09, 0.1)


def _place(random: Random) -> Wave:
    return _mix((0, 0.7, _shaped(_paper(random, 0.08, 1600, 900), 0.004, 0.016)), (0.003, 1, _pat()))


def _shuffle(random: Random) -> Wave:
    """A riffle that gathers speed, and the pack squared up."""
    parts = []
    start = 0.0
    for card in range(26):
        pitch = random.uniform(1500, 2400)
        swell = 0.35 + 0.65 * math.sin(math.pi * card / 26)
        tick = _shaped(_paper(random, 0.035, pitch, pitch * 0.8), 0.002, 0.007)
        parts.append((start, swell * random.uniform(0.7, 1), tick))
        start += (0.026 - 0.0005 * card) * random.uniform(0.8, 1.2)
    slide = _shaped(_paper(random, 0.16, 2000, 1000), 0.06, 0.08)
    return _mix(*parts, (start + 0.02, 0.45, slide), (start + 0.15, 0.7, _pat()))


def _knock(random: Random) -> Wave:
    def rap(pitch: float) -> Wave:
        wood = _struck(0.16, 0.0015, (pitch, 1, 0.028), (pitch * 2.3, 0.8, 0.017), (pitch * 4.1, 0.45, 0.009))
        return _mix((0, 1, wood), (0, 0.25, _shaped(_paper(random, 0.03, 1300, 900), 0.001, 0.006)))

    return _mix((0, 1, rap(205)), (0.16, 0.85, rap(192)))


def _refuse(_: Random) -> Wave:
    return _mix((0, 1, _note(311.13, 0.18)), (0.1, 0.9, _note(261.63, 0.24)))


def _turn(_: Random) -> Wave:
    return _mix((0, 0.7, _note(_E5, 0.28)), (0.09, 1, _note(_A5, 0.4)))


def _hole(_: Random) -> Wave:
    """A ball that rattles into the cup, and two notes."""
    cup = _struck(0.07, 0.0015, (620, 1, 0.013), (1130, 0.5, 0.008), (1900, 0.2, 0.004))
    bounces = [
        (start, 0.9 * 0.68**bounce, cup) for bounce, start in enumerate((0, 0.11, 0.185, 0.235, 0.268))
    ]
    return _mix(*bounces, (0.34, 0.7, _note(_G5, 0.4)), (0.46, 0.8, _note(_C6, 0.5)))


def _tick(_: Random) -> Wave:
    """One card is counted."""
    return _note(_A5, 0.07)


def _match(_: Random) -> Wave:
    return _mix((0, 0.8, _note(_G5, 0.22)), (0.06, 1, _note(_E6, 0.34)))


def _bonus(_: Random) -> Wave:
    return _mix(*((0.065 * step, 0.8, _note(pitch, 0.36)) for step, pitch in enumerate((_E5, _G5, _C6, _E6))))


def _penalty(_: Random) -> Wave:
    """A thud, and three notes that sink."""
    notes = [(0.12 * step, 0.8, _note(pitch, 0.34)) for step, pitch in enumerate((293.66, 277.18, 220.0))]
    return _mix((0, 1, _pat()), *notes)


def _win(_: Random) -> Wave:
    run = [(0.11 * step, 0.7, _note(pitch, 0.5)) for step, pitch in enumerate((_C5, _E5, _G5, _C6))]
    chord = [
        (0.52 + 0.015 * step, 0.42, _note(pitch, 0.9)) for step, pitch in enumerate((_C5, _G5, _C6, _E6))
    ]
    return _mix(*run, *chord)


# The recipe, and the peak as a part of full scale. What is heard most often is quietest.
_SOUNDS: dict[str, tuple[Callable[[Random], Wave], float]] = {
    "deal": (_deal, 0.12),
    "flip": (_flip, 0.18),
    "draw": (_draw, 0.11),
    "place": (_place, 0.2),
    "shuffle": (_shuffle, 0.17),
    "knock": (_knock, 0.34),
    "refuse": (_refuse, 0.15),
    "turn": (_turn, 0.11),
    "tick": (_tick, 0.105),
    "match": (_match, 0.14),
    "bonus": (_bonus, 0.18),
    "penalty": (_penalty, 0.2),
    "hole": (_hole, 0.18),
    "win": (_win, 0.24),
}


def _wav(samples: Wave) -> bytes:
    frames = array("h", (round(sample * 32767) for sample in samples))
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(frames)
    return content.getvalue()


def sounds() -> dict[str, bytes]:
    return {
        f"sounds/{name}.wav": _wav(_scaled(recipe(Random(name)), peak))
        for name, (recipe, peak) in _SOUNDS.items()
    }
