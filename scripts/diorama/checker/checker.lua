-- `diorama check`: the steps, in an order in which each fault is first met in its own file.
local assets = require "diorama.checker.assets"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local dio = require "diorama"
local isolation = require "diorama.checker.isolation"
local layers = require "diorama.mods.layers"
local levels = require "diorama.checker.levels"
local lines = require "diorama.checker.lines"
local modding = require "diorama.checker.modding"
local modules = require "diorama.foundation.modules"
local registry = require "diorama.foundation.registry"
local report = require "diorama.checker.report"
local scripts = require "diorama.checker.scripts"
local settings = require "diorama.foundation.settings"
local survey = require "diorama.foundation.survey"
local tools = require "diorama.checker.tools"

local checker = {}

---@type { file: string, subject: string, run: function, [1]: any, [2]: any }[]
local steps = {}

---@param file string
---@param doing string? Sets a file's steps apart.
---@param run function
---@param ... any
local function plan(file, doing, run, ...)
  steps[#steps + 1] = { file = file, subject = doing and ("%s (%s)"):format(file, doing) or file, run = run, ... }
end

---@param source integer?
---@return string[] paths Without those in mods/, which are the mods' own.
local function list_files(source)
  local paths, message = core.list_files("", source)
  if not paths then
    report.fault("game.lua", message)
  end
  local own = {}
  for _, path in ipairs(paths or {}) do
    own[#own + 1] = not path:lower():find("^mods/") and path or nil
  end
  return own
end

---@param path string
---@return boolean
local function is_test(path)
  return path:lower():find("^tests/") ~= nil
end

---@param mods dio.Mod[]
---@return dio.Script[]
local function list_scripts(mods)
  local list = {}
  for _, mod in ipairs { layers.GAME, table.unpack(mods) } do
    local is_game = mod == layers.GAME
    for _, path in ipairs((is_game or mod.files) and list_files(mod.number) or {}) do
      list[#list + 1] = lines.is_script(path) and (is_game or path:lower() ~= "mod.lua") and {
        path = path, source = mod.number, file = is_game and path or layers.address(mod, path),
        is_played = not mod.fault and not is_test(path), is_unsure = not is_game and modding.lacks_an_option(mod),
      } or nil
    end
  end
  return list
end

---@param paths string[]
---@param is_wanted fun(path: string): any
---@param run fun(path: string)
local function plan_each(paths, is_wanted, run)
  for _, path in ipairs(paths) do
    if is_wanted(path) and not is_test(path) then
      plan(core.address(path), nil, run, path)
    end
  end
end

---@param paths string[]
local function plan_levels(paths)
  for _, path in ipairs(paths) do
    for _, name in ipairs(path:lower():find("^levels/") and levels.names_in(path) or {}) do
      plan(core.address(path), "level " .. name, levels.check, core.address(path), name)
    end
  end
end

local function check_own_level()
  if current.settings.level and type(current.settings.level) ~= "string" then
    levels.check(core.address("game.lua"), nil)
  end
end

local function scan_classes()
  survey.listener = function(message) report.fault("game.lua", message) end
  survey.part(registry.scan, dio)
  survey.listener = nil
end

---@param all dio.Script[]
local function plan_all(all)
  local paths = list_files()
  plan_each(paths, assets.is_plain, assets.check)
  plan_each(paths, assets.is_composite, assets.check)
  plan(core.address("game.lua"), "settings", scripts.run_game)
  plan_each(paths, modules.class_name, scripts.run_class)
  plan(core.address("game.lua"), "level", check_own_level)
  plan_levels(paths)
  plan("game.lua", "exits", levels.check_destinations)
  plan("game.lua", "patches", modding.check_patches)
  for _, script in ipairs(all) do
    plan(script.file, "names", scripts.check_names, script)
  end
end

---A player can turn a mod off, and then plays what it had replaced.
local function plan_replaced()
  local keys, paths = modding.list_keys(), {}
  for _, path in ipairs(list_files()) do
    paths[#paths + 1] = keys[modding.key_of(path)] and path or nil
  end
  plan_each(paths, assets.is_plain, assets.check)
  plan_each(paths, assets.is_composite, assets.check)
  plan("game.lua", "settings", keys["game.lua"] and scripts.run_game or function()
    current.settings = select(2, pcall(settings.load)) --[[@as any]]
    current.settings = type(current.settings) == "table" and current.settings or settings.complete(nil)
  end)
  plan_levels(paths)
end

local function start()
  local all = list_scripts(tools.only_replaced and {} or modding.load())
  isolation.report_stops()
  scan_classes()
  current.settings = settings.complete(nil)
  for _, script in ipairs(all) do
    plan(script.file, "syntax", scripts.compile, script)
  end
  plan("game.lua", "files", tools.only_replaced and plan_replaced or plan_all, all)
end

---@param given dio.CheckTools
---@return fun(): boolean step Does the next, and says whether any is left.
function checker.begin(given)
  for name, tool in pairs(given) do
    tools[name] = tool
  end
  isolation.start()
  levels.prepare()
  start()
  local done = 0
  return function()
    done = done + 1
    local step = steps[done]
    tools.tell("step", ("%d %d"):format(done, #steps))
    if isolation.begin(step.subject) then
      report.try(step.file, nil, step.run, step[1], step[2])
    end
    return done < #steps
  end
end

return checker
