"""Every effect, with how loud it is beside the others."""

from collections.abc import Callable

import numpy as np

from .instruments import Instrument, burst, horn, music_box, pluck, saw, steady, strings, thud, tom
from .levels import at_loudness, round_peaks
from .score import hertz, key_of
from .throats import utter
from .waves import (Wave, add_to_loop, band, chance, decay, drive, frames, gate, hiss, in_room, layer, noise, ring,
                    sweep, wander)


def click(pitch_hertz: float) -> Wave:
    """Metal on metal."""
    return layer((0, 0.6 * burst(0.03, pitch_hertz, 8000, "click")),
                 (0, ring(0.07, (pitch_hertz, 0.6, 0.012), (pitch_hertz * 2.3, 0.4, 0.008))))


def report(seconds: float, body_hertz: float, blast_hertz: float, name: str) -> Wave:
    """A gunshot: a crack, a blast, and a blow to the chest."""
    return drive(layer((0, 0.9 * burst(0.035, 2000, 11000, name + "crack")),
                       (0, 1.3 * burst(seconds, 180, blast_hertz, name)),
                       (0, thud(seconds * 0.7, body_hertz * 4, body_hertz))), 3)


def pistol() -> Wave:
    return in_room(report(0.17, 105, 3200, "pistol"), 0.5, 0.18)


def shotgun() -> Wave:
    return in_room(layer((0, report(0.42, 55, 1900, "shotgun")), (0.4, 0.16 * click(900)), (0.51, 0.2 * click(1300))),
                   0.6, 0.22)


def machine_gun() -> Wave:
    return in_room(layer((0, report(0.1, 125, 4200, "machine gun")), (0.04, 0.15 * click(1900))), 0.3, 0.14)


def rifle() -> Wave:
    whine = 0.16 * sweep(0.35, 3600, 700, 0.09) * decay(0.35, 0.09)
    shot = layer((0, report(0.26, 72, 6000, "rifle")), (0, whine))
    return in_room(layer((0, shot), (0.17, 0.15 * band(shot, 200, 1500))), 0.9, 0.3)


def squelch(pitch_hertz: float) -> Wave:
    name = f"squelch{pitch_hertz}"
    wet = burst(0.16, pitch_hertz * 3, pitch_hertz * 12, name) * (1 + wander(0.16, 160, name))
    return drive(layer((0, thud(0.11, pitch_hertz * 2.4, pitch_hertz * 0.7)), (0.003, 1.2 * wet)), 1.8)


def hit_wall() -> Wave:
    return layer((0, burst(0.07, 900, 6000, "chips")), (0, 0.4 * thud(0.05, 700, 300)),
                 (0.01, 0.14 * sweep(0.16, 3100, 1700, 0.08) * decay(0.16, 0.05)))


def attack() -> Wave:
    swipe = hiss(0.16, 900, 3500, "swipe") * gate(0.16, 0.11, 0.05)
    return layer((0, utter(0.38, "raae", (135, 200, 165, 115), 1, attack=0.02)), (0.05, 0.3 * swipe))


def death(seconds: float, vowels: str, pitches: tuple[float, ...]) -> Wave:
    return layer((0, 0.8 * squelch(pitches[0])), (0.02, utter(seconds, vowels, pitches, 1, attack=0.02)),
                 (seconds * 0.7, 0.6 * squelch(85)))


def hurt() -> Wave:
    return layer((0, 0.9 * thud(0.14, 260, 70)), (0, 0.3 * burst(0.05, 600, 4000, "blow")),
                 (0.015, utter(0.22, "aou", (235, 215, 150), 0.15, attack=0.01)))


def down() -> Wave:
    cry = utter(0.8, "aaou", (245, 260, 205, 150, 100), 0.25, attack=0.02)
    return in_room(layer((0, thud(0.2, 260, 60)), (0.01, cry), (0.62, tom()), (0.74, 0.4 * tom())), 0.8, 0.25)


def crackle(seconds: float, count: int, name: str) -> Wave:
    """Scattered pops, most of them small. It loops."""
    pops, dice = np.zeros(frames(seconds)), chance(name)
    for number in range(count):
        pitch = dice.uniform(700, 3500)
        pop = burst(dice.uniform(0.006, 0.025), pitch, pitch * 2.5, f"{name}{number}")
        add_to_loop(pops, pop * (0.1 + dice.uniform() ** 4), dice.uniform(0, seconds))
    return pops


def explosion() -> Wave:
    blast = layer((0, burst(0.25, 600, 8000, "flash")), (0, 1.2 * burst(0.9, 90, 1300, "blast")),
                  (0, 1.1 * burst(2.0, 35, 260, "rumble")), (0, 1.8 * thud(0.9, 150, 36)))
    return in_room(layer((0, drive(blast, 3.5)), (0.2, 0.3 * crackle(1.4, 50, "debris") * decay(1.4, 0.5))), 0.8, 0.25)


def fire() -> Wave:
    seconds = 4
    roar, flicker, sizzle = (band(noise(seconds, f"fire{high}"), low, high, loops=True)
                             for low, high in ((70, 420), (0, 7), (2000, 6000)))
    flames = roar / roar.std() * (1 + 0.25 * flicker / flicker.std()) + 0.12 * sizzle / sizzle.std()
    return round_peaks(at_loudness(0.13 * flames + crackle(seconds, 75, "embers"), -27, seconds))


