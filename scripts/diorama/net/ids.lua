-- Net ids. A server numbers its actors and components as it makes them, from 1 in each world, and a client's copies
-- have the same numbers. References to them, and to classes, cross the network by number.
local class = require "diorama.foundation.class"
local codec = require "diorama.net.codec"
local names = require "diorama.net.names"

local ids = {}

---@type table<any, integer?>
ids.of = {}

---@type table<integer, any>
ids.entities = {}

---On a server, the last that was given. On a client, the last that it has been told of.
ids.last = 0

---On a server, those that no client has. A reference to one is sent as nil.
---@type table<any, true?>
ids.withheld = {}

---Told of each id that is decoded.
---@type fun(id: integer)?
ids.witness = nil

---@param entity dio.Entity
---@param id integer
function ids.give(entity, id)
  ids.of[entity], ids.entities[id] = id, entity
end

---@param entity dio.Entity
function ids.release(entity)
  local id = ids.of[entity]
  if id then
    ids.of[entity], ids.entities[id], ids.withheld[entity] = nil, nil, nil
  end
end

function ids.forget()
  for entity in pairs(ids.of) do
    ids.release(entity)
  end
  ids.last = 0
end

---@param object table
---@return integer|false|nil
local function number_of(object)
  local id = ids.of[object]
  if id then
    return not ids.withheld[object] and id * 2
  elseif class.is(object, class.built_in.Entity) then
    return false
  end
  local number = class.kinds[object] and names.class_number(object)
  return number and number * 2 + 1 or nil
end

---@param number integer
---@return any
local function object_of(number)
  if number % 2 == 1 then
    return names.class(number // 2)
  elseif ids.witness then
    ids.witness(number // 2)
  end
  return ids.entities[number // 2]
end

codec.set_references(number_of, object_of)

return ids
