local dio = require "diorama"
local t = require "support"

local cases = {}

local function viewports()
  local all = {}
  for position, player in ipairs(t.instance.players) do
    all[position] = { player.index, player:viewport() }
  end
  return all
end

function cases.up_to_four_share_the_view()
  local instance = t.instance
  local second = instance:add_player()
  t.equal(viewports(), { { 1, 0, 0, 160, 180 }, { 2, 160, 0, 160, 180 } })
  local third, fourth = instance:add_player(), instance:add_player { device = "keyboard" }
  t.equal(viewports(), { { 1, 0, 0, 160, 90 }, { 2, 160, 0, 160, 90 }, { 3, 0, 90, 160, 90 }, { 4, 160, 90, 160, 90 } })
  t.equal({ instance.players[1].device, second.device, third.device, fourth.device },
    { "any", "pad1", "pad2", "keyboard" })
  t.refuses("at most 4", function() instance:add_player() end)
  instance:remove_player(second)
  t.equal(viewports(), { { 1, 0, 0, 160, 180 }, { 3, 160, 0, 160, 90 }, { 4, 160, 90, 160, 90 } })
  t.equal(instance:add_player().index, 2)
end

function cases.each_has_a_camera_and_a_hud_until_it_leaves()
  local world = t.match { hud_class = dio.Hud }
  local first, second = t.instance.players[1], t.instance:add_player()
  t.equal({ world:find(dio.Hud), second.hud.player, second.hud.controller },
    { { first.hud, second.hud }, second, second.controller })
  t.equal({ world.camera, second.camera == first.camera }, { first.camera, false })
  t.instance:remove_player(first)
  t.equal({ world:find(dio.Hud), world:find(dio.Pawn), world.camera },
    { { second.hud }, { second.controller.pawn }, second.camera })
  t.refuses("the last local player", function() t.instance:remove_player(second) end)
  t.refuses("not one of the local players", function() t.instance:remove_player(first) end)
end

function cases.without_split_screen_they_share_one_camera(world)
  local second = t.instance:add_player()
  t.instance.split_screen = false
  t.equal({ second.camera, second:viewport() }, { world.camera, 0, 0, 320, 180 })
end

function cases.one_that_is_leaving_does_not_count_as_staying(world)
  local first, second = t.instance.players[1], t.instance:add_player()
  function world.mode.logout(mode)
    mode.logout = nil
    t.instance:remove_player(second)
    t.refuses("the last local player", function() t.instance:remove_player(first) end)
  end
  t.instance:remove_player(second)
  t.equal(t.instance.players, { first })
end

function cases.one_removed_before_its_turn_does_not_log_in()
  local second = t.instance:add_player()
  local world = t.match { post_login = function() t.instance:remove_player(second) end }
  t.equal(#world.state.players, 1)
  t.expect {}
end

function cases.bindings_are_each_players_own()
  local first, second = t.instance.players[1], t.instance:add_player { input = { move = { "arrows" } } }
  second:bind("jump", { "enter", "pad:a" })
  t.equal({ first:controls("move"), second:controls("move"), first:controls("jump"), second:controls("jump") },
    { { "wasd" }, { "arrows" }, { "space" }, { "enter", "pad:a" } })
end

return cases
