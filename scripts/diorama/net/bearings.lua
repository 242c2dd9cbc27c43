-- A server tells each client exactly how its own pawns stood after the last of its intents that has run.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local ids = require "diorama.net.ids"
local input_serving = require "diorama.net.input_serving"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"

---A count, so that a lost message loses no teleport; and whether the last look found one.
---@type table<dio.Pawn, integer?>, table<dio.Pawn, boolean?>
local teleports, was_teleported = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

---@param guest dio.Guest
---@param pawn dio.Pawn
---@param obeys boolean False while a brain has taken the player's place.
local function tell(guest, pawn, obeys)
  local flags, x, y, z, vx, vy, vz, platform, base_x, base_y, base_z = core.bearing(pawn)
  guests.send(guest, "bearing", current.epoch, input_serving.ran(guest), ids.of[pawn], teleports[pawn] or 0, obeys,
    flags, x, y, z, vx, vy, vz, ids.of[platform], base_x, base_y, base_z)
end

---@param fn fun(pawn: dio.Pawn, guest: dio.Guest, member: dio.Member)
---@return fun()
local function for_each_pawn(fn)
  return function()
    for _, guest in ipairs(guests.present()) do
      for _, member in core.unordered, guest.members do
        local pawn = possession.pawn_of(member.controller)
        if pawn and ids.of[pawn] and not core.parent(pawn) then
          fn(pawn, guest, member)
        end
      end
    end
  end
end

-- A command runs between ticks, and the next tick forgets that it teleported anything.
moments.on("feed", for_each_pawn(function(pawn)
  if core.was_teleported(pawn) and not was_teleported[pawn] then
    teleports[pawn] = (teleports[pawn] or 0) + 1
  end
end))

moments.on("send", for_each_pawn(function(pawn, guest, member)
  was_teleported[pawn] = core.was_teleported(pawn)
  if was_teleported[pawn] then
    teleports[pawn] = (teleports[pawn] or 0) + 1
  end
  if input_serving.is_answered(guest) then
    tell(guest, pawn, possession.input_of(member.controller) == member.input)
  end
end))
