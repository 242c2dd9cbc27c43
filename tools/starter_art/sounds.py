"""Short effects, as 16-bit WAV."""

import wave
from pathlib import Path

import numpy as np

from ..arena_sound.waves import RATE, Wave, curve, decay, harmonics, hiss, layer, sweep

PEAK = 0.5


def beep(seconds: float, *hertz: float) -> Wave:
    """A soft square wave that glides through these pitches."""
    return harmonics(curve(seconds, *hertz, hertz[-1]), lambda number: number % 2 / number ** 1.5, 9) * decay(
        seconds, seconds / 2.5)


def effects() -> dict[str, Wave]:
    fanfare = [(0.09 * number, beep(0.16, hertz)) for number, hertz in enumerate((523, 659, 784))]
    return {
        "coin": layer((0, beep(0.07, 880)), (0.06, beep(0.22, 1319))),
        "jump": beep(0.16, 240, 420, 620),
        "hit": sweep(0.18, 320, 70, 0.04) * decay(0.18, 0.06) + 0.5 * hiss(0.18, 400, 3000, "hit") * decay(0.18, 0.02),
        "win": layer(*fanfare, (0.27, beep(0.45, 1047))),
    }


def write_wav(path: Path, sound: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound / np.abs(sound).max() * PEAK * 32767).astype("<i2").tobytes())
