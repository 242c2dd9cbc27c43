-- The deeds by which a guest's players log in and out. They take the same steps as local ones.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local guests = require "diorama.net.guests"
local login = require "diorama.match.login"
local moments = require "diorama.net.moments"
local seats = require "diorama.players.seats"
local vetting = require "diorama.net.vetting"

local admission = {}

---The peer of the guest that is about to arrive. It is no part of the deed.
---@type integer?
local arriving_peer

---@class dio.Exclusion
---@field index integer
---@field reason string
---@field cause dio.Cause

---While a guest's players are logging in, those that have been turned away so far.
---@type table<dio.Guest, dio.Exclusion[]?>
local turned_away = {}

---@param guest dio.Guest
---@return boolean
local function has_a_player(guest)
  for index = 1, seats.MOST do
    if guest.members[index] and guest.members[index].controller then
      return true
    end
  end
  return false
end

---A guest stays while any of its players is in.
---@param guest dio.Guest
---@param exclusions dio.Exclusion[]
local function exclude(guest, exclusions)
  if exclusions[1] and not has_a_player(guest) then
    return guests.drop(guest, exclusions[1].reason, exclusions[1].cause)
  end
  for _, exclusion in ipairs(exclusions) do
    core.log(("diorama: player %d of client %d is out of the match: %s")
      :format(exclusion.index, guest.id, login.quote(exclusion.reason)))
    guests.send(guest, "unseated", exclusion.index, vetting.line(exclusion.reason))
  end
end

---@param member dio.Member
---@param reason string
local function on_kick(member, reason)
  local guest, exclusion = assert(member.guest), { index = member.index, reason = reason, cause = "kicked" }
  if turned_away[guest] then
    table.insert(turned_away[guest], exclusion)
  else
    exclude(guest, { exclusion })
  end
end

---@param member dio.Member
---@param reason dio.EndReason
local function dismiss(member, reason)
  guests.serve(member.guest, login.dismiss, member, reason)
end

---@param member dio.Member
---@param exclusions dio.Exclusion[]
local function admit(member, exclusions)
  local is_new, count = not member.id, #exclusions
  local _, refusal = login.admit(member)
  if refusal and #exclusions == count then
    table.insert(exclusions, { index = member.index, reason = refusal, cause = "refused" })
  elseif not refusal and is_new then
    core.log(("diorama: client %d joined as %s, whose unique id is %s")
      :format(member.guest.id, login.quote(member.player_state.name), member.unique_id))
  end
end

---@param guest dio.Guest
---@param first integer The indices of the seats that log in.
---@param last integer
local function admit_seats(guest, first, last)
  local exclusions = {}
  turned_away[guest] = exclusions
  for index = first, last do
    if guest.members[index] and not guest.is_gone then
      admit(guest.members[index], exclusions)
    end
  end
  turned_away[guest] = nil
  exclude(guest, exclusions)
end

---@param guest dio.Guest
---@param index integer
---@param options table<string, string>
local function add_member(guest, index, options)
  local member = {
    unique_id = guest.key, options = options, guest = guest, index = index, dismiss = dismiss, on_kick = on_kick,
  }
  guest.members[index] = member
  moments.announce("member_added", member)
end

---@param guest dio.Guest
---@param logins table<integer, table<string, string>?>
local function arrive(guest, logins)
  for index = 1, seats.MOST do
    if logins[index] then
      add_member(guest, index, logins[index])
    end
  end
  admit_seats(guest, 1, seats.MOST)
end

deeds.define_bare("arrive", function(id, key, logins)
  local guest = guests.add(id, key, arriving_peer)
  arriving_peer = nil
  guests.serve(guest, arrive, guest, logins)
end)

deeds.define("seat", function(guest, index, options)
  if not guest.members[index] then
    add_member(guest, index, options)
    if current.world then
      admit_seats(guest, index, index)
    end
  end
end)

deeds.define("unseat", function(guest, index)
  local member = guest.members[index]
  guest.members[index] = nil
  if member then
    login.dismiss(member, "destroyed")
  end
end)

deeds.define("leave", guests.drop)

moments.on("logins", function()
  for _, guest in ipairs(guests.list) do
    guests.serve(guest, admit_seats, guest, 1, seats.MOST)
  end
end)

-- A game may also log a player out by destroying its controller.
moments.on("world_ticked", function()
  for _, guest in ipairs(guests.list) do
    if current.world and not has_a_player(guest) then
      guests.drop(guest, "logged out", "kicked")
    end
  end
end)

moments.on("guest_left", function(guest) turned_away[guest] = nil end)

local last_id = 0

---@param peer integer
---@param key string
---@param logins table<integer, table<string, string>?> Each seat's options.
function admission.receive(peer, key, logins)
  last_id, arriving_peer = last_id + 1, peer
  deeds.perform("arrive", last_id, key, logins)
end

return admission
