local dio = require "diorama"

---No game at all: the title's picture, and its menus.
---@class Title : dio.GameMode
local Title = dio.GameMode:extend()

Title.hud_class = "title_hud"

---@return boolean
function Title:allow_actor()
  return false
end

function Title:begin_play()
  -- The picture hangs in the void above the map.
  self.world:spawn("backdrop", { x = 0, y = -1000 })
end

return Title
