-- Loads the mods that the player wants, and keeps the player's choices.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local layers = require "diorama.mods.layers"
local manifests = require "diorama.mods.manifests"
local ordering = require "diorama.mods.ordering"
local preferences = require "diorama.foundation.preferences"
local tape = require "diorama.foundation.tape"

local mods = {}

---In a recording or a replay, has the last word on which are wanted and how strictly.
---@type (fun(all: dio.Mod[], strict: boolean): boolean)?
mods.agree = nil

---@class dio.Mod
---@field number integer As the core knows it.
---@field name string
---@field key string Its name in lower case.
---@field place string Its folder or zip.
---@field is_asked_for boolean By `--mod`.
---@field is_wanted boolean In this run.
---@field is_unread boolean
---@field fault string? Why it cannot be loaded.
---@field files string[]
---@field manifest string? In a check: what messages call its mod.lua.
---@field version string?
---@field title string?
---@field description string?
---@field author string?
---@field requires dio.Relation[]
---@field optional dio.Relation[]
---@field conflicts dio.Relation[]

---What a game is told of a mod.
---@class dio.ModInfo
---@field name string
---@field title string By default, its name.
---@field version string?
---@field description string?
---@field author string?
---@field enabled boolean The player's choice, for the next start.
---@field loaded boolean In this run.
---@field forced boolean It was named on the command line, and so loads whatever the choice.
---@field fault string? Why it could not be loaded.

---Sorted by name.
---@type dio.Mod[]
local all = {}

---By key. "unread" is for a mod whose mod.lua must not even be run.
---@return table<string, true|"unread">
local function turned_off()
  return preferences.section("disabled_mods")
end

---@param mod dio.Mod
local function examine(mod)
  manifests.read(mod)
  local files, message = core.list_files("", mod.number)
  mod.files = files or error(message, 0)
  for _, path in ipairs(mod.files) do
    local found, why_not = core.find_file(path, mod.number)
    if not found then
      error(why_not, 0)
    end
  end
end

---@param failure string?
---@param path string
---@return boolean
local function names(failure, path)
  return failure ~= nil and failure:find(path, 1, true) ~= nil
end

---@param mod dio.Mod
---@param failure string? What ended the last run.
local function read(mod, failure)
  mod.requires, mod.optional, mod.conflicts = {}, {}, {}
  -- A mod.lua that never returns cannot be run even to learn the mod's name.
  mod.is_unread = not mod.is_asked_for
    and (turned_off()[mod.name:lower()] == "unread" or names(failure, layers.address(mod, "mod.lua:")))
  if mod.is_unread then
    mod.fault = layers.address(mod, "mod.lua: it stopped the game from starting")
  elseif not mod.fault then
    local succeeded, message = pcall(examine, mod)
    mod.fault = not succeeded and tostring(message) or nil
  end
  mod.key = mod.name:lower()
end

---Leaves out the mods that a failure names, or all if it names none.
---@param failure string
local function hold_back(failure)
  local names_any = false
  for _, mod in ipairs(all) do
    names_any = names_any or names(failure, layers.address(mod, ""))
  end
  for _, mod in ipairs(all) do
    if mod.is_wanted and not mod.is_asked_for and (not names_any or names(failure, layers.address(mod, ""))) then
      mod.fault = mod.fault or ('the mod "%s" may be why the last run failed: %s'):format(mod.name,
        failure:match("[^\n]*"))
    end
  end
end

---A player must be able to reach the menu, so a mod that is merely installed is left out.
---@param strict boolean
local function report_faults(strict)
  local fatal = {}
  for _, mod in ipairs(all) do
    if mod.is_wanted and mod.fault and (strict or mod.is_asked_for) then
      fatal[#fatal + 1] = fatal[#fatal] ~= mod.fault and mod.fault or nil
    elseif mod.is_wanted and mod.fault then
      core.log(("diorama: warning: %s is left out: %s"):format(mod.place, mod.fault))
    end
  end
  if fatal[1] then
    error(table.concat(fatal, "\n"), 0)
  end
end

---Reads what this machine has, and what its player has chosen.
---@return boolean strict
local function look_around()
  local found = core.found_mods()
  if found.has_id and tape.mode ~= "replaying" then
    preferences.load()
  end
  for number, mod in ipairs(found) do
    all[number], mod.number = mod, number
    read(mod, found.last_failure)
    mod.is_wanted = mod.is_asked_for or not (found.off or turned_off()[mod.key])
  end
  table.sort(all, function(a, b) return a.key < b.key end)
  if found.last_failure then
    hold_back(found.last_failure)
  end
  return found.strict
end

---Call before anything of the game's is read.
function mods.load()
  local strict
  if mods.agree then
    strict = mods.agree(all, core.off_tape(look_around))
  else
    strict = look_around()
  end
  local order = ordering.settle(all)
  report_faults(strict)
  for rank, mod in ipairs(order) do
    core.lay_mod(mod.number, mod.name)
    layers.mods[rank] = mod
    core.log(('diorama: mod "%s"%s, from %s'):format(mod.name, mod.version and " " .. mod.version or "", mod.place))
  end
  layers.report()
end

---@param mod dio.Mod
---@param loaded boolean
---@return dio.ModInfo
local function describe(mod, loaded)
  return {
    name = mod.name, title = mod.title or mod.name, version = mod.version, description = mod.description,
    author = mod.author, enabled = not turned_off()[mod.key], loaded = loaded, forced = mod.is_asked_for,
    fault = mod.fault,
  }
end

---@return dio.ModInfo[]
local function list_all()
  local list, is_loaded = {}, {}
  for rank, mod in ipairs(layers.mods) do
    list[rank], is_loaded[mod] = describe(mod, true), true
  end
  for _, mod in ipairs(all) do
    list[#list + 1] = not is_loaded[mod] and describe(mod, false) or nil
  end
  return list
end

---@return dio.ModInfo[]
function mods.list()
  return tape.ask("list_mods", list_all)
end

---@param name string
---@param enabled boolean
local function choose(name, enabled)
  local by_name = {}
  for _, mod in ipairs(all) do
    by_name[mod.name] = mod
  end
  local mod = check.one_of(check.type(name, "a mod's name", "string"), "mod", by_name)
  turned_off()[mod.key] = not check.type(enabled, "enabled", "boolean") and (mod.is_unread and "unread" or true) or nil
  preferences.changed()
end

---@param name string
---@param enabled boolean
function mods.set_enabled(name, enabled)
  core.require_simulation("dio.set_mod_enabled")
  tape.ask("set_mod_enabled", choose, name, enabled)
end

return mods
