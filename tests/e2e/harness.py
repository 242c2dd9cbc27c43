"""Writes game folders and runs the real program on them."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DIORAMA_BUILD", ROOT / "build")).resolve()
PROGRAM = BUILD / "diorama"
SANITIZED = "sanitize=address" in (BUILD / "compile_commands.json").read_text()


def environment(**extra):
    """Has no display and no speakers, whatever the machine has."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", **extra}


def run(*arguments, **extra):
    return subprocess.run([PROGRAM, *map(str, arguments)], env=environment(**extra), stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, errors="replace", timeout=300)


def game_lua(begin_play, settings="", before="", view=(64, 64)):
    """A game.lua whose mode runs `begin_play`, from line 2 on.

    That code has `world`, and `put(x, y, sprite_fields, z)`, which returns a new sprite and its actor.
    """
    return (
        'local dio = require "diorama"; local world; local Mode = dio.GameMode:extend(); '
        "local function put(x, y, fields, z) local actor = world:spawn(dio.Actor, { x = x, y = y, z = z }); "
        f"return actor:add(dio.Sprite, fields), actor end; {before.replace(chr(10), ' ')} "
        f"function Mode:begin_play() world = self.world\n{begin_play}\nend\n"
        f"return {{ mode = Mode, view = {{ width = {view[0]}, height = {view[1]} }}, {settings} }}\n")


class GameTest(unittest.TestCase):
    """Each test has an empty game folder, `self.game`, and a data folder of its own, inside `self.scratch`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.game = self.scratch / "game"
        self.enterContext(mock.patch.dict(os.environ, XDG_DATA_HOME=str(self.scratch / "data")))
        self.game.mkdir()

    def write(self, files):
        """Each file is text, bytes, a picture, or a dict to write as JSON."""
        for name, content in files.items():
            path = self.game / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Image.Image):
                content.save(path)
            elif isinstance(content, dict):
                path.write_text(json.dumps(content))
            else:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def play(self, *options, frames=1, status=0, **extra):
        result = run(self.game, "--seed", 1, "--frames", frames, *options, **extra)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def drive(self, acts, *options):
        """Runs the game under drive.c, with acts parted by commas. Its output is bytes."""
        command = [BUILD / "tests/drive", self.game, "--seed", "1", "--frames", "1000000", *options]
        result = subprocess.run(command, input=acts.replace(", ", "\n").encode() + b"\n", env=environment(),
                                capture_output=True, timeout=300)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def output(self, *options, frames=1):
        """The lines that a headless run prints."""
        return self.play("--headless", *options, frames=frames).stdout.splitlines()

    def screenshot(self, *options, frames=1):
        path = self.scratch / "shot.png"
        self.play("--screenshot", path, *options, frames=frames)
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def stats(self, *options, frames=1, **extra):
        path = self.scratch / "stats.json"
        self.play("--stats", path, *options, frames=frames, **extra)
        return json.loads(path.read_text())

    def assert_fails(self, *parts, options=("--headless",), frames=3):
        """The run ends with status 1, and its message has all of these parts and nothing of the engine's insides."""
        message = self.play(*options, frames=frames, status=1).stderr
        for part in parts:
            self.assertIn(part, message)
        self.assertNotIn("<diorama>", message)
        return message
