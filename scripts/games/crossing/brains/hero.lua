local dio = require "diorama"

---Makes one person of a head, a body and two arms.
---@class Hero : dio.Brain
---@field parts { head: HeroHead?, body: HeroBody? }
local Hero = dio.Brain:extend()

---@param scene dio.Scene
function Hero:arrange(scene)
  local head, body = self.parts.head, self.parts.body
  if not (head and body) then
    return
  end

  local left, right, facing = body.left_arm, body.right_arm, body.facing
  for _, figure in ipairs { head.figure, body.figure, left, right } do
    figure:pose(body.action, facing)
  end

  -- From back to front. The head is always last, and the arms change sides as he turns.
  if facing == "east" then
    scene:stack { left, body, right, head }
  elseif facing == "west" then
    scene:stack { right, body, left, head }
  elseif facing == "north" then
    scene:stack { left, right, body, head }
  else
    scene:stack { body, left, right, head }
  end
end

function Hero:end_play()
  if self.parts.head then
    self.parts.head:destroy()
  end
end

return Hero
