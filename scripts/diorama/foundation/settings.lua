-- game.lua.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local fonts = require "diorama.text.fonts"
local modules = require "diorama.foundation.modules"

local settings = {}

---What game.lua returns. Every field is optional.
---@class dio.Settings
---@field api? integer The interface that it was written for.
---@field id? string Names its data folder. By default, the name of the game's own.
---@field title? string
---@field view? { width?: integer, height?: integer, scaling?: "fit"|"whole" }
---@field window? { fullscreen?: boolean, vsync?: boolean }
---@field background? dio.Color
---@field filter? "nearest"|"smooth" For sprites that name none.
---@field fonts? table<string, dio.Font> The one named `default` is for text that names none.
---@field tick_rate? integer Ticks a second.
---@field level? string|dio.LuaLevel|function A name, or the level itself.
---@field mode? dio.Class
---@field instance? dio.Class
---@field input? table<string, dio.Control[]|string> The controls for each action.
---@field theme? dio.ThemeSettings How menus look and sound.
---@field dead_zone? number The share of a stick's travel that counts as none.

local API = 1

local DEFAULTS = {
  api = API,
  id = false,
  title = "Diorama",
  view = { width = 640, height = 360, scaling = "fit" },
  window = { fullscreen = false, vsync = true },
  background = "#000000",
  filter = "nearest",
  fonts = {},
  tick_rate = 60,
  level = false,
  mode = "GameMode",
  instance = "GameInstance",
  input = { move = { "wasd", "arrows", "pad:left_stick", "pad:dpad" } },
  dead_zone = 0.2,
  theme = {},
}

---@param given any
---@param what string
---@param defaults table
---@return any
local function with_defaults(given, what, defaults)
  given = check.options(given, what, defaults)
  local complete = {}
  for name, default in pairs(defaults) do
    complete[name] = given[name] == nil and default or given[name]
  end
  return complete
end

---@param given any
---@return dio.Settings
local function complete(given)
  if type(given) == "table" and given.api ~= nil and given.api ~= API then
    check.fail("api is %s, and this version of Diorama runs api %d", core.describe(given.api), API)
  end
  local all = with_defaults(given, "setting", DEFAULTS)
  all.view = with_defaults(all.view, "view setting", DEFAULTS.view)
  all.window = with_defaults(all.window, "window setting", DEFAULTS.window)
  if all.id then
    core.set_game_id(all.id)
  end
  if type(all.level) ~= "table" and type(all.level) ~= "function" then
    check.type(all.level or "", "level", "string")
  end
  check.type(all.input, "input", "table")
  check.number(all.dead_zone, "dead_zone", 0, 0.9)
  core.configure(all, given ~= nil)
  fonts.define(all.fonts)
  return all
end

settings.complete = complete

---Runs a check of something that game.lua says, and blames that file.
---@param fn function
---@param ... any
---@return any
function settings.checked(fn, ...)
  local result, message = check.within("game.lua", fn, ...)
  if message then
    error(message, 0)
  end
  return result
end

function settings.identify()
  local given = modules.run("game.lua")
  if type(given) == "table" and given.id then
    settings.checked(core.set_game_id, given.id)
  end
end

---@return dio.Settings
function settings.load()
  return settings.checked(complete, modules.run("game.lua"))
end

return settings
