-- Finds the file in levels/ that a name means.
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local ldtk = require "diorama.importers.ldtk"
local reading = require "diorama.levels.reading"

local finding = {}

---@return table<string, string[]> paths By name. A .json among them may not be a level.
local function list()
  local by_name = {}
  for _, path in ipairs(core.list_files("levels") or {}) do
    local format, stem = reading.format_by_name(path)
    local name = format and stem:match("^[^/]+/(.+)$")
    if name then
      by_name[name] = by_name[name] or {}
      table.insert(by_name[name], path)
    end
  end
  return by_name
end

---@param paths string[]
---@return string[]
local function levels_among(paths)
  local levels = {}
  for _, path in ipairs(paths) do
    levels[#levels + 1] = reading.format_of(path) and path or nil
  end
  return levels
end

---@param by_name table<string, string[]>
---@param name string
---@return string? path
local function file_named(by_name, name)
  local paths = {}
  for other, files in pairs(by_name) do
    if other:lower() == name:lower() then
      table.move(files, 1, #files, #paths + 1, paths)
    end
  end
  paths = paths[2] and levels_among(paths) or paths
  if paths[2] then
    error(("%s and %s are both the level %s; rename or remove one"):format(paths[1], paths[2], core.describe(name)), 0)
  end
  return paths[1]
end

---The levels of the LDtk project that a name such as "world/Level_1" starts with.
---@param by_name table<string, string[]>
---@param name string
---@return string? path
---@return table<string, string> levels By their whole names.
local function project_of(by_name, name)
  for slash in name:gmatch("()/") do
    local project, levels = name:sub(1, slash - 1), {}
    local path = file_named(by_name, project)
    if path and reading.format_of(path) == "ldtk" then
      for _, level in ipairs(faults.in_file(path, ldtk.names, path)) do
        levels[project .. "/" .. level] = level
      end
      return path, levels
    end
  end
  return nil, {}
end

---Raises if there is none, or more than one.
---@param name string
---@return string path
---@return string? ldtk_level
function finding.find(name)
  local by_name, wanted = list(), name:gsub("\\", "/")
  local path = file_named(by_name, wanted)
  local project, known = project_of(by_name, wanted)
  local level = known[wanted]
  for whole, other in pairs(known) do
    level = level or whole:lower() == wanted:lower() and other or nil
  end
  if path and level then
    error(("%s and %s both have the level %s; rename one"):format(path, project, core.describe(name)), 0)
  elseif path or level then
    return path or project --[[@as string]], level
  end
  for other, paths in pairs(by_name) do
    known[other] = levels_among(paths)[1]
  end
  error(("there is no level %s in levels/%s"):format(core.describe(name), (core.suggest(name, known))), 0)
end

---@return string[] names Sorted. An LDtk project gives one for each of its levels.
function finding.list()
  local names = {}
  for name, paths in pairs(list()) do
    local path = levels_among(paths)[1]
    if path and reading.format_of(path) == "ldtk" then
      for _, level in ipairs(faults.in_file(path, ldtk.names, path)) do
        names[#names + 1] = name .. "/" .. level
      end
    elseif path then
      names[#names + 1] = name
    end
  end
  table.sort(names)
  return names
end

return finding
