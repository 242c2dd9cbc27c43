-- Stairs up from x = 32, a deck at a height of 32 from 96 to 160, and stairs down to 224; from y = 64 to 96.
return {
  grid = 16, legend = { ["."] = { color = "#242" } },
  layers = {
    { name = "ground", tiles = (("."):rep(120) .. "\n"):rep(30) },
    { name = "bridge", objects = {
      { x = 32, y = 32, width = 64, height = 64, properties = { stairs = "east", rise = 32, steps = 8 } },
      { x = 96, y = 32, width = 64, height = 32, properties = { z = 32 } },
      { x = 160, y = 32, width = 64, height = 64, properties = { stairs = "west", rise = 32 } },
      { class = "PlayerStart", x = 100, y = 450 },
    } },
  },
}
