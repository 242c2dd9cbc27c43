-- Classes by name. A file's path below its class folder is its name.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local modules = require "diorama.foundation.modules"
local spelling = require "diorama.foundation.spelling"
local survey = require "diorama.foundation.survey"

local kinds = class.kinds

local registry = {}

---A class, or its name.
---@alias dio.Class table|string

---@type table<string, string|table> A file's path, or one of the engine's classes.
local known = {}

---@type table<string, string>
local respelt = {}

---Lists the class folders. A file is run only when its class is first needed.
---@param public table<string, any> The engine's classes that a name may mean.
function registry.scan(public)
  local found = {}
  for name, value in pairs(public) do
    found[name] = kinds[value] and value or nil
  end
  for _, folder in ipairs(modules.CLASS_FOLDERS) do
    local paths, message = core.list_files(folder)
    for _, path in ipairs(paths or error(message, 0)) do
      local name = modules.class_name(path)
      if name and type(found[name]) == "string" then
        local first = core.address(found[name] --[[@as string]])
        survey.part(check.fail, '%s: the class name "%s" is already used by %s', path, name, first)
      elseif name then
        found[name] = path
      end
    end
  end
  known, respelt = found, {}
end

---Lists them again. A class that is in use keeps its name, even if its file has gone.
---@param public table<string, any>
---@param is_in_use fun(path: string): boolean
function registry.rescan(public, is_in_use)
  local before = known
  registry.scan(public)
  for name, found in pairs(before) do
    if type(found) == "string" and type(known[name]) ~= "string" and is_in_use(found) then
      known[name] = found
    end
  end
end

---The names that could be meant. What a file holds is not known until it is run.
---@param base string?
---@return table<string, true>
local function candidates(base)
  local names = {}
  for name, found in pairs(known) do
    names[name] = not base or type(found) == "string" or kinds[found].is[class.built_in[base]] or nil
  end
  return names
end

---@param name string
---@param base string?
---@return table
local function load_class(name, base)
  local found = known[name] or check.unknown(name, "class", candidates(base))
  if type(found) == "table" then
    return found
  end
  local loaded = modules.load(found)
  if not kinds[loaded] then
    check.fail("%s must return a class, such as dio.Actor:extend(); it returned %s", core.address(found),
      loaded == true and "nothing" or core.describe(loaded))
  end
  return loaded
end

---@param wanted dio.Class
---@param base? string The engine's class that it must extend.
---@param what? string Names the argument.
---@return any
function registry.resolve(wanted, base, what)
  local kind = kinds[wanted]
  if kind and (kind.extends[base] or not base) then
    return wanted
  elseif kind then
    check.fail("%s must extend dio.%s, and %s does not", what or "the class", base, kind.name)
  elseif type(wanted) ~= "string" then
    check.refuse(wanted, what or "the class", "a class or its name")
  end
  return registry.resolve(load_class(wanted --[[@as string]], base), base, what)
end

---Runs no file.
---@return string[] names Of every class, sorted.
function registry.names()
  local names = {}
  for name in pairs(known) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---Runs every class file that has not been.
---@param base dio.Class
---@return string[] names Of it and its subclasses, sorted.
function registry.list(base)
  local wanted, names = registry.resolve(base), {}
  for name in pairs(known) do
    names[#names + 1] = kinds[load_class(name)].is[wanted] and name or nil
  end
  table.sort(names)
  return names
end

---The name that one typed into a level editor means: itself, or else the only one that differs just in letter case,
---spaces and underscores. A game's own names come before the engine's.
---@param name any
---@return any
function registry.respell(name)
  if type(name) ~= "string" or known[name] then
    return name
  elseif not respelt[name] then
    local found = { string = {}, table = {} }
    for other, meaning in pairs(known) do
      if spelling.key(other) == spelling.key(name) then
        table.insert(found[type(meaning)], other)
      end
    end
    local nearest = found.string[1] and found.string or found.table
    respelt[name] = #nearest == 1 and nearest[1] or name
  end
  return respelt[name]
end

---Whether an editor's name is that of an actor that a level can place.
---@param name string
---@return boolean
function registry.names_an_actor(name)
  name = registry.respell(name)
  local is = known[name] and kinds[load_class(name)].is
  return is and is[class.built_in.Actor] and not is[class.built_in.GameMode] or false
end

return registry
