local Object = require "diorama.foundation.object"
local bindings = require "diorama.input.bindings"
local check = require "diorama.foundation.check"
local choices = require "diorama.input.choices"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local devices = require "diorama.input.devices"
local names = require "diorama.input.names"
local records = require "diorama.input.records"
local seats = require "diorama.players.seats"
local stack = require "diorama.ui.stack"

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

---@type dio.LiveField
local MENU = {
  name = "menu",
  get = function(self)
    local sheet = stack.top(seats.of(self))
    return sheet and sheet.menu
  end,
  set = function() check.fail("a player's menu cannot be assigned; see open_menu and menu:close") end,
}

---Somebody at this machine. Outlives travel, and gets a new controller, camera and HUD in each world.
---@class dio.LocalPlayer : dio.Object
---@field index integer From 1 to 4. It stays the same while others come and go.
---@field device dio.Device|"any" "any" is every device that no other player has named.
---@field dead_zone number The share of a stick's travel that counts as none.
---@field typing boolean While true, `input:text()` gives what is typed, and those keys work no actions.
---@field input dio.Input
---@field camera dio.Camera
---@field controller dio.Controller? Nil while not logged in.
---@field hud dio.Hud?
---@field menu dio.Menu? The one that has this player's input. It cannot be assigned.
local LocalPlayer = class.define("LocalPlayer", Object, {
  fields = {
    seat_field("device", check.rule(check.one_of, devices.CHOICES)),
    seat_field("dead_zone", check.rule(check.number, 0, 0.9)),
    seat_field("typing", check.rule(check.type, "boolean")),
    MENU,
  },
})

---Replaces the controls of one of this player's actions, in this run and in later ones.
---@param action string
---@param controls dio.Control[]
function LocalPlayer:bind(action, controls)
  core.require_simulation("bind")
  local seat = seats.of(self)
  local first = check.one_of(action, "action", seat.first_bindings)
  seat.bindings[action] = bindings.parse(controls)
  choices.keep(seat.index, action, seat.bindings[action], first)
  seats.read_devices()
end

---The controls that work one of this player's actions now.
---@param action string
---@return dio.Control[]
function LocalPlayer:controls(action)
  return { table.unpack(check.one_of(action, "action", seats.of(self).bindings).controls) }
end

---Gives every action the controls that the game gave it.
function LocalPlayer:reset_controls()
  for action, binding in pairs(seats.of(self).first_bindings) do
    LocalPlayer.bind(self, action, binding.controls)
  end
end

---What works an action on the device that this player is using, as in "Space" or "RT". "" if nothing does.
---@param action string
---@return string
function LocalPlayer:prompt(action)
  local seat = seats.of(self)
  return names.of_binding(check.one_of(action, "action", seat.bindings), records.of(seat.input).uses_pad)
end

---The player's own device of one kind. A pad is plugged in if it has to be.
---@param self dio.LocalPlayer
---@param on_pad boolean
---@return dio.Device
local function borrow_device(self, on_pad)
  core.require_simulation("working a player's controls")
  local seat = seats.of(self)
  for _, device in ipairs(devices.ALL) do
    if seat.heard[device] and (device ~= "keyboard") == on_pad then
      if not devices.values[device] then
        devices.set_connected(device, true)
      end
      return device
    end
  end
  return check.fail("player %d has no %s", seat.index, on_pad and "gamepad" or "keyboard or mouse") --[[@as string]]
end

---For a test or a bot: holds a key, button or axis as a hand would, from the next tick on.
---@param control string
---@param value? number 1 by default, and down to -1 for an axis. 0 lets go.
function LocalPlayer:hold(control, value)
  control, value = bindings.check_single(control), check.number(value or 1, "the value", -1, 1)
  devices.set_control(borrow_device(self, bindings.is_on_pad(control)), control, value)
  seats.read_devices()
end

---For a test or a bot: presses a key or button, and lets go.
---@param control string
function LocalPlayer:tap(control)
  LocalPlayer.hold(self, control, 1)
  LocalPlayer.hold(self, control, 0)
end

---For a test or a bot: moves the mouse, though not the system's cursor.
---@param x number In the view.
---@param y number
function LocalPlayer:move_pointer(x, y)
  borrow_device(self, false)
  devices.set_pointer(check.number(x, "x"), check.number(y, "y"))
end

---For a test or a bot: types text, in which "\b" is a backspace.
---@param text string
function LocalPlayer:type(text)
  borrow_device(self, false)
  devices.add_text(check.type(text, "the text", "string"))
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
