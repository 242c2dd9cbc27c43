-- Brings a level's map and actors into the world from its description, and ends them again.
local brains = require "diorama.players.brains"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local pictures = require "diorama.levels.pictures"
local references = require "diorama.levels.references"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"

local levels = {}

local WEAK = { __mode = "v" }

---@class dio.Contents
---@field number integer 0 for the persistent level. No two of a world's have the same.
---@field description dio.Description
---@field placed table<integer, dio.Actor?> What each of the description's objects became.
---@field map dio.Map
---@field serial integer? The map's in the terrain, which one with no layers is not in.
---@field grid dio.GridFile?
---@field origin dio.Origin
---@field catalog dio.Catalog
---@field layers dio.Layer[]
---@field layer_numbers table<any, integer|false> By name, and as asked for. False for a name that two have.
---@field tile_properties table<integer, table> Of the tiles that have been asked about.
---@field plain_objects dio.PlainObject[]
---@field by_id table<string|number, dio.Actor|dio.PlainObject>
---@field properties table
---@field is_linked boolean?
---@field unloading boolean?
---@field actors table<dio.Actor, true>? Nil for the persistent level, which is all that is left.

---@class dio.LayerState
---@field map dio.Map? Nil once its level has gone.
---@field number integer
---@field name string?
---@field has_cells boolean
---@field visible boolean
---@field opacity number

---Of each level that is loaded.
---@type table<dio.Level, dio.Contents?>
levels.contents = {}

---@type table<integer, dio.Level?>
levels.numbered = {}

---@class dio.LevelObserver
---@field opened fun(contents: dio.Contents) Before it has any actors.
---@field closed fun(contents: dio.Contents) After they have ended.
---@field layer_changed fun(state: dio.LayerState, name: "visible"|"opacity")

---@type dio.LevelObserver?
levels.observer = nil

local last_number = 0

---@type table<dio.Layer, dio.LayerState>
levels.layer_states = setmetatable({}, { __mode = "k" })

---A copy of some properties, with the objects that they refer to as far as those exist.
---@param contents dio.Contents
---@param properties table?
---@return table
function levels.resolve(contents, properties)
  return references.resolve(properties or {}, function(id) return contents.by_id[id] end)
end

---@param contents dio.Contents
---@param description dio.Description
local function open_layers(contents, description)
  for number, file in ipairs(description.layers) do
    local properties = levels.resolve(contents, file.properties)
    local layer = class.instantiate(class.built_in.Layer, { name = file.name, properties = properties })
    contents.layers[number], levels.layer_states[layer] = layer, {
      map = description.map, number = number, name = file.name, has_cells = file.tiles ~= nil,
      visible = file.visible ~= false, opacity = file.opacity or 1,
    }
    if file.name then
      contents.layer_numbers[file.name] = contents.layer_numbers[file.name] == nil and number
    end
  end
end

---@param level_class dio.Level
---@param description dio.Description
---@param actors table<dio.Actor, true>? An empty set, for a sub-level.
---@param number integer? The server's, on a client.
---@return dio.Level
function levels.open(level_class, description, actors, number)
  local _ <close> = hooks.on_failure(core.free_map, description.map)
  last_number = actors and last_number + 1 or 0
  local contents = {
    number = number or last_number, description = description, placed = setmetatable({}, WEAK),
    serial = description.layers[1] and core.place_map(description.map),
    map = description.map, grid = description.grid, origin = description.origin, catalog = description.catalog,
    plain_objects = description.plain_objects, actors = actors,
    layers = {}, layer_numbers = {}, tile_properties = {}, by_id = {},
  }
  for _, object in ipairs(description.plain_objects) do
    if object.id then
      contents.by_id[object.id] = object
    end
  end
  open_layers(contents, description)
  contents.properties = levels.resolve(contents, description.properties)
  local level = class.instantiate(level_class, {
    name = description.name, properties = contents.properties,
    grid = description.grid and levels.resolve(contents, description.grid),
  })
  if level.grid then
    level.grid.isometric_rows = nil
  end
  level.x, level.y, level.width, level.height = table.unpack(description.bounds or {})
  levels.contents[level], levels.numbered[contents.number] = contents, level
  if levels.observer then
    levels.observer.opened(contents)
  end
  return level
end

---The level and the layer that a block of the terrain comes from.
---@param serial integer
---@param layer_index integer From 0.
---@return dio.Level? level Nil if it has been unloaded.
---@return string|integer|nil layer Its name, or else its number: what `level:tile` takes.
function levels.locate(serial, layer_index)
  for level, contents in core.unordered, levels.contents do
    if contents.serial == serial then
      local state = levels.layer_states[contents.layers[layer_index + 1]]
      return level, contents.layer_numbers[state.name] == state.number and state.name or state.number
    end
  end
  return nil, nil
end

