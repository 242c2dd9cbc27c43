-- Who is called each tick and frame, and in what order. Only those with a hook are listed, so an
-- actor with no `tick` costs nothing.
local check = require "diorama.foundation.check"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"

local type = type

local ticking = {}

---@alias dio.TickGroup "early"|"normal"|"late"
---@alias dio.Hook "tick"|"think"|"arrange"

---@class dio.Ticker
---@field entity any Nil once it has ended.
---@field group string
---@field enabled boolean
---@field asleep boolean? A component that is not active.
---@field waiting boolean? For its player's input, which is late.
---@field puppet boolean? Only the server runs it.
---@field awake boolean Neither disabled, asleep, waiting, a puppet nor ended.
---@field when_paused boolean
---@field interval number
---@field waits table<dio.Hook, dio.Wait>? Of the hooks that have begun to count its interval.
---@field prerequisites dio.Ticker[]?
---@field has_dependents boolean?
---@field tick integer? Its place in the list that runs each hook, if it is listed.
---@field think integer?
---@field arrange integer?
---@field ticks_in string? The group whose list that is for `tick`.

---@class dio.Wait
---@field waited number The seconds since the hook last ran,
---@field lateness number and how long that was after it was due.
---@field nap_start number? While it is passed over: its list's time, up to which `waited` has been counted.

local GROUPS = { "controllers", "early", "normal", "late" }
local RANKS = { controllers = 1, early = 2, normal = 3, late = 4 }

---@type table<any, dio.Ticker>
local tickers = {}

---By hook, in the order they were listed; and by group, in the order they tick.
---@type table<string, dio.Ticker[]>
local lists = { tick = {}, think = {}, arrange = {}, controllers = {}, early = {}, normal = {}, late = {} }

---Each list's length when the tick began. Whoever joins later waits for the next.
---@type table<string, integer>
local lengths = {}

---Beside each list that is run: the entities whose hooks are simply called, and false for the rest. The core calls a
---row of those with no look at their tickers.
---@type table<string, any[]>
local plain = { think = {}, arrange = {}, controllers = {}, early = {}, normal = {}, late = {} }

local NONE = {}

local order_is_stale, ended = false, 0

---Whether anything needs to know, in this tick, whose hook is running.
local watched = false

---Beside each list that keeps intervals: the seconds that it has had, and by place, when each next needs a look.
---Thousands may be waiting, and a list of numbers is far quicker to pass over than their tickers are.
---@type table<string, number>, table<string, number[]>
local times, naps_end = { think = 0 }, { think = {} }
for _, group in ipairs(GROUPS) do
  times[group], naps_end[group] = 0, {}
end

---The list that is being run, the place that it has reached, and its time for those before that.
local running, reached, running_time = "", 0, 0.0

---@param ticker dio.Ticker
---@param hook dio.Hook
---@param wait dio.Wait
local function end_nap(ticker, hook, wait)
  if wait.nap_start then
    local name, position = hook == "tick" and ticker.ticks_in or hook, ticker[hook]
    local time = name == running and position < reached and running_time or times[name]
    wait.waited = wait.waited + math.max(time - wait.nap_start, 0)
    naps_end[name][position], wait.nap_start = 0, nil
  end
end

---@param ticker dio.Ticker
local function end_naps(ticker)
  for hook, wait in core.unordered, ticker.waits or NONE do
    end_nap(ticker, hook, wait)
  end
end

---@param ticker dio.Ticker
local function mirror(ticker)
  local entity = ticker.awake and ticker.interval == 0 and ticker.entity
  if ticker.tick then
    plain[ticker.ticks_in][ticker.tick] = entity
  end
  if ticker.think then
    plain.think[ticker.think] = entity
  end
  if ticker.arrange then
    plain.arrange[ticker.arrange] = ticker.entity or false
  end
end

---@param ticker dio.Ticker
---@param hook dio.Hook
---@param name string The list's.
local function append(ticker, hook, name)
  local position = #lists[name] + 1
  lists[name][position], ticker[hook] = ticker, position
  if hook == "tick" then
    ticker.ticks_in = name
  end
  if naps_end[name] then
    naps_end[name][position] = 0
  end
end

---@type dio.Ticker
local DEFAULTS = { group = "normal", enabled = true, awake = true, when_paused = false, interval = 0 }

