-- Reads one level of an LDtk project into the plain form of a level.
local Allowance = require "diorama.importers.allowance"
local Record = require "diorama.importers.record"
local Tilesets = require "diorama.importers.ldtk.tilesets"
local core = require "diorama.core"
local entities = require "diorama.importers.ldtk.entities"
local fields = require "diorama.importers.ldtk.fields"
local layers = require "diorama.importers.ldtk.layers"

local ldtk = {}

---What the parts of one level share while it is read.
---@class dio.LdtkReading
---@field project dio.Record
---@field name string
---@field grid dio.GridFile
---@field tilesets dio.LdtkTilesets
---@field layer_definitions table<any, dio.Record> By uid.
---@field entity_definitions table<any, dio.Record>
---@field level_names table<any, string> By iid.
---@field entities table<any, true> This level's, by iid.
---@field allowance dio.Allowance

local CELLS, LAYERS = "intGridCsv", "layerInstances"

---@param path string
---@param deferred? string
---@return dio.Record
local function read_file(path, deferred)
  local root, message = core.read_document(path, CELLS, deferred)
  return Record.new(root or error(message, 0), path)
end

---Its levels' layers stay text, so that a level of a large project costs little more than its own.
---@param path string
---@return dio.Record
local function read_project(path)
  local project = read_file(core.find_file(path) or path, LAYERS)
  if not project.values.defs then
    project:fail("is %s, expected an LDtk project", project.values.layerInstances and "one level" or "something else")
  elseif (project:text("jsonVersion") or ""):find("^0%.") then
    project:fail("is from LDtk %s; open it in LDtk 1.0 or later, and save it", project:text("jsonVersion"))
  end
  return project
end

---With several worlds, a level's name starts with its world's and a dot.
---@param project dio.Record
---@return dio.Record[] levels
---@return string[] names
local function list_levels(project)
  local worlds, levels, names = project:list("worlds", "world", "identifier"), {}, {}
  for _, world in ipairs(worlds[1] and worlds or { project }) do
    local prefix = worlds[2] and (world:text("identifier") or "") .. "." or ""
    for _, level in ipairs(world:list("levels", "level", "identifier")) do
      levels[#levels + 1] = level
      names[#levels] = prefix .. (level:text("identifier") or level:refuse("identifier", "a name"))
    end
  end
  return levels, names
end

---@param project dio.Record
---@param names string[]
---@param wanted string?
---@return integer position
local function find_level(project, names, wanted)
  if not names[1] then
    project:fail("has no level")
  end
  local positions, alike = {}, nil
  for position, name in ipairs(names) do
    positions[name] = positions[name] or position
    alike = alike or (not wanted or name:lower() == wanted:lower()) and position or nil
  end
  return positions[wanted] or alike
    or project:fail("has no level %s%s", core.describe(wanted), (core.suggest(wanted or "", positions)))
end

---@param level dio.Record As the project has it.
---@return dio.Record
local function open_level(level)
  local text = level.values[LAYERS]
  if type(text) == "string" then
    local parsed, message = core.parse_json(text, CELLS)
    if not parsed then
      read_file(level.file) -- Fails too, and knows the line.
      level:fail("%s", message)
    end
    level.values[LAYERS] = parsed
  elseif level:text("externalRelPath") then
    level = level:blame(read_file, level:path("externalRelPath"))
  end
  return level.values[LAYERS] and level or level:refuse(LAYERS, "a level's layers")
end

---@param definitions dio.Record[]
---@return table<any, dio.Record>
local function by_uid(definitions)
  local found = {}
  for _, definition in ipairs(definitions) do
    found[definition:integer("uid")] = definition
  end
  return found
end

---Each layer has a grid of its own. The level's is the one that most of its layers of cells have.
---@param project dio.Record
---@param level dio.Record
---@param instances dio.Record[]
---@return dio.GridFile
local function read_grid(project, level, instances)
  local side = project:integer("defaultGridSize", 16, 1, Allowance.LONGEST_TILE)
  local votes = { [side] = 0.5 }
  for _, instance in ipairs(instances) do
    if instance.values.__type ~= "Entities" then
      local own = instance:integer("__gridSize", nil, 1, Allowance.LONGEST_TILE)
      votes[own] = (votes[own] or 0) + 1
      side = votes[own] > votes[side] and own or side
    end
  end
  local longest = side * Allowance.LONGEST_SIDE
  local grid = {
    tile_width = side, tile_height = side,
    columns = -(-level:integer("pxWid", nil, 1, longest) // side),
    rows = -(-level:integer("pxHei", nil, 1, longest) // side),
  }
  Allowance.check_size(level, grid.columns, grid.rows)
  return grid
end

---@param project dio.Record
---@param level dio.Record
---@param name string
---@param level_names table<any, string>
---@return dio.LevelFile
local function read_level(project, level, name, level_names)
  local instances = level:list("layerInstances", "layer", "__identifier")
  local definitions = project:child("defs") --[[@as dio.Record]]
  local grid = read_grid(project, level, instances)
  local reading = {
    project = project, name = name, grid = grid, tilesets = Tilesets.new(definitions), level_names = level_names,
    layer_definitions = by_uid(definitions:list("layers", "layer", "identifier")),
    entity_definitions = by_uid(definitions:list("entities", "entity", "identifier")),
    entities = entities.list_ids(instances), allowance = Allowance.new(),
  }
  local width, height = level:integer("pxWid"), level:integer("pxHei")
  return {
    width = width, height = height, grid = grid,
    background = fields.color(level, "__bgColor"),
    parallax_origin = { width / 2, height / 2 },
    properties = fields.read_all(reading, level, { x = 0, y = 0, side = grid.tile_width }),
    layers = layers.read_all(reading, level, instances),
    tilesets = reading.tilesets.files,
  }
end

---Raises a string with the file, the place and the cause.
---@param path string
---@param level_name? string In any letter case. By default, the first.
---@return dio.LevelFile
function ldtk.read(path, level_name)
  local project = read_project(path)
  local levels, names = list_levels(project)
  local level_names = {}
  for position, level in ipairs(levels) do
    level_names[level:text("iid") or position] = names[position]
  end
  local position = find_level(project, names, level_name)
  return read_level(project, open_level(levels[position]), names[position], level_names)
end

---@param path string
---@return string[] names Of its levels, in order.
function ldtk.names(path)
  local _, names = list_levels(read_project(path))
  return names
end

return ldtk
