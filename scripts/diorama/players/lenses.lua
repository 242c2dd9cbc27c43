-- What lies behind each Camera: where it is, was and is going.
local core = require "diorama.core"
local stages = require "diorama.foundation.stages"

local lenses = {}

---@class dio.Viewport
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@class dio.Lens
---@field viewport dio.Viewport
---@field x number? Nil until it is placed, which keeps 0, 0 at its top left.
---@field y number?
---@field zoom number
---@field smoothing number
---@field clamp boolean
---@field shader dio.Shader?
---@field target dio.Actor?
---@field target_x number Where the target was drawn at the end of the last tick.
---@field target_y number
---@field offset_x number
---@field offset_y number
---@field shake { strength: number, seconds: number, left: number }
---@field shake_x number
---@field shake_y number
---@field lent table<string, any>
---@field before { x: number, y: number, zoom: number }? Nil after a cut.

---@type table<dio.Camera, dio.Lens>
lenses.of = setmetatable({}, { __mode = "k" })

---@param viewport dio.Viewport
---@return dio.Lens
function lenses.new(viewport)
  return {
    viewport = viewport, zoom = 1, smoothing = 0, clamp = true,
    target_x = 0, target_y = 0, offset_x = 0, offset_y = 0,
    shake = { strength = 0, seconds = 1, left = 0 }, shake_x = 0, shake_y = 0, lent = {},
  }
end

---@param lens dio.Lens
---@return number x
---@return number y
function lenses.centre(lens)
  return lens.x or lens.viewport.width / 2, lens.y or lens.viewport.height / 2
end

---@param lens dio.Lens
---@param x number In the viewport's pixels.
---@param y number
---@return number x
---@return number y
function lenses.to_world(lens, x, y)
  local centre_x, centre_y = lenses.centre(lens)
  return centre_x + (x - lens.viewport.width / 2) / lens.zoom, centre_y + (y - lens.viewport.height / 2) / lens.zoom
end

---@param centre number
---@param seen number
---@param start number
---@param length number
---@return number
local function keep_within(centre, seen, start, length)
  if seen >= length then
    return start + length / 2
  end
  return math.max(start + seen / 2, math.min(centre, start + length - seen / 2))
end

---Where the lens belongs when its target is drawn at a point.
---@param lens dio.Lens
---@param x number
---@param y number
---@return number x
---@return number y
local function goal_for(lens, x, y)
  x, y = x + lens.offset_x, y + lens.offset_y
  local left, top, width, height = core.world_bounds()
  if lens.clamp and left then
    return keep_within(x, lens.viewport.width / lens.zoom, left, width),
      keep_within(y, lens.viewport.height / lens.zoom, top, height)
  end
  return x, y
end

---Cuts to the target, in step with how the target is drawn between ticks.
---@param lens dio.Lens
---@param target dio.Actor
function lenses.cut_to(lens, target)
  local x, y, z = core.previous_position(target)
  lens.target_x, lens.target_y = x, y - z
  lens.x, lens.y = goal_for(lens, x, y - z)
  lens.before = { x = lens.x, y = lens.y, zoom = lens.zoom }
end

---@param lens dio.Lens
---@param target dio.Actor
---@param dt number
local function follow(lens, target, dt)
  local was_x, was_y, was_z = core.previous_position(target)
  if math.abs(was_x - lens.target_x) + math.abs(was_y - was_z - lens.target_y) > 1e-3 then
    lenses.cut_to(lens, target) -- It was teleported.
  end
  local x, y, z = core.position(target)
  lens.target_x, lens.target_y = x, y - z
  local goal_x, goal_y = goal_for(lens, x, y - z)
  local from_x, from_y = lenses.centre(lens)
  local left = lens.smoothing > 0 and math.exp(-dt / lens.smoothing) or 0
  lens.x, lens.y = goal_x + (from_x - goal_x) * left, goal_y + (from_y - goal_y) * left
end

---@param lens dio.Lens
function lenses.begin_tick(lens)
  local before, x, y = lens.before or {}, lenses.centre(lens)
  before.x, before.y, before.zoom = x + lens.shake_x, y + lens.shake_y, lens.zoom
  lens.before = before
end

---@param lens dio.Lens
---@param dt number
function lenses.end_tick(lens, dt)
  if stages.is_valid(lens.target) then
    follow(lens, lens.target, dt)
  else
    lens.target = nil
  end
  local shake = lens.shake
  shake.left = math.max(0, shake.left - dt)
  -- Two waves that never line up. Random numbers would come out of the game's own stream.
  local reach = shake.strength * shake.left / shake.seconds
  lens.shake_x, lens.shake_y = reach * math.sin(shake.left * 83), reach * math.cos(shake.left * 127)
end

---All that decides where a player aims.
local AIMING = { "x", "y", "zoom", "smoothing", "clamp", "target", "target_x", "target_y", "offset_x", "offset_y" }

---Before a frame is drawn.
---@param lens dio.Lens
function lenses.lend(lens)
  for _, name in ipairs(AIMING) do
    lens.lent[name] = lens[name]
  end
end

---Undoes what drawing has done to it, which the next tick's aim would otherwise tell.
---@param lens dio.Lens
function lenses.take_back(lens)
  for _, name in ipairs(AIMING) do
    lens[name] = lens.lent[name]
  end
end

---Puts the lens on this frame's stage.
---@param lens dio.Lens
---@param lag number The share of a tick by which the frame is behind.
function lenses.present(lens, lag)
  local x, y = lenses.centre(lens)
  local zoom, before, port = lens.zoom, lens.before, lens.viewport
  x, y = x + lens.shake_x, y + lens.shake_y
  if before then
    x, y, zoom = x + (before.x - x) * lag, y + (before.y - y) * lag, zoom + (before.zoom - zoom) * lag
  end
  core.add_camera(port.x, port.y, port.width, port.height, x, y, zoom, lens.shader)
end

return lenses
