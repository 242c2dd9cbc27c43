-- The `level` that a patch's function is given. All is checked once the last patch has run.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local flipping = require "diorama.levels.flips"
local references = require "diorama.levels.references"
local registry = require "diorama.foundation.registry"
local written = require "diorama.levels.written"

local Patching = {}

---What a mod's `patches/LEVEL.lua` is given: a level that has been read, and not yet built.
---@class dio.PatchedLevel
---@field name string
---@field options table<string, string> The URL's.
---@field columns integer
---@field rows integer
---@field properties dio.Properties
local Level = {}

local METATABLE = { __index = Level, __metatable = false, __name = "level" }

---@class dio.PatchWork
---@field draft dio.Draft
---@field path string
---@field catalog dio.Catalog
---@field added integer
---@field hidden table<dio.DraftActor, table> Properties called `class` or `id`, which stand aside for the object's own.
---@field removed table<table, true>

---@type table<any, dio.PatchWork>
local works = setmetatable({}, { __mode = "k" })

---@param level any
---@return dio.PatchWork
local function work_of(level)
  return works[level] or check.fail("call this with a colon, as in level:add_object{ ... }, while the patch runs")
end

---@param draft dio.Draft
---@param name any
---@return dio.LayerFile
local function find_layer(draft, name)
  local known = {}
  for number = #draft.layers, 1, -1 do
    local layer = draft.layers[number]
    known[number], known[layer.name or number] = layer, layer
  end
  return check.one_of(check.key(name, "a layer"), "layer", known)
end

---@param draft dio.Draft
---@param name any
---@return dio.Cells
local function find_cells(draft, name)
  local cells = find_layer(draft, name).tiles or check.fail("the layer %s has no tiles", core.describe(name))
  return cells --[[@as dio.Cells]]
end

---What a patch may change of a layer. Each is nil where the level leaves it at its default.
---@class dio.PatchedLayer
---@field visible? boolean
---@field opacity? number
---@field tint? dio.Color
---@field offset? number[] As { x, y }.
---@field parallax? number[] As { x, y }.
---@field properties dio.Properties Never nil.

local CHANGEABLE = { visible = true, opacity = true, tint = true, offset = true, parallax = true, properties = true }

---@param name string|integer Or its number, from 1 at the back.
---@return dio.PatchedLayer
function Level:layer(name)
  local layer = find_layer(work_of(self).draft, name)
  layer.properties = layer.properties or {}
  local function setting(key)
    work_of(self)
    check.one_of(key, "layer setting", CHANGEABLE)
    return key
  end
  return setmetatable({}, {
    __index = function(_, key) return layer[setting(key)] end,
    __newindex = function(_, key, value) layer[setting(key)] = value end,
    __metatable = false, __name = "layer",
  })
end

---@param layer string|integer
---@param column integer From 0.
---@param row integer
---@return integer? id Nil for an empty cell.
---@return string? flips
function Level:tile(layer, column, row)
  return flipping.split(core.get_cell(find_cells(work_of(self).draft, layer), column, row))
end

---@param layer string|integer
---@param column integer
---@param row integer
---@param tile integer|string|nil An id, a legend's character or a tile's class. Nil or 0 empties the cell.
---@param flips? string As `tile` returns it.
function Level:set_tile(layer, column, row, tile, flips)
  local work = work_of(self)
  local cells, grid = find_cells(work.draft, layer), work.draft.grid --[[@as dio.GridFile]]
  local left, top = grid.first_column or 0, grid.first_row or 0
  check.number(column, "column", left, left + (grid.columns or 0) - 1)
  check.number(row, "row", top, top + (grid.rows or 0) - 1)
  core.set_cell(cells, column, row, work.catalog:id_of(tile, flips))
end

---@param name string A legend's character or a tile's class.
---@return integer? id
function Level:tile_id(name)
  local id = work_of(self).catalog:id_of(name) & flipping.ID
  return id ~= 0 and id or nil
end

