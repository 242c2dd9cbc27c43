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

local STONES = { "headstone", "headstone", "cross", "broken_stone", "ringed_cross", "stake" }
local GREEN = { "weeds", "grass", "leaves" }

return dio.generate {
  grid = { tile_width = 16, columns = 56, rows = 40 },
  background = "#14101f",
  tilesets = { "tilesets/turf.tsx", "tilesets/graveyard.tsx" },
  legend = { a = "grave_1", b = "grave_2", c = "grave_3", d = "grave_4" },
  ground = {
    { name = "weeds", tile = turf(0), weight = 3 },
    { name = "grass", tile = turf(1), weight = 5 },
    { name = "leaves", tile = turf(2), weight = 2 },
    { name = "earth", tile = turf(3), weight = 2 },
  },
  patch = 9,
  density = 0.14,
  scenery = {
    { tile = STONES, on = GREEN, weight = 4 },
    { tile = { "grave_1", "grave_2", "grave_3", "grave_4" }, on = GREEN, weight = 4 },
    { tiles = { "a b a c", "       ", "       ", "d a c d" }, on = GREEN, weight = 8 },
    { tiles = { "d c b" }, on = GREEN, weight = 4 },
    { tile = { "dead_tree_1", "dead_tree_2", "dead_tree_3" }, on = GREEN, weight = 4 },
    { tile = { "yew", "yew", "bush" }, on = "weeds", weight = 6 },
    { tile = { "angel", "obelisk", "tomb", "pit" }, weight = 2 },
    { tile = "crypt", on = GREEN, weight = 2 },
    { tile = { "bones", "candles", "pumpkin" }, weight = 3 },
    { actor = { class = "lamp" }, rows = 3, weight = 2 },
    { actor = { class = "fire" }, rows = 2, weight = 1.5 },
    { actor = { class = "barrel" }, rows = 2, weight = 1.5 },
    { actor = { class = "weapon_spot" }, columns = 2, weight = 1 },
  },
  border = "wall",
  spawn = { columns = 6, rows = 5, ground = "earth" },
  exits = {
    { side = "north", width = 3 }, { side = "east", width = 3 },
    { side = "south", width = 3 }, { side = "west", width = 3 },
  },
  trail = "earth",
  reachable = 0.7,
  enemies = { count = 14, distance = 16, spacing = 6, actor = { class = "spawn_point" } },
  mover = { width = 20, depth = 12, height = 32 },
}
