"""`diorama new`, and the "builtin/" files."""
import json
import os
import resource
import shlex
import signal
import subprocess
import sys

from PIL import Image

from harness import PROGRAM, ROOT, GameTest, environment, game_lua, run

EDITOR_FILES = {".luarc.json", ".diorama/diorama.lua", ".diorama/test.lua"}
BUILTIN = ROOT / "assets/builtin"


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class New(GameTest):
    def new(self, *arguments, status=0):
        result = run("new", *arguments)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout + result.stderr

    def test_a_new_game_plays_and_passes(self):
        self.game = self.scratch / "not yet/Ada's \"%s\" \\ $игра"
        advice = self.new(f"{self.game}/")
        self.assertIn(["cd", f"{self.game}/"], [shlex.split(line) for line in advice.splitlines() if " cd " in line])
        self.assertIn("title = \"Ada's _%s_ _ $игра\"", (self.game / "game.lua").read_text())
        self.assertEqual(self.play(frames=2).stderr, "")
        self.assertEqual(run("test", self.game).stdout.splitlines()[-1], "3 passed, 0 failed")
        checked = run("check", self.game)
        self.assertEqual((checked.returncode, checked.stdout), (0, ""), checked.stderr)
        self.assertLessEqual(EDITOR_FILES, set(contents(self.game)))

    def test_any_name_makes_an_id(self):
        for name in ("...", ".hidden", "я" * 100, "a\nb", os.fsdecode(b"caf\xe9")):
            with self.subTest(name):
                self.game = self.scratch / name
                self.new(self.game)
                self.assertEqual(self.play("--headless").stderr, "")

    def test_it_overwrites_nothing(self):
        self.write({"notes.txt": "mine"})
        self.assertIn('already holds "notes.txt"', self.new(self.game, status=1))
        self.assertIn("Not a directory", self.new(self.game / "notes.txt", status=1))
        (self.game / "notes.txt").unlink()
        self.write({".git/HEAD": "", ".luarc.json": "mine", ".diorama/test.lua": "mine"})
        before = contents(self.game)
        self.assertIn("File exists", self.new(self.game, status=1))
        self.assertEqual((contents(self.game), sorted(os.listdir(self.game))),
                         (before, [".diorama", ".git", ".luarc.json"]))
        (self.game / ".diorama/test.lua").unlink()
        self.assertIn("Kept your .luarc.json", self.new(self.game))
        self.assertEqual((self.game / ".luarc.json").read_text(), "mine")

    def test_a_full_disk_leaves_nothing(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
        result = subprocess.run([PROGRAM, "new", self.game / "a/b"], env=environment(), capture_output=True,
                                preexec_fn=limit, timeout=300)
        self.assertEqual((result.returncode, os.listdir(self.game)), (1, []))
        self.assertIn(b"cannot be written", result.stderr)

    def test_refreshing_the_definitions(self):
        self.write({"game.lua": "mine", ".diorama/diorama.lua": "old"})
        self.new(self.game, "--definitions")
        files = contents(self.game)
        self.assertEqual((set(files), files["game.lua"]), (EDITOR_FILES | {"game.lua"}, b"mine"))
        self.assertIn(b"---@param z? number\nfunction Actor:set_position(x, y, z) end", files[".diorama/diorama.lua"])
        self.assertNotIn(b"dio.Core", files[".diorama/diorama.lua"])
        self.assertEqual(json.loads(files[".luarc.json"])["workspace.library"], [".diorama"])
        self.new(self.scratch / "missing", "--definitions", status=1)

    def test_copying_a_sample(self):
        for name in ("arena", "crossing", "hopper"):
            self.new(self.scratch / name, "--from", name)
            copied = {path: data for path, data in contents(self.scratch / name).items() if path not in EDITOR_FILES}
            self.assertTrue(copied == contents(ROOT / "scripts/games" / name), name)
        self.assertIn("arena, crossing or hopper", self.new(self.game, "--from", "area", status=2))


class Builtin(GameTest):
    def test_any_game_reads_all_of_it(self):
        uses = {".wav": "assert(dio.load_sound %r > 0.1)", ".tsx": "", ".png": "put(0, 0, { image = %r })",
                ".json": "put(0, 0, { image = %r })"}
        script = "\n".join(uses[path.suffix].replace("%r", f'"builtin/{path.name}"') for path in BUILTIN.iterdir())
        level = 'level = { tilesets = { "builtin/tiles.tsx" }, legend = { a = 25 }, tiles = "a" }'
        self.write({"game.lua": game_lua(script + r' print(dio.measure_image "BuiltIn\\Shadow.PNG")', level)})
        self.assertEqual([float(side) for side in self.output()[0].split()], [12, 6])
        self.write({"builtin/shadow.png": Image.new("RGB", (3, 2))})
        self.assertEqual([float(side) for side in self.output()[0].split()], [3, 2])

    def test_it_opens_nothing_else(self):
        for path, message in (("builtin/hreo.png", 'did you mean "builtin/hero.png"'),
                              ("builtin/../shaders/quad.frag", "no such file")):
            self.write({"game.lua": game_lua(f'put(0, 0, {{ image = "{path}" }})')})
            self.assert_fails(message)

    def test_it_is_what_its_generator_makes(self):
        subprocess.run([sys.executable, "-B", "-m", "tools.starter_art", self.game], cwd=ROOT, check=True)
        self.assertEqual(set(contents(self.game / "assets/builtin")), set(contents(BUILTIN)))
        for path, made in contents(self.game).items():
            if path.endswith(".png"):
                with Image.open(ROOT / path) as old, Image.open(self.game / path) as new:
                    self.assertTrue(old.tobytes() == new.tobytes(), path)
            elif path.endswith(".wav"):
                self.assertEqual(len(made), (ROOT / path).stat().st_size)  # Another numpy may round differently.
            else:
                self.assertEqual(made, (ROOT / path).read_bytes())
