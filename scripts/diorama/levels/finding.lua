-- Finds the file in levels/ that a name means.
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local layers = require "diorama.mods.layers"
local ldtk = require "diorama.importers.ldtk"
local reading = require "diorama.levels.reading"

local finding = {}

---@param paths string[]
---@return string[]
local function levels_among(paths)
  local levels = {}
  for _, path in ipairs(paths) do
    levels[#levels + 1] = reading.format_of(path) and path or nil
  end
  return levels
end

---A mod's level replaces those of its name before it, whatever their formats.
---@param paths string[]
---@return string[]
local function latest_among(paths)
  local latest, highest = {}, 0
  for _, path in ipairs(levels_among(paths)) do
    local rank = layers.rank(path)
    latest, highest = rank > highest and {} or latest, math.max(rank, highest)
    latest[#latest + 1] = rank == highest and path or nil
  end
  return latest
end

---@return table<string, string[]> paths By name. A .json among them may not be a level.
local function list()
  local by_name, spellings = {}, {}
  for _, path in ipairs(core.list_files("levels") or {}) do
    local format, stem = reading.format_by_name(path)
    local name = format and stem:match("^[^/]+/(.+)$")
    if name then
      name = spellings[name:lower()] or name
      spellings[name:lower()], by_name[name] = name, by_name[name] or {}
      table.insert(by_name[name], path)
    end
  end
  return by_name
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
  paths = paths[2] and latest_among(paths) or paths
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
  local level = known[wanted] --[[@as string?]]
  for whole, other in pairs(known) do
    level = level or whole:lower() == wanted:lower() and other or nil
  end
  if path and level and layers.rank(path) ~= layers.rank(project --[[@as string]]) then
    level = layers.rank(path) < layers.rank(project --[[@as string]]) and level or nil
    path = not level and path or nil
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
  local is_level, names = {}, {}
  for name, paths in pairs(list()) do
    local path = latest_among(paths)[1]
    if path and reading.format_of(path) == "ldtk" then
      for _, level in ipairs(faults.in_file(path, ldtk.names, path)) do
        is_level[name .. "/" .. level] = true
      end
    elseif path then
      is_level[name] = true
    end
  end
  for name in pairs(is_level) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param name string
---@return string
local function key_of(name)
  return (name:lower():gsub("\\", "/"))
end

---Whether two names mean one level. An LDtk project's own name means its first.
---@param a string
---@param b string
---@return boolean
function finding.is_same(a, b)
  local short, long = key_of(#a < #b and a or b), key_of(#a < #b and b or a)
  if long:sub(1, #short + 1) ~= short .. "/" then
    return short == long
  end
  local path = file_named(list(), short)
  local first = path and reading.format_of(path) == "ldtk" and faults.in_file(path, ldtk.names, path)[1]
  return first and long == key_of(short .. "/" .. first) or false
end

---Logs each level that a mod has replaced with a file of another format.
function finding.report_replaced()
  for name, paths in pairs(layers.mods[1] and list() or {}) do
    local latest = paths[2] and latest_among(paths)
    if latest and #latest < #levels_among(paths) then
      core.log(("diorama: the level %s is %s, from the mod %s"):format(core.describe(name), latest[1],
        layers.describe(layers.rank(latest[1]))))
    end
  end
end

return finding
