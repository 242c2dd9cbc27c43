"""Oscillators, envelopes and filters. A wave is mono, or has a row for each side."""

import zlib
from collections.abc import Callable

import numpy as np
import numpy.typing as npt

Wave = npt.NDArray[np.float64]

RATE = 32000
HIGHEST_HERTZ = 0.45 * RATE


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def chance(name: str) -> np.random.RandomState:
    """The old kind of generator, since numpy promises never to change its numbers."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def noise(seconds: float, name: str) -> Wave:
    return chance(name).standard_normal(frames(seconds))


def curve(seconds: float, *values: float) -> Wave:
    """Passes through the values, evenly spaced."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def wander(seconds: float, hertz: float, name: str) -> Wave:
    """Drifts between -1 and 1."""
    return curve(seconds, *chance(name).uniform(-1, 1, round(seconds * hertz) + 2))


def decay(seconds: float, time_constant: float, attack: float = 0.001) -> Wave:
    """Is struck, dies away, and ends at nothing."""
    return np.asarray(gate(seconds, attack, seconds / 8) * np.exp(-times(seconds) / time_constant))


def gate(seconds: float, attack: float, release: float) -> Wave:
    t = times(seconds)
    share = np.clip(np.minimum(t / attack, (t[-1] - t) / release), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def phase(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def sweep(seconds: float, start_hertz: float, end_hertz: float, time_constant: float) -> Wave:
    return np.sin(phase(end_hertz + (start_hertz - end_hertz) * np.exp(-times(seconds) / time_constant)))


def harmonics(hertz: Wave, strength: Callable[[int], Wave | float], most: int = 48) -> Wave:
    """Adds up a tone's harmonics, leaving out those that would alias."""
    angle, total = phase(hertz), np.zeros(len(hertz))
    for number in range(1, min(most, int(HIGHEST_HERTZ / hertz.max())) + 1):
        total += strength(number) * np.sin(number * angle)
    return total


def ring(seconds: float, *modes: tuple[float, float, float]) -> Wave:
    """Something struck. Each mode is its hertz, its strength and its time constant."""
    t, total = times(seconds), np.zeros(frames(seconds))
    for hertz, strength, time_constant in modes:
        if hertz < HIGHEST_HERTZ:
            total += strength * np.sin(2 * np.pi * hertz * t) * decay(seconds, time_constant)
    return total


def band(wave: Wave, low_hertz: float = 0, high_hertz: float = 0, loops: bool = False) -> Wave:
    """Second-order Butterworth slopes on either side; 0 leaves that side open."""
    length = wave.shape[-1]
    padded = length if loops else 1 << (length + frames(0.25)).bit_length()
    s = 1j * np.fft.rfftfreq(padded, 1 / RATE)
    spectrum = np.fft.rfft(wave, padded)
    if low_hertz:
        spectrum *= s * s / (s * s + np.sqrt(2) * s * low_hertz + low_hertz ** 2)
    if high_hertz:
        spectrum *= high_hertz ** 2 / (s * s + np.sqrt(2) * s * high_hertz + high_hertz ** 2)
    return np.fft.irfft(spectrum, padded)[..., :length]


def hiss(seconds: float, low_hertz: float, high_hertz: float, name: str) -> Wave:
    """A band of noise that is as strong as a sine of 1, however narrow it is."""
    wave = band(noise(seconds, name), low_hertz, high_hertz)
    return np.asarray(wave / wave.std() / np.sqrt(2))


def drive(wave: Wave, amount: float) -> Wave:
    return np.asarray(np.tanh(amount * wave / np.abs(wave).max()))


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Each part is the second at which it starts, and a mono wave."""
    total = np.zeros(max(frames(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[frames(start):frames(start) + len(wave)] += wave
    return total


def add_to_loop(loop: Wave, wave: Wave, seconds: float) -> None:
    """What runs past the loop's end is heard at its start."""
    loop[(frames(seconds) + np.arange(len(wave))) % len(loop)] += wave


def reverberation(wave: Wave, seconds: float, name: str) -> Wave:
    """The room's answer alone, as strong as the wave. It wraps around, so a one-shot needs silence after it."""
    answer = hiss(seconds, 180, 4200, name) * decay(seconds, seconds / 6, attack=0.025)
    answer /= np.sqrt(np.sum(answer ** 2))
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(answer, len(wave)), len(wave))


def in_room(wave: Wave, seconds: float, wetness: float) -> Wave:
    dry = np.pad(wave, (0, frames(seconds)))
    return dry + wetness * reverberation(dry, seconds, "room")