---@param level dio.Level
---@param actor dio.Actor
function levels.adopt(level, actor)
  local actors = levels.contents[level].actors
  if actors then
    actors[actor] = true
    ties.tie(actor, {}, function() actors[actor] = nil end)
  end
end

---@param description dio.Description
---@return dio.PlacedObject[] allowed
---@return integer[] numbers Of each, among all.
local function allowed_objects(description)
  local allowed, numbers = {}, {}
  for number, object in ipairs(description.objects) do
    if hooks.call(current.mode, "allow_actor", object.class, object.fields) ~= false then
      allowed[#allowed + 1], numbers[#allowed + 1] = object, number
    end
  end
  return allowed, numbers
end

---Makes the actors and sets their fields, with no hook running in between.
---@param level dio.Level
---@param description dio.Description
---@param objects dio.PlacedObject[]
---@return dio.Actor[] made In spawn order, which starts with one for each object.
local function make_actors(level, description, objects)
  local contents, made = assert(levels.contents[level]), {}
  local function make(of)
    made[#made + 1] = lifetime.make(of)
    levels.adopt(level, made[#made])
    return made[#made]
  end
  local function make_bare(of)
    local actor = make(of)
    class.assign(actor)
    return actor
  end
  for _, object in ipairs(objects) do
    local actor = make(object.class)
    if object.id then
      contents.by_id[object.id] = actor
      if class.is(actor, class.built_in.Brain) and not brains.find(object.class, object.id) then
        brains.register(actor, object.id)
      end
    end
  end
  for position, object in ipairs(objects) do
    local actor = made[position]
    class.assign(actor, levels.resolve(contents, object.fields))
    if object.brain then
      local brain = brains.find(object.brain, object.brain_id)
      if not brain then
        brain = make_bare(object.brain)
        brains.register(brain, object.brain_id)
      end
      brains.set_part(brain, object.brain_slot, actor)
    end
  end
  if description.script then
    level.script = make_bare(description.script)
    level.script.level = level
  end
  return made
end

---Sets those of `properties` that refer to objects, now that the actors exist. The game may have changed the others.
---@param contents dio.Contents
---@param properties table
---@param written table?
local function link(contents, properties, written)
  for name, value in pairs(written or {}) do
    local refers = false
    references.resolve(value, function() refers = true end)
    if refers then
      properties[name] = levels.resolve(contents, { value })[1]
    end
  end
end

---Once the level's actors exist: makes its properties, its layers' and its objects' refer to them.
---@param level dio.Level
function levels.link(level)
  local contents = assert(levels.contents[level])
  if contents.is_linked then
    return
  end
  local description = contents.description
  contents.is_linked = true
  link(contents, contents.properties, description.properties)
  for number, layer in ipairs(description.layers) do
    link(contents, contents.layers[number].properties, layer.properties)
  end
  for _, object in ipairs(contents.plain_objects) do
    object.properties = levels.resolve(contents, object.properties)
  end
end

---@param level dio.Level
---@param description dio.Description
function levels.populate(level, description)
  local contents = assert(levels.contents[level])
  local objects, numbers = allowed_objects(description)
  local made = make_actors(level, description, objects)
  for position, number in ipairs(numbers) do
    contents.placed[number] = made[position]
  end
  levels.link(level)
  for position, actor in ipairs(made) do
    lifetime.initialise(actor)
    local picture = objects[position] and objects[position].picture
    if picture then
      pictures.give(actor, picture, contents.map, contents.catalog)
    end
  end
  for _, actor in ipairs(lifetime.begins_at_once() and made or {}) do
    lifetime.begin(actor)
  end
end

---Ends actors in the reverse of spawn order.
---@param actors dio.Actor[]
---@param reason dio.EndReason
function levels.end_actors(actors, reason)
  local _ <close> = hooks.on_failure(levels.end_actors, actors, reason)
  for position = #actors, 1, -1 do
    lifetime.finish(actors[position], reason)
  end
end

---@param level dio.Level
local function close(level)
  local contents = levels.contents[level]
  levels.contents[level] = nil
  if contents then
    for _, layer in ipairs(contents.layers) do
      levels.layer_states[layer].map = nil
    end
    core.free_map(contents.map)
    levels.numbered[contents.number] = nil
    if levels.observer then
      levels.observer.closed(contents)
    end
  end
end

---Its tiles last until its actors have ended.
---@param level dio.Level
function levels.unload(level)
  local contents, actors = levels.contents[level], {}
  if not contents or contents.unloading then
    return
  end
  contents.unloading = true
  local _ <close> = hooks.on_failure(close, level)
  for actor in pairs(contents.actors) do
    actors[#actors + 1] = stages.is_valid(actor) and actor or nil
  end
  levels.end_actors(actors, "unloaded")
  close(level)
end

---Once the world's actors have ended.
function levels.close_all()
  for level in pairs(levels.contents) do
    close(level)
  end
end

return levels
