-- Reads a level of any format into a dio.LevelFile.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local faults = require "diorama.levels.faults"
local ldtk = require "diorama.importers.ldtk"
local modules = require "diorama.foundation.modules"
local tiled = require "diorama.importers.tiled"
local written = require "diorama.levels.written"

local reading = {}

---What a Lua level is told, as its `...` and as the argument of a function that it returns.
---@class dio.LevelContext
---@field name string
---@field options table<string, string> The URL's.

---@alias dio.LevelFormat "lua"|"tiled"|"ldtk"

---@type table<string, dio.LevelFormat|"json">
local FORMATS = { lua = "lua", tmx = "tiled", tmj = "tiled", ldtk = "ldtk", json = "json" }

---@param path string
---@return dio.LevelFormat|"json"|nil format Nil for a file that cannot be a level.
---@return string stem
function reading.format_by_name(path)
  local stem, extension = path:match("^(.+)%.(%w+)$")
  return FORMATS[extension and extension:lower()], stem
end

---Looks inside a .json. One that cannot be read is taken for a map, whose importer will say why not.
---@param path string
---@return dio.LevelFormat?
function reading.format_of(path)
  local format = reading.format_by_name(path)
  if format ~= "json" then
    return format --[[@as dio.LevelFormat?]]
  end
  local root = core.read_document(path, "data")
  if not root or root.type == "map" or root.layers and root.tilewidth then
    return "tiled"
  end
  return root.defs and (root.levels or root.worlds) and "ldtk" or nil
end

---Runs the game's code, and raises its errors with their own files and lines.
---@param source string Is blamed when no line can be, as after a tail call.
---@param fn function
---@param ... any
---@return any
local function run(source, fn, ...)
  -- On a thread of its own, a failure cannot blame the line that asked for the level.
  local ran, result = coroutine.wrap(xpcall)(core.call_unyielding, core.report_error, fn, ...)
  if not ran then
    error(result:find("^[^:\n]+%.[Ll][Uu][Aa]:") and result or source .. ": " .. result, 0)
  end
  return result
end

reading.run = run

---@param source string The file that it is in.
---@param level any A table, or a function that returns one. With none, the file is run.
---@param context dio.LevelContext
---@return dio.LevelFile
function reading.read_lua(source, level, context)
  local outer = current.level_options
  local _ <close> = setmetatable({}, { __close = function() current.level_options = outer end })
  current.level_options = context.options
  level = level or run(source, modules.run, source, context)
  if type(level) == "function" then
    level = run(source, level, context)
  end
  local file = faults.in_file(source, written.expand, level)
  file.source = source
  return file
end

---@param path string
---@param ldtk_level string?
---@return dio.LevelFile
local function import(path, ldtk_level)
  local format = reading.format_by_name(path)
  if format == "json" then
    -- It is nearly always Tiled's, and may be too large to parse twice.
    local succeeded, result = pcall(tiled.read, path)
    if succeeded then
      return result
    elseif reading.format_of(path) ~= "ldtk" then
      error(result, 0)
    end
  elseif format == "tiled" then
    return tiled.read(path)
  elseif not format then
    error("a level is a .tmx, .tmj, .json, .ldtk or .lua file", 0)
  end
  return ldtk.read(path, ldtk_level)
end

---Raises with the file, the place and the cause.
---@param path string
---@param ldtk_level? string By default, a project's first.
---@param context? dio.LevelContext
---@return dio.LevelFile
function reading.read(path, ldtk_level, context)
  if reading.format_by_name(path) == "lua" then
    return reading.read_lua(path, nil, context or { name = "", options = {} })
  end
  local file = faults.in_file(path, import, path, ldtk_level)
  file.source = path
  return file
end

return reading
