local dio = require "diorama"
local t = require "support"

local cases = {}

local LEGEND = {
  ["#"] = { color = "#888", solid = true, sound = "stone" },
  ["."] = { color = "#242" },
  ["="] = { tile = ".", z = 8 },
  ["<"] = { tile = "#", flips = "xd" },
  ["é"] = { class = dio.Actor, tile = ".", worth = 5 },
  ["ê"] = { class = dio.Pawn },
}

local function text_of(level, layer)
  local characters, lines = {}, {}
  for character in ("#.="):gmatch(".") do
    characters[level:tile_id(character)] = character
  end
  for row = 0, level.grid.rows - 1 do
    lines[row + 1] = ""
    for column = 0, level.grid.columns - 1 do
      lines[row + 1] = lines[row + 1] .. (characters[level:tile(layer, column, row)] or " ")
    end
  end
  return lines
end

local function refusal(world, level)
  t.staged = level
  return (select(2, world:load_level("staged")))
end

function cases.rows_of_text_give_the_same_level_however_they_are_written()
  for _, tiles in ipairs { { "####", "ê.é=", " ###" }, "\n    ####  \n    ê.é=\n     ###\n  ",
    "\t####\r\n\tê.é=\r\n\t ###\r\n" } do
    local world = t.enter { grid = 10, tiles = tiles, legend = LEGEND }
    local pawn, coin = world:find(dio.Pawn)[1], world:find(dio.Actor)[5]
    t.equal(text_of(world.level, "tiles"), { "####", " ..=", " ###" })
    t.equal({ world:bounds() }, { 0, 0, 40, 30 })
    t.equal({ pawn.x, pawn.y, coin.x, coin.y, coin.worth, coin.tile }, { 5, 15, 25, 15, 5 })
    t.equal({ world:floor_below(35, 23, 50), world:floor_below(35, 12, 50) }, { 8, 0 })
  end
end

function cases.lists_of_ids_are_rows_or_one_long_list()
  local tilesets = { { tiles = { [0] = { color = "#f00" }, [2] = { class = "lava", properties = { damage = 3 } } } } }
  for _, tiles in ipairs { { { 1, 0 }, { 3, 1 | 1 << 30 } }, { 1, 0, 3, 1 | 1 << 30 } } do
    local level = t.enter { grid = { columns = 2 }, tilesets = tilesets, tiles = tiles }.level
    t.equal({ level.width, level.height, level:tile("tiles", 1, 1) }, { 64, 64, 1, "y" })
    t.equal({ level:tile_id("lava"), level:tile_properties(level:tile("tiles", 0, 1)).damage }, { 3, 3 })
    t.equal({ level:tile_properties(level:tile("tiles", 1, 0)).damage, (level:tile("tiles", -9, 99)) }, {})
  end
end

function cases.a_changed_tile_changes_the_floor_and_keeps_its_flips()
  local world = t.enter { layers = { { name = "Walls", tiles = { "<..", "..." } } }, legend = LEGEND }
  local level = world.level
  level:set_tile("walls", 1, 0, "=")
  t.equal(world:floor_below(48, 24, 50), 8)
  level:set_tile(1, 2, 1, level:tile("Walls", 0, 0))
  level:set_tile("Walls", 1, 0, nil)
  t.equal({ world:floor_below(48, 24, 50), level:tile("Walls", 2, 1) }, { 0, level:tile_id("#"), "xd" })
  t.equal({ level:tile_properties("<").sound, level:tile_properties("=").z }, { "stone", 8 })
  t.equal(text_of(level, "Walls"), { "# .", "..#" })
end

