-- The volume of each group of sounds, which is kept from run to run.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local preferences = require "diorama.foundation.preferences"

local volumes = {}

---Drops whatever the core refuses, since the file may hold anything.
function volumes.restore()
  local chosen = preferences.section("volumes")
  for group, volume in pairs(chosen) do
    chosen[group] = pcall(core.set_volume, group, volume) and volume or nil
  end
end

---@param group string
---@return number
function volumes.get(group)
  return preferences.section("volumes")[check.type(group, "group", "string")] or 1
end

---@param group string
---@param volume number
function volumes.set(group, volume)
  core.require_simulation("dio.set_volume")
  core.set_volume(group, volume)
  if volumes.get(group) ~= volume then
    preferences.section("volumes")[group] = volume
    preferences.changed()
  end
end

return volumes
