-- The inspector's rows: every actor by class, or all about one. It only reads.
local census = require "diorama.actors.census"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local printing = require "diorama.dev.printing"
local stages = require "diorama.foundation.stages"
local tape = require "diorama.foundation.tape"

local inspecting = {}

local MOST_LISTED, DEEPEST = 200, 8
local Actor, Brain = class.built_in.Actor, class.built_in.Brain

---@class dio.Row
---@field kind "back"|"heading"|"own"|"engine"
---@field depth integer
---@field name string
---@field value string?
---@field actor dio.Actor? Where a click leads,
---@field path string? or else what it folds,
---@field open boolean? and how that is now.

---@type dio.Row[]
local rows = {}

---What has been opened or closed by hand. A path names no actor, so the next one is shown in the same way.
---@type table<string, boolean>
local folds = {}

---@param row dio.Row
---@return boolean? open
local function add(row)
  if row.path and folds[row.path] ~= nil then
    row.open = folds[row.path]
  end
  rows[#rows + 1] = row
  return row.open
end

---@param name string
---@param depth integer
---@param path string
---@param open boolean At first.
---@return boolean? open
local function add_heading(name, depth, path, open)
  return add { kind = depth == 0 and "heading" or "engine", depth = depth, name = name, path = path, open = open }
end

---@param kind "own"|"engine"
---@param name string
---@param value any
---@param depth integer
---@param within string The path of what holds it.
local function add_field(kind, name, value, depth, within)
  local row = { kind = kind, depth = depth, name = name, value = printing.brief(value) }
  if class.is(value, Actor) then
    row.actor = stages.is_valid(value) and value or nil
    row.value = row.value .. (row.actor and "" or " (destroyed)")
  elseif printing.is_plain(value) and row.value ~= "{}" and depth < DEEPEST then
    row.path, row.open = within .. "." .. name, false
  end
  if add(row) then
    local keys, count = printing.keys(value, MOST_LISTED)
    for _, key in ipairs(keys) do
      add_field(kind, printing.key(key), rawget(value, key), depth + 1, row.path)
    end
    if count > #keys then
      add { kind = "engine", depth = depth + 1, name = printing.remainder(count, #keys) }
    end
  end
end

---@param object table
---@param depth integer
---@param within string
local function add_own_fields(object, depth, within)
  for _, key in ipairs((printing.keys(object, MOST_LISTED))) do
    if key ~= "world" and key ~= "owner" then
      add_field("own", printing.key(key), rawget(object, key), depth, within)
    end
  end
end

---@param object table
---@param depth integer
---@param within string
local function add_live_fields(object, depth, within)
  for _, field in ipairs(printing.live_fields(object)) do
    add_field("engine", field.name, field.value, depth, within)
  end
end

---The values that an object has from the game's classes.
---@param object table
---@return table
local function defaults_of(object)
  local defaults = {}
  for _, base in ipairs(class.kinds[getmetatable(object)].lineage) do
    for key, value in core.unordered, class.kinds[base].engine_class ~= base and base or {} do
      if type(value) ~= "function" and rawget(object, key) == nil then
        defaults[key] = value
      end
    end
  end
  return defaults
end

---@param actor dio.Actor
---@return string
local function place_of(actor)
  local x, y, z = core.position(actor)
  return (z == 0 and "%.1f, %.1f" or "%.1f, %.1f, z %.1f"):format(x, y, z)
end

---@param actor dio.Actor
---@return string
local function bases_of(actor)
  local names, lineage = {}, class.kinds[getmetatable(actor)].lineage
  for i = #lineage - 1, #class.kinds[Actor].lineage, -1 do
    names[#names + 1] = class.kinds[lineage[i]].name
  end
  return table.concat(names, " › ")
end

---The brains that have an actor as a part, or drive it.
---@param actor dio.Actor
local function add_brains(actor)
  local controller = rawget(actor, "controller")
  for _, brain in ipairs(census.find(Brain)) do
    local parts, driven = rawget(brain, "parts"), rawget(brain, "controller")
    local role = driven and not rawequal(brain, actor) and (rawequal(driven, actor) or rawequal(driven, controller))
      and "drives it"
    for slot, part in core.unordered, type(parts) == "table" and parts or {} do
      role = rawequal(part, actor) and "as " .. printing.key(slot) or role
    end
    if role then
      add { kind = "engine", depth = 0, name = "brain", value = core.describe(brain) .. ", " .. role, actor = brain }
    end
  end
end

---@param actor dio.Actor
local function add_relations(actor)
  local owner, parent = class.kinds[Actor].live.owner.get(actor), core.parent(actor)
  add { kind = "engine", depth = 0, name = "position", value = place_of(actor) }
  if owner ~= nil then
    add_field("engine", "owner", owner, 0, "")
  end
  if parent then
    add_field("engine", "attached to", printing.kind_of(parent) and rawget(parent, "owner") or parent, 0, "")
  end
  add_brains(actor)
end

---@param component dio.Component
---@return string?
local function summary_of(component)
  for _, field in ipairs(printing.live_fields(component)) do
    if field.name == "image" or field.name == "text" then
      return printing.brief(field.value)
    end
  end
  return nil
end

---@param actor dio.Actor
local function add_components(actor)
  local counts = {}
  for component in core.next_component, actor do
    local kind = stages.is_valid(component) and class.kinds[getmetatable(component)]
    if kind then
      counts[kind.name] = (counts[kind.name] or 0) + 1
      local path, is_games = kind.name .. counts[kind.name], kind.engine_class ~= getmetatable(component)
      local name, summary = core.describe(component), summary_of(component)
      if add { kind = "heading", depth = 0, name = name, value = summary, path = path, open = is_games } then
        add_own_fields(component, 1, path)
        add_own_fields(is_games and defaults_of(component) or {}, 1, path)
        if not is_games or add_heading("The engine's fields", 1, path .. " live", false) then
          add_live_fields(component, is_games and 2 or 1, path)
        end
      end
    end
  end
end

---@param actor dio.Actor
local function describe_one(actor)
  add { kind = "back", depth = 0, name = "‹ All actors" }
  add { kind = "heading", depth = 0, name = core.describe(actor), value = bases_of(actor) }
  add_relations(actor)
  if add_heading("Fields", 0, "own", true) then
    add_own_fields(actor, 1, "own")
  end
  local defaults = defaults_of(actor)
  if next(defaults) ~= nil and add_heading("From its class", 0, "class", false) then
    add_own_fields(defaults, 1, "class")
  end
  if add_heading("The engine's fields", 0, "live", false) then
    add_live_fields(actor, 1, "live")
  end
  add_components(actor)
end

local function list_all()
  local actors, by_name = census.find(Actor), {}
  for _, actor in ipairs(actors) do
    local name = class.kinds[getmetatable(actor)].name
    by_name[name] = by_name[name] or {}
    table.insert(by_name[name], actor)
  end
  add { kind = "heading", depth = 0, name = "Actors: " .. #actors, value = "Click one, here or in the game" }
  for name, alike in pairs(by_name) do
    local row = { kind = "own", depth = 0, name = name, value = "× " .. #alike, path = "all " .. name, open = false }
    if not alike[2] then
      add { kind = "own", depth = 0, name = name, value = core.describe(alike[1]), actor = alike[1] }
    elseif add(row) then
      for i = 1, math.min(#alike, MOST_LISTED) do
        add { kind = "own", depth = 1, name = core.describe(alike[i]), value = place_of(alike[i]), actor = alike[i] }
      end
      if #alike > MOST_LISTED then
        add { kind = "engine", depth = 1, name = printing.remainder(#alike, MOST_LISTED) }
      end
    end
  end
end

---@param actor dio.Actor?
---@return dio.Row[]
function inspecting.describe(actor)
  rows = {}
  if actor and stages.is_valid(actor) then
    describe_one(actor)
  else
    list_all()
  end
  return rows
end

---@param position integer Among the last rows.
function inspecting.fold(position)
  local row = rows[position]
  if row and row.path then
    folds[row.path] = not row.open
  end
end

---Whether others may be waiting for this game's ticks.
---@return boolean
function inspecting.is_online()
  return current.network ~= nil and current.network.state() ~= "alone" and tape.mode ~= "replaying"
end

return inspecting
