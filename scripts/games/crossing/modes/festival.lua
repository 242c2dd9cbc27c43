local dio = require "diorama"

local CELEBRATION_SECONDS = 10
local SKY_LANTERN_Z = 64

---Gather every lantern, and the town sends up its own. Options: `?players=2`, and `?demo` to watch.
---@class Festival : dio.GameMode
local Festival = dio.GameMode:extend()

Festival.pawn_class = "hero_body"
Festival.hud_class = "tally_hud"
Festival.game_state_class = "tally"

function Festival:begin_play()
  self.world.state.total = #self.world:find("lantern")
  if self.options.players == "2" and not self.world.instance.players[2] then
    self.world.instance:add_guest("keyboard")
  end
end

---@param controller dio.Controller
function Festival:post_login(controller)
  local player = controller.player
  if not player then
    return
  end
  player.camera.smoothing = 0.15
  player.camera:follow(controller.pawn, 0, -6)
  if self.options.demo and player.index == 1 then
    self.world:brain("guide"):drive(controller)
  end
end

---@param finder dio.PlayerState
function Festival:count_lantern(finder)
  local tally = self.world.state
  finder.score = finder.score + 1
  tally.gathered = tally.gathered + 1
  if tally.gathered == tally.total then
    self:set_match_state("over")
    self:every(0.03, self.release_sky_lantern)
    self:after(CELEBRATION_SECONDS, self.play_again)
  end
end

function Festival:release_sky_lantern()
  local _, _, width, height = self.world:bounds()
  self.world:spawn("sky_lantern", { x = math.random() * width, y = math.random() * height, z = SKY_LANTERN_Z })
end

function Festival:play_again()
  self.world:travel(self.options.demo and "town?demo" or "town")
end

return Festival
