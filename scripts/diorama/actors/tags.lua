-- Tags are a plain list in the field `tags`. It may be a class's, so a change makes a new one.
local check = require "diorama.foundation.check"

local tags = {}

local NONE = {}

---@param actor dio.Actor
---@return string[]
local function list_of(actor)
  local list = actor.tags or NONE
  -- A level editor's property is one word, not a list.
  return type(list) == "table" and list or { list }
end

---@param actor dio.Actor
---@return boolean
function tags.is_empty(actor)
  return list_of(actor)[1] == nil
end

---@param actor dio.Actor
---@param tag string
---@return boolean
function tags.has(actor, tag)
  local list = list_of(actor)
  for i = 1, #list do
    if list[i] == tag then
      return true
    end
  end
  return false
end

---@param actor dio.Actor
---@param tag string
---@param present boolean
function tags.set(actor, tag, present)
  if tags.has(actor, check.type(tag, "a tag", "string")) ~= present then
    local changed = {}
    for _, other in ipairs(list_of(actor)) do
      changed[#changed + 1] = other ~= tag and other or nil
    end
    changed[#changed + 1] = present and tag or nil
    actor.tags = changed
  end
end

return tags