function cases.a_bad_change_is_refused_and_changes_nothing()
  local legend = { ["#"] = LEGEND["#"], ["."] = LEGEND["."], ["="] = LEGEND["="], ["/"] = { stairs = "east" } }
  local level = t.enter { legend = legend, layers = {
    { name = "a", tiles = "#." }, { name = "things", objects = {} }, { name = "twin", tiles = "." }, { name = "twin" },
  } }.level
  t.refuses("no tileset has a tile with the id 9", function() level:set_tile("a", 0, 0, 9) end)
  t.refuses('unknown tile "?"', function() level:set_tile("a", 0, 0, "?") end)
  t.refuses("a tile must be an id", function() level:set_tile("a", 0, 0, 1.5) end)
  t.refuses("flips must be made of", function() level:set_tile("a", 0, 0, ".", "up") end)
  t.refuses("rise", function() level:set_tile("a", 0, 0, "/") end)
  t.refuses("outside the level", function() level:set_tile("a", 2, 0, ".") end)
  t.refuses("column must be a whole number", function() level:set_tile("a", 0.5, 0, ".") end)
  t.refuses('unknown layer "thing"; did you mean "things"', function() level:tile("thing", 0, 0) end)
  t.refuses("not a layer of tiles", function() level:set_tile("things", 0, 0, ".") end)
  t.refuses("layers 3 and 4 are both named", function() level:layer("twin") end)
  t.refuses("with a colon", function() level.tile("a", 0, 0) end)
  t.equal(text_of(level, "a"), { "#." })
  t.travel("")
  t.refuses("has been unloaded", function() level:tile("a", 0, 0) end)
  t.refuses("has no tiles", function() t.instance.world.level:cell_at(0, 0) end)
end

function cases.cells_and_points_agree_in_every_orientation()
  for _, orientation in ipairs { "orthogonal", "isometric", "staggered", "hexagonal" } do
    local grid = { orientation = orientation, tile_width = 32, tile_height = 16, hex_side = 8 }
    local world = t.enter { grid = grid, tiles = { "...", "..é" }, legend = LEGEND }
    local x, y = world.level:cell_center(2, 1)
    t.equal({ world:find(dio.Actor)[4]:position() }, { x, y, 0 })
    t.equal({ world.level:cell_at(x + 2, y - 2) }, { 2, 1 })
    t.equal({ world.level:cell_at(x, y + 40, 40) }, { 2, 1 })
  end
end

function cases.a_sub_level_brings_its_tiles_and_takes_them_away(world)
  t.staged = { legend = LEGEND, layers = {
    { name = "a", tiles = "=é" },
    { objects = { { name = "path", x = 1, y = 2, shape = "polyline", points = { { 0, 0 }, { 4, 0 } } } } },
  } }
  local level = world:load_level("staged", { x = 100, y = 200, z = 4 })
  local point, roof = level:find_objects("path")[1].points[2], level:layer("a")
  t.equal({ world:floor_below(116, 230, 50), world:floor_below(148, 216, 50), world:bounds() }, { 12, 4 })
  t.equal({ world:find(dio.Actor)[6]:position() }, { 148, 216, 4 })
  t.equal({ level.x, level.y, level:cell_center(1, 0) }, { 100, 200, 148, 216 })
  t.equal({ point.x, point.y, point.z, level:cell_at(148, 216) }, { 105, 202, 4, 1, 0 })
  level:unload()
  roof.opacity = 0.5
  t.equal(world:floor_below(116, 230, 50), 0)
end

function cases.a_level_may_be_a_function_of_the_url_and_starts_afresh_each_time()
  local level = { legend = LEGEND, properties = { visits = 0 } }
  local function make(context)
    level.tiles = ("#"):rep(tonumber(context.options.size) or 1)
    return level
  end
  for _ = 1, 2 do
    local world = t.enter(make, "?size=3")
    t.equal({ world.level.properties.visits, text_of(world.level, 1) }, { 0, { "###" } })
    world.level.properties.visits = 1
    world.level:set_tile(1, 0, 0, ".")
  end
end

function cases.height_properties_are_read_as_people_type_them()
  local world = t.enter { legend = { ["."] = {}, x = { color = "#fff" } }, layers = {
    { tiles = "x...", properties = { Z = " 16 ", Solid = "", ["One Way"] = "No" } },
    { tiles = ".x..", properties = { SOLID = "TRUE", solidHeight = "5" } },
    { objects = { { x = 64, y = 0, width = 64, height = 64, properties = { Stairs = "Right", rise = "32" } } } },
  } }
  t.equal({ world:floor_below(16, 32, 99), world:floor_below(48, 16, 99), world:floor_below(96, 48, 99) },
    { 16, 5, 16 })
end

