-- What each character of a Lua level's rows stands for: a tile, an actor, or both.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"
local survey = require "diorama.foundation.survey"

local legends = {}

---@class dio.Legend
---@field ids table<string, integer> With flips. 0 for no tile.
---@field actors table<string, table>
---@field tilesets dio.TilesetFile[] One for each tile that it defines.

---A tile's other fields are its properties.
local LOOKS = {
  tile = true, flips = true, color = true, image = true, area = true, fit = true, shapes = true, properties = true,
}

---@param entry table
---@param left_out table<string, true>
---@return table
local function without(entry, left_out)
  local rest = {}
  for name, value in pairs(entry) do
    if not left_out[name] then
      rest[name] = value
    end
  end
  return rest
end

---@class dio.LegendReading : dio.Legend
---@field given table
---@field catalog dio.Catalog
---@field begun table<string, true>

---@type fun(reading: dio.LegendReading, character: any): integer
local read_character

---@param reading dio.LegendReading
---@param tile any An id, another of the legend's characters, or a tile's class.
---@return integer cell
local function existing_tile(reading, tile)
  if type(tile) == "string" and reading.given[tile] ~= nil then
    return read_character(reading, tile)
  end
  return reading.catalog:id_of(tile)
end

---@param reading dio.LegendReading
---@param character string
---@param entry table
---@return integer cell
local function define_tile(reading, character, entry)
  local like, properties = existing_tile(reading, entry.tile), without(entry, LOOKS)
  local flipped = (like & ~flips.ID) ~ flips.bits(entry.flips)
  for name, value in pairs(check.type(entry.properties or {}, "properties", "table")) do
    properties[name] = value
  end
  if like ~= 0 and (entry.image or entry.area or entry.fit) then
    check.fail("it takes its picture from a tile, and so cannot have an image, an area or a fit")
  elseif not (next(properties) or entry.color or entry.image or entry.shapes) then
    return like ~= 0 and like & flips.ID | flipped or 0
  end
  local id = reading.catalog.last_id + #reading.tilesets + 1
  reading.tilesets[#reading.tilesets + 1] = {
    source = "legend", name = character, first_id = id, fit = entry.fit or "stretch",
    tiles = {
      [0] = {
        like = like ~= 0 and like & flips.ID or nil, color = entry.color, image = entry.image, area = entry.area,
        shapes = entry.shapes, properties = properties,
      },
    },
  }
  return id | flipped
end

---@param reading dio.LegendReading
---@param character any
---@return integer cell
local function read_entry(reading, character)
  local entry = reading.given[character]
  if type(character) ~= "string" or utf8.len(character) ~= 1 then
    check.refuse(character, "a key", 'one character, as in ["#"]')
  elseif reading.begun[character] then
    check.fail("it takes its tile from itself")
  elseif type(entry) == "table" and getmetatable(entry) ~= nil then
    check.fail("an actor is given as { class = ... }")
  elseif type(entry) == "table" and entry.class ~= nil then
    reading.actors[character], entry = without(entry, { tile = true }), entry.tile
  end
  reading.begun[character] = true
  return type(entry) == "table" and define_tile(reading, character, entry) or existing_tile(reading, entry)
end

function read_character(reading, character)
  reading.ids[character] = reading.ids[character]
    or faults.at("legend " .. core.describe(character), read_entry, reading, character)
  return reading.ids[character]
end

---@param given any
---@param catalog dio.Catalog Of the level's tilesets.
---@return dio.Legend
function legends.read(given, catalog)
  local reading = {
    given = check.type(given or {}, "legend", "table"), catalog = catalog,
    begun = {}, ids = {}, actors = {}, tilesets = {},
  }
  for character in pairs(reading.given) do
    reading.ids[character] = survey.map_part(read_character, reading, character) or 0
  end
  reading.ids[" "] = reading.ids[" "] or 0
  return reading
end

return legends
