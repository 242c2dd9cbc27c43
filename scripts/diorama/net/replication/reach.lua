-- How far from an actor a player could notice it.
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local stages = require "diorama.foundation.stages"

local reach = {}

local EVERYWHERE, PARTICLES = -1, 128

---Assigning one of these, on an actor or a component, may change it.
---@type table<string, true?>
reach.FIELDS = {
  x = true, y = true, z = true, scale = true, scale_x = true, scale_y = true, visible = true, active = true,
  image = true, width = true, height = true, depth = true, offset = true, text = true, size = true,
  radius = true, range = true, positional = true,
}

local function nothing() return 0 end

---By the name of the engine's class. Sprites are measured together.
---@type table<string, fun(component: any): number>
local MEASURES = {
  Sprite = nothing,
  Text = nothing,
  Mover = function(mover) return math.max(mover.width, mover.depth) / 2 end,
  Light = function(light) return light.radius + math.abs(light.x) + math.abs(light.y - light.z) end,
  Emitter = function() return PARTICLES end,
  Sound = function(sound)
    local view = current.settings.view --[[@as table]]
    return not sound.positional and math.huge or sound.range or view.width + view.height
  end,
}

---@param actor any
---@return number pixels Negative for one that matters everywhere, as one with nothing to see, hear or touch does.
function reach.of(actor)
  local most = EVERYWHERE
  for component in core.next_component, not actor.always_relevant and actor do
    local measure = MEASURES[class.kinds[class.kinds[getmetatable(component)].engine_class].name]
    if measure and stages.is_valid(component) then
      most = math.max(most, measure(component))
    end
  end
  local left, top, width, height = core.bounds(actor)
  if left and most >= 0 then
    local x, y, z = core.position(actor)
    most = math.max(most, x - left, left + width - x, y - z - top, top + height - y + z)
  end
  return most
end

return reach