function cases.round_and_turned_shapes_are_floors_of_those_shapes()
  local world = t.enter { layers = { { properties = { z = 10 }, offset = { 0, -10 }, objects = {
    { shape = "ellipse", x = 0, y = 0, width = 200, height = 100 },
    { shape = "capsule", x = 300, y = 0, width = 200, height = 100 },
    { shape = "capsule", x = 600, y = 0, width = 100, height = 200 },
    { x = 900, y = 0, width = 100, height = 10, rotation = math.pi / 2 },
  } } } }
  for _, spot in ipairs { { 3, 50, 10 }, { 100, 97, 10 }, { 50, 3, 0 }, { 352, 3, 10 }, { 305, 5, 0 }, { 497, 50, 10 },
    { 603, 52, 10 }, { 650, 197, 10 }, { 605, 195, 0 }, { 895, 90, 10 }, { 950, 5, 0 } } do
    t.equal({ spot[1], world:floor_below(spot[1], spot[2], 99) }, { spot[1], spot[3] })
  end
end

local function layer(fields)
  return { legend = LEGEND, layers = { fields } }
end

local INVALID = {
  ['layer "a": row 1, column 2 (counting from 0) is "?"'] = layer { name = "a", tiles = { "###", "éé?" } },
  ["row 0, column 1 (counting from 0) is a tab"] = layer { tiles = "#\t#" },
  ["row 2, column 1 (counting from 0): this row is 1 long, and those before it are 2"] = layer { tiles = "##\n##\n#" },
  ["row 0, column 1 (counting from 0) is not UTF-8"] = layer { tiles = "#\xe9" },
  ["row 1, column 0 (counting from 0) must be a tile's id"] = layer { tiles = { { 1 }, { "1" } } },
  ["77"] = layer { tiles = { { 77 } } },
  ["needs the grid's columns"] = layer { tiles = { 1, 1 } },
  ["3 ids, which do not fill rows of 2"] = { grid = { columns = 2 }, tiles = { 0, 0, 0 } },
  ["more than the grid has"] = { grid = { columns = 1 }, tiles = "##", legend = LEGEND },
  ["layer 1: z is -8, and the ground at 0 is the lowest floor"] = layer { tiles = "#", properties = { z = -8 } },
  ['layer 1: solid must be true or false, got "very"'] = layer { properties = { solid = "very" } },
  ["layer 1: stairs must be the way they climb"] = layer { properties = { stairs = true } },
  ["layer 1: steps must be a whole number"] = layer { properties = { steps = 2.5 } },
  ["rise"] = layer { tiles = ".", properties = { stairs = "up" } },
  ["layer 1: opacity must be from 0 to 1"] = layer { opacity = 50 },
  ['unknown layer setting "tile"; did you mean'] = layer { tile = "#" },
  ['object "p" in layer 1: z is -1'] = layer { objects = { { name = "p", x = 0, y = 0, properties = { z = -1 } } } },
  ["object 1 in layer 1: no tileset has a tile with the id 50"] = layer { objects = { { x = 0, y = 0, tile = 50 } } },
  ['row 0, column 0 (counting from 0): unknown class "no"'] = { tiles = "n", legend = { n = { class = "no" } } },
  ['legend "ab": a key must be one character'] = { legend = { ab = 0 } },
  ["it takes its tile from itself"] = { legend = { a = "b", b = { tile = "a" } } },
  ['legend "a": no tileset has a tile with the id 1'] = { legend = { a = 1 } },
  ['legend: tileset "a": color must be'] = { legend = { a = { color = "red" } } },
  ['tileset "unused": art/none.png'] = { tilesets = { { name = "unused", image = "art/none.png" } } },
  ["tile 1: its animation shows tile 7"] = { tilesets = { { tiles = { { animation = { { tile = 7 } } } } } } },
  ['grid: orientation must be "orthogonal", "isometric"'] = { grid = { orientation = "flat" } },
  ['unknown class "lost"'] = function() return dio.class("lost") end,
  ["layer 2: it is 1 x 1 cells without its blank edges"] = {
    legend = LEGEND, layers = { { tiles = "..\n.." }, { tiles = "  \n #" } },
  },
  ["background must be"] = { background = "blue" },
  ["either tiles or layers"] = { tiles = "", layers = {} },
}

function cases.an_invalid_one_names_its_place_and_leaves_the_world_alone()
  local world = t.enter { tiles = "=", legend = LEGEND }
  for cause, level in pairs(INVALID) do
    local message = refusal(world, level)
    t.contains(message, cause)
    t.equal({ message:match("^levels/staged.lua: "), select(2, message:gsub("staged", "")) },
      { "levels/staged.lua: ", 1 })
  end
  t.equal({ world:floor_below(16, 24, 50), world:bounds() }, { 8, 0, 0, 32, 32 })
