"""diorama pack."""
import os
import resource
import shutil
import subprocess
import zipfile

from harness import PROGRAM, GameTest, environment, run

SHIPPED = {
    "LICENSE": "Mine", "actors/é.lua": 'return require("diorama").Actor:extend()', "empty.txt": "",
    "game.lua": 'print(require "lib.word") return { id = "mine" }', "game.tiled-project": "{}",
    "lib/tests/kept.lua": "", "lib/word.lua": 'return "game"', "mods/loud/lib/word.lua": 'return "mod"',
}


class Pack(GameTest):
    def setUp(self):
        super().setUp()
        self.write(SHIPPED)
        self.out = self.scratch / "out"
        self.out.mkdir()

    def pack(self, *arguments, status=0, cwd=None, prepare=None, **extra):
        result = subprocess.run([PROGRAM, "pack", *map(str, arguments or [self.game])], cwd=cwd or self.out, text=True,
                                env=environment(**extra), preexec_fn=prepare, capture_output=True, timeout=300)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def test_the_zip_has_what_players_need_and_runs(self):
        self.write({name: "" for name in (
            "tests/a.lua", "mods/loud/tests/a.lua", ".git/config", ".luarc.json", "lib/.word.lua.swp", "lib/word.lua~",
            "game.tiled-session", "bug.replay", "old.zip", "../secret/key")})
        self.output("--record", self.game / "last run")
        (self.game / "key").symlink_to("../secret/key")
        (self.game / "keys").symlink_to("../secret")
        (self.game / "lib/round").symlink_to("..")
        os.mkfifo(self.game / "pipe")
        self.pack(".", "--output", "mods/odd.name", cwd=self.game)
        said = self.pack()
        self.assertIn(f"wrote game.zip, with {len(SHIPPED)} files", said)
        self.assertEqual(said.count("warning: left out"), 3, said)
        with zipfile.ZipFile(self.out / "game.zip") as packed:
            self.assertEqual([(name, packed.read(name).decode()) for name in packed.namelist()], list(SHIPPED.items()))
        self.assertEqual(run(self.out / "game.zip", "--headless", "--frames", 1).stdout, "mod\n")
        self.assertEqual(os.listdir(self.out), ["game.zip"])

    def test_the_bytes_are_the_same(self):
        self.pack(TZ="Pacific/Kiritimati")
        first, self.game = self.game, self.scratch / "other name"
        self.write(dict(reversed(SHIPPED.items())))
        os.utime(self.game / "game.lua", (1e9, 1e9))
        (self.game / "LICENSE").chmod(0o700)
        self.pack(TZ="EST5EDT", prepare=lambda: os.umask(0o77))
        self.pack(".", cwd=first)
        self.pack(".", cwd=first)
        self.pack("game.zip", "--output", "again.zip")
        packs = [self.out / "game.zip", self.out / "other name.zip", self.out / "again.zip", first / "game.zip"]
        self.assertEqual(len({path.read_bytes() for path in packs}), 1)

    def test_a_game_with_no_id_keeps_its_saves(self):
        self.write({"game.lua": 'local dio = require "diorama"; print(dio.load("a")); dio.save("a", 1)'})
        self.assertEqual(self.output(), ["nil"])
        self.assertIn('add id = "game"', self.pack())
        self.assertEqual(run(self.out / "game.zip", "--headless", "--frames", 1).stdout, "1\n")

    def test_a_failure_changes_nothing(self):
        self.pack()
        shutil.make_archive(self.out / "source", "zip", self.game)
        (self.out / "link.zip").symlink_to("game.zip")
        before = {path: path.read_bytes() for path in self.out.iterdir()}
        for output, cause in [("source.zip", "not an earlier pack"), ("link.zip", "not an earlier pack"),
                              (".", "is a folder"), ("no/a.zip", "cannot write no/a.zip")]:
            self.assertIn(cause, self.pack(self.game, "--output", output, status=1))
        self.assertIn("the game itself", self.pack("game.zip", status=1))
        self.write({"noise": os.urandom(100000)})
        self.assertIn("cannot write game.zip", self.pack(
            status=1, prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000))))
        self.write({"tests/help.lua": "", "lib/a.lua": 'require "tests.help"'})
        self.assertIn("1 fault without the files that a pack leaves out", self.pack(status=1))
        self.write({"lib/a.lua": "?"})
        self.assertRegex(self.pack(status=1), "lib/a.lua:1: .*\ndiorama: 1 fault; nothing was packed")
        self.assertEqual({path: path.read_bytes() for path in self.out.iterdir()}, before)
