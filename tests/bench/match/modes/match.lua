local dio = require "diorama"

local Match = dio.GameMode:extend()

Match.pawn_class = "runner"

function Match:somewhere()
  return math.random() * self.width, math.random() * self.height
end

function Match:begin_play()
  self.width, self.height = tonumber(self.options.width), tonumber(self.options.height)
  self.ticks, self.player_ticks = 0, 0
  self.world:set_bounds(0, 0, self.width, self.height)
  for _ = 1, tonumber(self.options.count) do
    local x, y = self:somewhere()
    self.world:spawn("wanderer", { x = x, y = y })
  end
end

function Match:post_login(controller)
  controller.pawn:teleport(self:somewhere())
end

function Match:tick()
  local players = #self.world.state.players
  self.player_ticks = self.player_ticks + players
  self.ticks = players == tonumber(self.options.clients) and self.ticks + 1 or 0
  if self.ticks == 1 then
    print("full")
  elseif self.ticks == tonumber(self.options.ticks) + 1 then
    print("done", self.player_ticks)
  end
end

return Match
