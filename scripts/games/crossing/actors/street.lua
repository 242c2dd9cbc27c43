local dio = require "diorama"

local LOOKS = {
  "baker", "dancer", "elder", "farmer", "florist", "granny", "guard", "milkmaid", "minstrel", "pilgrim", "porter",
  "sailor", "scholar", "smith", "weaver",
}

---A rectangle in the map, where walkers live and visit. It says nothing of how to get there.
---@class Street : dio.Actor
---@field width number
---@field height number
---@field walkers integer How many live here.
local Street = dio.Actor:extend()

Street.walkers = 0

function Street:begin_play()
  for _ = 1, self.walkers do
    local fields = self:random_spot()
    fields.home, fields.look = self, LOOKS[math.random(#LOOKS)]
    self.world:spawn("walker", fields)
  end
end

---@return table spot Its x, y and z.
function Street:random_spot()
  local across, down = math.random() - 0.5, math.random() - 0.5
  return { x = self.x + across * self.width, y = self.y + down * self.height, z = self.z }
end

return Street
