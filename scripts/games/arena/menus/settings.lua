local dio = require "diorama"

local ui = dio.ui

local CONTROLS = {
  title = "Controls", width = 260,
  ui.binding { "Up", action = "move", direction = "up" },
  ui.binding { "Left", action = "move", direction = "left" },
  ui.binding { "Down", action = "move", direction = "down" },
  ui.binding { "Right", action = "move", direction = "right" },
  ui.binding { "Fire", action = "fire" },
  ui.binding { "Fire at nearest", action = "auto_fire" },
  ui.binding { "Dash", action = "dash" },
  ui.binding { "Switch weapon", action = "switch" },
  ui.row {
    ui.button { "Back", close = true, grow = true },
    ui.button { "Reset", on_press = function(_, player) player:reset_controls() end, grow = true },
  },
}

---@param couch Couch
return function(couch)
  return {
    title = "Settings", width = 260, on_close = function() couch:save_settings() end,
    ui.slider { "Volume", value = ui.volume "master" },
    ui.slider { "Music", value = ui.volume "music" },
    ui.slider { "Effects", value = ui.volume "effects" },
    ui.slider { "Shake", value = ui.field(couch, "shake") },
    ui.toggle { "Full screen", value = ui.field(couch, "fullscreen") },
    ui.button { "Controls", open = CONTROLS },
    ui.button { "Back", close = true },
  }
end
