---@type dio.Settings
return {
  api = 1,
  id = "starter",
  title = "Starter",
  view = { width = 320, height = 180 },
  level = "meadow", -- levels/meadow.tmx
  mode = "hunt", -- modes/hunt.lua
  input = {
    move = { "wasd", "arrows", "pad:left_stick", "pad:dpad" },
    jump = { "space", "pad:a" },
  },
}
