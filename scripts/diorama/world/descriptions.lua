-- Reads a level, checks all of it and makes its map, before any of it enters the world.
local Catalog = require "diorama.levels.catalog"
local chance = require "diorama.levels.chance"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local drafts = require "diorama.levels.drafts"
local faults = require "diorama.levels.faults"
local finding = require "diorama.levels.finding"
local maps = require "diorama.levels.maps"
local patches = require "diorama.mods.patches"
local reading = require "diorama.levels.reading"
local registry = require "diorama.foundation.registry"
local roster = require "diorama.levels.roster"
local spelling = require "diorama.foundation.spelling"
local survey = require "diorama.foundation.survey"

local descriptions = {}

---Whoever holds one opens it as a level, or frees its map.
---@class dio.Description
---@field name string
---@field source string
---@field origin dio.Origin
---@field bounds number[]? As { x, y, width, height }.
---@field background dio.Color?
---@field mode table?
---@field script table?
---@field side_view boolean?
---@field gravity number?
---@field properties table
---@field objects dio.PlacedObject[]
---@field plain_objects dio.PlainObject[]
---@field map dio.Map
---@field grid dio.GridFile? Nil for a level with no cells.
---@field catalog dio.Catalog
---@field layers dio.LayerFile[]
---@field chance dio.Chance With which another machine reads the same level.

local pick_settings = spelling.picker { "mode", "script", "side_view", "gravity" }

---@param draft dio.Draft
---@return table description Its settings.
local function read_settings(draft)
  local picked = pick_settings(draft.properties) or {}
  local mode, script = draft.mode or registry.respell(picked.mode), draft.script or registry.respell(picked.script)
  local settings = {
    background = draft.background, properties = draft.properties or {},
    mode = mode ~= nil and survey.part(registry.resolve, mode, "GameMode", "mode") or nil,
    script = script ~= nil and survey.part(registry.resolve, script, "LevelScript", "script") or nil,
    gravity = picked.gravity ~= nil and survey.part(spelling.number, picked.gravity, "gravity", 0) or nil,
  }
  if picked.side_view ~= nil then
    settings.side_view = survey.map_part(spelling.boolean, picked.side_view, "side_view")
  end
  if draft.width ~= nil or draft.height ~= nil then
    settings.bounds = { 0, 0, check.number(draft.width, "width", 0), check.number(draft.height, "height", 0) }
  end
  survey.part(core.check_color, draft.background or "#000", "background")
  return settings
end

---@param draft dio.Draft
---@param name string
---@param origin dio.Origin
---@return dio.Description
local function describe(draft, name, origin)
  local description, catalog = read_settings(draft), Catalog.of(draft)
  description.name, description.source, description.origin = name, draft.source, origin
  description.catalog, description.layers = catalog, draft.layers
  description.objects, description.plain_objects = roster.read(draft, catalog, origin)
  description.map = maps.make(draft, { origin = origin, catalog = catalog })
  description.grid = draft.grid and draft.grid.columns and draft.grid.rows and draft.grid or nil
  local bounds = description.bounds or description.grid and { core.map_bounds(description.map) }
  description.bounds = bounds and { bounds[1] + origin.x, bounds[2] + origin.y, bounds[3], bounds[4] } or nil
  return description
end

---@param level any
---@param options table<string, string>
---@param origin dio.Origin
---@return dio.Description
local function read(level, options, origin)
  local context = { name = type(level) == "string" and level or "", options = {} }
  for name, value in pairs(options) do
    context.options[name] = value
  end
  local file
  if type(level) == "string" then
    local path, ldtk_level = finding.find(level)
    file = reading.read(path, ldtk_level, context)
  else
    file = reading.read_lua("game.lua", level or {}, context)
  end
  local source = file.source --[[@as string]]
  local draft = faults.in_file(source, drafts.make, file)
  local patched_by = patches.apply(draft, context)
  local succeeded, result = pcall(faults.in_file, source, describe, draft, context.name, origin)
  if not succeeded then
    error(patched_by[1] and ("%s (as patched by %s)"):format(result, table.concat(patched_by, ", ")) or result, 0)
  end
  return result
end

---@param name string? Nil is game.lua's level, which is empty and unbounded if it gives none.
---@param options table<string, string> The URL's.
---@param origin? dio.Origin
---@param given? dio.Chance Of another machine's reading, which this one repeats.
---@return dio.Description? description
---@return string? message
function descriptions.read(name, options, origin, given)
  local watch = chance.watch(given)
  local succeeded, result = pcall(read, name or current.settings.level, options, origin or maps.NO_ORIGIN)
  local drawn = chance.conclude(watch)
  if succeeded then
    result.chance = drawn
    return result
  end
  -- The collector does not know how large the cells that were read are.
  collectgarbage("collect")
  return nil, tostring(result)
end

return descriptions
