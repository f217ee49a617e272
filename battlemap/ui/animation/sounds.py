"""Short sounds, each made from tones and noise when it is first needed."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from battlemap.rules.events import Blast, Contact, Damaged, DiceRolled, Event, Moved, Shot

RATE = 22050
Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _tone(seconds: float, start: float, end: float, decay: float) -> Wave:
    """It slides from one pitch towards another as it dies away."""
    times = _times(seconds)
    pitch = end + (start - end) * np.exp(-5 * times / seconds)
    return np.asarray(np.sin(np.cumsum(pitch) * 2 * np.pi / RATE) * np.exp(-decay * times))


def _noise(seconds: float, pitch: float, decay: float) -> Wave:
    """With little in it above `pitch`."""
    times = _times(seconds)
    spectrum = np.fft.rfft(np.frombuffer(Random(1).randbytes(times.size), np.int8))
    wave = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(times.size, 1 / RATE) / pitch) ** 2), times.size)
    return np.asarray(wave / np.abs(wave).max() * np.exp(-decay * times))


def _swell(wave: Wave) -> Wave:
    return np.asarray(wave * np.sin(np.linspace(0, np.pi, wave.size)) ** 2)


def _at(wave: Wave, *starts: float) -> Wave:
    """Once at each of several times."""
    whole = np.zeros(wave.size + round(max(starts) * RATE))
    for start in starts:
        whole[round(start * RATE) :][: wave.size] += wave
    return whole


def _clang(seconds: float) -> Wave:
    return np.asarray(np.mean([_tone(seconds, pitch, pitch * 0.96, 7) for pitch in (187, 311, 523, 829, 1373)], axis=0))


# Each with its loudness.
RECIPES: dict[str, tuple[float, Callable[[], Wave]]] = {
    "bolt": (0.4, lambda: _at(_tone(0.2, 2300, 260, 16) + 0.4 * _tone(0.2, 3100, 390, 22), 0.12, 0.2, 0.28)),
    "ion": (0.35, lambda: _at(_tone(0.3, 300, 1500, 9) * _tone(0.3, 70, 70, 0), 0.12, 0.24)),
    "missile": (0.45, lambda: _swell(_noise(0.95, 1500, 0) + 0.15 * _tone(0.95, 250, 900, 0))),
    "beam": (0.35, lambda: _swell(_tone(0.9, 110, 140, 0) + _tone(0.9, 117, 147, 0))),
    "cable": (0.4, lambda: _at(_noise(0.4, 2500, 14) + 0.6 * _tone(0.4, 700, 150, 8), 0.12)),
    "blow": (0.4, lambda: _swell(np.tanh(3 * _tone(0.5, 210, 95, 0)) + _noise(0.5, 900, 0))),
    "move": (0.14, lambda: _swell(_noise(0.9, 420, 0) + 0.2 * _tone(0.9, 170, 110, 0))),
    "skid": (0.3, lambda: _swell(_noise(0.9, 1800, 0) * (1.3 + _tone(0.9, 16, 5, 0)))),
    "dice": (0.12, lambda: _at(_noise(0.03, 3500, 130), 0, 0.05, 0.085, 0.14)),
    "glance": (0.3, lambda: _tone(0.3, 2600, 1500, 16) + _noise(0.3, 3000, 30)),
    "shield": (0.4, lambda: _tone(0.6, 880, 320, 6) * (1.4 + _tone(0.6, 30, 30, 0))),
    "crackle": (0.35, lambda: _noise(0.9, 5000, 3) * (_noise(0.9, 40, 0) > 0) + 0.2 * _tone(0.9, 120, 120, 3)),
    "hit": (0.6, lambda: _noise(0.6, 650, 7) + 0.5 * _tone(0.6, 170, 55, 9)),
    "explosion": (0.9, lambda: _noise(1.7, 260, 2.6) + 0.4 * _noise(1.7, 1800, 9) + 0.5 * _tone(1.7, 110, 34, 4)),
    "crash": (0.9, lambda: _clang(1.1) + _noise(1.1, 1100, 6) + 0.6 * _tone(1.1, 120, 40, 7)),
}


def sound_of(event: Event) -> str | None:
    match event:
        case Shot(kind=kind):
            return kind
        case Moved():
            return "skid" if event.spin or event.slip else "move" if event.path.length else None
        case Contact():
            return "crash"
        case Blast() | Damaged(severity=1):
            return "explosion"
        case Damaged(ion=True):
            return "crackle"
        case Damaged(severity=severity):
            return "hit" if severity > 0.1 else "shield" if event.shielded else "glance"
    return "dice" if isinstance(event, DiceRolled) else None


def samples(name: str) -> NDArray[np.int16]:
    loudness, recipe = RECIPES[name]
    wave = recipe()
    # A wave that starts or stops abruptly clicks.
    edges = np.minimum(1, np.minimum(np.arange(wave.size) / 40, np.arange(wave.size)[::-1] / 400))
    return np.asarray(wave * edges / np.abs(wave).max() * loudness * 32767, np.int16)


@cache
def has_speaker() -> bool:
    try:
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    except pygame.error:
        return False
    return True


@cache
def _sound(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=samples(name).tobytes())


def play(event: Event, volume: float) -> None:
    if (name := sound_of(event)) and has_speaker():
        sound = _sound(name)
        sound.set_volume(volume)
        sound.play()
