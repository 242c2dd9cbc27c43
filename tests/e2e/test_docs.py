"""Every Lua example of the manual runs, and its links lead somewhere."""
import contextlib
import re
import shlex
import shutil

from PIL import Image

from harness import ROOT, GameTest, run
from manual import EXAMPLES, FENCED, PAGES, example, file_named_by

ARENA = ROOT / "scripts/games/arena"
FONT = (ARENA / "fonts/arena.ttf").read_bytes()
METHOD = re.compile(r"^function ([\w.]+:\w+)\(.*?\)", re.MULTILINE)


def examples_for(way):
    """Each Lua example is run in one of these ways, each of which has a test below."""
    def way_of(one):
        by_page = {"first-game.md": "steps", "safety.md": "stuck", "mods.md": "arena", "arena.md": "arena"}
        return by_page.get(one.page, "game" if one.file == "game.lua" else "frame")

    return [one for one in EXAMPLES if one.language == "lua" and way_of(one) == way]


# Puts the class that the URL names to its use. A plain actor gets a coin to meet.
FRAME = """local dio = require "diorama"
local Frame = dio.class("hunt"):extend()

local function is_among(name, base)
  return (" " .. table.concat(dio.list_classes(base), " ") .. " "):find(" " .. name .. " ", 1, true)
end

function Frame:begin_play()
  local name = self.options.class
  if is_among(name, dio.Pawn) then
    self.pawn_class = name
  elseif is_among(name, dio.Controller) then
    self.controller_class = name
  else
    local coin = self.world:find("coin")[1]
    self.world:spawn(name, { x = coin.x, y = coin.y })
  end
end
return Frame
"""

FRAGMENT = """local dio = require "diorama"
local Fragment = dio.Actor:extend()
function Fragment:begin_play()
local world = self.world
self.sprite = self:add(dio.Sprite)
%s
end
return Fragment
"""

PLAY = """local world = test.start("%s")
test.input():set_axis("move", 0, -1)
test.step(60)
test.input():set_down("jump", true)
test.step(70)
"""


def case(one, body):
    return f'local test = require "diorama.test"\ntest.case("{one}", function()\n{body}\nend)\n'


def traced(one):
    """The example, in which each method says when it runs."""
    return METHOD.sub(lambda method: f'{method[0]} print("{one} {method[1]}")', one.source)


def framed(one):
    """The files that run an example in a new game. The test among them has "manual" in its name."""
    label = re.sub(r"\W", "_", str(one)).lower()
    test = f"tests/manual_{label}.lua"
    if not one.file:
        return {f"actors/{label}.lua": FRAGMENT % one.source, test: case(one, PLAY % f"?game=frame?class={label}")}
    folder, _, name = one.file.removesuffix(".lua").rpartition("/")
    if folder == "tests":
        return {test: one.source}
    body = {"actors": PLAY % f"?game=frame?class={name}", "modes": PLAY % f"?game={name}", "levels": PLAY % name,
            "": f'require "{name}"'}[folder]
    return {one.file: traced(one), test: case(one, body)}


