-- Run these with `diorama test .`. Each case gets a fresh game.
local test = require "diorama.test"

test.case("walking under the bridge takes the coin there, and leaves the one on top", function()
  local world, player = test.start("meadow")
  local hero = world:find("hero")[1]
  test.input():set_axis("move", 0, -1)
  test.step(60)
  test.equal(hero.z, 0, "the hero's height")
  test.equal(player.controller.player_state.score, 1, "the score")
  -- To keep the picture too: test.screenshot("under_the_bridge")
end)

test.case("the stairs lead to the coin on the bridge", function()
  local world, player = test.start("meadow")
  local hero = world:find("hero")[1]
  hero:teleport(96, 128)
  test.input():set_axis("move", 1, 0)
  test.step_until(function() return player.controller.player_state.score == 1 end)
  test.equal(hero.z, 32, "the hero's height")
end)

test.case("the last coin ends the hunt", function()
  local world = test.start("meadow")
  local hero = world:find("hero")[1]
  for _, coin in ipairs(world:find("coin")) do
    hero:teleport(coin:position())
    test.step()
  end
  test.equal(world.state.match_state, "over")
end)
