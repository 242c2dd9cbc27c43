local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local lenses = require "diorama.players.lenses"
local stages = require "diorama.foundation.stages"

---@param self dio.Camera
---@return dio.Lens
local function lens_of(self)
  return lenses.of[self] or class.check_self(self, class.built_in.Camera)
end

---@param name string
---@param validate fun(value: any, what: string): any
---@return dio.LiveField
local function lens_field(name, validate)
  return {
    name = name,
    get = function(self) return lens_of(self)[name] end,
    set = function(self, value) lens_of(self)[name] = validate(value, name) end,
  }
end

---@param name "x"|"y"
---@return dio.LiveField
local function centre_field(name)
  return {
    name = name,
    get = function(self) return (select(name == "x" and 1 or 2, lenses.centre(lens_of(self)))) end,
    set = function(self, value)
      local x, y = lenses.centre(lens_of(self))
      class.built_in.Camera.set_position(self, name == "x" and value or x, name == "y" and value or y)
    end,
  }
end

---A local player's view of the world. It starts with 0, 0 at its top left, anew in each world.
---@class dio.Camera : dio.Object
---@field x number Its centre. Assigning one is a `set_position`.
---@field y number
---@field zoom number 2 shows things twice as large.
---@field smoothing number The seconds in which it closes about two thirds of the gap to what it follows.
---@field clamp boolean Whether following stops at the world's bounds, as it does by default.
---@field shader dio.Shader|string|nil Redraws what it sees, without the HUD.
local Camera = class.define("Camera", Object, {
  fields = {
    centre_field("x"),
    centre_field("y"),
    lens_field("zoom", check.rule(check.number, 0.01, 100)),
    lens_field("smoothing", check.rule(check.number, 0)),
    lens_field("clamp", check.rule(check.type, "boolean")),
    lens_field("shader", core.to_shader),
  },
})

---Its centre, without any shake.
---@return number x
---@return number y
function Camera:position()
  return lenses.centre(lens_of(self))
end

---Places its centre, and stops following.
---@param x number
---@param y number
function Camera:set_position(x, y)
  local lens = lens_of(self)
  x, y = check.number(x, "x"), check.number(y, "y")
  lens.before = lens.x and lens.before or nil
  lens.x, lens.y, lens.target = x, y, nil
end

---Like `set_position`, but a cut rather than a move.
---@param x number
---@param y number
function Camera:teleport(x, y)
  Camera.set_position(self, x, y)
  lens_of(self).before = nil
end

---Keeps an actor at its centre, until the actor ends. Nil stops following.
---@param actor dio.Actor?
---@param offset_x? number Where the centre is from the actor's foot.
---@param offset_y? number
function Camera:follow(actor, offset_x, offset_y)
  local lens = lens_of(self)
  lens.offset_x, lens.offset_y = check.number(offset_x or 0, "offset_x"), check.number(offset_y or 0, "offset_y")
  if actor ~= nil then
    stages.require_valid(actor)
    local x, y, z = core.previous_position(actor)
    lens.target_x, lens.target_y = x, y - z
    if not lens.x or lens.smoothing == 0 then
      lenses.cut_to(lens, actor)
    end
  end
  lens.target = actor
end

---Shakes it, fading out. A weaker shake does not cut a stronger one short.
---@param strength number Pixels.
---@param seconds number
function Camera:shake(strength, seconds)
  local shake = lens_of(self).shake
  strength, seconds = check.number(strength, "strength", 0, 1e4), check.number(seconds, "seconds", 0)
  if seconds > 0 and strength >= shake.strength * shake.left / shake.seconds then
    shake.strength, shake.seconds, shake.left = strength, seconds, seconds
  end
end

---From its viewport's pixels, which are also the HUD's, to the point on the ground there.
---@param x number
---@param y number
---@return number x
---@return number y
function Camera:to_world(x, y)
  return lenses.to_world(lens_of(self), check.number(x, "x"), check.number(y, "y"))
end

---From the world to its viewport's pixels.
---@param x number
---@param y number
---@param z? number
---@return number x
---@return number y
function Camera:to_screen(x, y, z)
  local lens = lens_of(self)
  local left, top = lenses.to_world(lens, 0, 0)
  return (check.number(x, "x") - left) * lens.zoom, (check.number(y, "y") - check.number(z or 0, "z") - top) * lens.zoom
end

return Camera
