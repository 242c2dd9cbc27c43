"""The platformer sample, played by real key presses."""
from harness import ROOT, GameTest

SAMPLE = ROOT / "scripts/games/hopper"

# Wraps the sample. It runs right, and jumps at whatever is ahead if it is told to.
PLAYER = """local dio, sample = require "diorama", require "sample"
local Game = dio.GameInstance:extend()
function Game:tick()
  local player, world = self.players[1], self.world
  local hero = player.controller.pawn
  player:hold("right")
  if world.state.match_state == "over" or self.hero and not hero then
    print(hero and "won" or "lost", player.controller.player_state.score)
    return dio.quit()
  elseif hero and world.mode.options.jumps then
    local danger = world:is_blocked(hero.x + 8, hero.y - 8, 10, 8)
      or not world:is_blocked(hero.x + 4, hero.y + 8, 1, 14)
    local jumps = hero.mover.on_ground and danger and not self.held or hero.mover.velocity_y < 0 and self.held
    player:hold("space", jumps and 1 or 0)
    self.held = jumps
  end
  self.hero = hero
end
sample.instance = Game
return sample"""


class Hopper(GameTest):
    def outcome(self, url):
        self.write({"game.lua": PLAYER, "sample.lua": (SAMPLE / "game.lua").read_text(),
                    "sheet.png": (SAMPLE / "sheet.png").read_bytes()})
        result, coins = self.output("--level", url, frames=3000)[0].split()
        return result, int(coins)

    def test_running_and_jumping_reaches_the_flag(self):
        result, coins = self.outcome("?jumps=1")
        self.assertEqual(result, "won")
        self.assertGreater(coins, 0)

    def test_running_alone_climbs_the_slope_and_meets_a_slime(self):
        self.assertEqual(self.outcome(""), ("lost", 2))
