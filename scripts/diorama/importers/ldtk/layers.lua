-- The layers of an LDtk level. One may become several, of which the first has its name.
local Planes = require "diorama.importers.ldtk.planes"
local core = require "diorama.core"
local entities = require "diorama.importers.ldtk.entities"
local flips = require "diorama.levels.flips"
local int_grids = require "diorama.importers.ldtk.int_grids"
local notes = require "diorama.importers.ldtk.notes"
local survey = require "diorama.foundation.survey"

local layers = {}

local KINDS = { "Tiles", "AutoLayer", "IntGrid", "Entities" }
local MOST_COVERED = 1 << 24

---@param instance dio.Record
---@param definition dio.Record
---@param suffix string
---@return dio.LayerFile
local function new_layer(instance, definition, suffix)
  return {
    name = (instance:text("__identifier") or "") .. suffix,
    source = instance:source(),
    visible = instance:boolean("visible", true),
    opacity = instance:number("__opacity", 1, 0, 1),
    offset = { instance:number("__pxTotalOffsetX", 0), instance:number("__pxTotalOffsetY", 0) },
    parallax = { 1 - definition:number("parallaxFactorX", 0), 1 - definition:number("parallaxFactorY", 0) },
    properties = notes.read_layer(definition:text("doc")),
  }
end

---@param reading dio.LdtkReading
---@param instance dio.Record
---@param definition dio.Record
---@return dio.LdtkPlanes
local function read_tiles(reading, instance, definition)
  local planes = Planes.new(reading.grid)
  local tiles = instance:list(instance.values.__type == "Tiles" and "gridTiles" or "autoLayerTiles")
  if not tiles[1] then
    return planes
  end
  local sheet = reading.tilesets:find(instance, "__tilesetDefUid")
  local span = math.min(sheet.side // reading.grid.tile_width + 1, math.max(reading.grid.columns, reading.grid.rows))
  if #tiles * span * span > MOST_COVERED then
    instance:fail("its tiles cover more than %d cells, counting each time that they overlap", MOST_COVERED)
  end
  local spare = instance:integer("__gridSize") - sheet.side
  local shift_x, shift_y = spare * definition:number("tilePivotX", 0), spare * definition:number("tilePivotY", 0)
  for _, tile in ipairs(tiles) do
    local id, width, height = reading.tilesets:tile(sheet, tile)
    local mirrors, x, y = tile:integer("f", 0, 0, 3), tile:pair("px")
    if mirrors & 1 ~= 0 then
      id, x = id | flips.X, x + sheet.side - width
    end
    if mirrors & 2 ~= 0 then
      id, y = id | flips.Y, y + sheet.side - height
    end
    planes:add(id, x + shift_x, y + shift_y, width, height, tile:number("a", 1, 0, 1))
  end
  return planes
end

---@param reading dio.LdtkReading
---@param instance dio.Record
---@param definition dio.Record
---@param add fun(suffix: string): dio.LayerFile
local function add_tiles(reading, instance, definition, add)
  local planes, count = read_tiles(reading, instance, definition).levels, 1
  if instance.values.__type == "IntGrid" then
    int_grids.fill(reading, instance, add(""))
  else
    add("").tiles, planes[1] = planes[1] or core.new_cells(), nil
  end
  for number = 1, Planes.MOST do
    if planes[number] and number % 2 == 1 then
      count = count + 1
      add(" " .. count).tiles = planes[number] --[[@as dio.Cells]]
    elseif planes[number] then
      add(" loose").objects = planes[number] --[[@as table]]
    end
  end
end

---@param reading dio.LdtkReading
---@param instance dio.Record
---@param layer dio.LayerFile
local function add_entities(reading, instance, layer)
  local cells = { x = layer.offset[1], y = layer.offset[2], side = instance:integer("__gridSize", nil, 1) }
  layer.objects = {}
  for _, entity in ipairs(instance:list("entityInstances", "entity", "__identifier")) do
    layer.objects[#layer.objects + 1] = survey.map_part(entities.read, reading, entity, cells)
  end
end

---@param reading dio.LdtkReading
---@param level dio.Record
---@return dio.LayerFile?
local function read_background(reading, level)
  local image, place = level:path("bgRelPath", reading.project.file), level:child("__bgPos", "background")
  if not (image and place) then
    return nil
  end
  local layer = { name = "Level background", source = level.file }
  if level.values.bgPos == "Repeat" then
    layer.image, layer.repeat_x, layer.repeat_y = image, true, true
    return layer
  end
  -- The part that shows is rounded to whole pixels of the image, and still covers the same part of the level.
  local crop, area = place:child("cropRect", "cropRect") or place:refuse("cropRect", "four numbers"), {}
  for axis = 1, 2 do
    local start, length = crop:number(axis, nil, 0), crop:number(axis + 2, nil, 0)
    area[axis] = math.floor(start + 0.5)
    area[axis + 2] = math.max(1, math.floor(start + length + 0.5) - area[axis])
  end
  local x, y = place:pair("topLeftPx")
  local scale_x, scale_y = place:pair("scale")
  layer.objects = { {
    shape = "tile", tile = reading.tilesets:picture(image, area), x = x, y = y,
    width = crop:number(3) * scale_x, height = crop:number(4) * scale_y,
  } }
  return layer
end

---@param reading dio.LdtkReading
---@param level dio.Record
---@param instances dio.Record[] From the front to the back.
---@return dio.LayerFile[]
function layers.read_all(reading, level, instances)
  local list = { (survey.part(read_background, reading, level)) }
  for position = #instances, 1, -1 do
    local instance = instances[position]
    local definition = reading.layer_definitions[instance:integer("layerDefUid")]
      or instance:refuse("layerDefUid", "the uid of one of the project's layers")
    local function add(suffix)
      reading.allowance:count_layer(instance)
      list[#list + 1] = new_layer(instance, definition, suffix)
      return list[#list]
    end
    if instance:choice("__type", KINDS) == "Entities" then
      add_entities(reading, instance, add(""))
    else
      survey.map_part(add_tiles, reading, instance, definition, add)
    end
  end
  return list
end

return layers
