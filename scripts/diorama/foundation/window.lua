-- The window as the player wants it: game.lua's settings, until the player changes one.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local preferences = require "diorama.foundation.preferences"

local window = {}

local SMALLEST, LARGEST = 64, 16384

---@type table<string, boolean>
local switches = {}

---@param side any
---@return integer side 0 if there is none that makes sense.
local function checked_side(side)
  return math.type(side) == "integer" and side >= SMALLEST and side <= LARGEST and side or 0
end

local function apply()
  local chosen = preferences.section("window")
  core.set_window(switches.fullscreen, switches.vsync, checked_side(chosen.width), checked_side(chosen.height))
end

---@param name string
---@param value boolean|integer
local function choose(name, value)
  local chosen = preferences.section("window")
  if chosen[name] ~= value then
    chosen[name] = value
    preferences.changed()
  end
end

---@param forced_fullscreen boolean By the command line, for this run alone.
function window.restore(forced_fullscreen)
  local chosen = preferences.section("window")
  for name, default in pairs(current.settings.window) do
    switches[name] = chosen[name] == true or chosen[name] ~= false and default
  end
  switches.fullscreen = switches.fullscreen or forced_fullscreen
  apply()
end

---@param name "fullscreen"|"vsync"
---@param on boolean
function window.switch(name, on)
  if switches[name] ~= on then
    switches[name] = on
    choose(name, on)
    apply()
  end
end

---@param width integer
---@param height integer
function window.resized(width, height)
  choose("width", width)
  choose("height", height)
end

---@param name "fullscreen"|"vsync"
---@return dio.LiveField
function window.field(name)
  return {
    name = name,
    get = function() return switches[name] end,
    set = function(_, on)
      core.require_simulation("setting " .. name)
      window.switch(name, check.type(on, name, "boolean"))
    end,
  }
end

return window
