"""Finding, ordering and choosing mods, and what their files replace."""
import subprocess

from PIL import Image

from desktop import PATIENCE_SECONDS, DesktopTest
from harness import PROGRAM, game_lua
from modding import ModTest, under, zipped

LOADED = "local names = {} for _, mod in ipairs(dio.list_mods()) do " \
         "names[#names + 1] = mod.loaded and mod.name or nil end print(table.concat(names, ' '))"


def extension(word):
    return (f'local Base = ...\nlocal Zombie = Base:extend()\n'
            f'function Zombie:say() return Base.say(self) .. " {word}" end\nreturn Zombie')


class Order(ModTest):
    def test_after_requirements_and_then_by_name(self):
        self.install("zz", manifest='name = "Apple", requires = { "pear >= 1.2, < 2" }')
        self.install("berry", manifest='optional = { "cherry", "absent" }, conflicts = { "pear < 1" }')
        self.install("cherry")
        self.install("pear", manifest='version = "1.10.0"')
        self.install("quince", manifest='requires = { apple = "" }, homepage = "unknown fields pass"')
        self.assertEqual(self.shown(LOADED), ["cherry berry pear Apple quince"])

    def test_ranges(self):
        self.start()
        self.install("b", manifest='version = "2.0.0-beta.10"')
        for wanted in "> 2.0.0-beta.9", "< 2", ">= 1.9.9 <= 2.0", "= 2.0-beta.10":
            self.install("a", manifest=f'requires = {{ "b {wanted}" }}')
            self.output()
        for wanted in ">= 2", "< 2.0.0-beta", "== 1":
            self.install("a", manifest=f'requires = {{ "b {wanted}" }}')
            self.assert_fails(f'the mod "a" requires "b {wanted}", and "b" is version 2.0.0-beta.10')

    def test_faults_name_the_mods(self):
        self.start()
        for a, b, message in [
            ('requires = { "c" }', "", 'the mod "a" requires "c", which is not installed'),
            ('requires = { "b" }', 'optional = { "a" }', 'cycle, where each must load after the next: "a", "b", "a"'),
            ("", 'conflicts = { "a" }', 'the mod "b" conflicts with "a"'),
            ("", 'name = "A"', "is both mods/a and mods/b"),
            ('optional = { "b > 1" }', "", 'works with "b > 1", and "b" has no version'),
            ('require = { "b" }', "", 'mods/a/mod.lua: unknown field "require"'),
            ('version = "one"', "", "mods/a/mod.lua: a version must be"),
            ('name = "../b"', "", "mods/a/mod.lua: name must be"),
            ('name = require "diorama"', "", 'mods/a/mod.lua:1: "require" is not available'),
            ("name = ", "", "mods/a/mod.lua:1:"),
        ]:
            with self.subTest(message):
                self.install("a", manifest=a)
                self.install("b", manifest=b)
                self.assert_fails(message)

    def test_from_the_game_the_data_folder_and_the_command_line(self):
        self.write({"game.lua": game_lua(LOADED, 'id = "quest"', 'print(require "word")'), "word.lua": "return 0"})
        self.install("a")
        self.write({"../data/diorama/quest/mods/b.zip": zipped({"word.lua": "return 2"}),
                    "../data/diorama/game/mods/wrong/x.lua": "", "../c/x.lua": "", "../d.zip": zipped({"x.lua": ""})})
        asked = [word for path in ("d.zip", "c/", "game/mods/a") for word in ("--mod", f"{self.scratch}/{path}")]
        self.assertEqual(self.output(*asked), ["2", "a b c d"])
        self.assertEqual(self.output("--no-mods", *asked[:2]), ["0", "d"])
        self.assert_fails("absent: cannot be opened", options=("--headless", "--mod", self.scratch / "absent"))

    def test_a_mod_replaces_the_settings_but_not_the_id(self):
        self.write({"game.lua": 'return { id = "quest" }'})
        self.install("a", {"game.lua": game_lua('dio.save("slot", 1)', 'id = "other"')})
        self.output()
        self.assertEqual([path.name for path in (self.scratch / "data/diorama").iterdir()], ["quest"])

    def test_a_choice_takes_effect_at_the_next_start(self):
        self.install("a", {"actors/extra.lua": 'return require("diorama").Actor:extend()'},
                     'title = "The A", version = "1.0"')
        flip = ('local mod = dio.list_mods()[1] show(mod.title, mod.version, mod.enabled, mod.loaded, '
                '(pcall(dio.class, "extra"))) dio.set_mod_enabled("a", not mod.enabled)')
        self.assertEqual([self.shown(flip)[0] for _ in range(3)],
                         ["The A 1.0 true true true", "The A 1.0 false false false", "The A 1.0 true true true"])
        self.install("b", manifest='requires = { "a" }')
        self.assert_fails('"b" requires "a", which is turned off')
        self.assertEqual(self.output("--mod", self.game / "mods/a"), ["The A 1.0 false true true"])

    def test_links_do_not_lead_out(self):
        self.start()
        self.install("a")
        self.write({"../secret/word.lua": "return 1"})
        (self.game / "mods/a/word.lua").symlink_to(self.scratch / "secret/word.lua")
        (self.game / "mods/b").symlink_to(self.scratch / "secret")
        self.assert_fails('mods/a/word.lua: the link "word.lua" leads outside', "mods/b: is a link that leads outside")