class Examples(GameTest):
    def succeed(self, *arguments):
        result = run(*arguments)
        self.assertEqual(result.returncode, 0, f"{arguments}\n{result.stdout}{result.stderr}")
        return result

    def assert_passes(self, count, examples, *options):
        """The game's tests for the manual pass, and every method of these examples runs in them."""
        result = self.succeed("test", self.game, "manual", *options)
        lines = set(result.stdout.splitlines())
        self.assertIn(f"{count} passed, 0 failed", lines)
        self.assertEqual({f"{one} {name}" for one in examples for name in METHOD.findall(one.source)} - lines, set())
        self.assertEqual([line for line in result.stderr.splitlines() if re.search(r"\.lua:\d|warning", line)], [])

    def test_no_example_hides_from_these_tests(self):
        for page in PAGES:
            self.assertNotIn("```", FENCED.sub("", page.read_text()), page.name)
        for one in EXAMPLES:
            self.assertIn(one.language, ("lua", "sh", "glsl", "json", ""), str(one))
            if not one.language:
                self.assertNotRegex(one.source, r"(?m)^(local|function|return) ", str(one))

    def test_whole_games(self):
        self.write({name: FONT for name in ("fonts/body.ttf", "fonts/noto-cjk.ttc", "fonts/tiny.ttf")})
        games = examples_for("game")
        self.assertGreaterEqual(len(games), 10)
        for one in games:
            with self.subTest(str(one)):
                self.write({"game.lua": one.source})
                self.assertEqual(self.play(frames=5).stderr, "")

    def test_files_and_fragments(self):
        self.succeed("new", self.game)
        shutil.copytree(ARENA / "sounds", self.game / "sounds")
        self.write({
            "modes/frame.lua": FRAME, "modes/explore.lua": 'return require("diorama").GameMode:extend()',
            "actors/lever.lua": 'return require("diorama").Actor:extend()',
            "art/cave.png": Image.new("RGB", (48, 16)),
            "art/props.tsx": '<tileset tilewidth="8" tileheight="8"><image source="cave.png"/></tileset>',
            **{one.file: one.source for one in EXAMPLES if one.language == "glsl"}})
        examples = examples_for("frame")
        for one in examples:
            self.assertFalse(one.file and (self.game / one.file).exists(), f"{one} would replace another's file")
            self.write(framed(one))
        self.assert_passes(len(examples), examples)

    def test_additions_to_arena(self):
        shutil.copytree(ARENA, self.game, dirs_exist_ok=True)
        examples = examples_for("arena")
        self.assertEqual({one.file for one in examples},
                         {"mod.lua", "patches/canal.lua", "actors/zombie.lua", "actors/ghoul.lua"})
        self.write({f"mods/example/{one.file}": traced(one) for one in examples})
        self.write({"tests/manual.lua": case("the mod", """local dio = require "diorama"
            local world = test.start("canal?game=survival")
            local ghoul = world:spawn("ghoul")
            test.step(5)
            test.equal({ ghoul.speed, #ghoul:find_components(dio.Light), #world:find("lamp") }, { 60, 1, 0 })
            test.equal({ world.level.properties.weather, dio.list_mods()[3].title }, { "fog", "More bridges" })""")})
        self.assert_passes(1, examples, "--mod", ROOT / "scripts/mods/plaza", "--mod", ROOT / "scripts/mods/bloater")

    def test_the_endless_loop_is_stopped(self):
        [stuck] = examples_for("stuck")
        self.write({"game.lua": stuck.source})
        said = example("safety.md", "stopped after").source.split(" 4 seconds")[0]
        self.assert_fails(said, options=("--headless", "--time-limit", 0.1))

    def test_the_first_game_step_by_step(self):
        """Each file is saved and each command is run, in the page's order. A game that is played gets five ticks."""
        self.enterContext(contextlib.chdir(self.scratch))
        self.game = self.scratch / "meadow"
        steps = re.findall(r"^```lua\n(.*?)^```|[`\n]diorama ([^`#\n]+)", (ROOT / "docs/first-game.md").read_text(),
                           re.MULTILINE | re.DOTALL)
        self.assertEqual([source for source, _ in steps if source], [one.source for one in examples_for("steps")])
        said = ""
        for source, command in steps:
            if command:
                played = ["--frames", 5] if command.startswith("meadow") else []
                result = self.succeed(*shlex.split(command), *played)
                said += result.stdout + result.stderr
            elif "before its last line" in source.splitlines()[0]:
                *before, last = (self.game / file_named_by(source)).read_text().splitlines(keepends=True)
                self.write({file_named_by(source): "".join([*before, source, last])})
            else:
                self.write({file_named_by(source): source})
        for promised in ("5 passed, 0 failed", "no faults", "wrote meadow.zip"):
            self.assertIn(promised, said)

    def test_the_readmes_hero_walks_under_its_bridge(self):
        self.write({"game.lua": example("README.md", "local Hero").source})
        hero, hold_w = b"\xff\xcc\x55\xff", "key 26 1"
        seen = [hero in self.drive(", ".join([hold_w, *["frame"] * frames, "grab 640 360"])).stdout
                for frames in (1, 35, 70)]
        self.assertEqual(seen, [True, False, True])


class Links(GameTest):
    def test_they_lead_somewhere(self):
        for page in PAGES:
            for target, heading in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(f"{page.name}: {target}#{heading}"):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if heading:
                        titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
                        self.assertIn(heading, [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles])

    def test_the_readme_lists_every_page(self):
        listed = re.findall(r"^\| \[.*?\]\(docs/(\S+)\)", PAGES[0].read_text(), re.MULTILINE)
        self.assertEqual(sorted(listed), [page.name for page in PAGES[1:]])

    def test_the_code_names_only_pages_that_exist(self):
        for folder in ("engine", "scripts", "tests", "tools"):
            for path in (ROOT / folder).rglob("*"):
                if path.suffix in (".c", ".h", ".lua", ".py"):
                    for page in re.findall(rb"\bdocs/[\w-]+\.md", path.read_bytes()):
                        self.assertTrue((ROOT / page.decode()).exists(), f"{path} names {page.decode()}")
