-- Marks out the phases of a tick and the game's hooks for the profiler, by standing in for the functions that run them.
-- Nothing here makes a table or a function once it has started, so the game's own are numbered as they would be.
local animations = require "diorama.actors.animations"
local clock = require "diorama.time.clock"
local contacts = require "diorama.motion.contacts"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local listening = require "diorama.sound.listening"
local menus = require "diorama.ui.menus"
local operation = require "diorama.ui.operation"
local paths = require "diorama.paths.paths"
local seats = require "diorama.players.seats"
local tasks = require "diorama.time.tasks"
local ticking = require "diorama.time.ticking"
local travel = require "diorama.world.travel"

local profiling = {}

local PHASES = {
  { core, "begin_tick", "animation" },
  { seats, "begin_tick", "input" },
  { operation, "run", "menus" },
  { animations, "announce", "animation" },
  { ticking, "think", "brains" },
  { core, "steer_movers", "steering" },
  { core, "step_movers", "movers" },
  { contacts, "announce", "contacts" },
  { paths, "announce", "steering" },
  { clock, "ring", "timers and tasks" },
  { seats, "move_cameras", "cameras" },
  { core, "run_emitters", "emitters" },
  { travel, "proceed", "travel" },
  { listening, "end_tick", "sound" },
  { menus, "settle", "menus" },
  { ticking, "arrange", "arrange" },
  { menus, "draw", "menus" },
}
local GROUPS = { controllers = "controllers", early = "early actors", normal = "actors", late = "late actors" }

---@type { module: table, field: string, original: function, stand_in: function }[]
local replaced = {}

---@param module table
---@param field string
---@param stand_in function
local function replace(module, field, stand_in)
  replaced[#replaced + 1] = { module = module, field = field, original = module[field], stand_in = stand_in }
  module[field] = stand_in
end

---The network's module is loaded only when the game first uses it, so its stand-ins wait for that.
---@param measure fun(original: function, ...): ...
local function await_network(measure)
  local waiting = {}
  for position, field in ipairs { "begin_tick", "end_tick", "announce" } do
    local one = { module = waiting, field = field, original = measure, stand_in = measure }
    function one.stand_in(...) return measure(one.original, ...) end
    waiting[position], replaced[#replaced + 1] = one, one
  end
  local begin_tick = ticking.begin_tick
  replace(ticking, "begin_tick", function()
    local network = current.network
    for _, one in ipairs(waiting) do
      if network and one.module == waiting then
        one.module, one.original, network[one.field] = network, network[one.field], one.stand_in
      end
    end
    return begin_tick()
  end)
end

---@param enter fun(name: string, object?: any): integer
---@param leave fun(depth: integer, ...): ...
function profiling.start(enter, leave)
  profiling.stop()
  for _, phase in ipairs(PHASES) do
    local original, name = phase[1][phase[2]], phase[3]
    replace(phase[1], phase[2], function(...) return leave(enter(name), original(...)) end)
  end
  local run, resume = ticking.run, tasks.resume
  replace(ticking, "run", function(group, ...) return leave(enter(GROUPS[group] or group), run(group, ...)) end)
  replace(tasks, "resume", function(task, ...) return leave(enter("task", task.owner), resume(task, ...)) end)
  await_network(function(original, ...) return leave(enter("network"), original(...)) end)
  function hooks.probe(name, fn, object, ...)
    if coroutine.isyieldable() then
      return leave(enter(name, object), core.call_unyielding(fn, object, ...))
    end
    return leave(enter(name, object), fn(object, ...))
  end
end

function profiling.stop()
  for _, one in ipairs(replaced) do
    if one.module[one.field] == one.stand_in then
      one.module[one.field] = one.original
    end
  end
  replaced, hooks.probe = {}, nil
end

return profiling
