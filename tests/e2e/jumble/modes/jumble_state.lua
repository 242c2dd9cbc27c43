local dio = require "diorama"

local State = dio.GameState:extend()

State.replicated = { "is_still", "scroll" }

-- Code that forgets that it is on a client.
function State:begin_play()
  if self.world.is_server then
    return
  end
  local vandal = self.world:spawn(dio.Hud)
  vandal:every(0.1, function()
    local things = self.is_still and {} or self.world:find("thing")
    local thing = things[1] and things[math.random(#things)]
    if thing then
      thing.x, thing.count, thing.visible, thing.bag.graffiti = 5, 99, false, true
      thing.body.color, thing.body.frame, thing.body.rotation = "#123", 2, 1
      thing:add_tag("spoilt")
      thing:detach()
      thing.cell:destroy()
      thing:destroy()
    end
  end)
end

return State
