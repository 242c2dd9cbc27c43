"""--dev: levels, with their tilesets, templates and patches."""
from PIL import Image

from live import LiveTest

# The player is moved only in the first world. Each world reports on its second tick.
GAME = """local dio = require "diorama"
local Mode, worlds = dio.GameMode:extend(), 0
Mode.pawn_class = dio.Pawn
function Mode:post_login(controller)
  worlds = worlds + 1
  if worlds == 1 then controller.pawn:teleport(21, 13, 0) end
  self:after(0, function()
    local level, crate = self.world.level, self.world:find("crate")[1]
    print(("world %d %s at %g %g: %s"):format(worlds, self.world.url, controller.pawn.x, controller.pawn.y,
      table.concat({ REPORT }, " ")))
  end)
end
return { mode = Mode }
"""
CRATE = 'return require("diorama").Actor:extend()'

MAP = """<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../art/set.tsx"/>
 <layer id="1" name="ground" width="2" height="2"><data encoding="csv">%d,1,1,1</data></layer>
 <objectgroup id="2" name="things"><object id="1" template="../art/crate.tx" x="4" y="4"/></objectgroup>
</map>"""
TILESET = """<tileset name="set" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="set.png" width="32" height="16"/>
 <tile id="0"><properties><property name="feel" value="%s"/></properties></tile>
</tileset>"""
TEMPLATE = """<template><object type="crate"><properties>
 <property name="worth" type="int" value="%d"/></properties></object></template>"""


class Levels(LiveTest):
    def start_level(self, report, files, url, first):
        self.write({"game.lua": GAME.replace("REPORT", report), "actors/crate.lua": CRATE, **files})
        self.launch("--headless", "--level", url)
        return self.expect("world 1 .* at 21 13: " + first)

    def start_cave(self):
        self.start_level(
            'level:tile("ground", 0, 0), level:tile_properties(1).feel, crate.worth, #self.world:find("crate")',
            {"levels/cave.tmx": MAP % 1, "levels/other.tmx": MAP % 1, "art/set.tsx": TILESET % "soft",
             "art/crate.tx": TEMPLATE % 5, "art/set.png": Image.new("RGB", (32, 16)), "mods/more/mod.lua": "return {}"},
            "cave?wet=1", "1 soft 5 1$")

    def test_a_map_its_tileset_template_and_patches_restart_the_level_with_the_player_in_place(self):
        self.start_cave()
        self.write({"levels/other.tmx": MAP % 2})
        self.save("actors/crate.lua", CRATE)
        patch = 'return function(level) for _ = 1, %d do level:add_object { class = "crate", x = 1, y = 1 } end end'
        steps = [("levels/cave.tmx", MAP % 2, "2 soft 5 1"), ("art/set.tsx", TILESET % "hard", "2 hard 5 1"),
                 ("art/crate.tx", TEMPLATE % 7, "2 hard 7 1"), ("mods/more/patches/cave.lua", patch % 1, "2 hard 7 2"),
                 ("mods/more/patches/cave.lua", patch % 2, "2 hard 7 3"),
                 ("art/set.png", Image.new("RGB", (32, 32)), "2 hard 7 3")]
        for number, (name, content, report) in enumerate(steps, 2):
            self.write({name: content})
            self.assertEqual(self.expect("world"), f"world {number} cave?wet=1 at 21 13: {report}")
        self.assertIn("diorama: reloaded art/set.tsx, and started the level again", self.heard)

    def test_a_broken_level_leaves_the_world_alone(self):
        self.start_cave()
        self.assertIn("levels/cave.tmx:3", self.spoil("levels/cave.tmx", (MAP % 2)[:190]))
        self.spoil("levels/cave.tmx", (MAP % 2).replace("set.tsx", "late.tsx"))
        self.write({"art/late.tsx": TILESET % "late"})
        self.assertEqual(self.expect("world"), "world 2 cave?wet=1 at 21 13: 2 late 5 1")

    def test_a_generated_level_keeps_its_seed_and_follows_the_modules_that_it_requires(self):
        level = """return require("diorama").generate { grid = { tile_width = 16, columns = require("size").columns,
            rows = 20 }, legend = { ["."] = { color = "#5b9a48" } }, ground = { { tile = "." } } }"""
        first = self.start_level("level.width // 16 | 0, level.properties.seed",
                                 {"levels/wild.lua": level, "size.lua": "return { columns = 20 }"}, "wild", "20 ")
        seed = first.split()[-1]
        self.save("levels/wild.lua", level + "\n")
        self.assertEqual(self.expect("world"), f"world 2 wild at 21 13: 20 {seed}")
        self.save("size.lua", "return { columns = 30 }")
        self.assertEqual(self.expect("world"), f"world 3 wild at 21 13: 30 {seed}")
