local dio = require "diorama"

local SCATTER, TRIES = 28, 4

---Where zombies rise.
---@class SpawnPoint : dio.Actor
local SpawnPoint = dio.Actor:extend()

---@param class Zombie
---@param wave Wave
function SpawnPoint:raise(class, wave)
  local world, size = self.world, class.size
  local fields = { x = self.x, y = self.y, z = self.z, toughness = wave.toughness, haste = wave.haste }
  for _ = 1, TRIES do
    local spot = { x = self.x + math.random(-SCATTER, SCATTER), y = self.y + math.random(-SCATTER, SCATTER), z = self.z }
    local left, top, width, height = world:bounds()
    local is_inside = spot.x > left and spot.x < left + width and spot.y > top and spot.y < top + height
    if is_inside and not world:raycast(self, spot, { groups = "terrain", height = 4 })
      and not world:is_blocked(spot.x - size.width / 2, spot.y - size.depth / 2, size.width, size.depth, { z = self.z })
    then
      fields.x, fields.y = spot.x, spot.y
      break
    end
  end
  world:spawn(class, fields)
end

return SpawnPoint
