-- Who is in the match. A member is what the engine knows of one player, and outlives travel.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"

local members = {}

---@class dio.Member
---@field unique_id string What bans and admin rights go by.
---@field options table<string, string> For its login.
---@field takes_url boolean? The first local player logs in with the options of each level's URL.
---@field seat dio.Seat? For a local player.
---@field brain_class table? For a bot.
---@field guest dio.Guest? With the next four, for a remote player.
---@field index integer? Of its seat at its own machine.
---@field input dio.Input?
---@field dismiss fun(member: dio.Member, reason: dio.EndReason)? At a world's end, where no error may spread from it.
---@field on_kick fun(member: dio.Member, reason: string)?
---@field id integer? From its first login on.
---@field name string?
---@field spectator boolean?
---@field controller dio.Controller? The rest is set only while it is logged in.
---@field player_state dio.PlayerState?
---@field brain dio.Brain?
---@field respawn dio.Handle?
---@field registered boolean?
---@field welcomed boolean? Whether `post_login` has been called.

---Those that are logged in, in order of joining.
---@type dio.Member[]
members.list = {}

---@type table<dio.Controller, dio.Member?>
members.by_controller = {}

---The reason for each ban, by unique id. Like admin rights, these last for the run.
---@type table<string, string>
members.bans = {}

---@type table<string, true?>
members.admins = {}

---@param controller any
---@return dio.Member
function members.of(controller)
  local member = members.by_controller[controller]
  if not member then
    check.fail("%s is not the controller of a player who is logged in", core.describe(controller))
  end
  return member --[[@as dio.Member]]
end

---@param index number
---@return dio.Member?
function members.at_seat(index)
  for _, member in ipairs(members.list) do
    if member.seat and member.seat.index == index then
      return member
    end
  end
  return nil
end

---@param spectators boolean
---@return integer
function members.count(spectators)
  local count = 0
  for _, member in ipairs(members.list) do
    count = count + (member.spectator == spectators and 1 or 0)
  end
  return count
end

---Why the session cannot take one more, or nil if it can.
---@param spectator boolean
---@return string?
function members.why_no_room(spectator)
  local limit = spectator and "max_spectators" or "max_players"
  if members.count(spectator) >= check.number(current.session[limit], "the session's " .. limit, 0, math.huge) then
    return spectator and "there is no room for more spectators" or "the game is full"
  end
  return nil
end

return members
