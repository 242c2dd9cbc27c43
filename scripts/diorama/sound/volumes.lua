-- The volume of each group of sounds.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local volumes = {}

---Exactly as they were given; the core keeps them less precisely.
---@type table<string, number?>
local chosen = {}

---@param group string
---@return number
function volumes.get(group)
  return chosen[check.type(group, "group", "string")] or 1
end

---@param group string
---@param volume number
function volumes.set(group, volume)
  core.set_volume(group, volume)
  chosen[group] = volume
end

return volumes
