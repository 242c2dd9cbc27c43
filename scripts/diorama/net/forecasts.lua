-- A client moves its own pawns at once, and keeps a trail of each. When the server's word on one differs from its
-- trail, the pawn is put right and the jump is hidden. See engine/motion/trail.h.
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local ids = require "diorama.net.ids"
local input_sending = require "diorama.net.input_sending"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"
local replicas = require "diorama.net.replicas"
local stages = require "diorama.foundation.stages"

---An error of more than this share of the view's height is not hidden.
local MOST_HIDDEN = 0.25

local FARTHEST = 1e9

---Its place among what `core.bearing` returns.
local PLATFORM = 8

---@class dio.Forecast
---@field trail dio.Trail
---@field teleports integer? How many the server had counted when it last spoke.
---@field word table? What it has said since the last tick.

---@type table<dio.Pawn, dio.Forecast?>
local forecasts = {}

function replicas.on_own(pawn, _, is_own)
  forecasts[pawn] = nil
  if stages.is_valid(pawn) and is_own then
    core.hold_movers(pawn, false)
    forecasts[pawn] = { trail = core.new_trail(pawn) }
  elseif stages.is_valid(pawn) then
    core.teleport(pawn, core.position(pawn)) -- Or it would go on riding what it stands on.
  end
end

---@param x number?
---@param y number?
---@param z number?
---@return boolean
local function is_in_reach(x, y, z)
  return x and y and z and math.max(x, y, z) <= FARTHEST and math.min(x, y, z) >= -FARTHEST or false
end

link.on("bearing", function(_, epoch, ran, id, teleports, obeys, flags, x, y, z, vx, vy, vz, platform_id, ...)
  local forecast = epoch == current.epoch and forecasts[ids.entities[id]]
  if forecast and ran <= input_sending.number and is_in_reach(x, y, z) and is_in_reach(vx, vy, vz) then
    local pawn = ids.entities[id]
    local controller = obeys and possession.controller_of(pawn)
    pawn.input = controller and possession.input_of(controller) or possession.idle_input()
    local platform = is_in_reach(...) and ids.entities[platform_id]
    forecast.word = {
      ran = ran, teleports = teleports, platform = class.is(platform, class.built_in.Actor) and platform or nil,
      flags, x, y, z, vx, vy, vz, false, ...,
    }
  end
end)

---@param fn fun(trail: dio.Trail, seconds?: number)
---@return fun(seconds?: number)
local function for_each_trail(fn)
  return function(seconds)
    for pawn, forecast in core.unordered, forecasts do
      if stages.is_valid(pawn) then
        fn(forecast.trail, seconds)
      end
    end
  end
end

moments.on("tick_began", for_each_trail(core.resume_trail))
moments.on("movers_ready", for_each_trail(core.note_step))
moments.on("movers_stepped", for_each_trail(core.note_step))

---@param forecast dio.Forecast
local function heed(forecast)
  local word = forecast.word --[[@as table]]
  local cuts = word.teleports ~= (forecast.teleports or word.teleports)
  forecast.word, forecast.teleports = nil, word.teleports
  word[PLATFORM] = stages.is_valid(word.platform) and word.platform or nil
  core.correct_trail(forecast.trail, input_sending.number - word.ran,
    cuts and 0 or MOST_HIDDEN * current.settings.view.height, table.unpack(word, 1, PLATFORM + 3))
end

moments.on("instance_ticked", function()
  for pawn, forecast in core.unordered, forecasts do
    if stages.is_valid(pawn) then
      core.close_trail(forecast.trail)
      if forecast.word then
        heed(forecast)
      end
      core.disguise_trail(forecast.trail, 1 / current.settings.tick_rate)
    end
  end
end)

moments.on("world_ending", function()
  for pawn in core.unordered, forecasts do
    forecasts[pawn] = nil
  end
end)
