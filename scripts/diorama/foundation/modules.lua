-- The game's own Lua files, each run once.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local layers = require "diorama.mods.layers"

local modules = {}

modules.CLASS_FOLDERS = { "actors", "brains", "components", "modes" }

local LOADING = {}

---@type table<string, any>
local by_path, by_name = {}, {}

---By the name that it was required as.
---@type table<string, string?>
modules.path_of = {}

---The name of the class that a file holds, if it is in a class folder.
---@param path string
---@return string?
function modules.class_name(path)
  local folder, name = path:match("^([^/]+)/(.+)%.[Ll][Uu][Aa]$")
  for _, class_folder in ipairs(modules.CLASS_FOLDERS) do
    if folder and folder:lower() == class_folder then
      return name
    end
  end
  return nil
end

---@param path string
---@param source integer?
---@param ... any
---@return any
local function run_from(path, source, ...)
  local chunk, message = core.compile(path, source)
  if not chunk then
    error(message, 0)
  end
  return (core.call_unyielding(chunk, ...))
end

---Runs a file afresh.
---@param path string
---@param ... any
---@return any
function modules.run(path, ...)
  return run_from(path, nil, ...)
end

---Runs afresh the game's file for a class and then each mod's, whose `...` is the class that it replaces.
---@param path string
---@return any last
---@return table[] chain Each class that they returned.
function modules.run_class(path)
  local holders, chain, value = layers.holders(path), {}, nil
  for _, holder in ipairs(holders[1] and holders or { layers.GAME }) do
    value = run_from(path, holder.number, chain[#chain])
    if class.kinds[value] then
      class.name(value, modules.class_name(path) --[[@as string]])
      chain[#chain + 1] = value
    elseif chain[1] then
      error(("%s must return a class, such as (...):extend(); it returned %s"):format(
        layers.address(holder, path), core.describe(value)), 0)
    end
  end
  return value, chain
end

---Runs a class or a module afresh.
---@param path string
---@param name? string
---@return any value Never nil.
function modules.evaluate(path, name)
  local value
  if modules.class_name(path) then
    value = modules.run_class(path)
  else
    value = modules.run(path, name)
  end
  return value == nil or value
end

---@param path string As the folder spells it.
---@param name? string What it was required as.
---@return any
function modules.load(path, name)
  if by_path[path] == LOADING then
    check.fail("%s is needed while it is still loading; move one of the uses into a function%s", path,
      layers.holders(path)[2] and modules.class_name(path) and ', or take the class that it replaces from "..."' or "")
  elseif by_path[path] == nil then
    by_path[path] = LOADING
    local value
    -- A file that fails can be tried again.
    local _ <close> = setmetatable({}, { __close = function() by_path[path] = value end })
    value = modules.evaluate(path, name)
  end
  return by_path[path]
end

---@param name string A module's.
---@return string path
function modules.find(name)
  local stem = name:gsub("%.", "/")
  local path, message = core.find_file(stem .. ".lua")
  path = path or core.find_file(stem .. "/init.lua")
  if not path then
    message = name:lower():find("%.lua$") and 'leave out the ".lua"' or message
    check.fail("cannot require %s: %s", core.describe(name), message)
  end
  return path --[[@as string]]
end

---The game's `require`.
---@param name string
---@return any
function modules.require(name)
  if by_name[check.type(name, "a module's name", "string")] == nil then
    local path = modules.find(name)
    by_name[name], modules.path_of[name] = modules.load(path, name), path
  end
  return by_name[name]
end

---@param path string
---@param value any What it gives from now on.
function modules.replace(path, value)
  by_path[path] = value
  for name, found in pairs(modules.path_of) do
    if found == path then
      by_name[name] = value
    end
  end
end

---@param name string
---@param value any
function modules.provide(name, value)
  by_name[name] = value
end

return modules
