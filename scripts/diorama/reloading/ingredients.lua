-- Which files each level was made from: its own, its tilesets, templates and patches, and the modules that it requires.
local current = require "diorama.foundation.current"
local definitions = require "diorama.reloading.definitions"
local levels = require "diorama.world.levels"
local reading = require "diorama.levels.reading"
local travel = require "diorama.world.travel"

local ingredients = {}

---By the level's name in lower case.
---@type table<string, table<string, true>?>
local by_level = {}

---@type table<string, true>?
local being_read

---Call for each file that is used. What a class or a module uses as it loads is its own affair.
---@param path string
function ingredients.note(path)
  if being_read and not definitions.is_running() then
    being_read[path:match("^mods/[^/]+/(.+)") or path] = true
  end
end

---@param read function As `descriptions.read`.
---@param name string?
---@param ... any
---@return any ...
function ingredients.gather(read, name, ...)
  local level = name or current.settings.level
  local key, outer = type(level) == "string" and level:lower() or "", being_read
  local _ <close> = setmetatable({}, { __close = function() being_read = outer end })
  by_level[key] = by_level[key] or {}
  being_read = by_level[key]
  return read(name, ...)
end

---A new file counts too if it replaces the level or patches it.
---@param name string
---@param path string
---@return boolean
local function goes_into(name, path)
  local folder, rest = path:lower():match("^([^/]+)/(.+)$")
  local format, stem = reading.format_by_name(rest or "")
  if (folder == "levels" or folder == "patches") and format and stem == name:lower():gsub("\\", "/") then
    return true
  end
  return (by_level[name:lower()] or {})[path] == true
end

---@param path string
---@return boolean
function ingredients.is_in_play(path)
  for level in pairs(levels.contents) do
    if goes_into(level.name, path) then
      return true
    end
  end
  return travel.loading ~= nil and goes_into(travel.loading.description.name, path)
end

return ingredients
