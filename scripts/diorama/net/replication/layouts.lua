-- Which values of a class are sent, and under which numbers. Both ends work it out alike.
--
-- A game's own fields come first, and are found to have changed by looking. Live fields tell of their changes: see
-- writes.lua. A transform is no key, and goes as a course: see engine/net/course.h.
local changes = require "diorama.actors.changes"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local keys = require "diorama.net.replication.keys"
local names = require "diorama.net.names"
local plain = require "diorama.foundation.plain"

local layouts = {}

---@class dio.Layout
---@field keys dio.Key[]
---@field polled integer How many of them are looked at.
---@field polls any[] Those, as a ledger takes them.
---@field declares boolean Whether its class has fields of its own among those.
---@field by_name table<string, dio.Key>
---@field by_bit table<integer, dio.Key>
---@field marks table<string, integer> By live field, the bits of the keys that assigning it may change.

---The bit that stands for the transform.
layouts.POSE = 1

---These go as a course, or follow from it.
---@type table<string, true?>
layouts.MOTION = {
  x = true, y = true, z = true, rotation = true, scale = true, scale_x = true, scale_y = true,
  velocity_x = true, velocity_y = true, velocity_z = true, on_ground = true,
}

local ONLY_IF_LISTED = { life_span = true, tick_group = true, tick_interval = true, ticks_when_paused = true }
local MOST_FIELDS = 900

-- A sprite's fields that bear on each other, in the order in which they must be written.
local SPRITE_FIRST = { "image", "animations", "animation_speed", "animation" }
local SPRITE_MARKS = {
  image = { "image", "animation" }, tile = { "image", "animation" }, animations = { "animations", "animation" },
  animation_speed = { "animation_speed", "animation" }, frame = { "animation" }, animation_time = { "animation" },
}

---@type table<table, dio.Layout>
local made = setmetatable({}, { __mode = "k" })

---@param layout dio.Layout
---@param model dio.Key
---@return dio.Key
local function add(layout, model)
  local key = setmetatable({ number = #layout.keys + 1 }, { __index = model })
  layout.keys[key.number], layout.by_name[model.name] = key, key
  return key
end

---@param layout dio.Layout
---@param of table
---@param name string
local function add_polled(layout, of, name)
  if not layout.by_name[name] then
    add(layout, name == "parts" and class.kinds[of].is[class.built_in.Brain] and keys.PARTS or keys.polled(name, of))
    local label = ("the replicated field %s.%s"):format(class.kinds[of].name, name)
    table.move({ name, label, plain.is_table(of[name]) and of[name] }, 1, 3, #layout.polls + 1, layout.polls)
    layout.polled = layout.polled + 1
  end
end

---@param layout dio.Layout
---@param model dio.Key
local function add_live(layout, model)
  if not layout.by_name[model.name] then
    local key = add(layout, model)
    key.bit = 1 << key.number - layout.polled
    layout.by_bit[key.bit], layout.marks[model.name] = key, key.bit
  end
end

---@param layout dio.Layout
---@param of table
---@param listed table<string, true?>
local function add_live_fields(layout, of, listed)
  local kind = class.kinds[of]
  local is_sprite, is_actor = kind.is[class.built_in.Sprite], kind.is[class.built_in.Actor]
  local special = is_actor and { owner = keys.OWNER } or keys.special[class.kinds[kind.engine_class].name] or {}
  for _, name in ipairs(is_sprite and SPRITE_FIRST or {}) do
    add_live(layout, special[name] or keys.live(name))
  end
  for _, field in ipairs(kind.fields) do
    local name = field.name
    if layouts.MOTION[name] then
      local is_pose = name:find("^rotation") or name:find("^scale") or not is_actor and #name == 1
      layout.marks[name] = is_pose and layouts.POSE or nil
    elseif is_sprite and SPRITE_MARKS[name] then
      layout.marks[name] = 0
      for _, other in ipairs(SPRITE_MARKS[name]) do
        layout.marks[name] = layout.marks[name] | layout.by_name[other].bit
      end
    elseif listed[name] or not ONLY_IF_LISTED[name] then
      add_live(layout, special[name] or keys.live(name))
    end
  end
end

---@param of table
---@return dio.Layout
local function make(of)
  local kind, listed = class.kinds[of], {}
  local layout = { keys = {}, polled = 0, polls = {}, by_name = {}, by_bit = {}, marks = {} }
  for _, name in ipairs(changes.replicated(of)) do
    listed[name] = true
    if not kind.live[name] and not kind.reserved[name] then
      add_polled(layout, of, name)
    end
  end
  if layout.polled > MOST_FIELDS then
    check.fail("%s has more than %d replicated fields", kind.name, MOST_FIELDS)
  end
  for _, always in ipairs { { "Brain", "parts" }, { "Controller", "player_state" } } do
    if kind.is[class.built_in[always[1]]] then
      add_polled(layout, of, always[2])
    end
  end
  layout.declares = layout.polled > 0
  if kind.is[class.built_in.Actor] then
    add_polled(layout, of, "tags")
  end
  add_live_fields(layout, of, listed)
  return layout
end

---@param of table
---@return dio.Layout
function layouts.of(of)
  made[of] = made[of] or make(of)
  return made[of]
end

---The nearest that has a name, of a class and its bases.
---@param of table
---@return table named
---@return integer number
function layouts.named(of)
  local lineage = class.kinds[of].lineage
  for position = #lineage, 2, -1 do
    local number = names.class_number(lineage[position])
    if number then
      return lineage[position], number
    end
  end
  error("a class has no named base")
end

---What both ends count a component under, when they match those that `init` adds: its class's number, which is
---negative for a class with no name of its own.
---@param of table
---@return integer
function layouts.tally(of)
  local named, number = layouts.named(of)
  return named == of and number or -number
end

return layouts
