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
local ties = require "diorama.time.ties"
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

---@type dio.LiveField
local NETWORK = {
  name = "network",
  get = function() return current.network and current.network.state() or "alone" end,
  set = function() check.fail("network cannot be assigned; see host, join and leave") end,
}

---The game itself, from the start of the run to its end. game.lua's `instance` names a subclass.
---Its tick and timers go by real time, whatever the world's pause and time scale.
---@class dio.GameInstance : dio.TimerOwner
---@field world dio.World? Nil in `on_start` and `on_shutdown`, and behind a loading screen.
---@field players dio.LocalPlayer[] In order of index. A dedicated server has none.
---@field network "alone"|"hosting"|"joining"|"joined" It cannot be assigned.
---@field split_screen boolean False makes all the local players share the first one's camera.
---@field show_cursor boolean False hides the system's cursor, except while a menu is open.
---@field fullscreen boolean This and `vsync` are kept from run to run.
---@field vsync boolean
local GameInstance = class.define("GameInstance", TimerOwner, {
  fields = { SPLIT_SCREEN, SHOW_CURSOR, NETWORK, window.field("fullscreen"), window.field("vsync") },
})

---For `instance:add_player`.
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
  if current.mode and current.phase == "playing" then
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
  ties.cut_all(seat)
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

---For `instance:host`.
---@class dio.HostSetup
---@field port? integer By default, or with 0, the system picks one.
---@field address? string The interface to listen on. By default, all.
---@field password? string

---For `instance:join`.
---@class dio.JoinSetup
---@field password? string
---@field options? table The first local player's login options, such as `name` and `spectator`.

local HOST_SETUP, JOIN_SETUP = { port = true, address = true, password = true }, { password = true, options = true }

---@param value any
---@param what string
---@return string?
local function optional_text(value, what)
  return value ~= nil and check.type(value, what, "string") or nil
end

---@param self any
---@param what string
---@return dio.Network
local function network_for(self, what)
  class.check_self(self, GameInstance)
  core.require_simulation(what)
  return (require "diorama.net.network")
end

---Lets others join this world, and those after it. Beyond this machine, a key or button must just have been pressed.
---@param setup? dio.HostSetup
---@return integer? port
---@return string? message
function GameInstance:host(setup)
  local network = network_for(self, "host")
  setup = check.options(setup, "host setting", HOST_SETUP)
  local port = math.tointeger(check.number(setup.port or 0, "the port", 0, 65535))
  return network.host {
    port = port or check.refuse(setup.port, "the port", "a whole number"),
    address = optional_text(setup.address, "the address"), password = optional_text(setup.password, "the password"),
  }
end

---Starts to join a server, with the same need as `host`. This world plays on until `on_join` or `on_disconnect`.
---@param address string As in "192.168.1.20:7777".
---@param setup? dio.JoinSetup
---@return true? started
---@return string? message
function GameInstance:join(address, setup)
  local network = network_for(self, "join")
  setup = check.options(setup, "join setting", JOIN_SETUP)
  check.type(address, "the address", "string")
  return network.join(address, optional_text(setup.password, "the password"), login.options_from(setup.options))
end

---Stops hosting or joining. A host's world plays on; a client goes to the game's first level before the next tick.
function GameInstance:leave()
  class.check_self(self, GameInstance)
  core.require_simulation("leave")
  if current.network then
    current.network.leave()
  end
end

---Asks a server what it is playing, with the same need as `host`.
---@param address string
---@param fn fun(status: dio.ServerStatus?, message: string?) Called once, in a later tick.
function GameInstance:query(address, fn)
  network_for(self, "query").query(check.type(address, "the address", "string"), check.type(fn, "fn", "function"))
end

---Hook: before the first level. The first local player exists, except on a dedicated server.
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
function GameInstance:on_travel_success(url) end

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

---Hook: a server has let this machine in, and its world has begun play here.
function GameInstance:on_join() end

---Hook: a join was refused or has ended, other than by `leave`. A client is back in the game's first level.
---A game that does not define this shows the reason in a menu.
---@param reason string
function GameInstance:on_disconnect(reason) end

hooks.mark_empty(GameInstance.on_disconnect)

return GameInstance
