"""Every public function, method and live field, given wrong, stale and extreme values by tests/misuse."""
import os
import re
import shutil

from PIL import Image

from harness import ROOT, GameTest, run
from hearing import tone, wav

SEED = os.environ.get("DIORAMA_MISUSE_SEED", 1)
PARTS = 4
FRAMEWORK = "".join(path.read_text() for path in sorted((ROOT / "scripts/diorama").rglob("*.lua")))

# What Lua says when a value has got past the engine's checks.
INSIDES = re.compile(r"<diorama>|attempt to |bad argument |stack overflow|stopped after|out of memory")


class Misuse(GameTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/misuse", self.game, dirs_exist_ok=True)
        names = sorted(set(re.findall(r"^---@field (\w+)", FRAMEWORK, re.MULTILINE)))
        self.write({
            "field_names.lua": "return { %s }" % ", ".join(f'"{name}"' for name in names),
            "dot.png": Image.new("RGB", (8, 8), "white"),
            "beep.wav": wav(tone(440, 0.01)),
            "tint.glsl": "uniform float amount; uniform sampler2D mask;\n"
                         "vec4 effect(vec2 uv) { return texture(mask, uv) * amount; }",
            "actors/thing.lua": "return require('diorama').Actor:extend()",
            "levels/room.lua": """return { layers = { { name = "ground", tiles = "#..\\n..." } }, legend = {
                ["#"] = { color = "#fff", solid = true }, ["."] = { color = "#333" } } }""",
        })

    def misuse(self, part):
        for subject in self.output(frames=2)[part::PARTS]:
            with self.subTest(subject):
                result = run(self.game, "--seed", SEED, "--frames", 5, "--level", f"?subject={subject}")
                unclear = re.findall(r"^unclear.*", result.stdout, re.MULTILINE)
                self.assertFalse(unclear, "\n".join(unclear))
                # A value may be refused only when a tick comes to use it.
                self.assertIn(result.returncode, (0, 1), result.stderr)
                self.assertNotRegex(result.stderr, INSIDES)
                self.assertIn("tried", result.stdout, result.stderr)

    def test_every_class_has_a_subject(self):
        bases = {"Object", "TimerOwner", "Entity"}
        defined = set(re.findall(r'class\.define\("(\w+)"', FRAMEWORK))
        self.assertEqual(defined - bases - set(self.output(frames=2)), set())


for number in range(PARTS):
    setattr(Misuse, f"test_part_{number + 1}", lambda self, part=number: self.misuse(part))
