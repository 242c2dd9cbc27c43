-- A server's peers, from the handshake until they are guests, and what guests ask about their seats.
local admission = require "diorama.net.admission"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local guests = require "diorama.net.guests"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
local seats = require "diorama.players.seats"
local vetting = require "diorama.net.vetting"

local door = {}

local SECONDS_TO_LOG_IN = 20

---A guest may add this many players at once, and then one a second.
local MOST_SEATINGS = 16

---@class dio.Caller
---@field key string
---@field ticks integer Since its handshake.
---@field logins table<integer, table<string, string>?>?

---By peer.
---@type table<integer, dio.Caller?>
local callers = {}

---For each guest, the tick at which all its seatings so far will have been paid for.
---@type table<dio.Guest, integer?>
local paid_at = setmetatable({}, { __mode = "k" })

local ticks = 0

---@param peer integer
---@param key string
function door.on_open(peer, key)
  callers[peer] = { key = key, ticks = 0 }
end

---@param peer integer
---@param reason string
---@param cause dio.Cause
function door.on_close(peer, reason, cause)
  callers[peer] = nil
  if guests.by_peer[peer] then
    deeds.perform("leave", guests.by_peer[peer].id, reason, cause)
  end
end

---@param peer integer
---@param reason string
local function turn_away(peer, reason)
  callers[peer] = nil
  link.drop(peer, reason, "refused")
end

link.on("login", function(peer, given)
  local caller, logins = callers[peer], {}
  if not caller or caller.logins then
    return turn_away(peer, "a client logs in only once")
  end
  for index = 1, seats.MOST do
    if given[index] ~= nil then
      local options, reason = vetting.options(given[index])
      if not options then
        return turn_away(peer, reason --[[@as string]])
      end
      logins[index] = options
    end
  end
  if not next(logins) then
    return turn_away(peer, "a client needs at least one player")
  end
  caller.logins = logins
end)

link.on("seat", function(peer, index, given)
  local guest, rate = guests.by_peer[peer], current.settings.tick_rate
  if not guest then
    return
  end
  paid_at[guest] = math.max(paid_at[guest] or 0, ticks) + rate
  local options, reason = vetting.options(given)
  if paid_at[guest] > ticks + MOST_SEATINGS * rate then
    link.drop(peer, "players were added too quickly")
  elseif options then
    deeds.perform("seat", guest.id, index, options)
  else
    guests.send(guest, "unseated", index, reason)
  end
end)

link.on("unseat", function(peer, index)
  local guest = guests.by_peer[peer]
  if guest and guest.members[index] then
    deeds.perform("unseat", guest.id, index)
  end
end)

-- Behind a loading screen there is no session to ask, so a login waits.
moments.on("feed", function()
  ticks = ticks + 1
  for peer, caller in pairs(callers) do
    caller.ticks = caller.ticks + 1
    if caller.logins and current.world then
      callers[peer] = nil
      admission.receive(peer, caller.key, caller.logins)
    elseif caller.ticks > SECONDS_TO_LOG_IN * current.settings.tick_rate then
      turn_away(peer, ("no login came within %d seconds"):format(SECONDS_TO_LOG_IN))
    end
  end
end)

moments.on("closed", function()
  for peer in pairs(callers) do
    callers[peer] = nil
  end
end)

return door
