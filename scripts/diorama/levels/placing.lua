-- From an object as it is drawn to where it is in the level, and what it knows.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local flips = require "diorama.levels.flips"
local forms = require "diorama.levels.forms"
local shapes = require "diorama.levels.shapes"
local spelling = require "diorama.foundation.spelling"

local placing = {}

---How a tile object looks in its editor.
---@class dio.Picture
---@field cell integer An id, with its flips.
---@field width number As it is seen, after any diagonal flip.
---@field height number
---@field visible boolean
---@field alpha number
---@field tint dio.Color?
---@field blend string?

---An object that has no class. Its place is in the world, as an actor's would be.
---@class dio.PlainObject
---@field id string|integer|nil
---@field name string?
---@field layer string?
---@field shape string
---@field x number
---@field y number
---@field z number
---@field width number
---@field height number
---@field rotation number
---@field points { x: number, y: number, z: number }[]?
---@field tile integer?
---@field flips string?
---@field text string?
---@field properties dio.Properties Its tile's, and its own.

local pick_special, special = spelling.picker { "z", "brain", "brain_id", "brain_slot", "tags" }

---Adds to the `x`, `y` and `z` of `place` the point that a layer draws at `x, y`.
---@param place table
---@param layer dio.LayerFile
---@param x number
---@param y number
---@param z? number Above the layer.
---@return table place
function placing.put_at(place, layer, x, y, z)
  local offset = check.type(layer.offset or { 0, 0 }, "offset", "table")
  z = forms.z_of(layer.properties) + (z or 0)
  place.x = check.number(place.x or 0, "x") + x + check.number(offset[1], "offset")
  place.y = check.number(place.y or 0, "y") + y + check.number(offset[2], "offset") + z
  place.z = check.number(place.z or 0, "z") + z
  return place
end

---@param object dio.DrawnObject
---@param layer dio.LayerFile
---@param catalog dio.Catalog
---@return dio.PlainObject
function placing.describe(object, layer, catalog)
  local box, cell = shapes.box(object, catalog), catalog:id_of(object.tile)
  local inherited = cell ~= 0 and catalog:properties(cell & flips.ID) or nil
  local z = forms.z_of(inherited) + forms.z_of(object.properties)
  local plain = {
    id = object.id, name = object.name ~= "" and object.name or nil, layer = layer.name, shape = box.shape,
    width = box.width, height = box.height, rotation = object.rotation or 0, text = object.text,
    tile = cell ~= 0 and cell & flips.ID or nil, flips = flips.letters(cell),
    properties = forms.override(inherited, object.properties),
  }
  local x, y = shapes.locate(box, box.left + box.width / 2, box.top + box.height / (cell ~= 0 and 1 or 2))
  if box.shape == "polygon" or box.shape == "polyline" then
    plain.points = {}
    for position, point in ipairs(object.points or {}) do
      local point_x, point_y = shapes.locate(box, point[1], point[2])
      plain.points[position] = placing.put_at({}, layer, point_x, point_y, z)
    end
  end
  return placing.put_at(plain, layer, x, y, z)
end

---@param text string
---@return string[]
local function split_tags(text)
  local tags = {}
  for part in text:gmatch("[^,]+") do
    tags[#tags + 1] = part:match("%S.*%S") or part:match("%S")
  end
  return tags
end

---@param object dio.DrawnObject
---@param layer dio.LayerFile
---@param plain dio.PlainObject
---@return dio.Picture?
local function picture_of(object, layer, plain)
  return plain.tile and {
    cell = plain.tile | flips.bits(plain.flips), width = plain.width, height = plain.height,
    visible = object.visible ~= false and layer.visible ~= false, tint = layer.tint, blend = layer.blend,
    alpha = check.number(object.opacity or 1, "opacity", 0, 1) * check.number(layer.opacity or 1, "opacity", 0, 1),
  }
end

---@param object dio.DrawnObject
---@param layer dio.LayerFile
---@param catalog dio.Catalog
---@return table fields
---@return dio.Picture? picture
function placing.actor_fields(object, layer, catalog)
  local plain = placing.describe(object, layer, catalog)
  local has_size = plain.width ~= 0 or plain.height ~= 0
  local fields = {
    id = plain.id, name = plain.name, text = plain.text, x = plain.x, y = plain.y, z = plain.z, points = plain.points,
    width = has_size and plain.width or nil, height = has_size and plain.height or nil,
    rotation = plain.rotation ~= 0 and plain.rotation or nil,
  }
  local hidden = plain.properties.x ~= nil and "x" or plain.properties.y ~= nil and "y"
  if hidden then
    check.fail('the property "%s" would hide where it is drawn; give it another name', hidden)
  end
  for name, value in core.unordered, plain.properties do
    if not special(name) then
      fields[name] = value
    end
  end
  for name, value in core.unordered, pick_special(plain.properties) or {} do
    if name ~= "z" then
      fields[name] = name == "tags" and type(value) == "string" and split_tags(value) or value
    end
  end
  return fields, picture_of(object, layer, plain)
end

return placing
