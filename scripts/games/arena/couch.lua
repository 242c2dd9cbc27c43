local dio = require "diorama"

local MOST_PLAYERS = 4
local JOIN_KEY, JOIN_BUTTON = "2", "pad:start"

-- A second player at the keyboard has no mouse, so faces the way they walk and lets the gun find its mark.
local GUEST_KEYS = {
  move = { "arrows" }, aim = { "arrows" }, fire = {}, auto_fire = { "right_shift" }, dash = { "/" }, switch = { "." },
  pause = {},
}

---The people at this machine, and what they have chosen.
---@class Couch : dio.GameInstance
---@field shake number How much the screen shakes, from 0 to 1.
---@field setup { mode: string, level: string, bots: table<string, integer>, is_open: boolean } The Play menu's.
---@field online { name: string, address: string, port: string, password: string } What was typed to host or join.
---@field notice string? Why hosting or joining last failed, or ended.
---@field host_device dio.Device The first player's.
---@field is_joining boolean Whether a press of Start adds a player.
local Couch = dio.GameInstance:extend()

Couch.host_device = "keyboard"
Couch.is_joining = false

function Couch:on_start()
  local saved = dio.load("shake")
  self.shake = type(saved) == "number" and saved >= 0 and saved <= 1 and saved or 1
  self.setup = { mode = "survival", level = "canal", bots = {}, is_open = false }
  self.online = { name = "", address = "", port = "7777", password = "" }
end

---@param reason string
function Couch:on_disconnect(reason)
  self.notice = reason
end

function Couch:save_settings()
  dio.save("shake", self.shake)
end

---@param device dio.Device
---@param control string
---@return boolean taken
function Couch:on_press(device, control)
  if self.is_joining and (control == JOIN_KEY or (control == JOIN_BUTTON and device ~= self.host_device)) then
    self:join_or_leave(device)
    return true
  elseif #self.players == 1 and not self.is_joining then
    self.host_device = device
  end
  return false
end

---@param device dio.Device
function Couch:join_or_leave(device)
  for position = 2, #self.players do
    if self.players[position].device == device then
      self:remove_player(self.players[position])
      self.players[1].device = self.players[2] and self.host_device or "any"
      return
    end
  end
  if #self.players < MOST_PLAYERS then
    self:seat(device)
  end
end

---@param device dio.Device? By default, the next pad.
function Couch:seat(device)
  self.players[1].device = self.host_device
  self:add_player { device = device, input = device == self.host_device and GUEST_KEYS or nil }
end

---Adds players until there are this many: one on each pad, and one at the keyboard if the pads will not go round.
---@param count integer
function Couch:fill(count)
  if #self.players == 1 and count > #self:connected_devices() then
    self:seat("keyboard")
  end
  while #self.players < count do
    self:seat()
  end
end

return Couch
