"""Commands from clients, events from the server, and the sounds and bursts that follow the game by themselves."""
from PIL import Image

from netplay import NetTest

LOSSY = ("--simulate", "delay=150,loss=10")

MATCH = """local dio = require "diorama"
local Match = dio.GameMode:extend()
Match.pawn_class, Match.hud_class = "hero", "script"
Match.commands = { buy = { "string", "integer" }, promote = {} }
function Match:begin_play() self.world:spawn("turret") end
function Match:post_login(controller)
  local turret = self.world:find("turret")[1]
  turret.owner = turret.owner or controller.pawn
end
function Match:command_buy(controller, ware, count)
  print("sold", controller.player_state.name, ware, count)
  self.world.state:send_event("news", { ware = ware, by = controller.pawn })
  self.world.state:send_event_to(controller, "receipt", count)
end
function Match:command_promote(controller) self.session:set_admin(controller, true) end
function Match:command_cheat(controller, word) print("cheated", controller.player_state.name, word) end
function dio.GameState:event_news(news) print("news", news.ware, news.by:is("hero")) end
function dio.GameState:event_receipt(count) print("receipt", count) end
return Match
"""

HERO = """local dio = require "diorama"
local Hero = dio.Pawn:extend()
Hero.commands = { shout = {} }
function Hero:tick()
  if self.input:pressed("move") then self:send_command("shout") end
end
function Hero:command_shout(controller) print("shout", controller.player_state.name) end
return Hero
"""

TURRET = """local dio = require "diorama"
local Turret = dio.Actor:extend()
Turret.commands = { fire = { "hero" } }
function Turret:command_fire(controller, at) print("fired", controller.player_state.name, at == controller.pawn) end
return Turret
"""

SCRIPT = """local dio = require "diorama"
local Script = dio.Hud:extend()
function Script:begin_play()
  dio.class("match")
  self:start(function()
    local controller, turret = self.controller, self.world:find("turret")[1]
    dio.wait_until(function() return controller.pawn and #self.world.state.players == 2 end)
    if controller.player_state.name == "Ada" then
      self.player:tap("d")
      dio.wait(1)
      turret:send_command("fire", controller.pawn)
      controller:run_command("cheat early")
      controller:run_command("promote")
      controller:run_command("cheat late")
      controller:send_command("buy", "axe", 2)
    else
      print("not mine", turret:send_command("fire", controller.pawn))
      turret.owner = controller.pawn -- A client's word for what it owns counts for nothing.
      print("claimed", turret:send_command("fire", controller.pawn))
      dio.wait_until(function() return #self.world.state.players == 1 end)
      controller:send_command("buy", "axe", "many")
    end
  end)
end
return Script
"""

# Each burst adds a third of full red at its place, so a pixel counts how often it was made.
SPARKS = """local dio = require "diorama"
local Sparks = dio.Pawn:extend()
Sparks.SPARK = { count = 1, life = 1000, image = "white.png", size = 8, color = "#500000", blend = "additive" }
function Sparks:spark(x) self.world:burst(self.SPARK, x, 8) end
function Sparks:tick()
  if self.input:pressed("move") then
    self:spark(8)
    if self.world.is_server then
      self:spark(24)
      self.world:spawn("flare"):after(0.2, function(flare)
        self:spark(40)
        flare:play_sound { "builtin/coin.wav", vary = 0.1 }
        flare.world:flash_light(1, 1)
        flare:destroy()
      end)
    end
  end
end
return Sparks
"""

FLARE = """local dio = require "diorama"
local Flare = dio.Actor:extend()
function Flare:begin_play() self.world:burst(dio.class("sparks").SPARK, 56, 8) end
function Flare:end_play(reason)
  self.world:burst(dio.class("sparks").SPARK, 72, 8)
  if not self.world.is_server then self.world.instance:after(0.5, function() dio.quit() end) end
end
return Flare
"""

PRESSER = """local dio = require "diorama"
local Presser = dio.Hud:extend()
function Presser:begin_play() self:after(0.5, function() self.player:tap("d") end) end
return Presser
"""

JUKEBOX = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
local function play() dio.play_music("builtin/win.wav") end
function Mode:begin_play()
  if self.options.chooser == "mode" then play() else self.world.instance:after(0, play) end
end
return { mode = Mode, view = { width = 16, height = 16 } }
"""


class Commands(NetTest):
    def test_commands_reach_only_what_a_client_owns_and_events_come_back(self):
        self.write({"game.lua": 'return { mode = "match" }', "modes/match.lua": MATCH, "actors/hero.lua": HERO,
                    "actors/turret.lua": TURRET, "actors/script.lua": SCRIPT})
        server = self.host()
        ada = self.join(server, "--level", "?name=Ada", *LOSSY)
        server.wait_for("Ada")
        bo = self.join(server, "--level", "?name=Bo", *LOSSY)
        ada.wait_for('the server says: .*"cheat" is unknown, or is for admins')
        ada.wait_for("^news\taxe\ttrue")
        ada.wait_for("^receipt\t2")
        bo.wait_for("^not mine\tnil\t.*belongs to no controller")
        bo.wait_for("^claimed\ttrue")
        bo.wait_for("^news\taxe\ttrue")
        self.assertEqual(ada.stop(), 0)
        self.assertEqual(bo.wait(), 1)
        self.assertIn('argument 2 of the command "buy" must be a whole number', bo.output)
        self.assertNotIn("receipt", bo.output)
        self.assertEqual(server.stop(), 0)
        self.assertEqual(sorted(line for line in server.lines if not line.startswith("diorama:")),
                         ["cheated\tAda\tlate", "fired\tAda\ttrue", "shout\tAda", "sold\tAda\taxe\t2"])

    def test_a_burst_is_seen_once_whichever_machines_ran_its_code(self):
        self.write({
            "game.lua": 'return { mode = "match", view = { width = 80, height = 16 } }',
            "modes/match.lua": 'local Match = require("diorama").GameMode:extend()\n'
                               'Match.pawn_class, Match.hud_class = "sparks", "presser"\nreturn Match',
            "actors/sparks.lua": SPARKS, "actors/flare.lua": FLARE, "actors/presser.lua": PRESSER,
            "white.png": Image.new("RGB", (8, 8), "white")})
        path = self.scratch / "shot.png"
        client = self.join(self.host(), "--frames", 100000, "--screenshot", path, *LOSSY, headless=False)
        self.assertEqual(client.wait(), 0, client.output)
        self.assertNotIn("cannot", client.output)
        with Image.open(path) as picture:
            self.assertEqual([picture.convert("RGB").getpixel((x, 8))[0] for x in range(8, 80, 16)], [0x50] * 5)

    def test_a_late_joiner_hears_the_music_that_the_rules_chose_and_not_the_hosts_own(self):
        self.write({"game.lua": JUKEBOX})
        for chooser, is_heard in ("mode", True), ("instance", False):
            path = self.scratch / f"{chooser}.raw"
            client = self.join(self.host("--level", f"?chooser={chooser}"), "--frames", 30, headless=False,
                               env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)})
            self.assertEqual(client.wait(), 0, client.output)
            self.assertEqual(path.exists() and any(path.read_bytes()), is_heard)
