"""Turns written parts into a stereo loop. Time is in eighth notes, eight to a bar."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .instruments import Instrument
from .levels import at_loudness, round_peaks
from .waves import Wave, add_to_loop, band, frames, reverberation

EIGHTHS_IN_BAR = 8
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
                "m6": (0, 3, 7, 9)}
STROKES = {"X": 1.0, "x": 0.55}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    key: int  # MIDI's: 60 is middle C.


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def split_name(name: str) -> tuple[int, str]:
    """Of "Bb4" or "Bbm7": the semitones above C, and the rest."""
    letter, accidental, rest = re.findall(r"([A-G])([#b]?)(.*)", name)[0]
    return SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental], rest


def key_of(name: str) -> int:
    semitones, octave = split_name(name)
    return semitones + 12 * (int(octave) + 1)


def steps(bar: str) -> Iterator[tuple[float, float, str]]:
    """Reads "D5:3 -:1 F5 A4:3" as starts, lengths and names. A dash is a rest, and a length of 1 goes unsaid."""
    start = 0.0
    for word in bar.split():
        name, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if name != "-":
            yield start, length, name
        start += length
    if start != EIGHTHS_IN_BAR:
        raise ValueError(f"the bar {bar!r} has {start:g} eighths")


def melody(bars: str, first_bar: int = 0, transpose: int = 0) -> list[Note]:
    return [Note(number * EIGHTHS_IN_BAR + start, length, key_of(name) + transpose)
            for number, bar in enumerate(bars.split("|"), first_bar) for start, length, name in steps(bar)]


def accompany(chords: str, pattern: str, lowest: str, first_bar: int = 0) -> list[Note]:
    """Plays one bar's pattern over each chord. A digit is one of the chord's tones, counted from 0 at its root and
    on into the next octave, and a star is all of them, within an octave of the lowest note."""
    floor, notes = key_of(lowest), []
    for number, chord in enumerate(chords.split(), first_bar):
        semitones, quality = split_name(chord)
        root, shape = floor + (semitones - floor) % 12, CHORD_SHAPES[quality]
        for start, length, name in steps(pattern):
            if name == "*":
                keys = [floor + (root + interval - floor) % 12 for interval in shape]
            else:
                octave, tone = divmod(int(name), len(shape))
                keys = [root + 12 * octave + shape[tone]]
            notes += [Note(number * EIGHTHS_IN_BAR + start, length, key) for key in keys]
    return notes


class Song:
    """Whatever rings on past the end is heard at the start, so the loop has no join."""

    def __init__(self, bars: int, beats_a_minute: float, swing: float = 0, room_seconds: float = 1.6) -> None:
        self.eighth_seconds = 30 / beats_a_minute
        self.swing = swing
        self.room_seconds = room_seconds
        self.length = frames(bars * EIGHTHS_IN_BAR * self.eighth_seconds)
        self.dry: Wave = np.zeros((2, self.length))
        self.sent_to_room: Wave = np.zeros(self.length)

    def seconds_at(self, eighths: float) -> float:
        return (eighths + self.swing * (1 - abs(eighths % 2 - 1))) * self.eighth_seconds

    def play(self, instrument: Instrument, notes: list[Note], decibels: float, pan: float = 0, room: float = 0,
             echo: float = 0) -> None:
        part = np.zeros(self.length)
        for note in notes:
            start, end = self.seconds_at(note.start), self.seconds_at(note.start + note.length)
            add_to_loop(part, instrument(hertz(note.key), round(end - start, 3)), start)
        self.mix(part, decibels, pan, room, echo)

    def drum(self, stroke: Wave, bars: list[str], decibels: float, pan: float = 0, room: float = 0) -> None:
        """A bar is parted evenly among its letters: X is a hard stroke, x a soft one and a dot none."""
        part = np.zeros(self.length)
        for number, bar in enumerate(bars):
            for place, letter in enumerate(bar):
                if letter in STROKES:
                    start = self.seconds_at((number + place / len(bar)) * EIGHTHS_IN_BAR)
                    add_to_loop(part, stroke * STROKES[letter], start)
        self.mix(part, decibels, pan, room, 0)

    def mix(self, part: Wave, decibels: float, pan: float, room: float, echo: float) -> None:
        part = at_loudness(part, decibels, EIGHTHS_IN_BAR * self.eighth_seconds)
        self.dry += np.outer([np.sqrt(1 - pan), np.sqrt(1 + pan)], part)
        self.sent_to_room += room * part
        if echo:
            dull = band(part, 300, 2500, loops=True)
            for side in (0, 1):
                self.dry[side] += echo ** (side + 1) * np.roll(dull, frames((side + 1) * 1.5 * self.eighth_seconds))

    def finish(self, decibels: float) -> Wave:
        room = np.stack([reverberation(self.sent_to_room, self.room_seconds, side) for side in ("left", "right")])
        return round_peaks(at_loudness(band(self.dry + room, 30, loops=True), decibels, 8))
