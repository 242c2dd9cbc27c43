local palette = require "data.palette"

---@param name string
---@param border integer
local function skin(name, border)
  return { "art/ui/" .. name .. ".png", border = border }
end

return {
  size = 10,
  title_size = 20,
  padding = 12,
  gap = 3,
  control_height = 20,
  colors = {
    text = palette.bone, muted = palette.muted, title = palette.gold, accent = palette.gold, backdrop = "#14101f78",
  },
  skins = {
    panel = skin("panel", 8), control = skin("button", 5), focused = skin("button_focused", 5),
    pressed = skin("button_pressed", 5), disabled = skin("button_disabled", 5), track = skin("track", 2),
  },
  sounds = {
    move = "sounds/menu_move.ogg", change = "sounds/menu_move.ogg", accept = "sounds/menu_accept.ogg",
    back = "sounds/menu_back.ogg", refuse = "sounds/refuse.ogg",
  },
}
