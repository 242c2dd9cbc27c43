local dio = require "diorama"

local SCATTER, TRIES = 28, 4
local WALLS = { groups = "terrain", height = 4 }

---Where zombies rise.
---@class SpawnPoint : dio.Actor
local SpawnPoint = dio.Actor:extend()

---@param size { width: number, depth: number }
---@return table spot Close by, free, and not behind a wall; or else its own.
function SpawnPoint:find_room(size)
  local world, x, y, z = self.world, self:position()
  for _ = 1, TRIES do
    local spot = { x = x + math.random(-SCATTER, SCATTER), y = y + math.random(-SCATTER, SCATTER), z = z }
    local left, top = spot.x - size.width / 2, spot.y - size.depth / 2
    if not (world:raycast(self, spot, WALLS) or world:is_blocked(left, top, size.width, size.depth, { z = z })) then
      return spot
    end
  end
  return { x = x, y = y, z = z }
end

---@param class Zombie
---@param wave Wave
function SpawnPoint:raise(class, wave)
  local fields = self:find_room(class.size)
  fields.toughness, fields.haste = wave.toughness, wave.haste
  self.world:spawn(class, fields)
end

return SpawnPoint
