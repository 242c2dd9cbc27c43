-- Being a server: starting, stopping, answering a query, and sending each guest the world that it is in.
local class = require "diorama.foundation.class"
local conditions = require "diorama.net.conditions"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local door = require "diorama.net.door"
local guests = require "diorama.net.guests"
local levels = require "diorama.world.levels"
local link = require "diorama.net.link"
local members = require "diorama.match.members"
local menus = require "diorama.ui.menus"
local moments = require "diorama.net.moments"
local names = require "diorama.net.names"
local scenery = require "diorama.net.scenery"

local hosting = { is_open = false }

local last_status = { level = "", mode = "", players = 0, max_players = 0, spectators = 0 }

---Behind a loading screen, it is the last that was given.
function link.status()
  if current.session and current.phase == "playing" then
    local limit = current.session.max_players
    last_status = {
      level = levels.contents[current.level].description.name, mode = class.kinds[getmetatable(current.mode)].name,
      players = members.count(false), spectators = members.count(true),
      max_players = type(limit) == "number" and limit >= 0 and math.floor(math.min(limit, 1e9)) or 0,
    }
  end
  return last_status
end

---A client that has just left is a server only once the world that it was in has ended.
function hosting.take_role()
  if hosting.is_open and current.role == "alone" then
    current.role = "server"
    menus.release_world()
    moments.announce("hosting")
  end
end

---@param setup dio.HostSetup? Without one, as the command line says.
---@return integer? port
---@return string? message
function hosting.start(setup)
  local address, port = deeds.ask(link.host, setup)
  if not address then
    return nil, port
  end
  hosting.is_open, link.on_open, link.on_close = true, door.on_open, door.on_close
  hosting.take_role()
  return port
end

---@param reason string
function hosting.stop(reason)
  hosting.is_open = false
  for _, guest in ipairs(guests.list) do
    guests.drop(guest, reason, "closed")
  end
  link.close(reason)
  if current.role == "server" then
    current.role = "alone"
    moments.announce("closed")
  end
end

---All that a client needs to build the server's world. The listeners of "guest_entered" add their own parts.
---@class dio.Parcel
---@field epoch integer
---@field url string For the game to read. The level goes by its number.
---@field options table<string, string>
---@field mode integer? Nil if it has no name.
---@field hud integer|boolean True for the mode's, if that has no name.
---@field levels dio.SentLevel[] The persistent one first.
---@field conditions table<string, any>

---@param guest dio.Guest
---@param sent_levels dio.SentLevel[]
local function send_world(guest, sent_levels)
  local hud = current.mode.hud_class
  local parcel = {
    epoch = current.epoch, url = current.url.text, options = current.url.options,
    mode = names.class_number(getmetatable(current.mode)), hud = hud and (names.class_number(hud) or true) or false,
    levels = sent_levels, conditions = conditions.all(),
  }
  guests.enter(guest)
  moments.announce("guest_entered", guest, parcel)
  guests.send(guest, "world", parcel)
end

---Brings those who are in the world up to date with its levels, and sends the whole of it to those who are not.
function hosting.end_tick()
  scenery.send_changes()
  conditions.send_changes()
  local sent_levels
  for _, guest in ipairs(guests.list) do
    if current.world and guest.epoch ~= current.epoch then
      sent_levels = sent_levels or scenery.describe_all()
      link.serve(guest.peer, send_world, guest, sent_levels)
    end
  end
end

link.on("loaded", function(peer, epoch)
  local guest = guests.by_peer[peer]
  if guest and guest.epoch == epoch then
    guest.loaded = true
  end
end)

return hosting
