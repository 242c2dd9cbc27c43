local dio = require "diorama"

---@type dio.TextStyle
local WORDS = { size = 10, outline = 1 }

---@class ScoreHud : dio.Hud
local ScoreHud = dio.Hud:extend()

---@param canvas dio.Canvas
function ScoreHud:draw(canvas)
  local score = self.controller.player_state.score
  canvas:text(("Coins: %d"):format(score), 6, 4, WORDS)
  if self.world.state.match_state == "over" then
    canvas:text("You found them all!", 6, canvas.height - 18, WORDS)
  elseif score == 0 then
    local hint = ("%s to walk, %s to jump"):format(self.player:prompt("move"), self.player:prompt("jump"))
    canvas:text(hint, 6, canvas.height - 18, WORDS)
  end
end

return ScoreHud