---@param entity table
---@return dio.Ticker
local function ticker_of(entity)
  local ticker = tickers[entity]
  if not ticker then
    ticker = { entity = entity, group = "normal", enabled = true, awake = true, when_paused = false, interval = 0 }
    tickers[entity] = ticker
  end
  return ticker
end

---@param entity table
---@param setting string
---@return any
function ticking.get(entity, setting)
  return (tickers[entity] or DEFAULTS)[setting]
end

---@param entity table
---@param setting "group"|"enabled"|"asleep"|"waiting"|"puppet"|"when_paused"|"interval"
---@param value any
function ticking.set(entity, setting, value)
  local ticker = ticker_of(entity)
  end_naps(ticker)
  ticker[setting] = value
  ticker.awake = ticker.enabled and not (ticker.asleep or ticker.waiting or ticker.puppet)
  if setting == "interval" then
    ticker.waits = nil
  end
  mirror(ticker)
  order_is_stale = order_is_stale or (setting == "group" and (ticker.tick ~= nil or ticker.has_dependents == true))
end

---@param entity table
---@param hook dio.Hook
function ticking.enrol(entity, hook)
  check.type(entity[hook], hook, "function")
  local ticker = ticker_of(entity)
  if ticker[hook] then
    return
  end
  append(ticker, hook, hook == "tick" and ticker.group or hook)
  mirror(ticker)
  if hook == "tick" then
    table.insert(lists.tick, ticker)
    order_is_stale = order_is_stale or ticker.prerequisites ~= nil or ticker.has_dependents == true
  end
end

---@param entity table
function ticking.forget(entity)
  local ticker = tickers[entity]
  if ticker then
    tickers[entity], ticker.entity, ticker.awake, ticker.prerequisites = nil, nil, false, nil
    mirror(ticker)
    order_is_stale = order_is_stale or ticker.has_dependents == true
    ended = ended + 1
  end
end

