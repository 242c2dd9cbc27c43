"""Measures loudness and sets it, so that the game can play every file at a volume of 1."""

import numpy as np

from .waves import Wave, band, frames, gate, RATE

HIGHEST_PEAK = 0.85  # Encoding adds a little.
MOMENT_SECONDS = 0.1


def heard_power(wave: Wave) -> Wave:
    """Frame by frame, with the deep bass counting for less and the treble for more, as they do to the ear."""
    weighted = band(wave, 90) + 0.5 * band(wave, 1500)
    return np.asarray(np.mean(np.atleast_2d(weighted) ** 2, axis=0))


def loudness(wave: Wave, seconds: float) -> float:
    """In decibels, over its loudest stretch of that length."""
    window = frames(seconds)
    energy = np.cumsum(np.pad(heard_power(wave), window))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def at_loudness(wave: Wave, decibels: float, seconds: float) -> Wave:
    return np.asarray(wave * 10 ** ((decibels - loudness(wave, seconds)) / 20))


def round_peaks(wave: Wave) -> Wave:
    knee = HIGHEST_PEAK * 0.6
    over = np.maximum(np.abs(wave) - knee, 0)
    return np.asarray(wave - np.sign(wave) * (over - (HIGHEST_PEAK - knee) * np.tanh(over / (HIGHEST_PEAK - knee))))


def finish_effect(wave: Wave, decibels: float) -> Wave:
    """Sets its loudness, and cuts off the part of its tail that cannot be heard."""
    wave = round_peaks(at_loudness(band(wave, 30), decibels, MOMENT_SECONDS))
    wave = wave[:np.flatnonzero(np.abs(wave) > 0.002)[-1] + 1]
    return wave * gate(len(wave) / RATE, 0.0005, 0.02)