class Files(ModTest):
    def setUp(self):
        super().setUp()
        self.write({"actors/zombie.lua": 'assert(... == nil) local Zombie = require("diorama").Actor:extend()\n'
                                         'function Zombie:say() return self.word or error("mute") end return Zombie',
                    "actors/runner.lua": 'return require("actors.zombie"):extend()',
                    "levels/map.lua": 'return { objects = { { class = "zombie", word = "a" }, '
                                      '{ class = "runner", word = "b" } } }'})

    def test_a_class_goes_through_every_mod(self):
        self.install("one", {"Actors/Zombie.lua": extension("one")})
        self.write({"mods/two.zip": zipped({"actors/zombie.lua": extension("two")})})
        self.start('for _, zombie in ipairs(world:find("zombie")) do print(zombie:say()) end')
        result = self.play("--headless")
        self.assertEqual(result.stdout.splitlines(), ["a one two", "b one two"])
        self.assertIn('is from the mod "two", over the game and "one"', result.stderr)

    def test_an_error_names_the_file_that_it_is_in(self):
        self.install("one", {"actors/zombie.lua": extension("one")})
        self.start('world:spawn("zombie"):say()')
        self.assert_fails("\nactors/zombie.lua:2: mute", "from mods/one/actors/zombie.lua:3")
        self.install("two", {"actors/zombie.lua": "local Base = ..."})
        self.assert_fails("mods/two/actors/zombie.lua must return a class")
        self.install("two", {"actors/zombie.lua": "return ...", "art/a.png": "no picture"})
        self.start('put(0, 0, { image = "art/a.png" })')
        self.assert_fails("mods/two/art/a.png: ")
        self.install("two", {"levels/map.lua": 'return { objects = { { class = "ghost" } } }'})
        self.assert_fails("mods/two/levels/map.lua: ", "ghost")
        self.install("zed", {"levels/map.tmx": "<map"})
        self.assert_fails("mods/zed/levels/map.tmx:")

    def test_levels_and_modes_are_replaced_and_listed(self):
        empty = '{ "type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [] }'
        self.install("a", {"levels/Map.tmj": empty, "levels/new.lua": "return {}",
                           "modes/race.lua": 'return require("diorama").GameMode:extend()'})
        self.start('show(#world:find("zombie"), dio.list_levels(), dio.list_classes(dio.GameMode))')
        result = self.play("--headless")
        self.assertEqual(result.stdout.lower(), "0 {map new} {gamemode race}\n")
        self.assertIn('levels/Map.tmj, from the mod "a"', result.stderr)

    def test_the_last_picture_is_drawn(self):
        self.write({"art/a.png": Image.new("RGB", (4, 4), "red")})
        self.install("a", {"art/a.png": Image.new("RGB", (4, 4), "lime")})
        self.write({"mods/b.zip": zipped(under("ART", {"A.PNG": Image.new("RGB", (4, 4), "blue")}))})
        self.start('put(8, 8, { image = "art/a.png" })')
        self.assertEqual(self.screenshot().getpixel((8, 6)), (0, 0, 255))


class Player(DesktopTest):
    """With a window, and nothing on the command line."""

    install = ModTest.install

    def first_lines(self, last):
        process = subprocess.Popen([PROGRAM, self.game, "--seed", "1"], env=self.env, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        with process:
            lines = []
            for line in process.stdout:
                lines.append(line)
                if last in line:
                    break
            process.terminate()
            process.wait(PATIENCE_SECONDS)
        return "".join(lines)

    def test_broken_mods_never_keep_a_player_out(self):
        self.write({"game.lua": game_lua(f'require "word" {LOADED} dio.quit()'), "word.lua": "",
                    "mods/torn.zip": "PK"})
        self.install("good")
        self.install("needy", manifest='requires = { "torn" }')
        self.install("wild", {"word.lua": 'error("boom")'})
        first = self.first_lines("start the game again")
        for part in "mods/torn.zip is left out", "mods/needy is left out", "mods/wild/word.lua:1: boom":
            self.assertIn(part, first)
        second = self.first_lines("start the game again")
        self.assertIn('the mod "wild" may be why the last run failed', second)
        self.assertTrue(second.endswith("\ngood\n"), second)
        self.assertIn("start the game again", self.first_lines("start the game again"))

    def test_a_mod_lua_that_never_returns_can_be_turned_off_for_good(self):
        self.write({"game.lua": game_lua('dio.set_mod_enabled("stuck", false) print("playing") dio.quit()')})
        self.install("stuck", {"mod.lua": "while true do end"})
        self.assertIn("mods/stuck/mod.lua:1:", self.first_lines("start the game again"))
        for _ in range(2):
            self.assertTrue(self.first_lines("start the game again").endswith("playing\n"))
