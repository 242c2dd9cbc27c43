"""Voices: a buzz, shaped by the resonances of a mouth that moves from vowel to vowel."""

import numpy as np

from .waves import Wave, curve, drive, gate, harmonics, hiss, phase, wander

# The hertz of the first three formants.
VOWELS = {"a": (730, 1090, 2440), "e": (530, 1840, 2480), "o": (570, 840, 2410), "u": (300, 870, 2240),
          "r": (490, 1350, 1690)}
FORMANT_STRENGTHS = (1.0, 0.7, 0.35)
FORMANT_WIDTHS_HERTZ = (70, 90, 140)


def utter(seconds: float, vowels: str, pitches: tuple[float, ...], decay: float, attack: float = 0.06) -> Wave:
    """`decay` runs from 0, for the living, to 1: the pitch grows unsteady, and the throat rattles and leaks."""
    name = f"{vowels}{pitches}"
    pitch = curve(seconds, *pitches) * (1 + (0.01 + 0.07 * decay) * wander(seconds, 45, name))
    formants = [curve(seconds, *(VOWELS[vowel][i] for vowel in vowels)) for i in range(3)]

    def strength(number: int) -> Wave:
        peaks = [height / np.sqrt(1 + ((number * pitch - centre) / width) ** 2)
                 for centre, height, width in zip(formants, FORMANT_STRENGTHS, FORMANT_WIDTHS_HERTZ)]
        return np.asarray(np.sum(peaks, axis=0) / number ** 0.7)

    voice = harmonics(pitch, strength)
    rattle = 1 + decay * (0.5 * np.sin(phase(pitch / 2)) + 0.45 * wander(seconds, 28, name + "rattle"))
    breath = hiss(seconds, 500, 2600, name) * voice.std() * (0.12 + 0.25 * decay)
    return drive((voice + breath) * rattle, 1 + 1.5 * decay) * gate(seconds, attack, seconds * 0.55)
