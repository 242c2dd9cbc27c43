local dio = require "diorama"
local parts = require "parts"

local Trial = dio.GameMode:extend()

Trial.pawn_class, Trial.respawn_seconds = "runner", 0.05

function Trial:init_game()
  self.session.max_players = 16
end

function Trial:begin_play()
  self.world:brain("watcher")
end

function Trial:post_login(controller)
  local part = parts[controller.player_state.name:match "%a+"] or {}
  if part.has_no_mover then
    controller.pawn.mover:destroy()
  end
  controller.pawn:teleport(part.x or 20, part.y or 300, 0)
  if part.prepare then
    part.prepare(controller.pawn)
  end
end

return Trial