---The chain of prerequisites that leads from one ticker to another, last first.
---@param from dio.Ticker
---@param to dio.Ticker
---@param seen table<dio.Ticker, true>
---@return string[]? names
local function chain_between(from, to, seen)
  if from == to then
    return { core.describe(to.entity) }
  end
  seen[from] = true
  for _, prerequisite in ipairs(from.prerequisites or {}) do
    local names = not seen[prerequisite] and chain_between(prerequisite, to, seen)
    if names then
      names[#names + 1] = core.describe(from.entity)
      return names
    end
  end
  return nil
end

---@param entity table
---@param other table
function ticking.add_prerequisite(entity, other)
  local ticker, prerequisite = ticker_of(entity), ticker_of(other)
  local cycle = (ticker.has_dependents or entity == other) and chain_between(prerequisite, ticker, {})
  if cycle then
    check.fail("tick_after would make a cycle: %s, then %s", table.concat(cycle, ", then "), cycle[1])
  end
  local kept = {}
  for _, known in ipairs(ticker.prerequisites or {}) do
    kept[#kept + 1] = known.entity and known ~= prerequisite and known or nil
  end
  kept[#kept + 1] = prerequisite
  ticker.prerequisites, prerequisite.has_dependents, order_is_stale = kept, true, true
end

---Lists a ticker after its prerequisites, in the latest group of any of them.
---@param ticker dio.Ticker
---@param ranks table<dio.Ticker, integer>
---@return integer rank
local function place(ticker, ranks)
  if not ranks[ticker] then
    local rank, prerequisites = RANKS[ticker.group], ticker.prerequisites
    for i = 1, prerequisites and #prerequisites or 0 do
      if prerequisites and prerequisites[i].entity then
        rank = math.max(rank, place(prerequisites[i], ranks))
      end
    end
    ranks[ticker] = rank
    if ticker.tick then
      append(ticker, "tick", GROUPS[rank])
    end
  end
  return ranks[ticker]
end

local function rebuild()
  for _, hook in ipairs { "tick", "think" } do
    for _, ticker in ipairs(lists[hook]) do
      end_naps(ticker)
    end
  end
  local old, ranks = lists, {}
  lists = { tick = {} }
  for name in pairs(plain) do
    lists[name], plain[name] = {}, {}
  end
  for _, hook in ipairs { "think", "arrange" } do
    for _, ticker in ipairs(old[hook]) do
      if ticker.entity then
        append(ticker, hook, hook)
      end
    end
  end
  for _, ticker in ipairs(old.tick) do
    if ticker.entity then
      lists.tick[#lists.tick + 1] = ticker
      place(ticker, ranks)
    end
  end
  for name in pairs(plain) do
    for _, ticker in ipairs(lists[name]) do
      mirror(ticker)
    end
  end
  order_is_stale, ended = false, 0
end

---Fixes who runs in this tick, so that spawning and destroying neither skip nor repeat anyone.
function ticking.begin_tick()
  watched = hooks.probe ~= nil or current.role ~= "alone"
  if order_is_stale or ended > (#lists.tick + #lists.think + #lists.arrange) // 4 then
    rebuild()
  end
  for name, list in core.unordered, lists do
    lengths[name] = #list
  end
end

---It was a function when it was listed, but a game can put anything in its place.
---@param entity table
---@param hook dio.Hook
---@return function
local function method_for(entity, hook)
  local method = entity[hook]
  if type(method) ~= "function" then
    hooks.refuse(entity, hook)
  end
  return method
end

---@param entity table
---@param hook "tick"|"think"
---@param dt number
local function call(entity, hook, dt)
  local method = method_for(entity, hook)
  if not watched then
    method(entity, dt)
    return
  end
  current.acting = entity
  if hooks.probe then
    hooks.probe(hook, method, entity, dt)
  else
    method(entity, dt)
  end
  current.acting = nil
end

---@param ticker dio.Ticker
---@param hook "tick"|"think"
---@return dio.Wait
local function begin_wait(ticker, hook)
  ticker.waits = ticker.waits or {}
  ticker.waits[hook] = { waited = 0, lateness = 0 }
  return ticker.waits[hook]
end

---Calls a hook that has an interval, if that is up, and has it nap until the next is. A late call brings the next one
---forward. Otherwise every interval would be whole ticks, and a crowd with many would keep falling into step.
---@param ticker dio.Ticker
---@param hook "tick"|"think"
---@param dt number
local function count_towards(ticker, hook, dt)
  local wait = (ticker.waits or NONE)[hook] or begin_wait(ticker, hook)
  end_nap(ticker, hook, wait)
  local waited = wait.waited + dt
  local left = ticker.interval - wait.lateness - waited
  local is_due = left <= clock.ROUNDING
  if is_due then
    wait.waited, wait.lateness = 0, -left < dt and -left or dt
    left = ticker.interval - wait.lateness
  else
    wait.waited = waited
  end
  if not ticker.when_paused then
    wait.nap_start, naps_end[running][reached] = running_time, running_time + left - 2 * clock.ROUNDING
  end
  if is_due then
    call(ticker.entity, hook, waited)
  end
end

---@param name string
---@param hook "tick"|"think"
---@param dt number
---@param paused boolean
local function run_list(name, hook, dt, paused)
  local list, last, at = lists[name], lengths[name], 1
  local entities, ends = (paused or hooks.probe) and NONE or plain[name], naps_end[name]
  local now = times[name] + (paused and 0 or dt)
  running, running_time = name, now
  while at <= last do
    if entities[at] then
      reached = at
      at = core.call_each(entities, at, last, hook, dt, watched and current)
    end
    local ticker = at <= last and ends[at] <= now and list[at]
    if ticker and ticker.awake and (not paused or ticker.when_paused) then
      reached = at
      if ticker.interval > 0 then
        count_towards(ticker, hook, dt)
      else
        call(ticker.entity, hook, dt)
      end
    end
    at = at + 1
  end
  running, times[name] = "", now
end

---@param group string
---@param dt number
---@param paused boolean
function ticking.run(group, dt, paused)
  run_list(group, "tick", dt, paused)
end

---@param dt number
---@param paused boolean
function ticking.think(dt, paused)
  run_list("think", "think", dt, paused)
end

---Is given each brain that is about to arrange, and then nil.
---@type fun(brain: dio.Brain?)?
ticking.before_arranging = nil

---@param scene dio.Scene
function ticking.arrange(scene)
  local brains, probe, prepare = plain.arrange, hooks.probe, ticking.before_arranging
  local last, at = #brains, 1
  while at <= last do
    if not (probe or prepare) then
      at = core.call_each(brains, at, last, "arrange", scene)
    end
    local brain = at <= last and brains[at] or nil
    if prepare then
      prepare(brain)
    end
    if brain and probe then
      probe("arrange", method_for(brain, "arrange"), brain, scene)
    elseif brain then
      method_for(brain, "arrange")(brain, scene)
    end
    at = at + 1
  end
  if prepare then
    prepare(nil)
  end
end

return ticking
