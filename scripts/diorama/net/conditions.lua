-- The world's own settings, which a client takes from its server.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local joining = require "diorama.net.joining"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"

local conditions = {}

local FIELDS = { "paused", "time_scale", "gravity", "side_view", "ambient" }
local BOUNDS = { "x", "y", "width", "height" }
local NAMES = table.move(BOUNDS, 1, #BOUNDS, #FIELDS + 1, { table.unpack(FIELDS) })

---What the server's simulation last made them, at both ends.
---@type table<string, any>
local shared = {}

---As they are at this machine.
---@type table<string, any>
local own = {}

---The ambient light is a look, so only a change that a tick makes is shared.
---@type string?
local ambient_before_tick

local function read()
  own.paused, own.time_scale, own.ambient = current.paused, current.time_scale, core.ambient()
  own.gravity, own.side_view = core.physics()
  own.x, own.y, own.width, own.height = core.world_bounds()
end

---@return table<string, any>
function conditions.all()
  return shared
end

function conditions.send_changes()
  if not current.world then
    return
  end
  read()
  if own.ambient == ambient_before_tick then
    own.ambient = shared.ambient or own.ambient
  end
  local changes
  for _, name in ipairs(NAMES) do
    if own[name] ~= shared[name] then
      changes = changes or {}
      changes[name], shared[name] = own[name], own[name]
    end
  end
  if changes then
    guests.send_all("conditions", changes)
  end
end

---Undoes what a client's own code has set.
---@param looks_too boolean
local function impose(looks_too)
  read()
  for _, name in ipairs(FIELDS) do
    if own[name] ~= shared[name] and (looks_too or name ~= "ambient") then
      current.world[name] = shared[name]
    end
  end
  for _, name in ipairs(BOUNDS) do
    if shared.x and own[name] ~= shared[name] then
      return core.set_bounds(shared.x, shared.y, shared.width, shared.height)
    end
  end
end

---On a client. Raises if they are nonsense.
---@param changes table<string, any>
function conditions.take(changes)
  for _, name in ipairs(NAMES) do
    if changes[name] ~= nil then
      shared[name] = changes[name]
    end
  end
  impose(changes.ambient ~= nil)
end

link.on("conditions", function(_, changes) joining.trust(conditions.take, changes) end)

moments.on("receive", function() ambient_before_tick = core.ambient() end)

moments.on("feed", function()
  if current.role == "client" and current.world then
    impose(false)
  end
end)

moments.on("arrived", function() impose(true) end)

for _, moment in ipairs { "world_ending", "closed" } do
  moments.on(moment, function() shared, ambient_before_tick = {}, nil end)
end

return conditions
