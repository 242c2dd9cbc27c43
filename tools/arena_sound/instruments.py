"""Each instrument makes one note, from its hertz and how long it is held. Each drum makes one stroke."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .waves import Wave, decay, drive, gate, harmonics, hiss, layer, ring, sweep, times

Instrument = Callable[[float, float], Wave]


def steady(hertz: float, seconds: float, vibrato: float = 0) -> Wave:
    """A held note's pitch. Its vibrato comes in late, as a singer's does."""
    t = times(seconds)
    return np.asarray(hertz * (1 + vibrato * np.clip(3 * t - 0.4, 0, 1) * np.sin(2 * np.pi * 5.5 * t)))


def saw(hertz: Wave, cutoff_hertz: Wave | float) -> Wave:
    """Through a low-pass filter that may move."""
    return harmonics(hertz, lambda n: np.asarray(1 / n / np.sqrt(1 + (n * hertz / cutoff_hertz) ** 4)), most=28)


@cache
def growl_bass(hertz: float, seconds: float) -> Wave:
    tone = saw(steady(hertz, seconds), 320 + 1700 * np.exp(-times(seconds) / 0.06))
    return drive(tone, 1.8) * gate(seconds, 0.003, 0.03)


@cache
def round_bass(hertz: float, seconds: float) -> Wave:
    t = times(seconds)
    tone = harmonics(steady(hertz, seconds), lambda n: np.asarray(n ** -1.2 * np.exp(-t * n / 1.6 / seconds)), most=9)
    return tone * gate(seconds, 0.008, 0.08)


@cache
def lead(hertz: float, seconds: float) -> Wave:
    cutoff = 2400 + 2400 * np.exp(-times(seconds) / 0.12)
    pitch = steady(hertz, seconds, vibrato=0.007)
    tone: Wave = saw(pitch, cutoff) + 0.45 * saw(pitch * 1.004, cutoff) + 0.4 * saw(pitch / 2, cutoff / 2)
    return tone * gate(seconds, 0.008, 0.05)


@cache
def horn(hertz: float, seconds: float) -> Wave:
    swell = gate(seconds, 0.07, min(0.3, seconds / 3))
    pitch = steady(hertz, seconds, vibrato=0.003) * (1 - 0.03 * np.exp(-times(seconds) / 0.04))
    return saw(pitch, hertz * (1.2 + 5 * swell)) * swell


@cache
def pluck(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.25
    t = times(length)
    tone = harmonics(steady(hertz, length),
                     lambda n: np.asarray((1 if n % 2 else 0.35) / n * np.exp(-t * n / 0.45)), most=14)
    return tone * decay(length, length / 2.5, attack=0.002)


@cache
def strings(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.35
    players = [saw(steady(hertz * detune, length), 1100) for detune in (0.996, 1, 1.0045)]
    return np.asarray(np.sum(players, axis=0) * gate(length, 0.3, 0.5))


@cache
def music_box(hertz: float, seconds: float) -> Wave:
    return ring(seconds + 1.2, (hertz, 1, 0.8), (hertz * 1.002, 0.3, 0.9), (hertz * 2, 0.35, 0.4),
                (hertz * 3, 0.15, 0.2), (hertz * 5.4, 0.1, 0.05))


@cache
def vibraphone(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.3
    bar = ring(length, (hertz, 1, 0.9), (hertz * 4, 0.3, 0.18), (hertz * 10, 0.05, 0.03))
    return np.asarray(bar * (1 - 0.2 * np.sin(2 * np.pi * 5 * times(length))) * gate(length, 0.002, 0.3))


@cache
def electric_piano(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.08
    angle = 2 * np.pi * hertz * times(length)
    tone = np.sin(angle + 1.5 * np.exp(-times(length) / 0.35) * np.sin(angle))
    return np.asarray(tone * decay(length, 0.9, attack=0.004))


def thud(seconds: float, start_hertz: float, end_hertz: float) -> Wave:
    return sweep(seconds, start_hertz, end_hertz, seconds / 10) * decay(seconds, seconds / 3.5)


def burst(seconds: float, low_hertz: float, high_hertz: float, name: str) -> Wave:
    return hiss(seconds, low_hertz, high_hertz, name) * decay(seconds, seconds / 5, attack=0.0005)


def kick() -> Wave:
    return drive(layer((0, thud(0.26, 190, 50)), (0, 0.2 * burst(0.02, 1000, 5000, "beater"))), 1.6)


def snare() -> Wave:
    return drive(layer((0, thud(0.14, 290, 185)), (0, 0.7 * burst(0.28, 1200, 8000, "wires"))), 1.6)


def brush() -> Wave:
    return hiss(0.22, 1500, 6000, "brush") * decay(0.22, 0.06, attack=0.006)


def hat() -> Wave:
    return burst(0.08, 6500, 13000, "hat")


def cymbal() -> Wave:
    return burst(1.8, 3800, 11000, "cymbal")


def tom() -> Wave:
    return layer((0, thud(0.5, 170, 82)), (0, 0.25 * burst(0.1, 150, 1800, "skin")))
