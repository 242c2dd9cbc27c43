"""A server's recording replays with no socket."""
from harness import run
from netplay import NetTest
from recordings import ending

GAME = """local dio = require "diorama"
local Game = dio.GameInstance:extend()
function Game:tick()
  local options = self.world and self.world.mode and self.world.mode.options or {}
  if options.ask and not self.has_asked then
    self.has_asked = true
    print("> hosts", self:host { address = "127.0.0.1" })
    self:query(options.ask, function(status)
      print("> answer", status.players)
      print("> joins", self:join("nonsense"))
      self:leave()
      self:after(0.05, function() self:join(options.ask) end)
    end)
  end
end
function Game:on_join() self.players[1]:hold("d", 1) end
return { id = "taped", instance = Game, mode = "rules" }
"""

RULES = """local dio = require "diorama"
local Rules = dio.GameMode:extend()
Rules.pawn_class = "walker"
function Rules:begin_play() print("> local players", #self.world.instance.players) end
function Rules:post_login(controller) print("> in", controller.player_state.name, self.world.time) end
function Rules:logout(controller) print("> out", controller.player_state.name, self.world.time) end
return Rules
"""

WALKER = """local dio = require "diorama"
local Walker = dio.Pawn:extend()
Walker.commands = { shout = { "string" } }
function Walker:init() self.mover = self:add(dio.Mover) end
function Walker:tick()
  self.mover:set_velocity(self.input:axis("move") * 60, 0)
  if self.x > 10 and not self.world.is_server and not self.has_shouted then
    self.has_shouted = true
    self:send_command("shout", "here")
  end
end
function Walker:command_shout(_, word)
  print("> shout", word, self.x > 0, self.x, math.random(1000))
  if self.controller.player_state.name == "Eve" then self.world.mode.session:kick(self.controller, "too loud") end
end
return Walker
"""


def said(output):
    return [line for line in output.splitlines() if line.startswith("> ")]


class Online(NetTest):
    def assert_replays(self, process, file, *how):
        replayed = run(self.game, "--replay", file, *how)
        self.assertEqual(replayed.returncode, 0, replayed.stderr)
        self.assertEqual(ending(replayed.stderr), ending(process.output))
        self.assertEqual(said(replayed.stdout), said(process.output))
        self.assertNotIn("listening", replayed.stderr)

    def test_a_match_and_a_run_that_hosts_asks_and_joins(self):
        self.write({"game.lua": GAME, "modes/rules.lua": RULES, "actors/walker.lua": WALKER})
        match, menu = self.scratch / "match.replay", self.scratch / "menu.replay"
        server = self.host("--record", match)
        ada = self.join(server, "--level", "?name=Ada", "--simulate", "delay=60,jitter=20,loss=10")
        server.wait_for("> shout\there\ttrue")
        asker = self.start(self.game, "--headless", "--record", menu, "--level", f"?ask={server.address}?name=Bo")
        asker.wait_for("the recording ends here, since the game is joining a server")
        asker.stop()
        self.join(server, "--level", "?name=Eve")
        server.wait_for("> out\tEve")
        ada.stop()
        server.wait_for("> out\tAda")
        self.assertEqual(server.stop(), 0)

        self.assertIn("> local players\t0", server.lines)
        self.assert_replays(server, match, "--headless")
        self.assert_replays(server, match, "--frames", 100000)
        asker.lines = asker.lines[:1 + next(i for i, line in enumerate(asker.lines) if ": recorded" in line)]
        self.assertIn("> answer\t1", asker.lines)
        self.assert_replays(asker, menu, "--headless")
