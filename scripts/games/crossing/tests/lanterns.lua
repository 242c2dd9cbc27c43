local test = require "diorama.test"

test.case("gathering every lantern starts the festival", function()
  local world, player = test.start("town")
  local lanterns = world:find("lantern")
  for _, lantern in ipairs(lanterns) do
    player.controller.pawn:teleport(lantern:position())
    test.step()
  end
  test.equal(player.controller.player_state.score, #lanterns)
  test.equal(world.state.match_state, "over")
  test.step_until(function() return world:find("sky_lantern")[1] end, 10)
end)

test.case("pressing 2 brings a second player", function()
  local world, player = test.start("town")
  player:tap("2")
  test.step()
  test.equal(#world:find("hero_body"), 2)
end)