end

---Where each of some players first appears.
local function arrivals(level, count)
  level.mode = t.subclass(dio.GameMode, { pawn_class = dio.Pawn })
  local world, places = t.enter(level), {}
  for _ = 2, count do
    world.mode:add_bot(dio.Brain)
  end
  for _, pawn in ipairs(world:find(dio.Pawn)) do
    places[#places + 1] = { pawn.x, pawn.y }
  end
  return places
end

function cases.with_no_start_players_appear_at_free_cells_near_the_middle()
  local tiles = { ".####", "###.#", "#####", "#####", "#####" }
  t.equal(arrivals({ grid = 20, tiles = tiles, legend = LEGEND }, 2), { { 70, 30 }, { 10, 10 } })
  t.equal(arrivals({ width = 100, height = 60 }, 1), { { 50, 30 } })
  t.equal(arrivals({}, 1), { { 0, 0 } })
end

function cases.a_start_with_a_size_is_an_area()
  local start = { class = "PlayerStart", x = 0, y = 0, width = 80, height = 16 }
  local level = { grid = 16, legend = LEGEND, layers = { { tiles = { ".#.#..", "......" } }, { objects = { start } } } }
  t.equal(arrivals(level, 3), { { 40, 8 }, { 72, 8 }, { 8, 8 } })
  level.layers[1].properties, level.layers[2].properties = { z = 20 }, { z = 20 }
  t.equal(arrivals(level, 2), { { 40, 28 }, { 72, 28 } })
end

local function elaborate_level()
  local shape = { shape = "polygon", x = 0, y = 0, rotation = 1, points = { { 0, 0 }, { 4, 0 }, { 0, 4 } } }
  local tile = { color = "#fff", class = "Pawn", shapes = { shape }, animation = { { tile = 0, seconds = 1 } },
    properties = { z = 1 }, area = { 0, 0, 1, 1 } }
  local function drawn(class)
    return { id = class or 1, name = "n", class = class, tile = 2, x = 1, y = 1, width = 4, height = 4, opacity = 1,
      visible = true, properties = { tags = "a", brain = "squad", brain_id = 1, brain_slot = class } }
  end
  return {
    grid = { tile_width = 8, tile_height = 8, columns = 2, rows = 1, hex_side = 0, orientation = "orthogonal" },
    parallax_origin = { 0, 0 }, background = "#000", properties = { gravity = 1 }, tile_names = { one = 1 },
    tilesets = { { name = "t", first_id = 1, tile_width = 8, fit = "contain", offset = { 0, 0 }, properties = {},
      tiles = { [0] = tile, { color = "#fff" }, { color = "#000" } } }, { tiles = { [0] = { color = "#111" } } } },
    legend = { a = { tile = 1, flips = "x", z = 1, properties = {} }, b = { class = "Actor", x = 1, tile = "a" } },
    layers = {
      { name = "l", tiles = { "ab" }, offset = { 0, 0 }, parallax = { 1, 1 }, tint = "#fff", properties = { z = 1 } },
      { objects = { drawn(), drawn("Actor"), shape }, draw_order = "topdown", opacity = 1, visible = true,
        blend = "normal", properties = { solid = true } },
    },
    objects = { { class = "Actor", id = "last", x = 1 } },
  }
end

local WRONG = { "?", -1, 0, 0.5, 1e300, 0 / 0, true, false, {}, { 1 }, print }

function cases.no_wrong_value_anywhere_shows_the_engines_insides_or_half_loads(world)
  local level, tried = elaborate_level(), 0
  local function try(holder)
    for key, right in pairs(holder) do
      for position = 1, #WRONG + 1 do
        holder[key], t.staged, tried = WRONG[position], level, tried + 1
        local loaded, message = world:load_level("staged", { x = 1, z = 1 })
        if loaded then
          loaded:unload()
        else
          t.contains(message, "levels/staged.lua: ")
        end
      end
      holder[key] = right
      if type(right) == "table" then
        try(right)
      end
    end
  end
  t.staged = level
  assert(world:load_level("staged")):unload()
  try(level)
  t.equal(tried > 1000, true)
end

return cases
