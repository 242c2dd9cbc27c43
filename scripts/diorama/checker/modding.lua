-- Loads every mod that can be loaded, and reports the rest.
local core = require "diorama.core"
local finding = require "diorama.levels.finding"
local layers = require "diorama.mods.layers"
local lines = require "diorama.checker.lines"
local mods = require "diorama.mods.mods"
local reading = require "diorama.levels.reading"
local report = require "diorama.checker.report"
local tools = require "diorama.checker.tools"

local modding = {}

---@param mod dio.Mod
---@param is_there table<string, true> By key.
local function report_fault(mod, is_there)
  local text = tools.read("mod.lua", mod.number)
  local file = text and mod.manifest or mod.place
  lines.other_texts[file] = text
  local function refuse(message)
    local other = message:match('^the mod ".-" [%a ]+ "(.-)"')
    report.fault(file, message, other or message:match("in a cycle") and "requires")
  end
  refuse(mod.fault)
  -- Loading stops at the first.
  for _, relation in ipairs(mod.requires) do
    if not is_there[relation.key] then
      refuse(('the mod "%s" requires "%s", which is not installed'):format(mod.name, relation.text))
    end
  end
end

---@return dio.Mod[] all
function modding.load()
  local found, is_there = core.found_mods(), {}
  for _, mod in ipairs(found) do
    -- One that was asked for would end the loading with its fault.
    mod.is_asked_for, mod.manifest = false, layers.address(mod, "mod.lua")
  end
  rawset(core, "found_mods", function() return found end)
  mods.load()
  for _, mod in ipairs(found) do
    is_there[mod.key] = true
  end
  for _, mod in ipairs(found) do
    if mod.fault then
      report_fault(mod, is_there)
    end
  end
  return found
end

---@param mod dio.Mod
---@return boolean
function modding.lacks_an_option(mod)
  local is_loaded = {}
  for _, other in ipairs(layers.mods) do
    is_loaded[other.key] = true
  end
  for _, relation in ipairs(mod.optional) do
    if not is_loaded[relation.key] then
      return true
    end
  end
  return false
end

---A patch may be for the level of a mod that is not here, so one that never runs is no fault.
function modding.check_patches()
  for _, mod in ipairs(layers.mods) do
    for _, path in ipairs(core.list_files("patches", mod.number) or {}) do
      local format, stem = reading.format_by_name(path)
      local exists, message = pcall(finding.find, (format == "lua" or format == "tiled") and stem:match("/(.*)") or "")
      if not exists and (format == "lua" or format == "tiled") then
        report.warning(layers.address(mod, path), "patches nothing: " .. message)
      end
    end
  end
end

---@param path string
---@return string key The same for a file and for any that would replace it.
function modding.key_of(path)
  path = path:lower()
  return path:match("^(levels/.+)%.%w+$") or path
end

---@return table<string, true> keys Of all the files that mods have.
function modding.list_keys()
  local keys = {}
  for number, mod in ipairs(core.found_mods()) do
    for _, path in ipairs(not mod.fault and core.list_files("", number) or {}) do
      keys[modding.key_of(path)] = true
    end
  end
  return keys
end

return modding