def run(instrument: Instrument, names: str, gap_seconds: float, last_seconds: float) -> Wave:
    """Notes one after another, of which the last is held. With no gap they are a chord."""
    notes = names.split()
    lengths = [gap_seconds or last_seconds] * (len(notes) - 1) + [last_seconds]
    return layer(*((number * gap_seconds, instrument(hertz(key_of(name)), length))
                   for number, (name, length) in enumerate(zip(notes, lengths))))


def chime(pitch_hertz: float, seconds: float) -> Wave:
    return ring(seconds * 2, (pitch_hertz, 1, seconds / 2), (pitch_hertz * 2, 0.25, seconds / 4),
                (pitch_hertz * 3, 0.15, seconds / 6))


def buzzer(pitch_hertz: float, seconds: float) -> Wave:
    tone = saw(steady(pitch_hertz, seconds), 1400) + saw(steady(pitch_hertz * 1.06, seconds), 1400)
    return tone * gate(seconds, 0.004, seconds / 3)


def knell(pitch_hertz: float) -> Wave:
    """A church bell has a minor third in it."""
    modes = ((0.5, 0.6, 1.1), (1, 0.8, 0.9), (1.19, 0.6, 0.7), (1.5, 0.25, 0.5), (2, 0.9, 0.6), (3, 0.4, 0.3),
             (4.1, 0.25, 0.2), (5.4, 0.15, 0.1))
    return ring(2.4, *((pitch_hertz * ratio, strength, time) for ratio, strength, time in modes))


def wave_start() -> Wave:
    return in_room(layer((0, 0.7 * knell(hertz(key_of("D4")))), (0, 1.5 * tom()), (0.2, tom()), (0.4, 1.8 * tom()),
                         (0.4, 0.55 * run(horn, "D2 D3 A3 D4", 0, 1.2))), 1.0, 0.35)


def wave_clear() -> Wave:
    return in_room(layer((0, run(horn, "A3 D4 F#4", 0.13, 0.13)), (0.39, 0.6 * run(horn, "D4 F#4 A4 D5", 0, 0.8)),
                         (0.39, 0.45 * run(chime, "D6 F#6 A6 D7", 0.07, 0.4)), (0.39, tom())), 1.0, 0.35)


def game_over() -> Wave:
    return in_room(layer((0, run(music_box, "A4 F4 E4 C#4", 0.38, 0.38)), (0, 0.2 * run(strings, "A2 E3 A3", 0, 1.4)),
                         (1.6, 0.7 * knell(hertz(key_of("D4")))), (1.6, 1.5 * tom()),
                         (1.6, 0.25 * run(strings, "D2 D3 F3 A3", 0, 1.5))), 1.2, 0.4)


def buy() -> Wave:
    return layer((0, 0.7 * click(800)), (0.05, 0.6 * click(1400)), (0.1, 0.5 * run(chime, "C6 F6 A6 C7", 0.035, 0.28)))


# Each with the decibels of its loudest moment.
EFFECTS: dict[str, tuple[Callable[[], Wave], float]] = {
    "pistol": (pistol, -15),
    "shotgun": (shotgun, -11),
    "machine_gun": (machine_gun, -18),
    "rifle": (rifle, -12),
    "hit1": (lambda: squelch(170), -21),
    "hit2": (lambda: squelch(215), -21),
    "hit_wall": (hit_wall, -25),
    "groan1": (lambda: utter(1.3, "uoaou", (78, 96, 104, 84, 66), 0.8, attack=0.25), -23),
    "groan2": (lambda: utter(1.0, "raaru", (112, 126, 98, 104, 74), 1, attack=0.12), -23),
    "groan3": (lambda: utter(1.5, "ourreu", (92, 72, 68, 90, 108, 70), 0.9, attack=0.3), -23),
    "attack": (attack, -18),
    "death1": (lambda: death(0.6, "aaou", (175, 150, 90, 52)), -19),
    "death2": (lambda: death(0.5, "earu", (140, 185, 105, 60)), -19),
    "hurt": (hurt, -13),
    "down": (down, -12),
    "explosion": (explosion, -9),
    "coin": (lambda: run(chime, "A6 D7", 0.055, 0.15), -22),
    "medkit": (lambda: in_room(run(chime, "F5 A5 C6 F6", 0.07, 0.25), 0.5, 0.3), -18),
    "pickup": (lambda: layer((0, click(750)), (0, 0.6 * thud(0.08, 300, 140)), (0.11, 1.2 * click(1250))), -21),
    "wave_start": (wave_start, -13),
    "wave_clear": (wave_clear, -14),
    "game_over": (game_over, -14),
    "menu_move": (lambda: chime(hertz(key_of("A5")), 0.035), -26),
    "menu_accept": (lambda: run(pluck, "D5 A5", 0.06, 0.08), -20),
    "menu_back": (lambda: run(pluck, "A4 D4", 0.06, 0.06), -22),
    "buy": (buy, -18),
    "refuse": (lambda: run(buzzer, "D3 Bb2", 0.11, 0.2), -21),
}
