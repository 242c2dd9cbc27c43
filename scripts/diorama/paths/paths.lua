-- The methods by which worlds and movers find their way, and the hooks that tell how it ended.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local puppets = require "diorama.actors.puppets"
local stages = require "diorama.foundation.stages"

local paths = {}

---Places from the start to the goal, with a straight walk from each to the next.
---@class dio.Path
---@field [integer] dio.Point
---@field length number Along the ground, in pixels.

---For a mover's `go_to`, `chase` and the like.
---@class dio.WalkOptions
---@field max_drop? number The highest edge that it will go off. By default, any.

---For `world:find_path`.
---@class dio.PathOptions : dio.WalkOptions
---@field mover? dio.Mover Whose sizes and groups to use.
---@field width? number
---@field depth? number
---@field height? number
---@field step_height? number

local WALK_OPTIONS = { max_drop = true }
local PATH_OPTIONS = { max_drop = true, mover = true, width = true, depth = true, height = true, step_height = true }

---@param place any
---@param what string
---@return number x
---@return number y
---@return number? z
local function coordinates(place, what)
  if type(place) ~= "table" then
    check.refuse(place, what, "an actor, or a table with x and y")
  end
  return place.x, place.y, place.z
end

---@param options? dio.WalkOptions
---@return number?
local function max_drop(options)
  return options ~= nil and check.options(options, "option", WALK_OPTIONS).max_drop or nil
end

---@param from dio.Point
---@param to dio.Point
---@param options? dio.PathOptions
---@return dio.Path? path
---@return string? message
function paths.find(from, to, options)
  local given = check.options(options, "option", PATH_OPTIONS)
  local x, y, z = coordinates(from, "the start")
  local to_x, to_y, to_z = coordinates(to, "the goal")
  return core.find_path(x, y, z, to_x, to_y, to_z,
    given.mover, given.width, given.depth, given.height, given.step_height, given.max_drop)
end

---@param mover dio.Mover
---@param place dio.Point
---@param speed number
---@param options? dio.WalkOptions
function paths.go_to(mover, place, speed, options)
  local x, y, z = coordinates(place, "the goal")
  core.go_to(mover, x, y, z, speed, max_drop(options))
end

---@param mover dio.Mover
---@param actor dio.Actor
---@param speed number
---@param options? dio.WalkOptions
function paths.chase(mover, actor, speed, options)
  core.chase(mover, actor, speed, max_drop(options))
end

---@param mover dio.Mover
---@param place dio.Point
---@param options? dio.WalkOptions
---@return number? distance
---@return any dx_or_message
---@return number? dy
local function way_to(mover, place, options)
  local x, y, z = coordinates(place, "the goal")
  return core.way_to(mover, x, y, z, max_drop(options))
end

---@param mover dio.Mover
---@param place dio.Point
---@param options? dio.WalkOptions
---@return number? dx
---@return any dy_or_message
function paths.direction_to(mover, place, options)
  local distance, dx, dy = way_to(mover, place, options)
  if distance then
    return dx, dy
  end
  return nil, dx
end

---@param mover dio.Mover
---@param place dio.Point
---@param options? dio.WalkOptions
---@return number? distance
---@return string? message
function paths.distance_to(mover, place, options)
  local distance, message = way_to(mover, place, options)
  if distance then
    return distance
  end
  return nil, message
end

---Tells each actor whose mover has arrived or given up in this tick.
function paths.announce()
  for actor, message in core.take_path_outcome do
    current.acting = actor
    local hears = stages.is_valid(actor) and not puppets[actor]
    if hears and message then
      hooks.call(actor, "on_no_path", message)
    elseif hears then
      hooks.call(actor, "on_arrive")
    end
  end
  current.acting = nil
end

return paths
