local dio = require "diorama"

local LOOKS = {
  "baker", "dancer", "elder", "farmer", "florist", "granny", "guard", "milkmaid", "minstrel", "pilgrim", "porter",
  "sailor", "scholar", "smith", "weaver",
}

---A rectangle in the map, where walkers start and like to go. How they get there is up to the engine.
---@class Street : dio.Actor
---@field width number
---@field height number
---@field walkers integer How many start here.
local Street = dio.Actor:extend()

Street.walkers = 0

function Street:begin_play()
  for _ = 1, self.walkers do
    local fields = self:random_spot()
    fields.look = LOOKS[math.random(#LOOKS)]
    self.world:spawn("walker", fields)
  end
end

---@return table spot Its x, y and z, with nothing in the way.
function Street:random_spot()
  return { x = self.x + (math.random() - 0.5) * self.width, y = self.y + (math.random() - 0.5) * self.height, z = self.z }
end

return Street
