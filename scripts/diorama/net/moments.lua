-- The places in a tick, and in the life of a world or a guest, at which the network's parts do their work.
local check = require "diorama.foundation.check"
local current = require "diorama.foundation.current"

local moments = {}

---@type table<string, function[]>
local listeners = {
  -- Each tick, in this order. A replay has no "receive", "feed" or "send".
  receive = {}, -- Nothing has been handled yet.
  feed = {}, -- What came has been handled. A server performs the tick's deeds; a client plays its timeline.
  tick_began = {}, -- Local input is latched, and nothing has ticked.
  brains_thought = {}, -- Their input is latched too.
  movers_ready = {}, -- Unless it is paused,
  movers_stepped = {}, -- (dt), before anybody hears of a collision.
  world_ticked = {},
  instance_ticked = {}, -- No more of the game's code runs before the cameras move.
  send = {}, -- May only read the simulation.

  hosting = {}, -- The role has become "server", perhaps in mid-game.
  closed = {}, -- It has gone back to "alone".

  world_opened = {}, -- It has its tiles and no actors. On a client: (parcel).
  logins = {}, -- A server's local players have logged in to a new world.
  arrived = {}, -- A client's world has begun play.
  world_ending = {}, -- (reason), before any actor ends.

  member_added = {}, -- (member), before a remote player's first login.
  guest_entered = {}, -- (guest, parcel), once in each world: add to the parcel what the guest needs of it.
  guest_left = {}, -- (guest), after its logouts.
}

---Listeners run in the order in which they were added.
---@param name string
---@param listener function
function moments.on(name, listener)
  table.insert(check.one_of(name, "moment", listeners), listener)
end

---A listener may run a hook that stops the hosting, and then the rest hear only of that.
---@param name string
---@param ... any
function moments.announce(name, ...)
  local list, role = listeners[name], current.role
  for position = 1, #list do
    if current.role == role then
      list[position](...)
    end
  end
end

return moments
