-- A client runs its own pawn ahead of the server. This joins the parts of that to replication.
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local input_sending = require "diorama.net.input_sending"
local input_serving = require "diorama.net.input_serving"
local moments = require "diorama.net.moments"
local puppets = require "diorama.actors.puppets"
local replicas = require "diorama.net.replicas"
local stand_ins = require "diorama.net.stand_ins"
local ticking = require "diorama.time.ticking"
require "diorama.net.bearings"
require "diorama.net.forecasts"

local prediction = {}

prediction.guest_of = stand_ins.guest_of

replicas.input_of = input_serving.ran

function replicas.input_now()
  return input_sending.number
end

---@param brain dio.Brain
---@return boolean
local function holds_own_pawn(brain)
  for _, part in core.unordered, brain.parts do
    if puppets[part] == false then
      return true
    end
  end
  return false
end

---The server's actors are shown as they were a moment ago, so whoever poses them is given the time of that moment.
---@param brain dio.Brain? Nil once all have arranged.
local function set_time_for(brain)
  current.world.time = brain and not holds_own_pawn(brain) and replicas.shown_time or clock.world.now
end

moments.on("world_opened", function(parcel) ticking.before_arranging = parcel and set_time_for end)
moments.on("world_ending", function() ticking.before_arranging = nil end)

return prediction
