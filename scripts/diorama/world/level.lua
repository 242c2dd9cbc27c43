local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local flipping = require "diorama.levels.flips"
local levels = require "diorama.world.levels"
local lifetime = require "diorama.actors.lifetime"
local long_work = require "diorama.foundation.long_work"
local registry = require "diorama.foundation.registry"
local stages = require "diorama.foundation.stages"

require "diorama.world.layer"

---A world's persistent level, or a sub-level that was loaded into it.
---@class dio.Level : dio.Object
---@field name string
---@field x number? With the next three, its bounds in the world. Nil if it has no size.
---@field y number?
---@field width number?
---@field height number?
---@field grid dio.GridFile?
---@field properties table
---@field script dio.LevelScript?
local Level = class.define("Level", Object)

---@param self dio.Level
---@return dio.Contents
local function contents_of(self)
  if not levels.contents[self] then
    class.check_self(self, Level)
    check.fail("this level has been unloaded")
  end
  return levels.contents[self] --[[@as dio.Contents]]
end

---@param self dio.Level
---@return dio.Contents
local function gridded(self)
  local contents = contents_of(self)
  if not contents.grid then
    check.fail("this level has no tiles, and so no cells")
  end
  return contents
end

---@param contents dio.Contents
---@param name any A name, in any letter case, or a number from 1.
---@return integer
local function find_layer(contents, name)
  local exact, loose, names = {}, {}, {}
  for number, layer in ipairs(contents.layers) do
    local other = tostring(levels.layer_states[layer].name or number)
    names[other] = true
    exact[#exact + 1] = (number == name or other == name) and number or nil
    loose[#loose + 1] = type(name) == "string" and other:lower() == name:lower() and number or nil
  end
  local found = exact[1] and exact or loose
  if found[2] then
    check.fail("layers %d and %d are both named %s; rename one, or give its number", found[1], found[2],
      core.describe(name))
  end
  contents.layer_numbers[name] = found[1] or check.unknown(name, "layer", names)
  return found[1]
end

---@param contents dio.Contents
---@param name any
---@return integer
local function tile_layer(contents, name)
  local number = contents.layer_numbers[name] or find_layer(contents, name)
  if not levels.layer_states[contents.layers[number]].has_cells then
    check.fail("the layer %s is not a layer of tiles", core.describe(name))
  end
  return number
end

---The actor that the object with this `id` became, while it lasts.
---@param id string|number
---@return any
function Level:actor(id)
  class.check_self(self, Level)
  local actor = levels.contents[self] and levels.contents[self].by_id[id]
  return stages.is_valid(actor) and actor or nil
end

---Like `world:spawn`, for an actor that ends when this level is unloaded.
---@generic T
---@param actor_class T|string
---@param fields? table
---@return T
function Level:spawn(actor_class, fields)
  if contents_of(self).unloading then
    check.fail("this level has been unloaded")
  end
  return lifetime.spawn(registry.resolve(actor_class, "Actor", "what is spawned"), fields, function(actor)
    levels.adopt(self, actor)
  end)
end

---A new list of its objects that have no class, in the editor's order.
---@param name? string Only those of this name.
---@return dio.PlainObject[]
function Level:find_objects(name)
  local found = {}
  check.type(name == nil and "" or name, "an object's name", "string")
  for _, object in ipairs(contents_of(self).plain_objects) do
    found[#found + 1] = (name == nil or object.name == name) and object or nil
  end
  return found
end

---@param name string|integer Or its number, from 1 at the back.
---@return dio.Layer
function Level:layer(name)
  local contents = contents_of(self)
  return contents.layers[contents.layer_numbers[name] or find_layer(contents, name)]
end

---@param layer string|integer
---@param column integer From 0.
---@param row integer
---@return integer? id Nil for an empty cell, and outside the level.
---@return string? flips Of the letters x, y, d and t. Nil if it is not flipped.
function Level:tile(layer, column, row)
  local contents = contents_of(self)
  return flipping.split(core.map_cell(contents.map, tile_layer(contents, layer), column, row))
end

---Changes what is drawn, what blocks and where paths go, at once. On a client it does nothing, and the server's comes.
---@param layer string|integer
---@param column integer
---@param row integer
---@param tile integer|string|nil An id, a legend's character or a tile's class. Nil or 0 empties the cell.
---@param flips? string As `tile` returns it.
function Level:set_tile(layer, column, row, tile, flips)
  local contents = contents_of(self)
  local number, id = tile_layer(contents, layer), contents.catalog:id_of(tile, flips)
  if current.role ~= "client" then
    core.set_map_cell(contents.map, number, column, row, id)
  end
end

---The id of a legend's character or of a tile's class, to compare with what `tile` returns.
---@param name string
---@return integer? id Nil for a character with no tile.
function Level:tile_id(name)
  local id = contents_of(self).catalog:id_of(name) & flipping.ID
  return id ~= 0 and id or nil
end

---A tile's properties, and its tileset's. No tile has none.
---@param tile integer|string|nil
---@return table
function Level:tile_properties(tile)
  local contents = contents_of(self)
  local id = contents.catalog:id_of(tile) & flipping.ID
  if not contents.tile_properties[id] then
    contents.tile_properties[id] = levels.resolve(contents, id ~= 0 and contents.catalog:properties(id) or nil)
  end
  return contents.tile_properties[id]
end

---The cell that is drawn at a point, whether or not the level reaches so far.
---@param x number
---@param y number
---@param z? number For a raised layer's cell. By default, the level's ground.
---@return integer column
---@return integer row
function Level:cell_at(x, y, z)
  local contents = gridded(self)
  local origin = contents.origin
  z = check.number(z or origin.z, "z") - origin.z
  return core.cell_at(contents.map, check.number(x, "x") - origin.x, check.number(y, "y") - origin.y - z)
end

---@param column integer
---@param row integer
---@return number x
---@return number y On the level's ground. Add a raised layer's `z`.
function Level:cell_center(column, row)
  local contents = gridded(self)
  local left, top, width, height = core.cell_box(contents.map, column, row)
  return contents.origin.x + left + width / 2, contents.origin.y + top + height / 2
end

---False once it is unloaded, or its world has ended.
---@return boolean
function Level:is_loaded()
  class.check_self(self, Level)
  return levels.contents[self] ~= nil and not levels.contents[self].unloading
end

---Ends a sub-level's actors, as "unloaded", and takes its tiles away. A second call does nothing, nor does a client's.
function Level:unload()
  class.check_self(self, Level)
  core.require_simulation("unload")
  if levels.contents[self] and not levels.contents[self].actors then
    check.fail("the persistent level ends only by travel")
  elseif current.role ~= "client" then
    long_work.run(levels.unload, self)
  end
end

return Level
