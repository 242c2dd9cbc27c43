-- Makes a level from a recipe and a seed.
local Catalog = require "diorama.levels.catalog"
local chance = require "diorama.levels.chance"
local check = require "diorama.foundation.check"
local choices = require "diorama.generator.choices"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local faults = require "diorama.levels.faults"
local maps = require "diorama.levels.maps"
local places = require "diorama.generator.places"
local recipes = require "diorama.generator.recipes"
local written = require "diorama.levels.written"

local generator = {}

local VERSION = 1

---The settings that a recipe shares with any level are true.
local SETTINGS = {
  grid = true, tilesets = true, legend = true, background = true, mode = true, script = true, properties = true,
  objects = true,
  seed = false, generator_version = false, ground = false, patch = false, scenery = false, density = false,
  border = false, spawn = false, exits = false, trail = false, reachable = false, enemies = false, mover = false,
}

generator.seeds_chosen = 0

---A whole number from the recipe, or else from the URL.
---@param recipe dio.Recipe
---@param name string
---@return integer?
local function setting(recipe, name)
  local value, what = recipe[name], name
  if value == nil then
    value, what = (current.level_options or {})[name], ("?%s="):format(name)
  end
  local number = type(value) == "string" and value:find("^%-?%d+$") and tonumber(value) or value
  -- Text with too many digits is read as a float, which has lost some.
  local is_exact = math.type(number) == "integer" or type(value) == "number"
  local whole = is_exact and math.tointeger(number) or nil
  if value ~= nil and not whole then
    check.refuse(value, what, "a whole number")
  end
  return whole
end

---@param recipe dio.Recipe
---@return integer
local function choose_seed(recipe)
  local version, seed = setting(recipe, "generator_version"), setting(recipe, "seed")
  if version and version ~= VERSION then
    check.fail("there is no version %d of the map generator in this Diorama, whose newest is %d", version, VERSION)
  elseif seed then
    return seed
  end
  generator.seeds_chosen = generator.seeds_chosen + 1
  return chance.seed(core.map_seed(generator.seeds_chosen))
end

---@param original any
---@param what string
---@return table
local function copy_of(original, what)
  local copy = {}
  for key, value in pairs(check.type(original or {}, what, "table")) do
    copy[key] = value
  end
  return copy
end

---@param recipe dio.Recipe
---@return dio.LevelFile level With no layers yet.
local function start_level(recipe)
  local level = {}
  for name, is_shared in pairs(SETTINGS) do
    level[name] = is_shared and recipe[name] or nil
  end
  level.properties = copy_of(recipe.properties, "properties")
  level.objects = copy_of(faults.check_list(recipe.objects, "objects"), "objects")
  return written.expand(level)
end

---A map with the level's tiles and an empty layer, on which C measures each piece.
---@param level dio.LevelFile
---@param catalog dio.Catalog
---@return dio.Map
local function make_workbench(level, catalog)
  local side = choices.LONGEST_PIECE
  return maps.make({
    source = "its tiles",
    grid = { tile_width = level.grid.tile_width, tile_height = level.grid.tile_height, columns = side, rows = side },
    tilesets = level.tilesets, layers = { { tiles = core.new_cells() } },
  }, { catalog = catalog })
end

---@param recipe dio.Recipe
---@return dio.LevelFile
local function generate(recipe)
  check.options(check.type(recipe, "a recipe", "table"), "setting", SETTINGS)
  local seed, level = choose_seed(recipe), start_level(recipe)
  local catalog = Catalog.of(level)
  local full = recipes.spell_out(recipe, level.grid, choices.tile_finder(catalog, recipe.legend))
  local workbench = make_workbench(level, catalog)
  local _ <close> = setmetatable({}, { __close = function() core.free_map(workbench) end })
  local made, message = core.generate(workbench, full, seed)
  local options = ("?seed=%d?generator_version=%d"):format(seed, VERSION)
  if not made then
    return check.fail("with %s, %s", options, message) --[[@as dio.LevelFile]]
  end
  core.log("diorama: generated a map with " .. options)
  level.properties.seed, level.properties.generator_version = seed, VERSION
  level.layers = {
    { name = "ground", tiles = made.ground },
    { name = "scenery", tiles = made.scenery },
    { name = "places", objects = places.add(full, made, level.objects) },
  }
  return level
end

---@param recipe dio.Recipe
---@return dio.LevelFile
function generator.generate(recipe)
  core.require_simulation("dio.generate")
  local level, message = check.within("cannot generate a map", generate, recipe)
  return level or check.fail("%s", message)
end

return generator
