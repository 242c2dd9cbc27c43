local dio = require "diorama"
local mods = require "menus.mods"
local online = require "menus.online"
local play = require "menus.play"
local scores = require "menus.scores"
local settings = require "menus.settings"

local ui = dio.ui

---@param couch Couch
return function(couch)
  if couch.network == "joined" then
    return online.lobby(couch)
  end
  return {
    player = false, panel = false, backdrop = false, on_back = false, anchor = "top", margin = 28,
    ui.image { "art/ui/logo.png" },
    ui.space { height = 14 },
    ui.column {
      width = 130, gap = 4,
      ui.button { "Play", open = function() return play(couch) end },
      ui.button { "Join a game", open = function() return online.join(couch) end },
      ui.button { "High scores", open = function() return scores() end },
      ui.button { "Settings", open = function() return settings(couch) end },
      ui.button { "Mods", open = mods },
      ui.button { "Quit", on_press = function() dio.quit() end },
    },
    ui.space { height = 4 },
    ui.panel { hidden = function() return not couch.notice end, online.notice(couch) },
  }
end
