local test = require "diorama.test"

test.case("the menus lead to a match, and Escape pauses it", function()
  local title, player = test.start()
  local instance = title.instance
  test.step_until(function() return player.menu and player.menu:focused() end)
  player:move_pointer(player.menu:locate("Play"))
  player:tap("mouse:left")
  test.step_until(function() return player.menu:focused() == "Start" end, 10)
  player:tap("enter")
  test.step_until(function() return instance.world ~= title and player.controller and player.controller.pawn end)
  player:tap("escape")
  test.step(2)
  assert(instance.world.paused)
end)

test.case("shooting a zombie scores", function()
  local world, player = test.start("canal?game=survival")
  local input = test.input()
  input:set_down("fire", true)
  test.step_until(function()
    local zombie = world:find("zombie")[1]
    if zombie then
      input:set_aim(zombie.x, zombie.y - zombie.z - 12)
    end
    return world.state.score > 0
  end)
  assert(player.controller.pawn, "the survivor lives")
end)
