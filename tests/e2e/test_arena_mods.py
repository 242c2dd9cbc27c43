"""Arena's sample mods, its menu of mods, and the guide's examples."""
import shutil

from harness import ROOT, run
from modding import ModTest, under, zipped

ARENA, SAMPLES = ROOT / "scripts/games/arena", ROOT / "scripts/mods"

# Arena's instance, with a task of the test's that works its menus.
COUCH = """local dio = require "diorama"
local Couch = require "arena_couch"
local Tester = Couch:extend()
function Tester:on_start()
  Couch.on_start(self)
  local player = self.players[1]
  local function tap(control) player:tap(control) dio.wait(0.1) end
  local function click(name)
    dio.wait(0.3)
    player:move_pointer(player.menu:locate(name))
    dio.wait(0.1)
    tap("mouse:left")
  end
  self:start(function() %s dio.quit() end)
end
return Tester"""


def sample(name):
    folder = SAMPLES / name
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.*")}


class ArenaMods(ModTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ARENA, self.game, dirs_exist_ok=True)
        shutil.copy(ARENA / "couch.lua", self.game / "arena_couch.lua")

    def act(self, task, *options):
        self.write({"couch.lua": COUCH % task})
        return self.output(*options, frames=6000)

    def test_the_bundled_game_plays_a_zip_from_the_data_folder(self):
        self.write({"../data/diorama/arena/mods/plaza.zip": zipped(under("plaza", sample("plaza")))})
        result = run("--headless", "--seed", 1, "--frames", 200, "--level", "plaza?game=deathmatch")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_bloater_comes_in_a_wave_and_hurts_its_neighbours(self):
        self.assertEqual(self.act("""
            dio.wait_until(function() return self.world and self.world:find("bloater")[1] end)
            local bloater = self.world:find("bloater")[1]
            local near = self.world:spawn("runner", { x = bloater.x + 20, y = bloater.y })
            bloater.health:damage(1000, nil, 0, 0)
            print(bloater:is_valid(), near:is_valid())""", "--level", "plaza?game=survival?demo?wave=3",
                                  "--mod", SAMPLES / "plaza", "--mod", SAMPLES / "bloater"), ["false\tfalse"])

    def test_a_mods_level_and_mode_are_in_the_menu(self):
        self.install("plaza", {**sample("plaza"), "modes/tag.lua": 'return require("modes.deathmatch"):extend()'})
        self.assertEqual(self.act("""click "Play" click "Mode" tap "left" tap "down" tap "left"
            click "Start" dio.wait(0.2) print(self.world.url)"""), ["plaza?game=tag?bots=3"])

    def test_the_menu_turns_a_mod_off_and_on(self):
        self.install("bloater", sample("bloater"))
        task = 'print((pcall(dio.class, "bloater"))) click "Mods" dio.wait(0.3) tap "enter"'
        self.assertEqual([self.act(task) for _ in range(3)], [["true"], ["false"], ["true"]])
