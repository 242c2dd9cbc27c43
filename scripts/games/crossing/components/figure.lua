local dio = require "diorama"

---@alias Facing "north"|"south"|"east"|"west"

---A person, or a part of one, from a sheet whose animations have names like "baker_walk_east".
---@class Figure : dio.Sprite
---@field subject string The first word of those names.
local Figure = dio.Sprite:extend()

---@param action "idle"|"walk"
---@param facing Facing
function Figure:pose(action, facing)
  self.animation = self.subject .. "_" .. action .. "_" .. facing
end

---A diagonal counts as sideways, where a stride shows best.
---@param dx number
---@param dy number
---@return Facing
function Figure.facing_of(dx, dy)
  if math.abs(dx) > math.abs(dy) * 0.9 then
    return dx > 0 and "east" or "west"
  end
  return dy > 0 and "south" or "north"
end

return Figure
