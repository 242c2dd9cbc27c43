-- The volume of each group of sounds, which is kept from run to run.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local preferences = require "diorama.foundation.preferences"

local volumes = {}

---@type table<string, number?>
local present = {}

---The player's choices. Nil while game.lua runs, so that what it sets are only defaults.
---@type table<string, any>?
local kept = nil

---Passes over whatever the core refuses, since the file may hold anything.
function volumes.restore()
  kept = preferences.section("volumes")
  for group, volume in pairs(kept) do
    if pcall(core.set_volume, group, volume) then
      present[group] = volume
    end
  end
end

---@param group string
---@return number
function volumes.get(group)
  return present[check.type(group, "group", "string")] or 1
end

---@param group string
---@param volume number
function volumes.set(group, volume)
  core.require_simulation("dio.set_volume")
  core.set_volume(group, volume)
  if kept and volumes.get(group) ~= volume then
    kept[group] = volume
    preferences.changed()
  end
  present[group] = volume
end

return volumes
