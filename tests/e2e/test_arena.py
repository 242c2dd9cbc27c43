"""Arena, played from its title to its high scores, and its rules one at a time."""
import shutil
from pathlib import Path

from PIL import Image

from harness import ROOT, GameTest, run

ARENA = ROOT / "scripts/games/arena"

# Survival with no waves, and a task of the test's in their place.
PROBE = """local dio = require "diorama"
local Probe = dio.class("survival"):extend()
function Probe:play()
  local world, player = self.world, self.world.instance.players[1]
  local hero = player.controller.pawn
  local function zombie(x, y, z, speed)
    return world:spawn("zombie", { x = x, y = y, z = z, speed = speed or 0 })
  end
  local function shoot_at(target, seconds)
    dio.wait(1)
    player:move_pointer(player.camera:to_screen(target.x, target.y, target.z + 10))
    dio.wait(0.5)
    player:move_pointer(player.camera:to_screen(target.x, target.y, target.z + 10))
    player:hold("mouse:left", 1)
    dio.wait(seconds)
    player:hold("mouse:left", 0)
  end
  %s
  dio.quit()
end
return Probe
"""

# Any mode, which prints all that matters of its world once a second.
WITNESS = """local dio = require "diorama"
local Witness = dio.class("%s"):extend()
function Witness:post_login(controller)
  dio.class("match").post_login(self, controller)
  self.diary = self.diary or self:every(1, function()
    local words = { self.world.state.match_state, math.random(1000000) }
    for _, contender in ipairs(self.world.state.players) do
      words[#words + 1] = ("%%s:%%d:%%d"):format(contender.name, contender.score, contender.coins)
    end
    for _, class in ipairs { "survivor", "zombie" } do
      for _, actor in ipairs(self.world:find(class)) do
        words[#words + 1] = ("%%a,%%a,%%a,%%a"):format(actor.x, actor.y, actor.z, actor.health.points)
      end
    end
    print(table.concat(words, " "))
    if self.world.state.winner then
      print("winner", self.world.state.winner.name, self.world.state.winner.score)
      dio.quit()
    end
  end)
end
return Witness
"""


class ArenaTest(GameTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ARENA, self.game, dirs_exist_ok=True)

    def probe(self, task, url=""):
        self.write({"modes/probe.lua": PROBE % task})
        return self.output("--level", "canal?game=probe" + url, frames=6000)

    def witness(self, mode, level, url):
        self.write({"modes/witness.lua": WITNESS % mode})
        return "--level", f"{level}?game=witness{url}"


