-- What each character of a Lua level's rows stands for: a tile, an actor, or both.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"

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

---@param legend dio.Legend
---@param catalog dio.Catalog
---@param character string
---@param entry table
---@return integer cell
local function define_tile(legend, catalog, character, entry)
  local like, properties = catalog:id_of(entry.tile), without(entry, LOOKS)
  for name, value in pairs(check.type(entry.properties or {}, "properties", "table")) do
    properties[name] = value
  end
  if like ~= 0 and (entry.image or entry.area or entry.fit) then
    check.fail("it takes its picture from a tile, and so cannot have an image, an area or a fit")
  elseif not (next(properties) or entry.color or entry.image or entry.shapes) then
    return catalog:id_of(like, entry.flips)
  end
  local id = catalog.last_id + #legend.tilesets + 1
  legend.tilesets[#legend.tilesets + 1] = {
    source = "legend", name = character, first_id = id, fit = entry.fit or "stretch",
    tiles = {
      [0] = {
        like = like ~= 0 and like & flips.ID or nil, color = entry.color, image = entry.image, area = entry.area,
        shapes = entry.shapes, properties = properties,
      },
    },
  }
  return id | (like & ~flips.ID) ~ flips.bits(entry.flips)
end

---@param legend dio.Legend
---@param catalog dio.Catalog
---@param character any
---@param entry any
---@param given table<string, any>
---@return string? borrowed The character whose tile it has.
local function read_entry(legend, catalog, character, entry, given)
  if type(character) ~= "string" or utf8.len(character) ~= 1 then
    check.refuse(character, "a key", 'one character, as in ["#"]')
  elseif type(entry) == "table" and getmetatable(entry) ~= nil then
    check.fail("an actor is given as { class = ... }")
  elseif type(entry) == "table" and entry.class ~= nil then
    legend.actors[character], entry = without(entry, { tile = true }), entry.tile
  end
  if type(entry) == "string" and given[entry] ~= nil then
    return entry
  end
  legend.ids[character] = type(entry) == "table" and define_tile(legend, catalog, character, entry)
    or catalog:id_of(entry)
  return nil
end

---@param given any
---@param catalog dio.Catalog Of the level's tilesets.
---@return dio.Legend
function legends.read(given, catalog)
  local legend, borrowed = { ids = { [" "] = 0 }, actors = {}, tilesets = {} }, {}
  for character, entry in pairs(check.type(given or {}, "legend", "table")) do
    local place = "legend " .. core.describe(character)
    borrowed[character] = faults.at(place, read_entry, legend, catalog, character, entry, given)
  end
  for character, other in pairs(borrowed) do
    if borrowed[other] then
      check.fail("legend %s: it takes the tile of %s, which has none of its own", core.describe(character),
        core.describe(other))
    end
    legend.ids[character] = legend.ids[other]
  end
  return legend
end

return legends