---@param tileset string|dio.TilesetFile As a Lua level gives one.
---@return integer id Of its tile 0.
function Level:add_tileset(tileset)
  local work, added = work_of(self), written.expand_tileset(tileset)
  added.first_id = work.catalog.last_id + 1
  table.insert(work.draft.tilesets, added)
  work.catalog = Catalog.of(work.draft)
  return added.first_id
end

---@param fields table A `class`, the actor's fields, and any `id` and brain.
---@return table object
function Level:add_object(fields)
  local work = work_of(self)
  local object = references.resolve(check.type(fields, "an object", "table"), references.make)
  registry.resolve(object.class, "Actor", "its class")
  work.added = work.added + 1
  table.insert(work.draft.actors, { place = ("%s: object %d"):format(work.path, work.added), fields = object })
  return object
end

---@param object table
---@param wanted table
---@return boolean
local function matches(object, wanted)
  for name, value in core.unordered, wanted do
    local own = object[name]
    if own == nil and type(object.properties) == "table" then
      own = object.properties[name]
    end
    if own ~= value and not (name == "class" and registry.respell(own) == registry.respell(value)) then
      return false
    end
  end
  return true
end

---A new list of the objects themselves, to change: the actors' fields, and then the objects that have no class.
---@param wanted? string|table A name, or the fields that they must have, as in { class = "crate" }.
---@return table[]
function Level:find_objects(wanted)
  local work, found = work_of(self), {}
  local fields = type(wanted) == "string" and { name = wanted } or wanted or {} --[[@as table]]
  check.type(fields, "what to find", "table")
  local function offer(object)
    found[#found + 1] = not work.removed[object] and matches(object, fields) and object or nil
  end
  for _, actor in ipairs(work.draft.actors) do
    offer(actor.fields)
  end
  for _, layer in ipairs(work.draft.layers) do
    for _, object in ipairs(layer.objects or {}) do
      object.properties = object.properties or {}
      offer(object)
    end
  end
  return found
end

---@param object table One that `find_objects` or `add_object` gave.
function Level:remove_object(object)
  work_of(self).removed[check.type(object, "an object", "table")] = true
end

---@param draft dio.Draft Shares no table with the game.
---@param path string
---@param context dio.LevelContext
---@return dio.PatchedLevel
function Patching.begin(draft, path, context)
  local grid = draft.grid or {}
  local level = setmetatable({
    name = context.name, options = context.options, properties = draft.properties,
    columns = grid.columns or 0, rows = grid.rows or 0,
  }, METATABLE)
  local hidden = {}
  works[level] = { draft = draft, path = path, catalog = Catalog.of(draft), added = 0, hidden = hidden, removed = {} }
  for _, actor in ipairs(draft.actors) do
    local fields = actor.fields
    hidden[actor] = { class = fields.class, id = fields.id ~= actor.id and fields.id or nil }
    fields.class, fields.id = actor.class, actor.id
  end
  return level
end

---@param list table[]
---@param removed table<table, true> Loses those that were in the list.
---@param key? string Where each item has its object, if it is not one itself.
---@return table[]
local function without(list, removed, key)
  local kept = {}
  for _, item in ipairs(list) do
    local object = key and item[key] or item
    kept[#kept + 1] = not removed[object] and item or nil
    removed[object] = nil
  end
  return kept
end

---@param level dio.PatchedLevel
function Patching.finish(level)
  local work = works[level]
  local draft = work.draft
  works[level], draft.properties = nil, check.type(level.properties, "level.properties", "table")
  draft.actors = without(draft.actors, work.removed, "fields")
  for _, actor in ipairs(draft.actors) do
    local fields, hidden = actor.fields, work.hidden[actor] or {}
    actor.class, actor.id = fields.class, fields.id
    fields.class, fields.id = hidden.class, hidden.id or fields.id
  end
  for _, layer in ipairs(draft.layers) do
    layer.objects = layer.objects and without(layer.objects, work.removed)
  end
  if next(work.removed) then
    check.fail("remove_object was given a table that is not one of the level's objects; use find_objects")
  end
end

return Patching
