"""Makes sound files, and records what the real program mixes through SDL's disk driver.

The game moves on only when a test says so, and a test waits for the recording to grow, never for the clock. So a
busy machine does not change what they measure.
"""
import io
import subprocess
import time
import wave

import numpy as np

from harness import BUILD, GameTest, environment

RATE = 48000
FRAME_BYTES = 8
SETTLING_SECONDS = 0.15  # Covers the driver's buffers, and the mixer's glides.

# Runs the next of STEPS on every other tick, and reports on the tick after, when the mixer has been told.
GAME = """local dio = require "diorama"
local world, instance, actor, hum
local STEPS = { %s }
local Instance = dio.GameInstance:extend()
local ticks = 0
function Instance:tick()
  ticks, world, instance = ticks + 1, self.world, self
  if ticks %% 2 == 1 then STEPS[ticks // 2 + 1]() else print("done") end
end
return { instance = Instance, view = { width = 80, height = 60 } }
"""


def tone(hertz, seconds=1, level=0.25, rate=22050):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def wav(*channels, rate=22050, width=2):
    whole = (np.stack(channels, axis=1).astype(np.float32) * np.float32(2 ** 31)).astype("<i4")
    samples = whole.view(np.uint8).reshape(-1, 4)[:, 4 - width:]
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((len(channels), width, rate, 0, "NONE", ""))
        file.writeframes((samples ^ 0x80 if width == 1 else samples).tobytes())
    return data.getvalue()


def level_at(samples, hertz):
    """The amplitude of one frequency, in each side."""
    window = np.hanning(len(samples))
    probe = window * np.exp(-2j * np.pi * hertz * np.arange(len(samples)) / RATE)
    return 2 * np.abs(probe @ samples) / window.sum()


def levels_over_time(samples, hertz, seconds=0.05):
    size = round(seconds * RATE)
    return np.array([level_at(samples[at:at + size], hertz)[0] for at in range(0, len(samples) - size, size)])


def strongest_hertz(samples):
    spectrum = np.abs(np.fft.rfft(samples[:, 0] * np.hanning(len(samples)), 4 * RATE))
    return spectrum.argmax() / 4


def roughness(samples, hertz):
    """The most by which a sample strays from the sine that the two before it lay on: a click, or a gap."""
    return np.abs(samples[2:] - 2 * np.cos(2 * np.pi * hertz / RATE) * samples[1:-1] + samples[:-2]).max()


def from_first_sound(samples):
    return samples[np.flatnonzero(np.abs(samples).max(axis=1) > 1e-3)[0]:]


class HearingTest(GameTest):
    def encode(self, kind, content):
        """From WAV. Through files, since lame says how much silence it added only if it can seek."""
        source, target = self.scratch / "source.wav", self.scratch / f"target.{kind}"
        source.write_bytes(content)
        commands = {"ogg": ["oggenc", "--quiet", "-q", "8", source, "-o", target],
                    "mp3": ["lame", "--quiet", "-V", "0", source, target]}
        if kind == "wav":
            return content
        subprocess.run(commands[kind], check=True)
        return target.read_bytes()

    def hear(self, *steps):
        """Each step is Lua, alone or with the seconds to listen for after it. Returns what was heard once each had
        settled, and leaves all of the recording in `self.recording`."""
        steps = [(step, 0.2) if isinstance(step, str) else step for step in steps]
        self.write({"game.lua": GAME % ", ".join(f"function() {code} end" for code, _ in steps)})
        path, spans = self.scratch / "heard.raw", []
        path.write_bytes(b"")
        env = environment(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path), SDL_DISKAUDIODELAY="2")
        with subprocess.Popen([BUILD / "tests/drive", self.game, "--seed", "1", "--frames", "1000000"], env=env,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            for _, seconds in steps:
                print("frame\nframe", file=game.stdin, flush=True)
                self.assertEqual(game.stdout.readline(), "done\n")
                start = path.stat().st_size // FRAME_BYTES + round(SETTLING_SECONDS * RATE)
                spans.append(slice(start, start + round(seconds * RATE)))
                self.wait_for_frames(path, spans[-1].stop)
        self.assertEqual(game.returncode, 0)
        self.recording = np.fromfile(path, np.float32).reshape(-1, 2).astype(float)
        return [self.recording[span] for span in spans]

    def wait_for_frames(self, path, frames):
        deadline = time.monotonic() + 120
        while path.stat().st_size < frames * FRAME_BYTES:
            self.assertLess(time.monotonic(), deadline, "the recording has stopped")
            time.sleep(0.005)

    def assert_level(self, samples, hertz, left, right=None):
        np.testing.assert_allclose(level_at(samples, hertz), [left, left if right is None else right], rtol=0.015,
                                   atol=0.002)

    def assert_silent(self, samples):
        self.assertEqual(np.abs(samples).max(), 0)
