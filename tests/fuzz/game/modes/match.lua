-- Does a little of all that a server has to tell of, in its first few ticks.
local dio = require "diorama"

local Match = dio.GameMode:extend()

Match.pawn_class = "runner"

function Match:post_login(controller)
  local world, pawn = self.world, controller.pawn
  if not pawn or controller.player then
    return
  end
  pawn:after(0.03, function()
    local door, cave = world:spawn("door", { x = 20, key = { 1, "two" } }), world:load_level("cave", { x = 200, y = 0 })
    door:attach_to(pawn)
    door:add(dio.Sprite, { image = "art/tiles.png" })
    world:brain("squad"):set_part("head", door)
    world.level:set_tile(1, 2, 0, ".")
    world.level:layer(1).opacity, world.gravity, pawn.friend = 0.5, 300, door
    world:burst({ count = 3 }, 8, 8)
    world:flash_light(8, 8, 0)
    pawn:after(0.06, function()
      door:destroy()
      cave:unload()
    end)
  end)
end

return Match
