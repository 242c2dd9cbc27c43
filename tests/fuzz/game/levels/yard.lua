return {
  grid = { tile_width = 16, tile_height = 16 },
  tiles = { "#####", "#@.w#", "#####" },
  legend = {
    ["#"] = { color = "#667788", solid = true },
    ["."] = { color = "#223322" },
    ["@"] = { class = "PlayerStart", tile = "." },
    ["w"] = { class = "walker", tile = "." },
  },
}
