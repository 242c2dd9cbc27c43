return {
  api = 1,
  id = "crossing",
  title = "Crossing",
  view = { width = 480, height = 270 },
  background = "#2b1b2d",
  level = "town",
  mode = "festival",
  instance = require "couch",
  input = { move = { "wasd", "arrows", "pad:left_stick", "pad:dpad" } },
}
