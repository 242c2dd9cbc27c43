-- The `replicated` lists of classes, and the `changed_FIELD` hooks that go with them. Every machine finds changes the
-- same way, by looking once a tick, and only at objects that have such a hook.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local plain = require "diorama.foundation.plain"
local stages = require "diorama.foundation.stages"

local changes = {}

---By class, its fields that have a hook. False if none has.
---@type table<table, string[]|false>
local hooked = setmetatable({}, { __mode = "k" })

---@type { entity: any, names: string[], values: table }[]
local watches = {}

---@param of table
---@return string[] names Its bases' first, and each once.
function changes.replicated(of)
  local names, seen = {}, {}
  for _, base in ipairs(class.kinds[of].lineage) do
    local list, what = rawget(base, "replicated") or {}, class.kinds[base].name .. ".replicated"
    if type(list) ~= "table" or #list == 0 and next(list) ~= nil then
      check.refuse(list, what, 'a list of names, such as { "health" }')
    end
    for _, name in ipairs(list) do
      names[#names + 1] = not seen[check.type(name, "each of " .. what, "string")] and name or nil
      seen[name] = true
    end
  end
  return names
end

---@param of table
---@return string[]|false
local function find_hooked(of)
  local names = {}
  for _, name in ipairs(changes.replicated(of)) do
    names[#names + 1] = type(of["changed_" .. name]) == "function" and name or nil
  end
  -- A class that may be reloaded may gain a hook.
  hooked[of] = names[1] and names or false
  if core.reloads() then
    hooked[of] = nil
  end
  return names[1] and names or false
end

---Takes the present values as those that changes count from.
---@param entity dio.Entity
function changes.watch(entity)
  local names = hooked[getmetatable(entity)]
  if names == nil then
    names = find_hooked(getmetatable(entity))
  end
  if names then
    local values = {}
    for _, name in ipairs(names) do
      values[name] = plain.copy(entity[name])
    end
    watches[#watches + 1] = { entity = entity, names = names, values = values }
  end
end

---@param watch { entity: any, names: string[], values: table }
local function look_at(watch)
  local entity, names, values = watch.entity, watch.names, watch.values
  for position = 1, #names do
    local name = names[position]
    local before = values[name]
    if stages.is_valid(entity) and not plain.same(entity[name], before) then
      values[name], current.acting = plain.copy(entity[name]), entity
      hooks.call(entity, "changed_" .. name, entity[name], before)
      current.acting = nil
    end
  end
end

---Calls the hooks of all that has changed.
function changes.announce()
  local list, any_gone = watches, false
  for position = 1, #list do
    look_at(list[position])
    any_gone = any_gone or not stages.is_valid(list[position].entity)
  end
  if any_gone then
    watches = {}
    for _, watch in ipairs(list) do
      watches[#watches + 1] = stages.is_valid(watch.entity) and watch or nil
    end
  end
end

return changes
