-- Reads what a recipe's map is made of: its ground, scenery and border.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local values = require "diorama.generator.values"

local choices = {}

local MOST_CHOICES, LONGEST_PIECE = 256, 16
choices.LONGEST_PIECE = LONGEST_PIECE

local GROUND = { name = true, tile = true, weight = true }
local SCENERY = { tile = true, tiles = true, actor = true, columns = true, rows = true, weight = true, on = true }

---@class dio.Piece
---@field place string
---@field columns integer
---@field rows integer
---@field tiles integer[] Row by row. An actor has none.

---@class dio.Choice
---@field weight integer
---@field pieces dio.Piece[]
---@field on integer[]
---@field actor? table

---Gives the id of a tile as a level names it.
---@alias dio.FindTile fun(tile: any, place: string): integer

---@param catalog dio.Catalog
---@param legend table?
---@return dio.FindTile
function choices.tile_finder(catalog, legend)
  return function(tile, place)
    local entry = legend and legend[tile]
    if type(entry) == "table" and entry.class ~= nil then
      check.fail("%s: %s is an actor, which scenery takes as { actor = { class = ... } }", place, core.describe(tile))
    end
    return faults.at(place, catalog.id_of, catalog, tile)
  end
end

---@param tiles any
---@param place string
---@param find_tile dio.FindTile
---@return dio.Piece[]
function choices.single_tiles(tiles, place, find_tile)
  if not tiles then
    check.refuse(tiles, place, "a tile or a list of tiles")
  end
  return values.several(tiles, place, MOST_CHOICES, function(tile, its_place)
    return { place = its_place, columns = 1, rows = 1, tiles = { find_tile(tile, its_place) } }
  end)
end

---@param row any Text, or a list.
---@param place string
---@return any[]
local function tiles_of_row(row, place)
  if type(row) ~= "string" then
    return check.type(row, place, "table")
  end
  local characters = {}
  for character in row:gmatch(utf8.charpattern) do
    characters[#characters + 1] = character
  end
  return characters
end

---@param rows any
---@param place string
---@param find_tile dio.FindTile
---@return dio.Piece
local function read_block(rows, place, find_tile)
  local piece = { place = place, tiles = {} }
  piece.rows = #values.several(check.type(rows, place, "table"), place, LONGEST_PIECE, function(row, its_place)
    local tiles = values.several(tiles_of_row(row, its_place), its_place, LONGEST_PIECE, find_tile)
    piece.columns = piece.columns or #tiles
    if #tiles ~= piece.columns then
      check.fail("%s is %d long, and the first row is %d; a space or 0 is no tile", its_place, #tiles, piece.columns)
    end
    return table.move(tiles, 1, #tiles, #piece.tiles + 1, piece.tiles)
  end)
  return piece
end

---@param rule dio.SceneryRule
---@param place string
---@param find_tile dio.FindTile
---@return dio.Piece[]
local function read_pieces(rule, place, find_tile)
  if (rule.tile and 1 or 0) + (rule.tiles and 1 or 0) + (rule.actor and 1 or 0) ~= 1 then
    check.fail("%s must have just one of tile, tiles and actor", place)
  elseif not rule.actor and (rule.columns or rule.rows) then
    check.fail("%s has columns or rows, which are only for an actor", place)
  elseif rule.tile then
    return choices.single_tiles(rule.tile, place .. ".tile", find_tile)
  elseif rule.tiles then
    return { read_block(rule.tiles, place .. ".tiles", find_tile) }
  end
  local columns = values.integer(rule.columns or 1, place .. ".columns", 1, LONGEST_PIECE)
  local rows = values.integer(rule.rows or 1, place .. ".rows", 1, LONGEST_PIECE)
  return { { place = place, columns = columns, rows = rows, tiles = {} } }
end

---Gives the number of the ground that has a name, from 0, or -1 for no name.
---@alias dio.FindGround fun(name: any, place: string): integer

---@param rules any
---@param find_tile dio.FindTile
---@return dio.Choice[]
---@return dio.FindGround
function choices.ground(rules, find_tile)
  local numbers, count, total = {}, 0, 0
  local ground = values.list(rules, "ground", MOST_CHOICES, function(rule, place)
    values.rule(rule, place, GROUND)
    if numbers[rule.name] then
      check.fail("two grounds are named %s", core.describe(rule.name))
    elseif rule.name ~= nil then
      numbers[check.type(rule.name, place .. ".name", "string")] = count
    end
    local weight = values.weight(rule.weight, place .. ".weight")
    count, total = count + 1, total + weight
    return { weight = weight, pieces = choices.single_tiles(rule.tile, place .. ".tile", find_tile), on = {} }
  end)
  if total == 0 then
    check.fail("ground needs an entry whose weight is above 0")
  end
  return ground, function(name, place)
    return name == nil and -1 or check.one_of(name, "ground in " .. place .. ":", numbers)
  end
end

---@param rules any
---@param find_ground dio.FindGround
---@param find_tile dio.FindTile
---@return dio.Choice[]
function choices.scenery(rules, find_ground, find_tile)
  return values.list(rules, "scenery", MOST_CHOICES, function(rule, place)
    values.rule(rule, place, SCENERY)
    return {
      weight = values.weight(rule.weight, place .. ".weight"),
      pieces = read_pieces(rule, place, find_tile),
      on = rule.on ~= nil and values.several(rule.on, place .. ".on", MOST_CHOICES, find_ground) or {},
      actor = values.actor(rule.actor, place .. ".actor"),
    }
  end)
end

return choices
