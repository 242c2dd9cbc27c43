local dio = require "diorama"

---No game at all: the title's picture, and its menus.
---@class Title : dio.GameMode
local Title = dio.GameMode:extend()

Title.hud_class = "title_hud"

---@return boolean
function Title:allow_actor()
  return false
end

---Names last through travel, so this leaves it to a match to name players after their colours.
---@return string
function Title:default_name()
  return ""
end

function Title:begin_play()
  -- The picture hangs in the void above the map.
  self.world:spawn("backdrop", { x = 0, y = -1000 })
end

return Title
