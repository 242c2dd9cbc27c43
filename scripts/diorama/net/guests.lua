-- The clients that a server has let in. A guest is one machine, with a member for each of its players.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local link = require "diorama.net.link"
local login = require "diorama.match.login"
local members = require "diorama.match.members"
local moments = require "diorama.net.moments"
local seats = require "diorama.players.seats"

local guests = {}

---@class dio.Guest
---@field id integer
---@field peer integer? Nil in a replay.
---@field key string The unique id of all its members.
---@field members table<integer, dio.Member?> By the index of each one's seat at its own machine.
---@field is_gone boolean?
---@field epoch integer? Of the last world that it was sent.
---@field loaded boolean? Whether it has said that it has built that world.

local FATES = {
  closed = "has gone", refused = "was refused", kicked = "was kicked", dropped = "was dropped", lost = "was lost",
}

---In order of arrival. A change makes a new list, so any hook may run while one is walked.
---@type dio.Guest[]
guests.list = {}

---@type table<integer, dio.Guest?>
guests.by_id = {}

---@type table<integer, dio.Guest?>
guests.by_peer = {}

---@type dio.Guest[]
local present = {}

---@param keeps fun(guest: dio.Guest): boolean
---@return dio.Guest[]
local function those(keeps)
  local kept = {}
  for _, guest in ipairs(guests.list) do
    kept[#kept + 1] = keeps(guest) and guest or nil
  end
  return kept
end

---@param guest dio.Guest
---@return boolean
local function is_here(guest)
  return not guest.is_gone
end

---@param guest dio.Guest
---@return boolean
local function is_present(guest)
  return guest.epoch == current.epoch
end

---@param id integer
---@param key string
---@param peer integer?
---@return dio.Guest
function guests.add(id, key, peer)
  local guest, list = { id = id, key = key, peer = peer, members = {} }, those(is_here)
  list[#list + 1] = guest
  guests.list, guests.by_id[id] = list, guest
  if peer then
    guests.by_peer[peer] = guest
  end
  return guest
end

---Notes that a guest has been sent this world.
---@param guest dio.Guest
function guests.enter(guest)
  guest.epoch, guest.loaded = current.epoch, false
  present = those(is_present)
end

---@return dio.Guest[] present Those that have been sent this world.
function guests.present()
  return present
end

---@param controller dio.Controller?
---@return dio.Guest?
---@return integer? index Of its player's seat there.
function guests.of(controller)
  local member = members.by_controller[controller]
  return member and member.guest, member and member.index
end

---@param guest dio.Guest
---@param kind string
---@param ... any
function guests.send(guest, kind, ...)
  if guest.peer then
    link.send(guest.peer, kind, ...)
  end
end

---To those that are present.
---@param kind string
---@param ... any
function guests.send_all(kind, ...)
  for _, guest in ipairs(present) do
    guests.send(guest, kind, ...)
  end
end

---Runs some of the game's code for a guest's sake. If it fails, that guest goes and the match plays on.
---@param guest dio.Guest
---@param fn function
---@param ... any
function guests.serve(guest, fn, ...)
  local acting = current.acting
  local succeeded, report = xpcall(fn, core.report_error, ...)
  current.acting = acting
  if not succeeded then
    core.log(("diorama: an error while serving client %d: %s"):format(guest.id, report))
    guests.drop(guest, "the server's game had an error while serving you")
  end
end

---Logs a guest's players out, and tells it why. Only the simulation and deeds may call this.
---@param guest dio.Guest
---@param reason string
---@param cause? dio.Cause By default, "dropped".
function guests.drop(guest, reason, cause)
  if guest.is_gone then
    return
  end
  guest.is_gone, guests.by_id[guest.id] = true, nil
  guests.list = those(is_here)
  present = current.world and current.phase ~= "ending" and those(is_present) or {}
  if guest.peer then
    guests.by_peer[guest.peer] = nil
    link.drop(guest.peer, reason, cause)
  end
  core.log(("diorama: client %d %s: %s"):format(guest.id, FATES[cause] or FATES.dropped, login.quote(reason)))
  for index = seats.MOST, 1, -1 do
    if guest.members[index] then
      guests.serve(guest, login.dismiss, guest.members[index], "destroyed")
    end
  end
  moments.announce("guest_left", guest)
end

moments.on("world_ending", function() present = {} end)

return guests
