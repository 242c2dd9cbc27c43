"""The public interface is documented, and stays as it is."""
import re
import shutil
import sys

from harness import ROOT, GameTest, run

sys.path.append(str(ROOT))

from tools.interface.names import names  # noqa: E402
from tools.interface.reading import read_interface  # noqa: E402
from tools.interface.reference import reference  # noqa: E402

FRAMEWORK = ROOT / "scripts/diorama"
FIXTURE = ROOT / "tests/fixtures/interface.txt"
REFRESH = "run python3 -m tools.interface"


def candidate_words():
    """Whatever could be a field's name: each key and one-word string in the framework and its bindings."""
    lua = "".join(path.read_text() for path in FRAMEWORK.rglob("*.lua"))
    c = "".join(path.read_text() for path in (ROOT / "engine/lua").glob("*.c"))
    patterns = ((r"[{,]\s+([a-z]\w*) =", lua), (r"function [A-Z]\w*[.:](\w+)", lua), (r'"([a-z]\w*)"', lua + c))
    return sorted({word for pattern, source in patterns for word in re.findall(pattern, source)})


class Interface(GameTest):
    def setUp(self):
        super().setUp()
        self.interface = read_interface(FRAMEWORK)

    def members(self, name, kinds=("fields", "functions")):
        lineage = [self.interface.classes[each] for each in self.interface.lineage(name)]
        return {each.name for declared in lineage for kind in kinds for each in getattr(declared, kind)}

    def walk(self):
        shutil.copytree(ROOT / "tests/interface", self.game, dirs_exist_ok=True)
        shutil.copy(ROOT / "tests/misuse/subjects.lua", self.game)
        self.write({
            "game.lua": """local dio = require "diorama"; local Mode = dio.GameMode:extend(); Mode.hud_class = dio.Hud
                return { mode = Mode, level = "room" }""",
            "tests/all.lua": (self.game / "everything.lua").read_text(),
            "words.lua": "return { %s }" % ", ".join(f'"{word}"' for word in candidate_words()),
            "levels/room.lua": """return { layers = { { name = "ground", tiles = "#..\\n..." } }, legend = {
                ["#"] = { color = "#fff", solid = true }, ["."] = { color = "#333" } } }""",
            "mods/patcher/patches/room.lua": """return function(level)
                require("walk").object("dio.PatchedLevel", level) end""",
        })
        result = run("test", self.game, "--time-limit", 100)
        self.assertEqual(result.returncode, 0, result.stdout[-1000:] + result.stderr)
        found = {}
        for name, member in re.findall(r"^(\S+)\t(\S+)$", result.stdout, re.MULTILINE):
            found.setdefault(name, set()).add(member)
        return found

    def test_what_a_game_can_reach_is_what_is_documented(self):
        self.assertEqual(self.interface.faults, [])
        found = self.walk()
        undocumented = [f"{name}.{member}" for name in found for member in found[name] - self.members(name)]
        self.assertFalse(undocumented, f"these need annotations: {sorted(undocumented)}")
        bases = {"dio.Object", "dio.TimerOwner", "dio.Entity"}
        imaginary = [f"{name}.{member}" for name in set(self.interface.classes) - bases
                     for member in self.members(name, ["functions"]) - found.get(name, set())]
        self.assertFalse(imaginary, f"the walk did not find these: {sorted(imaginary)}")
        self.assertLessEqual({"life_span", "x", "world", "position"}, found["dio.Actor"])

    def test_no_name_has_changed(self):
        frozen, present = set(FIXTURE.read_text().splitlines()), set(names(self.interface, ROOT).splitlines())
        self.assertFalse(frozen - present, "games may depend on these:\n" + "\n".join(sorted(frozen - present)))
        self.assertFalse(present - frozen, f"to make these public for good, {REFRESH}:\n" +
                         "\n".join(sorted(present - frozen)))

    def test_the_fixture_has_the_programs_own_command_line(self):
        frozen, told = FIXTURE.read_text(), run("--help").stdout
        self.assertEqual(set(re.findall(r"^flag (\S+)", frozen, re.M)), set(re.findall(r"^  (--[\w-]+)", told, re.M)))
        self.assertEqual(set(re.findall(r"^command (\S+)", frozen, re.M)),
                         set(re.findall(r"^.{6} diorama ([a-z]+) ", told, re.M)))

    def test_the_reference_is_fresh(self):
        self.assertTrue((ROOT / "docs/reference.md").read_text() == reference(self.interface), REFRESH)
