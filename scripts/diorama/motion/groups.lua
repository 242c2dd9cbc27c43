-- The names of collision groups. The core knows each as one bit.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local groups = {}

local TERRAIN, PLAIN, MOST = 1, 2, 64

---In the order of their bits. Only a mover gives a name one, so a query changes nothing.
---@type string[]
local names = { "terrain", "default" }

---@type table<string, integer?>
local bits = { terrain = TERRAIN, default = PLAIN }

---@param name string
---@return integer
local function enrol(name)
  if #names == MOST then
    check.fail("a world has at most %d collision groups of its own", MOST - 2)
  end
  bits[name], names[#names + 1] = 1 << #names, name
  return 1 << #names - 1
end

---@param list any A name, or a list of them.
---@param what string
---@param unknown? fun(name: string): integer By default, a name that no mover has used is no group.
---@return integer
function groups.bits_of(list, what, unknown)
  if type(list) == "string" then
    return bits[list] or unknown and unknown(list) or 0
  elseif type(list) ~= "table" or list[1] == nil and core.unordered(list) ~= nil then
    check.refuse(list, what, 'a name or a list of names, such as { "enemy" }')
  end
  local all = 0
  for i = 1, #list do
    all = all | groups.bits_of(check.type(list[i], "a group's name", "string"), what, unknown)
  end
  return all
end

---@param set integer
---@return string[]
local function names_in(set)
  local list = {}
  for position, name in ipairs(names) do
    list[#list + 1] = set >> position - 1 & 1 == 1 and name or nil
  end
  return list
end

---Once a world's movers are gone.
function groups.forget()
  names, bits = { "terrain", "default" }, { terrain = TERRAIN, default = PLAIN }
end

---@type dio.LiveField
groups.group_field = {
  name = "group",
  get = function(mover) return names_in((core.groups(mover)))[1] end,
  set = function(mover, name)
    core.require_simulation("changing a Mover")
    name = check.type(name == nil and "default" or name, "group", "string")
    core.set_groups(mover, bits[name] or enrol(name))
  end,
}

---@type dio.LiveField
groups.ignores_field = {
  name = "ignores",
  get = function(mover) return names_in(select(2, core.groups(mover))) end,
  set = function(mover, list)
    core.require_simulation("changing a Mover")
    core.set_groups(mover, nil, list == nil and 0 or groups.bits_of(list, "ignores", enrol))
  end,
}

return groups
