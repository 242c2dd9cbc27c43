-- On a server: each guest's viewer in the ledger, what is near it, what it runs itself, and its packets.
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local items = require "diorama.net.replication.items"
local link = require "diorama.net.link"
local originals = require "diorama.net.replication.originals"
local possession = require "diorama.players.possession"
local seats = require "diorama.players.seats"

local audience = {}

---How far beyond a view things are kept up to date, so that they are by the time that they come into it.
local MARGIN = 160

---@class dio.Viewer
---@field guest dio.Guest
---@field number integer In the ledger.
---@field views integer[] The left, top, right and bottom of each of its cameras, as it last said.
---@field own table<integer, { controller: dio.Original?, pawn: dio.Original? }> By seat, as it has been told.

---@type table<dio.Guest, dio.Viewer?>
audience.of = {}

---In order of entering.
---@type dio.Guest[]
audience.guests = {}

---@param guest dio.Guest
---@return dio.Viewer
function audience.add(guest)
  local viewer = { guest = guest, number = originals.ledger:add_viewer(), views = {}, own = {} }
  for index = 1, seats.MOST do
    viewer.own[index] = {}
  end
  audience.of[guest] = viewer
  return viewer
end

---@param guest dio.Guest
function audience.remove(guest)
  if audience.of[guest] then
    originals.ledger:remove_viewer(audience.of[guest].number)
    audience.of[guest] = nil
  end
  local kept = {}
  for _, other in ipairs(audience.guests) do
    kept[#kept + 1] = other ~= guest and other or nil
  end
  audience.guests = kept
end

function audience.clear()
  audience.of, audience.guests = {}, {}
end

---@param viewer dio.Viewer
---@param record dio.Original?
---@param is_own boolean
local function set_own(viewer, record, is_own)
  if record and record.entry then
    originals.ledger:set_own(viewer.number, record.entry, is_own)
  end
end

---Once every actor has its entry.
---@param viewer dio.Viewer
---@param tell fun(item: table, guest: dio.Guest) Is given each change of possession.
function audience.review_possession(viewer, tell)
  local members, changed = viewer.guest.members, false
  for index, own in ipairs(viewer.own) do
    local controller = members[index] and originals.of[members[index].controller]
    local pawn = controller and originals.of[possession.pawn_of(controller.entity)]
    if controller ~= own.controller or pawn ~= own.pawn then
      set_own(viewer, own.pawn, false)
      own.controller, own.pawn, changed = controller, pawn, true
      if controller then
        tell({ items.POSSESS, controller.id, pawn and pawn.id or 0 }, viewer.guest)
      end
    end
  end
  for _, own in ipairs(changed and viewer.own or {}) do
    set_own(viewer, own.controller, true)
    set_own(viewer, own.pawn, true)
  end
end

---@param viewer dio.Viewer
function audience.aim(viewer)
  local ledger, views, count = assert(originals.ledger), viewer.views, 0
  local view = current.settings.view --[[@as table]]
  local across, down = view.width / 2 + MARGIN, view.height / 2 + MARGIN
  for _, own in ipairs(viewer.own) do
    if own.pawn and own.pawn.entry then
      local x, y, z = core.position(own.pawn.entity)
      count = count + 1
      ledger:set_region(viewer.number, count, x - across, y - z - down, x + across, y - z + down)
    end
  end
  for first = 1, #views, 4 do
    count = count + 1
    ledger:set_region(viewer.number, count, views[first] - MARGIN, views[first + 1] - MARGIN,
      views[first + 2] + MARGIN, views[first + 3] + MARGIN)
  end
end

---@param guest dio.Guest
---@param x number
---@param y number
---@param reach? number How far from there it can be noticed.
---@return boolean
function audience.is_near(guest, x, y, reach)
  local viewer = audience.of[guest]
  return viewer ~= nil and originals.ledger:is_near(viewer.number, x, y, reach or 0)
end

---@param actor dio.Original?
local function poll_whole(actor)
  if actor and actor.entry then
    originals.ledger:poll(actor.entry)
    for component in core.unordered, actor.components do
      originals.ledger:poll(component.entry)
    end
  end
end

---What a client predicts is compared with the server's as of one input, so it must be of this very tick.
---@param viewer dio.Viewer
function audience.poll_own(viewer)
  for _, own in ipairs(viewer.own) do
    poll_whole(own.controller)
    poll_whole(own.pawn)
  end
end

---@param viewer dio.Viewer
---@param tick integer
---@param input integer
function audience.send(viewer, tick, input)
  audience.aim(viewer)
  local packet, updates, bulk = originals.ledger:compose(viewer.number, tick)
  guests.send(viewer.guest, "state", current.epoch, packet, tick, clock.world.now, input, updates)
  if bulk then
    guests.send(viewer.guest, "bulk", current.epoch, tick, bulk)
  end
end

---@param list table
---@return integer[]?
local function read_views(list)
  local views = {}
  for position = 1, math.min(#list // 4, seats.MOST) * 4 do
    if math.type(list[position]) ~= "integer" then
      return nil
    end
    views[position] = list[position] + 0.0
  end
  return views
end

link.on("seen", function(peer, epoch, packet, earlier, list)
  local viewer, views = audience.of[guests.by_peer[peer]], read_views(list)
  if not views then
    link.drop(peer, "the client sent a malformed view")
  elseif viewer and epoch == current.epoch then
    viewer.views = views
    originals.ledger:acknowledge(viewer.number, packet, earlier)
  end
end)

return audience
