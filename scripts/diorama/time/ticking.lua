-- Who is called each tick and frame, and in what order. Only those with a hook are listed, so an
-- actor with no `tick` costs nothing.
local check = require "diorama.foundation.check"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"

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
---@field tick_waited number? With an interval, the seconds since each hook last ran.
---@field think_waited number?
---@field nap_start number? While a brain is passed over for its interval: how far `think_waited` has been counted.
---@field prerequisites dio.Ticker[]?
---@field has_dependents boolean?
---@field tick integer? Its place in the list that runs each hook, if it is listed.
---@field think integer?
---@field arrange integer?
---@field ticks_in string? The group whose list that is for `tick`.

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

---The seconds that brains have had, and by place in their list, when each next needs a look. Thousands may be waiting,
---and a list of numbers is far quicker to pass over than their tickers are.
local think_time, naps_end = 0, {}

---@param ticker dio.Ticker
local function end_nap(ticker)
  if ticker.nap_start then
    ticker.think_waited = ticker.think_waited + math.max(think_time - ticker.nap_start, 0)
    naps_end[ticker.think], ticker.nap_start = 0, nil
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
  elseif hook == "think" then
    naps_end[position] = 0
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
  end_nap(ticker)
  ticker[setting] = value
  ticker.awake = ticker.enabled and not (ticker.asleep or ticker.waiting or ticker.puppet)
  if setting == "interval" then
    ticker.tick_waited = value > 0 and 0 or nil
    ticker.think_waited = ticker.tick_waited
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
  for _, ticker in ipairs(lists.think) do
    end_nap(ticker)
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

---@param entity table
---@param hook "tick"|"think"
---@param dt number
local function call_watched(entity, hook, dt)
  current.acting = entity
  if hooks.probe then
    hooks.probe(hook, entity[hook], entity, dt)
  else
    entity[hook](entity, dt)
  end
  current.acting = nil
end

---Calls a hook that has an interval, if that is up.
---@param ticker dio.Ticker
---@param hook "tick"|"think"
---@param field "tick_waited"|"think_waited"
---@param dt number
local function count_towards(ticker, hook, field, dt)
  local waited = ticker[field] + dt
  if waited + clock.ROUNDING < ticker.interval then
    ticker[field] = waited
  elseif watched then
    ticker[field] = 0
    call_watched(ticker.entity, hook, waited)
  else
    ticker[field] = 0
    ticker.entity[hook](ticker.entity, waited)
  end
end

---@param group string
---@param dt number
---@param paused boolean
function ticking.run(group, dt, paused)
  local list, last, at = lists[group], lengths[group], 1
  local entities = (paused or hooks.probe) and NONE or plain[group]
  while at <= last do
    at = entities[at] and core.call_each(entities, at, last, "tick", dt, watched and current) or at
    local ticker = at <= last and list[at]
    if ticker and ticker.awake and (not paused or ticker.when_paused) then
      if ticker.tick_waited then
        count_towards(ticker, "tick", "tick_waited", dt)
      elseif watched then
        call_watched(ticker.entity, "tick", dt)
      else
        ticker.entity:tick(dt)
      end
    end
    at = at + 1
  end
end

---@param ticker dio.Ticker
---@param position integer
---@param dt number
---@param now number
local function think_or_nap(ticker, position, dt, now)
  end_nap(ticker)
  count_towards(ticker, "think", "think_waited", dt)
  if ticker.think_waited and ticker.awake and not ticker.when_paused then
    ticker.nap_start = now
    naps_end[position] = now + ticker.interval - ticker.think_waited - 2 * clock.ROUNDING
  end
end

---@param dt number
---@param paused boolean
function ticking.think(dt, paused)
  local list, last, at = lists.think, lengths.think, 1
  local entities, ends = (paused or hooks.probe) and NONE or plain.think, naps_end
  local now = think_time + (paused and 0 or dt)
  while at <= last do
    at = entities[at] and core.call_each(entities, at, last, "think", dt, watched and current) or at
    local ticker = at <= last and ends[at] <= now and list[at]
    if ticker and ticker.awake and (not paused or ticker.when_paused) then
      if ticker.think_waited then
        think_or_nap(ticker, at, dt, now)
      elseif watched then
        call_watched(ticker.entity, "think", dt)
      else
        ticker.entity:think(dt)
      end
    end
    at = at + 1
  end
  think_time = now
end

---Is given each brain that is about to arrange, and then nil.
---@type fun(brain: dio.Brain?)?
ticking.before_arranging = nil

---@param scene dio.Scene
function ticking.arrange(scene)
  local brains, probe, prepare = plain.arrange, hooks.probe, ticking.before_arranging
  local last, at = #brains, 1
  while at <= last do
    at = not (probe or prepare) and core.call_each(brains, at, last, "arrange", scene) or at
    local brain = brains[at] or nil
    if prepare then
      prepare(brain)
    end
    if brain and probe then
      probe("arrange", brain.arrange, brain, scene)
    elseif brain then
      brain:arrange(scene)
    end
    at = at + 1
  end
  if prepare then
    prepare(nil)
  end
end

return ticking
