-- Turns a layer's objects and its image into the props of a map.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"
local shapes = require "diorama.levels.shapes"
local survey = require "diorama.foundation.survey"

local props = {}

local DRAW_ORDERS = { index = true, topdown = true }

---@param layer dio.LayerFile
---@param layer_number integer
---@param object dio.DrawnObject
---@param position integer
---@return string
function props.place(layer, layer_number, object, position)
  local layer_place = faults.place("layer", { name = layer.name }, layer_number)
  return faults.place("object", object, object.id or position) .. " in " .. layer_place
end

---Visits a layer's objects, and names the one that fails. The rest go unnamed, since there may be a great many.
---@param layer dio.LayerFile
---@param number integer
---@param visit fun(object: dio.DrawnObject, position: integer)
---@param order? integer[]
function props.visit(layer, number, visit, order)
  local objects, position = layer.objects or {}, 0
  local function place() return props.place(layer, number, objects[position], position) end
  faults.at(place, function()
    for turn = 1, #objects do
      position = order and order[turn] or turn
      if survey.listener then
        survey.map_part(faults.at, place, visit, objects[position], position)
      else
        visit(objects[position], position)
      end
    end
  end)
end

---A prop that covers part of an object's box.
---@param box dio.Box
---@param width number
---@param height number
---@param cell integer Gives its flips.
---@return table
local function spread(box, width, height, cell)
  local left, top = box.left, box.top
  if cell & flips.X ~= 0 then
    left, width = left + width, -width
  end
  if cell & flips.Y ~= 0 then
    top, height = top + height, -height
  end
  local across, down = { shapes.turn(box, width, 0) }, { shapes.turn(box, 0, height) }
  if cell & flips.DIAGONAL ~= 0 then
    across, down = down, across
  end
  return { corner = { shapes.locate(box, left, top) }, across = across, down = down }
end

---@param making dio.Making
---@param box dio.Box
---@return table
local function picture_prop(making, box)
  local object = box.object
  local cell = making.catalog:id_of(object.tile)
  local prop = spread(box, box.width, box.height, cell)
  prop.id, prop.opacity = cell & flips.ID, object.visible == false and 0 or object.opacity
  return prop
end

---@param box dio.Box
---@return table?
local function shape_prop(box)
  local outline = shapes.outline(box)
  if not outline then
    return nil
  end
  -- A straight line has a box with no inside.
  local width, height = box.width ~= 0 and box.width or 1e-3, box.height ~= 0 and box.height or 1e-3
  local prop = spread(box, width, height, 0)
  prop.shapes = { shapes.map(outline, function(x, y) return (x - box.left) / width, (y - box.top) / height end) }
  return prop
end

---@param making dio.Making
---@param object dio.DrawnObject
---@param layer_form dio.Form?
local function add_object(making, object, layer_form)
  local box, form = shapes.box(object, making.catalog), making.read_form(object.properties)
  local prop
  if object.class then
    -- Only the viewer leaves an actor among the props. It is no part of the terrain, and stands as it would in play.
    form = { z = form and form.z, solid = false, standing = making.has_height or nil }
  end
  if object.tile then
    prop = picture_prop(making, box)
  elseif not object.class and (form or layer_form) then
    prop = shape_prop(box)
  end
  if prop then
    prop.form = form
    core.add_prop(making.map, prop)
  end
end

---@param layer dio.LayerFile
---@return integer[] positions
local function drawing_order(layer)
  local order, keys = {}, {}
  check.one_of(layer.draw_order or "index", "draw_order", DRAW_ORDERS)
  for position, object in ipairs(faults.check_list(layer.objects, "objects")) do
    order[position], keys[position] = position, tonumber(object.sort_y or object.y) or 0
  end
  if layer.draw_order == "topdown" then
    table.sort(order, function(a, b) return keys[a] < keys[b] end)
  end
  return order
end

---@param making dio.Making
---@param layer dio.LayerFile
---@param number integer
---@param layer_form dio.Form?
function props.add_objects(making, layer, number, layer_form)
  local order = faults.at(faults.place("layer", layer, number), drawing_order, layer)
  props.visit(layer, number, function(object) add_object(making, object, layer_form) end, order)
end

---An image layer's picture is a tile of its own, with an id after all the tilesets'.
---@param making dio.Making
---@param layer dio.LayerFile
function props.add_image(making, layer)
  local cut = { image = layer.image, color_key = layer.color_key }
  local _, width, height = core.measure_cut(cut)
  making.last_id = making.last_id + 1
  core.add_tiles(making.map, making.last_id, 1, cut, { size = { width, height } })
  core.add_prop(making.map, { id = making.last_id, across = { width, 0 }, down = { 0, height } })
end

return props
