-- What a mover or a ray has met.
local levels = require "diorama.world.levels"

local hits = {}

---With neither an `actor` nor a `layer`, it was the ground or the edge of the world.
---@class dio.Hit
---@field actor any
---@field level dio.Level?
---@field layer string|integer|nil Its name, or its number if it has none of its own.
---@field column integer? Nil for a shape or a tile object.
---@field row integer?
---@field x number With `y` and `z`, where they touched.
---@field y number
---@field z number
---@field normal_x number With the next two, the direction out of what was met.
---@field normal_y number
---@field normal_z number
---@field speed number? For a mover: how fast the two were closing.
---@field distance number? For a ray: how far it went.

---Adds the level and the layer.
---@param hit dio.Hit?
---@param map integer? The core's serial for it.
---@param layer integer
---@return dio.Hit?
function hits.locate(hit, map, layer)
  if hit and map then
    hit.level, hit.layer = levels.locate(map, layer)
  end
  return hit
end

return hits
