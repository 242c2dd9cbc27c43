local dio = require "diorama"
local main = require "menus.main"

---@class TitleHud : dio.Hud
local TitleHud = dio.Hud:extend()

function TitleHud:begin_play()
  local couch = self.world.instance --[[@as Couch]]
  if self.player == couch.players[1] then
    couch.split_screen = false
    local backdrop = self.world:find("backdrop")[1] --[[@as Backdrop]]
    self.player.camera:teleport(backdrop.x, backdrop.y)
    dio.play_music("sounds/music_title.ogg")
    self:open_menu(main(couch))
  end
end

function TitleHud:end_play()
  if self.player.index == 1 then
    self.world.instance.split_screen = true
  end
end

return TitleHud
