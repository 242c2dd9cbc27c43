-- Checks a recipe, and spells it out in full for C. Its defaults are part of the generator's version.
local check = require "diorama.foundation.check"
local choices = require "diorama.generator.choices"
local values = require "diorama.generator.values"

local recipes = {}

local LONGEST_SIDE, LONGEST_CELL, LARGEST_MOVER = 4096, 1024, 16
local MOST_EXITS, WIDEST_EXIT, MOST_ENEMIES, MOST_PLAYERS = 64, 64, 1024, 4096
local EDGES = { north = 0, east = 1, south = 2, west = 3 }

local GRID = { orientation = true, tile_width = true, tile_height = true, columns = true, rows = true }
local MOVER = { width = true, depth = true, height = true }
local SPAWN = { column = true, row = true, columns = true, rows = true, players = true, ground = true }
local EXIT = { side = true, at = true, width = true, actor = true }
local ENEMIES = { count = true, distance = true, spacing = true, actor = true }

---@class dio.FullRecipe : dio.GridFile
---@field [string] any

---@param grid any
---@return dio.FullRecipe
local function read_grid(grid)
  if (grid.orientation or "orthogonal") ~= "orthogonal" then
    check.refuse(grid.orientation, "a generated map's orientation", '"orthogonal"')
  end
  values.rule(grid, "grid", GRID)
  return {
    tile_width = values.integer(grid.tile_width, "grid.tile_width", 1, LONGEST_CELL),
    tile_height = values.integer(grid.tile_height, "grid.tile_height", 1, LONGEST_CELL),
    columns = values.integer(grid.columns, "grid.columns", 1, LONGEST_SIDE),
    rows = values.integer(grid.rows, "grid.rows", 1, LONGEST_SIDE),
  }
end

---@param full dio.FullRecipe
---@param mover any
local function read_mover(full, mover)
  values.rule(mover, "mover", MOVER)
  local across, down = full.tile_width, full.tile_height
  full.mover_width = check.number(mover.width or across, "mover.width", 0, across * LARGEST_MOVER)
  full.mover_depth = check.number(mover.depth or down, "mover.depth", 0, down * LARGEST_MOVER)
  full.mover_height = check.number(mover.height or down * 2, "mover.height", 0, down * LARGEST_MOVER)
  local cells = math.max(full.mover_width / across, full.mover_depth / down, 1)
  full.margin = math.ceil((cells - 1) / 2)
end

---@param full dio.FullRecipe
---@param spawn any
---@param inset integer
---@return table
local function read_spawn(full, spawn, inset)
  values.rule(spawn, "spawn", SPAWN)
  local function read_axis(start, length)
    local room = full[length] - 2 * inset
    if room < 1 then
      check.fail("grid.%s must be at least %d, to hold the border and a mover", length, 2 * inset + 1)
    end
    local cells = values.integer(spawn[length] or math.min(5, room), "spawn." .. length, 1, room)
    local first = spawn[start] or (full[length] - cells) // 2
    return values.integer(first, "spawn." .. start, inset, inset + room - cells), cells
  end
  local zone = {}
  zone.column, zone.columns = read_axis("column", "columns")
  zone.row, zone.rows = read_axis("row", "rows")
  local room = math.min(zone.columns * zone.rows, MOST_PLAYERS)
  zone.players = values.integer(spawn.players or math.min(4, room), "spawn.players", 0, room)
  return zone
end

---Exits that share a side each get an equal part of it, in their order, unless they say where they are.
---@param full dio.FullRecipe
---@param rules any
---@param inset integer
---@return table[]
local function read_exits(full, rules, inset)
  local on_edge = {}
  local exits = values.list(rules, "exits", MOST_EXITS, function(rule, place)
    local edge = check.one_of(values.rule(rule, place, EXIT).side, "side in " .. place .. ":", EDGES)
    on_edge[edge] = (on_edge[edge] or 0) + 1
    return {
      place = place, side = rule.side, edge = edge, turn = on_edge[edge], at = rule.at,
      width = values.integer(rule.width or 2, place .. ".width", 1, WIDEST_EXIT),
      actor = values.actor(rule.actor, place .. ".actor"),
    }
  end)
  for _, exit in ipairs(exits) do
    local room = (exit.edge % 2 == 0 and full.columns or full.rows) - 2 * inset
    local part = exit.at and room or room // on_edge[exit.edge]
    if part < exit.width then
      check.fail("%s is %d cells wide, and has room for %d on the %s side", exit.place, exit.width, part, exit.side)
    end
    local at = exit.at and values.integer(exit.at, exit.place .. ".at", inset, inset + room - exit.width)
    exit.first, exit.last = at or inset + part * (exit.turn - 1), at or inset + part * exit.turn - exit.width
  end
  return exits
end

---@param full dio.FullRecipe
---@param enemies any
local function read_enemies(full, enemies)
  values.rule(enemies, "enemies", ENEMIES)
  full.enemy_count = values.integer(enemies.count, "enemies.count", 0, MOST_ENEMIES)
  full.enemy_distance = values.integer(enemies.distance or 8, "enemies.distance", 1, LONGEST_SIDE)
  full.enemy_spacing = values.integer(enemies.spacing or 3, "enemies.spacing", 1, LONGEST_SIDE)
  full.enemy_actor = values.actor(enemies.actor, "enemies.actor")
end

---@param recipe dio.Recipe
---@param grid dio.GridFile
---@param find_tile dio.FindTile
---@return dio.FullRecipe
function recipes.spell_out(recipe, grid, find_tile)
  local full = read_grid(grid)
  local ground, find_ground = choices.ground(recipe.ground, find_tile)
  full.ground, full.patch = ground, values.integer(recipe.patch or 8, "patch", 1, LONGEST_SIDE)
  full.scenery = choices.scenery(recipe.scenery or {}, find_ground, find_tile)
  full.density = values.share(recipe.density or 0.1, "density")
  full.border = recipe.border and choices.single_tiles(recipe.border, "border", find_tile) or {}
  read_mover(full, recipe.mover or {})
  local inset, spawn = full.margin + (recipe.border and 1 or 0), recipe.spawn or {}
  full.spawn = read_spawn(full, spawn, inset)
  full.spawn.ground = find_ground(spawn.ground, "spawn.ground")
  full.exits = read_exits(full, recipe.exits or {}, inset)
  full.trail = find_ground(recipe.trail, "trail")
  full.reachable = values.share(recipe.reachable or 0.5, "reachable")
  read_enemies(full, recipe.enemies or { count = 0 })
  return full
end

return recipes
