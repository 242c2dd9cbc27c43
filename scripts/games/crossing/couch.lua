local dio = require "diorama"

---The people at this machine. A second one can join or leave at any time, which splits the screen.
---@class CrossingCouch : dio.GameInstance
local Couch = dio.GameInstance:extend()

---@param device dio.Device
---@param control string
function Couch:on_press(device, control)
  if control ~= "2" and control ~= "pad:start" then
    return
  elseif self.players[2] then
    self:drop_guest()
  else
    self:add_guest(device)
  end
end

---@param device dio.Device
function Couch:add_guest(device)
  if device == "keyboard" then
    local host = self.players[1]
    host.device = "keyboard"
    host:bind("move", { "wasd" })
    self:add_player { device = device, input = { move = { "arrows" } } }
  else
    self:add_player { device = device }
  end
end

function Couch:drop_guest()
  local host = self.players[1]
  self:remove_player(self.players[2])
  host.device = "any"
  host:bind("move", { "wasd", "arrows", "pad:left_stick", "pad:dpad" })
end

return Couch