class WholeGames(ArenaTest):
    def test_with_no_arguments_the_program_shows_its_title(self):
        path = self.scratch / "title.png"
        result = run("--seed", 1, "--frames", 30, "--screenshot", path)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        with Image.open(path) as shown, Image.open(ARENA / "art/ui/title.png") as painted:
            moon = (480, 50, 560, 130)
            self.assertEqual(shown.convert("RGB").crop(moon).tobytes(), painted.convert("RGB").crop(moon).tobytes())

    def test_a_bot_plays_from_the_title_through_five_waves_to_a_saved_high_score(self):
        self.write({"settings.lua": (ARENA / "game.lua").read_text(),
                    "game.lua": (Path(__file__).parent / "arena/tester.lua").read_text()})
        rows = [line.split("\t") for line in self.output(frames=40000)]
        bought = [row for row in rows if row[0] == "bought"]
        *story, (state, wave, score), last = [row for row in rows if row[0] != "bought"]
        self.assertEqual(story, [["playing", "canal?game=survival?bots=0"]] + [["cleared", n] for n in "12345"])
        self.assertEqual((state, wave, last), ("over", "6", ["back at", "Play"]))
        self.assertGreaterEqual(len(bought), 5)
        self.assertEqual([price for _, _, price, _ in bought], [paid for _, _, _, paid in bought])

        self.write({"settings.lua": "", "game.lua": """local Mode = require("diorama").GameMode:extend()
            function Mode:begin_play()
              for _, it in ipairs(require("high_scores").load()) do print(it.name, it.level, it.wave, it.score) end
            end
            return { id = "arena", mode = Mode }"""})
        self.assertEqual(self.output(), [f"Zoë\tcanal\t6\t{score}"])

    def test_a_deathmatch_with_bots_ends_with_a_winner(self):
        for level in ("canal", "graveyard"):
            with self.subTest(level):
                *_, last, winner = self.output(*self.witness("deathmatch", level, "?bots=3?kills=3"), frames=18000)
                self.assertRegex(winner, r"^winner\t(Ash|Briar|Cole)\t3$")
                self.assertRegex(last, r"^over \d+ Red:0:0 Ash:")

    def test_the_same_seed_gives_the_same_game_drawn_and_headless(self):
        for mode, level, url in (("survival", "graveyard", "?demo?wave=6"), ("deathmatch", "canal", "?demo")):
            with self.subTest(mode):
                options = self.witness(mode, level, url)
                headless = self.output(*options, frames=600)
                # Mesa's no-op driver is quick, but never frees its textures.
                drawn = self.play(*options, frames=600, GALLIUM_NOOP="1", ASAN_OPTIONS="exitcode=99:detect_leaks=0")
                self.assertEqual(drawn.stdout.splitlines(), headless)
                self.assertNotIn("cycle", drawn.stderr)
                self.assertEqual(len(set(headless)), 10)

    def test_four_players_each_have_a_quarter_of_the_screen(self):
        shot = self.screenshot("--level", "graveyard?game=survival?players=4?wave=3", frames=20)
        self.assertEqual(len({shot.crop((x, y, x + 320, y + 180)).tobytes() for x in (0, 320) for y in (0, 180)}), 4)
        self.assertEqual(self.probe("""
            local starts = {}
            for index, each in ipairs(world.instance.players) do
              starts[index] = each.controller.pawn.x
              each:hold(({ "a", "right", "pad:left", "pad:right" })[index], 1)
            end
            dio.wait(0.2)
            for index, each in ipairs(world.instance.players) do
              print(each.controller.player_state.name, each.device, each.controller.pawn.x > starts[index],
                each.controller.pawn.x < starts[index], each:viewport())
            end""", "?players=4"), [
            "Red\tkeyboard\tfalse\ttrue\t0\t0\t320\t180", "Blue\tkeyboard\ttrue\tfalse\t320\t0\t320\t180",
            "Yellow\tpad1\tfalse\ttrue\t0\t180\t320\t180", "Violet\tpad2\ttrue\tfalse\t320\t180\t320\t180"])

    def test_players_join_and_leave_in_the_play_menu(self):
        self.write({"modes/lobby.lua": """local dio = require "diorama"
            local Lobby = dio.class("title"):extend()
            function Lobby:on_match_state()
              local couch = self.world.instance
              couch:start(function()
                for _, control in ipairs { "pad:start", "enter", "2", "2", "pad:start", "2", "enter" } do
                  dio.wait(0.2)
                  couch.players[1]:tap(control)
                  dio.wait(0.1)
                  print(#couch.players)
                end
                for _, player in ipairs(couch.players) do
                  print(player.device, player.controller.pawn.contender.name)
                end
              end)
            end
            return Lobby"""})
        self.assertEqual(self.output("--level", "?game=lobby", frames=140),
                         [*"1121233", "keyboard\tRed", "pad1\tBlue", "keyboard\tYellow"])

    def test_a_bad_option_is_named(self):
        self.assert_fails('?bots= takes a whole number from 0 to 7, not "many"',
                          options=("--headless", "--level", "?game=deathmatch?bots=many"))


