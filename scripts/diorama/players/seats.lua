-- What lies behind each LocalPlayer: a device, its bindings, and a part of the screen.
local Camera = require "diorama.players.camera"
local Input = require "diorama.input.input"
local bindings = require "diorama.input.bindings"
local check = require "diorama.foundation.check"
local choices = require "diorama.input.choices"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local devices = require "diorama.input.devices"
local lenses = require "diorama.players.lenses"
local records = require "diorama.input.records"

local seats = { MOST = 4 }

---@class dio.Seat
---@field player dio.LocalPlayer
---@field index integer
---@field device dio.Device|"any"
---@field dead_zone number
---@field typing boolean
---@field heard table<dio.Device, boolean> The devices that it listens to.
---@field bindings table<string, dio.Binding>
---@field first_bindings table<string, dio.Binding> The game's own, before any `bind`.
---@field input dio.Input
---@field viewport dio.Viewport
---@field camera dio.Camera
---@field hud dio.Hud?
---@field member dio.Member
---@field leaving boolean?

---In order of index.
---@type dio.Seat[]
seats.list = {}

---Whether each has a part of the view, or all look through the first one's camera.
seats.split = true

---On a dedicated server: a seat that is in no list, for the camera and the menus that a game expects.
---@type dio.Seat?
seats.vacant = nil

---@return dio.Seat
function seats.first()
  return seats.list[1] or seats.vacant
end

---@param player any
---@return dio.Seat
function seats.of(player)
  for _, seat in ipairs(seats.list) do
    if seat.player == player then
      return seat
    end
  end
  return check.fail("%s is not one of the local players", core.describe(player)) --[[@as dio.Seat]]
end

---@param device dio.Device
---@return boolean
function seats.is_claimed(device)
  for _, seat in ipairs(seats.list) do
    if seat.device == device then
      return true
    end
  end
  return false
end

---While a player types, the keys that make text work no actions.
---@param values table<string, number>
---@return table<string, number>
local function without_text_keys(values)
  local others = {}
  for control, value in core.unordered, values do
    others[control] = #control > 1 and control ~= "space" and value or nil
  end
  return others
end

---@param seat dio.Seat
local function read_devices(seat)
  local coming = records.of(seat.input).coming
  for _, device in ipairs(devices.ALL) do
    seat.heard[device] = seat.device == device or (seat.device == "any" and not seats.is_claimed(device))
  end
  for action, binding in core.unordered, seat.bindings do
    local best_x, best_y, best_length = 0, 0, 0
    for _, device in ipairs(devices.ALL) do
      local values = devices.values[device]
      if values and seat.heard[device] then
        local x, y, length = bindings.evaluate(binding, seat.typing and without_text_keys(values) or values,
          seat.dead_zone)
        if length > best_length then
          best_x, best_y, best_length = x, y, length
        end
      end
    end
    records.write(coming[action], best_x, best_y)
  end
end

---Call after any change to a device, or to who listens to it and how.
function seats.read_devices()
  for _, seat in ipairs(seats.list) do
    read_devices(seat)
  end
end

---@return boolean
function seats.is_anyone_typing()
  for _, seat in ipairs(seats.list) do
    if seat.typing then
      return true
    end
  end
  return false
end

---In halves of the view: x, y, width and height for each seat, by the count of seats.
local LAYOUTS = {
  { { 0, 0, 2, 2 } },
  { { 0, 0, 1, 2 }, { 1, 0, 1, 2 } },
  { { 0, 0, 1, 2 }, { 1, 0, 1, 1 }, { 1, 1, 1, 1 } },
  { { 0, 0, 1, 1 }, { 1, 0, 1, 1 }, { 0, 1, 1, 1 }, { 1, 1, 1, 1 } },
}

---Call after any change to the list, to `split`, or to a seat's camera.
function seats.lay_out()
  local view, players = current.settings.view --[[@as table]], {}
  for position, seat in ipairs(seats.list) do
    local x, y, across, down = table.unpack(seats.split and LAYOUTS[#seats.list][position] or LAYOUTS[1][1])
    local port = seat.viewport
    port.x, port.y = view.width * x // 2, view.height * y // 2
    port.width, port.height = view.width * (x + across) // 2 - port.x, view.height * (y + down) // 2 - port.y
    seat.player.camera = (seats.split and seat or seats.list[1]).camera
    players[position] = seat.player
  end
  current.instance.players = players
  if current.world then
    current.world.camera = seats.first().camera
  end
end

---@param seat dio.Seat
function seats.renew_camera(seat)
  seat.camera = class.instantiate(Camera)
  lenses.of[seat.camera] = lenses.new(seat.viewport)
end

---@param player dio.LocalPlayer
---@param device dio.Device|"any"
---@param input table<string, dio.Control[]> Bindings that differ from game.lua's.
---@return dio.Seat
function seats.add(player, device, input)
  if #seats.list == seats.MOST then
    check.fail("there are at most %d local players", seats.MOST)
  end
  local index, bound, first = 1, {}, {}
  while seats.list[index] and seats.list[index].index == index do
    index = index + 1
  end
  check.options(input, "action", current.settings.input)
  for action, controls in pairs(current.settings.input) do
    first[check.type(action, "an action's name", "string")] = bindings.parse(input[action] or controls)
    bound[action] = choices.recall(index, action) or first[action]
  end
  local seat = {
    player = player, index = index, device = device, heard = {}, bindings = bound, first_bindings = first,
    typing = false, dead_zone = current.settings.dead_zone, input = records.attach(class.instantiate(Input), false),
    viewport = { x = 0, y = 0, width = 0, height = 0 },
  }
  player.index, player.input = index, seat.input
  table.insert(seats.list, index, seat)
  seats.renew_camera(seat)
  seats.lay_out()
  seats.read_devices()
  return seat
end

---@param seat dio.Seat
function seats.remove(seat)
  for position, other in ipairs(seats.list) do
    if other == seat then
      table.remove(seats.list, position)
    end
  end
  seats.lay_out()
  seats.read_devices()
end

---Also before each frame, so that a crosshair keeps up with the hand. No tick can tell.
function seats.read_pointer()
  for _, seat in ipairs(seats.list) do
    local record, port = records.of(seat.input), seat.viewport
    record.pointer_x, record.pointer_y = devices.pointer.x - port.x, devices.pointer.y - port.y
  end
end

---Fixes each seat's input for the tick that is starting.
function seats.begin_tick()
  seats.read_pointer()
  for _, seat in ipairs(seats.list) do
    lenses.begin_tick(lenses.of[seat.camera])
    records.latch(seat.input)
    local record = records.of(seat.input)
    local lens = lenses.of[(seats.split and seat or seats.list[1]).camera]
    record.aim_x, record.aim_y = lenses.to_world(lens, record.pointer_x, record.pointer_y)
    records.latch_devices(record, seat.heard, seat.typing)
  end
  devices.forget_presses()
end

---@param dt number
function seats.move_cameras(dt)
  for _, seat in ipairs(seats.list) do
    lenses.end_tick(lenses.of[seat.camera], dt)
  end
end

return seats
