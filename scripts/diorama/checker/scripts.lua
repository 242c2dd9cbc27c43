-- Compiles every script, and runs game.lua and the class files.
local bindings = require "diorama.input.bindings"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local finding = require "diorama.levels.finding"
local habits = require "diorama.checker.habits"
local lexer = require "diorama.checker.lexer"
local literals = require "diorama.checker.literals"
local modules = require "diorama.foundation.modules"
local registry = require "diorama.foundation.registry"
local report = require "diorama.checker.report"
local settings = require "diorama.foundation.settings"
local strays = require "diorama.checker.strays"
local themes = require "diorama.ui.themes"
local tools = require "diorama.checker.tools"

local scripts = {}

---The classes that have loaded, by their files.
---@type table<string, table>
local classes = {}

---@class dio.Script
---@field path string
---@field source integer 0 for the game's, or a mod's number.
---@field file string For messages.
---@field is_played boolean? It is no test, and its mod is loaded.
---@field is_unsure boolean? It may name what belongs to a mod that is not here.

---@param script dio.Script
---@return dio.Tokens
local function tokens_of(script)
  return lexer.read(tools.read(script.path, script.source) or "")
end

---@param script dio.Script
function scripts.compile(script)
  local chunk, message = core.compile(script.path, script.source)
  if not chunk then
    report.fault(script.file, message)
    script.is_played = false
  elseif script.is_played and not (script.source > 0 and script.path:lower():find("^patches/")) then
    habits.note(script.file, tokens_of(script))
  end
end

---@param script dio.Script
function scripts.check_names(script)
  local tell = script.is_unsure and report.warning or report.fault
  local tokens = script.is_played and tokens_of(script) or {}
  literals.check(tokens, function(line, message)
    tell(script.file, ("%s:%d: %s"):format(script.file, line, message))
  end)
  strays.check(tokens, classes[script.file], function(line, message)
    report.warning(script.file, ("%s:%d: %s"):format(script.file, line, message))
  end)
end

---@param value any
---@param base string
---@return boolean
local function is_class_of(value, base)
  return value ~= nil and (pcall(registry.resolve, value, base, "it"))
end

---@param file string
---@param checked table
local function check_fields(file, checked)
  local kind = class.kinds[checked]
  for field, base in pairs(literals.CLASS_FIELDS) do
    local value = rawget(checked, field)
    local applies = kind.is[class.built_in[field == "auto_possess" and "Pawn" or "GameMode"]]
    if applies and value and type(value) ~= "number" then
      report.try(file, type(value) == "string" and value or field, registry.resolve, value, base, field)
    end
    local short = field:match("^(.*)_class$")
    if applies and short and not value and is_class_of(rawget(checked, short), base) then
      report.warning(file, ('the engine does not read "%s"; did you mean "%s"?'):format(short, field), short)
    end
  end
  for _, field in ipairs(kind.fields) do
    if field.check and rawget(checked, field.name) ~= nil then
      report.try(file, field.name, field.check, checked[field.name], field.name)
    end
  end
end

---@param path string
function scripts.run_class(path)
  local file = core.address(path)
  local ran, value = report.try(file, nil, modules.load, path)
  if ran and class.kinds[value] then
    classes[file] = value
    check_fields(file, value)
  elseif ran and not habits.requires[path:lower()] then
    report.try(file, nil, registry.resolve, modules.class_name(path))
  end
end

---Tries each setting alone, so that one fault hides no other.
---@param file string
---@param given any
---@return any sound
local function sound_settings(file, given)
  if type(given) ~= "table" then
    return report.try(file, nil, settings.complete, given) and given or nil
  end
  local sound = {}
  for name, value in pairs(given) do
    sound[name] = report.try(file, tostring(name), settings.complete, { [name] = value }) and value or nil
  end
  return sound
end

---@return boolean succeeded It ran to its end.
function scripts.run_game()
  local file = core.address("game.lua")
  local ran, given = report.try(file, nil, modules.run, "game.lua")
  local all = settings.complete(ran and sound_settings(file, given) or nil)
  current.settings = all
  if not all.id then
    tools.tell("no id")
  end
  for action, controls in pairs(all.input) do
    report.try(file, tostring(action), bindings.parse, controls)
  end
  report.try(file, "theme", themes.check_game)
  report.try(file, "instance", registry.resolve, all.instance, "GameInstance", "instance")
  local has_mode, mode = report.try(file, "mode", registry.resolve, all.mode, "GameMode", "the mode")
  if has_mode and not class.kinds[mode].is_named then
    check_fields(file, mode)
  end
  if type(all.level) == "string" then
    local exists, message = pcall(finding.find, all.level)
    if not exists and message:find("^there is no") then
      report.fault(file, message, "level")
    end
  end
  return ran
end

return scripts
