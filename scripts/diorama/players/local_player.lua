local Object = require "diorama.foundation.object"
local bindings = require "diorama.input.bindings"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local devices = require "diorama.input.devices"
local seats = require "diorama.players.seats"

---@param name string
---@param validate fun(value: any, what: string): any
---@return dio.LiveField
local function seat_field(name, validate)
  return {
    name = name,
    get = function(self) return seats.of(self)[name] end,
    set = function(self, value)
      core.require_simulation("setting " .. name)
      seats.of(self)[name] = validate(value, name)
      seats.read_devices()
    end,
  }
end

---Somebody at this machine. Outlives travel, and gets a new controller, camera and HUD in each world.
---@class dio.LocalPlayer : dio.Object
---@field index integer From 1 to 4. It stays the same while others come and go.
---@field device dio.Device|"any" "any" is every device that no other player has named.
---@field dead_zone number
---@field typing boolean While true, `input:text()` gives what is typed, and those keys work no actions.
---@field input dio.Input
---@field camera dio.Camera
---@field controller dio.Controller? Nil while not logged in.
---@field hud dio.Hud?
local LocalPlayer = class.define("LocalPlayer", Object, {
  fields = {
    seat_field("device", check.rule(check.one_of, devices.CHOICES)),
    seat_field("dead_zone", check.rule(check.number, 0, 0.9)),
    seat_field("typing", check.rule(check.type, "boolean")),
  },
})

---Replaces the controls of one of this player's actions.
---@param action string
---@param controls dio.Control[]
function LocalPlayer:bind(action, controls)
  core.require_simulation("bind")
  local bound = seats.of(self).bindings
  check.one_of(action, "action", bound)
  bound[action] = bindings.parse(controls)
  seats.read_devices()
end

---@param action string
---@return dio.Control[]
function LocalPlayer:controls(action)
  return { table.unpack(check.one_of(action, "action", seats.of(self).bindings).controls) }
end

---This player's part of the view.
---@return integer x
---@return integer y
---@return integer width
---@return integer height
function LocalPlayer:viewport()
  local port = seats.of(self).viewport
  return port.x, port.y, port.width, port.height
end

return LocalPlayer
