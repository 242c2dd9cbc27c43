-- A level between reading and checking: plain data, with all of its actors in one list, whatever format it came in.
-- What is left in its layers is scenery.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"
local forms = require "diorama.levels.forms"
local placing = require "diorama.levels.placing"
local props = require "diorama.levels.props"
local registry = require "diorama.foundation.registry"
local rows = require "diorama.levels.rows"
local survey = require "diorama.foundation.survey"

local drafts = {}

---@class dio.DraftActor
---@field place string Names it in a message.
---@field class any
---@field id any
---@field fields table With any `brain`, `brain_id` and `brain_slot`. Its position counts from the level's origin.
---@field drawn? boolean It comes from an editor: names are matched loosely, and its `points` are the engine's.
---@field picture? dio.Picture

---@class dio.Draft : dio.LevelFile
---@field actors dio.DraftActor[] In the order in which they are made.
---@field layers dio.LayerFile[]

---@param original table
---@return table
local function copy(original)
  local copied = {}
  for name, value in core.unordered, original do
    copied[name] = value
  end
  return copied
end

---@param object dio.DrawnObject
---@param catalog dio.Catalog
---@return any
local function class_of(object, catalog)
  if object.class ~= nil and object.class ~= "" then
    return object.class
  elseif object.tile then
    local _, tile = catalog:find(catalog:id_of(object.tile) & flips.ID)
    return type(tile.class) == "string" and registry.names_an_actor(tile.class) and tile.class or nil
  end
  return nil
end

---@param object dio.DrawnObject
---@param layer dio.LayerFile
---@param catalog dio.Catalog
---@return dio.DraftActor?
local function drawn_actor(object, layer, catalog)
  local class = class_of(object, catalog)
  if not class then
    return nil
  end
  local fields, picture = placing.actor_fields(object, layer, catalog)
  return { place = "", class = class, id = object.id, fields = fields, drawn = true, picture = picture }
end

---@param draft dio.Draft
---@param layer dio.LayerFile A copy, whose actors are taken out.
---@param number integer
---@param catalog dio.Catalog
local function take_drawn_actors(draft, layer, number, catalog)
  local scenery = {}
  props.visit(layer, number, function(object, position)
    local actor = drawn_actor(object, layer, catalog)
    if actor then
      draft.actors[#draft.actors + 1], actor.place = actor, props.place(layer, number, object, position)
    else
      scenery[#scenery + 1] = object
    end
  end)
  layer.objects = scenery
end

---@param object table
---@param place string
---@return dio.DraftActor
local function listed_actor(object, place)
  local fields = copy(object)
  fields.class = nil
  return { place = place, class = object.class, id = object.id, fields = fields }
end

---@param draft dio.Draft
---@param layer dio.LayerFile
---@param place string
local function take_cell_actors(draft, layer, place)
  -- Only to find the cells.
  local map = faults.at("grid", core.new_map, draft.grid, { 0, 0 })
  core.finish_map(map)
  for _, cell in ipairs(layer.cell_actors) do
    local actor = listed_actor(cell.fields, ("%s: %s"):format(place, rows.place(cell.row, cell.column)))
    local left, top, width, height = core.cell_box(map, cell.column, cell.row)
    faults.at(actor.place, placing.put_at, actor.fields, layer, left + width / 2, top + height / 2)
    draft.actors[#draft.actors + 1] = actor
  end
  core.free_map(map)
end

---@param layer dio.LayerFile
---@return true
local function check_layer(layer)
  faults.check_list(layer.objects, "objects")
  forms.read(layer.properties)
  placing.put_at({}, layer, 0, 0)
  return true
end

---@param file dio.LevelFile
---@return dio.Draft
function drafts.make(file)
  local draft, catalog = copy(file), Catalog.of(file)
  draft.actors, draft.layers, draft.objects = {}, {}, nil
  for number, original in ipairs(file.layers or {}) do
    local layer, place = copy(original), faults.place("layer", original, number)
    if not survey.map_part(faults.at, place, check_layer, layer) then
      layer = {}
    end
    if layer.cell_actors and layer.cell_actors[1] then
      take_cell_actors(draft, layer, place)
    end
    if layer.objects then
      take_drawn_actors(draft, layer, number, catalog)
    end
    draft.layers[number], layer.cell_actors = layer, nil
  end
  for position, object in pairs(check.type(file.objects or {}, "objects", "table")) do
    if math.type(position) ~= "integer" or type(object) ~= "table" then
      check.fail('objects must be a list of tables, as in { { class = "crate", x = 32 } }')
    end
    draft.actors[#draft.actors + 1] = listed_actor(object, "object " .. position)
  end
  return draft
end

return drafts
