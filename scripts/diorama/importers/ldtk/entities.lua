-- LDtk's entities, as objects.
local fields = require "diorama.importers.ldtk.fields"

local entities = {}

---@param instances dio.Record[] A level's layers.
---@return table<string, true>
function entities.list_ids(instances)
  local ids = {}
  for _, instance in ipairs(instances) do
    for _, entity in ipairs(instance:list("entityInstances", "entity", "__identifier")) do
      ids[entity:text("iid") or false] = true
    end
  end
  ids[false] = nil
  return ids
end

---Gives it its picture, if LDtk draws that whole and it is no region, whose own size matters more.
---@param reading dio.LdtkReading
---@param entity dio.Record
---@param definition table
---@param object dio.DrawnObject
local function add_picture(reading, entity, definition, object)
  local rectangle = entity:child("__tile", "tile")
  if not rectangle then
    return
  end
  local image, area = reading.tilesets:part(rectangle)
  local mode, width, height = definition.tileRenderMode or "Stretch", object.width, object.height
  local is_region = definition.resizableX or definition.resizableY
  if not image or (is_region and mode ~= "Stretch" and (width ~= area[3] or height ~= area[4])) then
    return
  elseif mode == "FitInside" then
    local scale = math.min(width / area[3], height / area[4])
    object.width, object.height = area[3] * scale, area[4] * scale
  elseif mode == "FullSizeUncropped" then
    object.width, object.height = area[3], area[4]
  end
  object.shape, object.tile = "tile", reading.tilesets:picture(image, area)
end

---@param reading dio.LdtkReading
---@param entity dio.Record
---@param cells dio.LdtkCells Its layer's.
---@return dio.DrawnObject
function entities.read(reading, entity, cells)
  local definition = (reading.entity_definitions[entity.values.defUid] or { values = {} }).values
  local object = {
    id = entity:text("iid"), source = entity:source(), class = entity:text("__identifier"),
    shape = definition.renderMode == "Ellipse" and "ellipse" or "rectangle",
    width = entity:number("width", 0, 0), height = entity:number("height", 0, 0),
    properties = fields.read_all(reading, entity, cells),
  }
  add_picture(reading, entity, definition, object)
  local x, y = entity:pair("px")
  local pivot_x, pivot_y = entity:pair("__pivot")
  if not object.tile and pivot_x == 0.5 and pivot_y == 1 and not (definition.resizableX or definition.resizableY) then
    -- It stands on its pivot, where a rectangle would put its actor at its centre.
    object.shape, object.x, object.y, object.width, object.height = "point", x, y, nil, nil
  else
    object.x, object.y = x - pivot_x * object.width, y - pivot_y * object.height
  end
  return object
end

return entities
