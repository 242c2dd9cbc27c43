-- A walled graveyard, different every time.
local dio = require "diorama"

---The ids of a row of turf.tsx, which has eight of each ground.
---@param row integer
---@return integer[]
local function turf(row)
  local ids = {}
  for variant = 1, 8 do
    ids[variant] = row * 8 + variant
  end
  return ids
end

local COLUMNS, ROWS = 56, 40
local MIDDLE_X, MIDDLE_Y = COLUMNS * 8, ROWS * 8
local GREEN = { "weeds", "grass", "leaves" }

return dio.generate {
  grid = { tile_width = 16, tile_height = 16, columns = COLUMNS, rows = ROWS },
  background = "#14101f",
  tilesets = { "tilesets/turf.tsx", "tilesets/graveyard.tsx" },
  legend = {
    a = "grave_1", b = "grave_2", c = "grave_3", d = "grave_4", ["="] = "railing",
    T = "dead_tree_1", U = "dead_tree_2", V = "dead_tree_3", Y = "yew",
    A = "angel", C = "crypt", O = "obelisk", P = "pit", S = "tomb",
    ["."] = { solid = false }, -- Unseen: it keeps other scenery off a picture that is larger than its cell.
  },
  ground = {
    { name = "weeds", tile = turf(0), weight = 4 },
    { name = "grass", tile = turf(1), weight = 4 },
    { name = "leaves", tile = turf(2), weight = 2 },
    { name = "path", tile = turf(3), weight = 0 },
  },
  patch = 7,
  density = 0.2,
  scenery = {
    { tile = { "headstone", "cross", "broken_stone", "ringed_cross", "stake", "stump" }, on = GREEN, weight = 2 },
    { tiles = { ".....", ".....", "a.b.c" }, on = GREEN, weight = 4 },
    { tiles = { "...", "...", "c.d" }, on = GREEN, weight = 3 },
    { tiles = { ".....", ".....", ".a.c.", ".....", "=====" }, on = GREEN, weight = 2 },
    { tiles = { " ... ", " ... ", "T... " }, on = GREEN, weight = 2 },
    { tiles = { " ... ", " ... ", "U... " }, on = GREEN, weight = 2 },
    { tiles = { " ... ", " ... ", "V... " }, on = GREEN, weight = 2 },
    { tiles = { "..", "..", "Y." }, on = "weeds", weight = 4 },
    { tiles = { "..", "A." }, on = GREEN, weight = 0.7 },
    { tiles = { "..", "O." }, on = GREEN, weight = 0.7 },
    { tiles = { "..", "P." }, on = GREEN, weight = 0.5 },
    { tiles = { "...", "S.." }, on = GREEN, weight = 0.7 },
    { tiles = { "....", "....", "....", "....", "C..." }, on = GREEN, weight = 4 },
    { tile = { "tuft", "tuft", "tuft", "tuft", "toadstools", "bones", "candles", "pumpkin" }, on = GREEN, weight = 10 },
    { actor = { class = "lamp" }, columns = 2, rows = 3, weight = 4 },
    { actor = { class = "fire" }, columns = 2, rows = 2, weight = 1 },
    { actor = { class = "barrel" }, rows = 2, weight = 1.5 },
    { actor = { class = "weapon_spot" }, columns = 2, rows = 2, weight = 1.5 },
  },
  border = "wall",
  spawn = { columns = 6, rows = 4, ground = "path" },
  objects = {
    { class = "fire", x = MIDDLE_X - 44, y = MIDDLE_Y - 28 },
    { class = "fire", x = MIDDLE_X + 44, y = MIDDLE_Y + 28 },
    { class = "weapon_spot", x = MIDDLE_X, y = MIDDLE_Y },
  },
  exits = { { side = "north" }, { side = "east" }, { side = "south" }, { side = "west" } },
  trail = "path",
  reachable = 0.6,
  enemies = { count = 12, distance = 17, spacing = 5, actor = { class = "spawn_point" } },
  mover = { width = 20, depth = 12, height = 32 },
}
