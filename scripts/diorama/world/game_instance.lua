local LocalPlayer = require "diorama.players.local_player"
local TimerOwner = require "diorama.time.timer_owner"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local devices = require "diorama.input.devices"
local hooks = require "diorama.foundation.hooks"
local login = require "diorama.match.login"
local seats = require "diorama.players.seats"
local window = require "diorama.foundation.window"

---@type dio.LiveField
local SPLIT_SCREEN = {
  name = "split_screen",
  get = function() return seats.split end,
  set = function(_, split)
    core.require_simulation("setting split_screen")
    seats.split = check.type(split, "split_screen", "boolean")
    seats.lay_out()
  end,
}

---@type dio.LiveField
local SHOW_CURSOR = {
  name = "show_cursor",
  get = function() return devices.pointer.shown end,
  set = function(_, shown) devices.pointer.shown = check.type(shown, "show_cursor", "boolean") end,
}

---The game itself, from the start of the run to its end. game.lua's `instance` names a subclass.
---Its tick and timers go by real time, whatever the world's pause and time scale.
---@class dio.GameInstance : dio.TimerOwner
---@field world dio.World? Nil in `on_start` and `on_shutdown`, and behind a loading screen.
---@field players dio.LocalPlayer[] In order of index.
---@field split_screen boolean False makes all the local players share the first one's camera.
---@field show_cursor boolean False hides the system's cursor, except while a menu is open.
---@field fullscreen boolean This and `vsync` are kept from run to run.
---@field vsync boolean
local GameInstance = class.define("GameInstance", TimerOwner, {
  fields = { SPLIT_SCREEN, SHOW_CURSOR, window.field("fullscreen"), window.field("vsync") },
})

---@class dio.PlayerSetup
---@field device? dio.Device|"any" By default, the first pad that nobody has named.
---@field input? table<string, dio.Control[]> Bindings that differ from game.lua's.
---@field options? table Its login options, such as `name` and `spectator`.

local SETUP = { device = true, input = true, options = true }

---@return dio.Device
local function spare_pad()
  local unplugged
  for position = 2, #devices.ALL do
    local device = devices.ALL[position]
    if not seats.is_claimed(device) and devices.values[device] then
      return device
    end
    unplugged = unplugged or not seats.is_claimed(device) and device
  end
  return unplugged --[[@as dio.Device]]
end

---Adds a local player, who logs in now, or with the others if the level is still starting.
---@param setup? dio.PlayerSetup
---@return dio.LocalPlayer
function GameInstance:add_player(setup)
  class.check_self(self, GameInstance)
  core.require_simulation("add_player")
  setup = check.options(setup, "player setting", SETUP)
  local options = login.options_from(setup.options)
  local device = check.one_of(setup.device or spare_pad(), "device", devices.CHOICES)
  local seat = seats.add(class.instantiate(LocalPlayer), device, setup.input or {})
  seat.member = { unique_id = "local:" .. seat.index, options = options, seat = seat }
  if current.world and current.phase == "playing" then
    login.admit_local(seat)
  end
  return seat.player
end

---Logs a local player out, and gives its part of the screen to the others. One must stay.
---@param player dio.LocalPlayer
function GameInstance:remove_player(player)
  class.check_self(self, GameInstance)
  core.require_simulation("remove_player")
  local seat = seats.of(player)
  local others = 0
  for _, other in ipairs(seats.list) do
    others = others + ((other == seat or other.leaving) and 0 or 1)
  end
  if others == 0 then
    check.fail("the last local player cannot be removed")
  end
  -- It keeps its seat while its last hooks run.
  seat.leaving = true
  local _ <close> = hooks.on_failure(seats.remove, seat)
  login.dismiss(seat.member, "destroyed")
  seats.remove(seat)
end

---Every device that is connected.
---@return dio.Device[]
function GameInstance:connected_devices()
  local connected = {}
  for _, device in ipairs(devices.ALL) do
    connected[#connected + 1] = devices.values[device] and device or nil
  end
  return connected
end

---Hook: before the first level. The first local player exists.
function GameInstance:on_start() end

---Hook: after the last world has ended.
function GameInstance:on_shutdown() end

---Hook: once a tick, after the world's.
---@param dt number
function GameInstance:tick(dt) end

---Hook: travel was asked for. The old world is still whole, and the new level not yet read.
---@param url string
function GameInstance:on_travel(url) end

---Hook: the level could not be read, or is not valid, so the old world plays on.
---@param url string
---@param message string
function GameInstance:on_travel_failure(url, message) end

---Hook: the new world has begun play, and the players are logged in.
---@param url string
function GameInstance:on_arrival(url) end

---Hook: a game that defines this gets a frame of it between the two worlds of a travel.
---@param canvas dio.Canvas
---@param url string
function GameInstance:draw_loading(canvas, url) end

hooks.mark_empty(GameInstance.draw_loading)

---Hook: any key or button went down. For "press A to join".
---@param device dio.Device
---@param control string
---@return boolean? taken True keeps the press from the menus.
function GameInstance:on_press(device, control) end

---Hook: a gamepad was plugged in or out.
---@param device dio.Device
---@param connected boolean
function GameInstance:on_device(device, connected) end

---Hook: a local player's login was refused, or it was kicked.
---@param player dio.LocalPlayer
---@param reason string
function GameInstance:on_player_dropped(player, reason) end

return GameInstance
