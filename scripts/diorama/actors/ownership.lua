-- Which actor answers for which: a gun for its bullets. Neither ends with the other.
local core = require "diorama.core"
local stages = require "diorama.foundation.stages"

local ownership = {}

local WEAK_KEYS = { __mode = "k" }

---@type table<dio.Actor, any>
local owner_of = setmetatable({}, WEAK_KEYS)

---@type table<any, table<dio.Actor, true>>
local owned_by = setmetatable({}, WEAK_KEYS)

---@type dio.LiveField
ownership.field = {
  name = "owner",
  get = function(actor) return owner_of[actor] end,
  set = function(actor, owner)
    stages.require_changeable(actor, "setting owner")
    ownership.leave(actor)
    owner_of[actor] = owner
    core.set_owner(actor, owner)
    if stages.of(owner) and stages.is_valid(actor) then
      owned_by[owner] = owned_by[owner] or {}
      owned_by[owner][actor] = true
    end
  end,
}

---Takes an actor out of its owner's children. Its `owner` field stays.
---@param actor dio.Actor
function ownership.leave(actor)
  local siblings = owned_by[owner_of[actor]]
  if siblings then
    siblings[actor] = nil
  end
end

---@param owner dio.Actor
---@return table<dio.Actor, true>
function ownership.children(owner)
  return owned_by[owner] or {}
end

return ownership
