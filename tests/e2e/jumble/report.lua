-- All that should be the same on every machine, as one line.
local dio = require "diorama"

local POSE = { "x", "y", "z", "rotation", "scale_x", "scale_y" }
local FIELDS = {
  [dio.Actor] = {
    "visible", "collides", "owner", "tags", "target", "bag", "count", "gift", "kind", "parts", "id", "name",
  },
  [dio.Component] = { "active", "charge", "notes" },
  [dio.Sprite] = {
    "image", "tile", "animation", "animation_speed", "width", "height", "origin", "offset", "color", "alpha", "flash",
    "lit", "layer", "blend", "visible", "flat", "alone", "flip_x",
  },
  [dio.Text] = { "text", "font", "size", "align", "outline", "outline_color", "color" },
  [dio.Light] = { "color", "radius", "intensity", "cone" },
  [dio.Emitter] = { "rate", "effect" },
  [dio.Sound] = { "file", "volume", "loop" },
  [dio.Mover] = { "width", "depth", "solid", "bounce", "group", "ignores", "velocity_x", "velocity_y" },
  [dio.GameState] = { "players", "scroll" },
}

local function show(value)
  if type(value) == "number" then
    return ("%.17g"):format(value + 0.0)
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif value == dio.class("thing") then
    return "the class"
  elseif getmetatable(value) then
    return value:is_valid() and "@" .. tostring(value.label or value.name) or "nil"
  end
  local parts = {}
  for key, inner in pairs(value) do
    parts[#parts + 1] = show(inner) ~= "nil" and key .. "=" .. show(inner) or nil
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

local function describe(object)
  local values = {}
  for of, names in pairs(FIELDS) do
    for _, name in ipairs(object:is(of) and names or {}) do
      values[name] = object[name]
    end
  end
  if object:is(dio.Actor) or object:is(dio.SceneComponent) then
    for _, name in ipairs(POSE) do
      values[name] = object[name]
    end
    values.parent = object:attached_to()
  end
  if object:is(dio.Sprite) then
    values.frame = not object.animation and object.frame or nil
    values.glow = object.shader and { object.shader.glow, object.shader.mask }
  end
  return show(object) .. show(values)
end

return function(world)
  local lines = {}
  for _, actor in ipairs(world:find(dio.Actor)) do
    if not (actor:is(dio.GameMode) or actor:is(dio.GameSession) or actor:is(dio.Controller) or actor:is(dio.Hud)) then
      local own = {}
      for position, component in ipairs(actor:find_components(dio.Component)) do
        own[position] = describe(component)
      end
      table.sort(own)
      lines[#lines + 1] = describe(actor) .. " | " .. table.concat(own, " | ")
    end
  end
  return table.concat(lines, " | ")
end
