-- The tilesets of one LDtk level. Those that it does not use are left out, and still keep their ids.
local Allowance = require "diorama.importers.allowance"
local notes = require "diorama.importers.ldtk.notes"

---@class dio.LdtkSheet
---@field record dio.Record
---@field first_id integer
---@field side integer
---@field margin integer
---@field spacing integer
---@field width integer Of its image.
---@field height integer
---@field columns integer Of whole tiles.
---@field rows integer
---@field stride integer LDtk's own count of columns, which takes in a tile that the image's edge cuts off.
---@field file dio.TilesetFile?
---@field image string?
---@field properties table<integer, dio.Properties> By LDtk's number.

---@class dio.LdtkTilesets
---@field files dio.TilesetFile[]
---@field sheets table<any, dio.LdtkSheet> By uid.
---@field values table<integer, dio.TilesetFile> By the uid of an IntGrid layer.
---@field value_counts table<integer, integer>
---@field pictures dio.TilesetFile Any other part of an image, after all the other ids.
---@field picture_ids table<string, integer>
---@field picture_count integer
local Tilesets = {}
Tilesets.__index = Tilesets

local MOST_IDS, HIGHEST_VALUE = 1 << 22, 1 << 16

---@param record dio.Record
---@param first_id integer
---@return dio.LdtkSheet
local function measure(record, first_id)
  local sheet = {
    record = record, first_id = first_id, side = record:integer("tileGridSize", nil, 1, Allowance.LONGEST_TILE),
    margin = record:integer("padding", 0, 0), spacing = record:integer("spacing", 0, 0),
    width = record:integer("pxWid", 0, 0), height = record:integer("pxHei", 0, 0),
  }
  local step = sheet.side + sheet.spacing
  sheet.columns = math.max(0, (sheet.width - sheet.margin + sheet.spacing) // step)
  sheet.rows = math.max(0, (sheet.height - sheet.margin + sheet.spacing) // step)
  sheet.stride = math.max(1, record:integer("__cWid", sheet.columns, 0))
  return sheet
end

---@param definition dio.Record
---@param first_id integer
---@return dio.TilesetFile
---@return integer highest
local function read_values(definition, first_id)
  local _, by_value = notes.read_layer(definition:text("doc"))
  local groups, tiles, highest = {}, {}, 0
  for _, group in ipairs(definition:list("intGridValuesGroups", "group", "identifier")) do
    groups[group:integer("uid")] = group:text("identifier")
  end
  for position, record in ipairs(definition:list("intGridValues", "value", "identifier")) do
    local value, name = record:integer("value", position, 1, HIGHEST_VALUE), record:text("identifier")
    local properties = {}
    for _, owner in ipairs { groups[record.values.groupUid] or "", name or "" } do
      notes.read_name(properties, owner)
      for key, said in pairs(by_value[owner:lower()] or {}) do
        properties[key] = said
      end
    end
    properties.value = value
    tiles[value - 1], highest = { class = name, properties = properties }, math.max(highest, value)
  end
  return { name = definition:text("identifier"), source = definition.file, first_id = first_id, tiles = tiles }, highest
end

---@param definitions dio.Record The project's.
---@return dio.LdtkTilesets
function Tilesets.new(definitions)
  local self = { files = {}, sheets = {}, values = {}, value_counts = {}, picture_ids = {}, picture_count = 0 }
  local next_id = 1
  local function take_ids(record, count)
    next_id = next_id + count
    if next_id > MOST_IDS then
      record:fail("the project has more than %d tiles", MOST_IDS)
    end
  end
  for _, record in ipairs(definitions:list("layers", "layer", "identifier")) do
    local uid = record:integer("uid")
    self.values[uid], self.value_counts[uid] = read_values(record, next_id)
    take_ids(record, self.value_counts[uid])
  end
  for _, record in ipairs(definitions:list("tilesets", "tileset", "identifier")) do
    local sheet = measure(record, next_id)
    self.sheets[record:integer("uid")] = sheet
    take_ids(record, sheet.columns * sheet.rows)
  end
  self.pictures = { name = "pictures", source = definitions.file, first_id = next_id, tiles = {} }
  return setmetatable(self, Tilesets)
end

---An IntGrid's values are unseen tiles, from value 1 on.
---@param uid integer Of its definition.
---@return dio.TilesetFile
---@return integer highest_value
function Tilesets:of_values(uid)
  local file = self.values[uid]
  if self.value_counts[uid] > 0 then
    self.files[#self.files + 1] = file
  end
  return file, self.value_counts[uid]
end

---@param record dio.Record
---@return table<integer, dio.Properties>
local function read_properties(record)
  local by_tile = {}
  for _, entry in ipairs(record:list("customData", "custom data")) do
    local properties = notes.read(entry:text("data"))
    properties.data = properties.data or entry:text("data")
    by_tile[entry:integer("tileId")] = properties
  end
  for _, tag in ipairs(record:list("enumTags", "tag", "enumValueId")) do
    local numbers = tag:child("tileIds", "tileIds")
    for position = 1, numbers and #numbers.values or 0 do
      local number = numbers:integer(position) ---@diagnostic disable-line: need-check-nil
      by_tile[number] = by_tile[number] or {}
      notes.raise_flag(by_tile[number], tag:text("enumValueId") or "")
    end
  end
  return by_tile
end

---@param sheet dio.LdtkSheet
---@return dio.TilesetFile
local function open(sheet)
  local file = {
    name = sheet.record:text("identifier"), source = sheet.record:source(), first_id = sheet.first_id,
    image = sheet.record:path("relPath"), tile_width = sheet.side, tile_height = sheet.side, margin = sheet.margin,
    spacing = sheet.spacing, tiles = {},
  }
  sheet.properties = read_properties(sheet.record)
  for number, properties in pairs(sheet.properties) do
    local column, row = number % sheet.stride, number // sheet.stride
    if number >= 0 and column < sheet.columns and row < sheet.rows then
      file.tiles[row * sheet.columns + column] = { properties = properties }
    end
  end
  return file
end

---@param user dio.Record
---@param key string Its field that has the tileset's uid.
---@return dio.LdtkSheet
function Tilesets:find(user, key)
  return self.sheets[user:integer(key)] or user:refuse(key, "the uid of one of the project's tilesets")
end

---@param image string?
---@param area integer[]
---@param properties? dio.Properties
---@return integer id
function Tilesets:picture(image, area, properties)
  local key = ("%s %s %s"):format(table.concat(area, " "), properties ~= nil, image)
  if not self.picture_ids[key] then
    if self.picture_count == 0 then
      self.files[#self.files + 1] = self.pictures
      self.pictures.tile_width, self.pictures.tile_height = area[3], area[4]
    end
    self.pictures.tiles[self.picture_count] = { image = image, area = image and area, properties = properties }
    self.picture_ids[key], self.picture_count = self.pictures.first_id + self.picture_count, self.picture_count + 1
  end
  return self.picture_ids[key]
end

---A tile of a layer.
---@param sheet dio.LdtkSheet
---@param tile dio.Record
---@return integer id
---@return integer width Less than the sheet's, where the image's edge cuts the tile off.
---@return integer height
function Tilesets:tile(sheet, tile)
  if not sheet.file then
    sheet.file = open(sheet)
    self.files[#self.files + 1] = sheet.columns * sheet.rows > 0 and sheet.file or nil
  end
  local number, step = tile:integer("t", nil, 0), sheet.side + sheet.spacing
  local column, row = number % sheet.stride, number // sheet.stride
  if column < sheet.columns and row < sheet.rows then
    local own = row * sheet.columns + column
    if not sheet.file.image then
      sheet.file.tiles[own] = sheet.file.tiles[own] or {}
    end
    return sheet.first_id + own, sheet.side, sheet.side
  end
  local x, y = sheet.margin + column * step, sheet.margin + row * step
  local width, height = math.min(sheet.side, sheet.width - x), math.min(sheet.side, sheet.height - y)
  if width <= 0 or height <= 0 then
    tile:fail("tile %d is outside the tileset %s", number, sheet.file.name)
  end
  return self:picture(sheet.file.image, { x, y, width, height }, sheet.properties[number]), width, height
end

---A part of a tileset, as an entity or a field has it.
---@param rectangle dio.Record
---@return string? image Nil for LDtk's own icons, which are not in the project.
---@return integer[] area
function Tilesets:part(rectangle)
  local sheet = self:find(rectangle, "tilesetUid")
  sheet.image = sheet.image or sheet.record:path("relPath")
  local x, y = rectangle:integer("x", nil, 0), rectangle:integer("y", nil, 0)
  local width, height = rectangle:integer("w", nil, 1), rectangle:integer("h", nil, 1)
  return sheet.image, { x, y, math.min(width, sheet.width - x), math.min(height, sheet.height - y) }
end

return Tilesets
