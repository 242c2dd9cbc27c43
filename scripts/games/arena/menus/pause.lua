local dio = require "diorama"
local online = require "menus.online"
local settings = require "menus.settings"

local ui = dio.ui

---@param world dio.World
return function(world)
  return {
    title = world.instance.network == "alone" and "Paused" or "Still playing",
    player = false, pause = true, width = 170, actions = { pause = function(menu) menu:close() end },
    ui.button { "Resume", close = true },
    ui.button { "Settings", open = function() return settings(world.instance) end },
    ui.button { "Leave the game", on_press = function() online.leave(world) end },
  }
end
