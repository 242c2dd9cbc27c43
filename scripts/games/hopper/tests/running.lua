local test = require "diorama.test"

test.case("running climbs the slope, and ends at the first slime", function()
  local _, player = test.start()
  local hero = player.controller.pawn --[[@as any]]
  test.input():set_axis("move", 1, 0)
  test.step_until(function() return not hero:is_valid() end)
  test.equal(player.controller.player_state.score, 2, "coins")
  test.step_until(function() return player.controller.pawn end, 60)
end)

test.case("letting go cuts a jump short", function()
  local _, player = test.start()
  local hero = player.controller.pawn --[[@as any]]
  local function jump(ticks)
    test.step_until(function() return hero.mover.on_ground end)
    local ground = hero.y
    test.input():set_down("jump", true)
    test.step(ticks)
    test.input():set_down("jump", false)
    test.step_until(function() return hero.mover.velocity_y >= 0 end)
    return ground - hero.y
  end
  assert(jump(3) < jump(20) / 2)
end)
