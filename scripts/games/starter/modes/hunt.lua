local dio = require "diorama"

-- The rules: gather every coin, and the level starts again.
---@class Hunt : dio.GameMode
local Hunt = dio.GameMode:extend()

Hunt.pawn_class = "hero" -- actors/hero.lua
Hunt.hud_class = "score_hud"

---@param finder dio.PlayerState
function Hunt:count_coin(finder)
  finder.score = finder.score + 1
  if #self.world:find("coin") == 0 then
    self:set_match_state("over")
    self.world:play_sound("builtin/win.wav")
    self:after(3, function() self.world:travel(self.world.url) end)
  end
end

return Hunt
