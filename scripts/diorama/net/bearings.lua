-- A server tells each client exactly how its own pawns stood after the last of its intents that has run.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local ids = require "diorama.net.ids"
local input_serving = require "diorama.net.input_serving"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"

---A count, so that a lost message loses no teleport.
---@type table<dio.Pawn, integer?>
local teleports = setmetatable({}, { __mode = "k" })

---@param guest dio.Guest
---@param pawn dio.Pawn
local function tell(guest, pawn)
  local flags, x, y, z, vx, vy, vz, platform, base_x, base_y, base_z = core.bearing(pawn)
  guests.send(guest, "bearing", current.epoch, input_serving.ran(guest), ids.of[pawn], teleports[pawn] or 0,
    flags, x, y, z, vx, vy, vz, ids.of[platform], base_x, base_y, base_z)
end

moments.on("send", function()
  for _, guest in ipairs(guests.present()) do
    for _, member in core.unordered, guest.members do
      local pawn = possession.pawn_of(member.controller)
      if pawn and ids.of[pawn] and not core.parent(pawn) then
        if core.was_teleported(pawn) then
          teleports[pawn] = (teleports[pawn] or 0) + 1
        end
        if input_serving.is_answered(guest) then
          tell(guest, pawn)
        end
      end
    end
  end
end)