class Rules(ArenaTest):
    def test_shots_respect_height(self):
        for name, hero, zombie, survives in (
            ("along the deck", (500, 400, 48), (420, 400, 48), False),
            ("down the stairs", (345, 400, 48), (220, 400, 0), False),
            ("up the stairs", (220, 400, 0), (325, 400, 44), False),
            ("over the south railing", (400, 420, 48), (380, 530, 0), False),
            ("over the north railing", (400, 380, 48), (400, 280, 0), False),
            ("down through the deck", (400, 390, 48), (400, 410, 0), True),
            ("up through the deck", (400, 410, 0), (410, 395, 48), True),
        ):
            with self.subTest(name):
                task = f"hero:teleport{hero}; local it = zombie{zombie}; shoot_at(it, 1.5); print(it:is_valid())"
                self.assertEqual(self.probe(task), [str(survives).lower()])

    def test_a_zombie_under_the_bridge_cannot_bite_until_it_has_climbed_the_stairs(self):
        self.assertEqual(self.probe("""
            hero:teleport(400, 400, 48)
            local it = zombie(400, 400, 0, 40)
            dio.wait_until(function() return hero.health.points < 100 end)
            print(it.z, hero.health.points)"""), ["48.0\t90"])

    def test_a_barrel_kills_on_its_own_floor_and_sets_off_the_next(self):
        self.assertEqual(self.probe("""
            local first = world:spawn("barrel", { x = 400, y = 400, z = 0 })
            world:spawn("barrel", { x = 400, y = 355, z = 0 })
            local beyond, above = zombie(400, 310, 0), zombie(400, 400, 48)
            first.health:damage(100, hero.contender, 0, 0)
            dio.wait(0.5)
            print(beyond:is_valid(), above.health:share(), hero.contender.kills)"""), ["false\t1.0\t1"])

    def test_a_friend_revives_by_standing_close_and_the_game_ends_when_all_are_down(self):
        self.assertEqual(self.probe("""
            local friend = world.instance.players[2].controller.pawn
            self.watch = self:every(0.1, self.tend_the_fallen)
            friend:teleport(hero.x + 80, hero.y)
            dio.wait(2)
            hero.health:damage(500, nil, 0, 0)
            dio.wait(3)
            print(hero.health.points, world.state.match_state)
            friend:teleport(hero.x + 15, hero.y)
            dio.wait(4)
            print(hero.health.points)
            world:spawn(dio.Actor):after(0.5, function() print(world.state.match_state); dio.quit() end)
            hero.health:damage(500, nil, 0, 0)
            friend.health:damage(500, nil, 0, 0)
            dio.wait(1)""", "?players=2"), ["0\tplaying", "50.0", "over"])

    def test_the_shop_sells_only_when_open_and_what_can_be_paid_for(self):
        self.assertEqual(self.probe("""
            local function buy(id)
              player.controller:run_command("buy " .. id)
              print(id, hero.contender.coins, hero.gun.weapon, hero.health.limit)
            end
            hero.contender.coins = 130
            buy "shotgun"
            world.state.phase = "shop"
            for _, id in ipairs { "shotgun", "shotgun", "rifle", "medkit", "cheese", "health", "health" } do
              buy(id)
            end"""), [
            "shotgun\t130\tpistol\t100", "shotgun\t80\tshotgun\t100", "shotgun\t80\tshotgun\t100",
            "rifle\t80\tshotgun\t100", "medkit\t80\tshotgun\t100", "cheese\t80\tshotgun\t100",
            "health\t50\tshotgun\t125.0", "health\t50\tshotgun\t125.0"])

    def test_the_pause_stops_the_world(self):
        self.assertEqual(self.probe("""
            world.instance:start(function()
              for _ = 1, 2 do
                player:tap("escape")
                dio.wait(0.5)
                print(world.paused, player.menu and player.menu:focused())
              end
            end)
            dio.wait(1)"""), ["true\tResume", "false\tnil"])

    def test_a_new_class_of_zombie_joins_the_waves(self):
        self.write({"actors/ghoul.lua": 'local Ghoul = require("diorama").class("zombie"):extend()\n'
                                        "Ghoul.weight = 1e9; return Ghoul"})
        self.assertEqual(self.probe("""
            self:start(function() self:fight(require("data.waves").plan(1, 1)) end)
            dio.wait(9)
            print(#world:find("ghoul"), #world:find("zombie"))"""), ["16\t16"])
