local dio = require "diorama"
local t = require "support"

local cases = {}

local function possessed(world, controller_label, pawn_label)
  local controller = world:spawn(t.Controller, { label = controller_label })
  controller:possess(world:spawn(t.Pawn, { label = pawn_label }))
  t.forget()
  return controller, controller.pawn
end

function cases.tells_the_pawn_and_then_the_controller(world)
  local one, a = possessed(world, "one", "a")
  local two, b = possessed(world, "two", "b")
  one:possess(a)
  one:possess(b)
  t.expect { "a on_unpossess one", "one on_unpossess a", "b on_unpossess two", "two on_unpossess b",
    "b on_possess one", "one on_possess b" }
  t.equal({ one.pawn, b.controller, two.pawn or false, a.controller or false }, { b, one, false, false })
  one:unpossess()
  one:unpossess()
  t.expect { "b on_unpossess one", "one on_unpossess b" }
end

function cases.either_outlives_the_other(world)
  local one, a = possessed(world, "one", "a")
  local two, b = possessed(world, "two", "b")
  a:destroy()
  two:destroy()
  t.expect { "a end_play destroyed", "a on_unpossess one", "one on_unpossess a",
    "two end_play destroyed", "b on_unpossess two", "two on_unpossess b" }
  t.equal({ one:is_valid(), b:is_valid(), one.pawn, b.controller }, { true, true })
end

function cases.a_controller_hears_of_the_old_pawn_before_anything_that_its_hook_does(world)
  local one, a = possessed(world, "one", "a")
  local b = world:spawn(t.Pawn, { label = "b", on = { on_unpossess = function() one:destroy() end } })
  a.on = { on_unpossess = function() one:possess(b) end }
  one:unpossess()
  t.expect { "a on_unpossess one", "one on_unpossess a", "b on_possess one", "one on_possess b" }
  one:unpossess()
  t.expect { "b on_unpossess one", "one end_play destroyed", "one on_unpossess b" }
end

function cases.an_ending_controller_takes_nobodys_pawn(world)
  local one, a = possessed(world, "one", "a")
  world:spawn(dio.Controller, { end_play = function(self) self:possess(a) end }):destroy()
  t.equal(a.controller, one)
end

function cases.a_pawn_has_its_controllers_input_or_an_idle_one()
  local _, controller = t.match()
  local pawn = controller.pawn
  t.equal({ pawn.input, controller.input }, { t.instance.players[1].input, pawn.input })
  controller:unpossess()
  t.equal({ pawn.input == controller.input, pawn.input:down("jump"), pawn.input:axis("move") }, { false, false, 0, 0 })
end

function cases.a_placed_pawn_is_kept_for_its_player()
  local world, first = t.match(nil, {
    { class = "Pawn", id = "second", auto_possess = 2 }, { class = "Pawn", id = "first", auto_possess = 1 },
  })
  local second = t.instance:add_player().controller
  t.equal(world:find(dio.Pawn), { second.pawn, first.pawn })
  t.equal(world:spawn(dio.Pawn, { auto_possess = 2 }).controller, second)
  world.mode:set_spectator(first, true)
  t.equal(world:spawn(dio.Pawn, { auto_possess = 1 }).controller, nil)
end

function cases.a_pawn_can_bring_its_own_brain(world)
  local pawn = world:spawn(dio.Pawn, { auto_possess = "squad" })
  local brain, controller = world:find("squad")[1], pawn.controller
  t.equal({ brain.controller.pawn, #world.state.players }, { pawn, 1 })
  pawn:destroy()
  t.equal({ brain:is_valid(), controller:is_valid() }, { false, false })
end

function cases.a_bot_plays_the_players_class_through_input()
  local Walker = t.subclass(dio.Pawn, { tick = function(self)
    if not self.controller.player then
      local input = self.input
      t.log(("%.1f %.1f"):format(input:axis("move")), input:pressed("jump"), input:down("jump"), input:released("jump"))
    end
  end })
  local Bot = t.subclass(dio.Brain, { thoughts = 0, think = function(self)
    self.thoughts = self.thoughts + 1
    self.controller.input:set_axis("move", 30, -40)
    self.controller.input:set_down("jump", self.thoughts < 3)
  end })
  local world = t.match { pawn_class = Walker }
  local bot = world.mode:add_bot(Bot)
  t.ticks(3)
  t.expect { "0.6 -0.8 true true false", "0.6 -0.8 false true false", "0.6 -0.8 false false true" }
  world.mode.session:kick(bot)
  t.equal(world:find(Bot), {})
end

function cases.a_brain_borrows_a_players_controller_and_gives_it_back()
  local world, controller = t.match()
  local own, first, second = controller.input, world:brain("squad"), world:brain("squad")
  first:drive(controller)
  second:drive(controller)
  second.controller.input:set_down("jump", true)
  t.ticks(1)
  t.equal({ controller.pawn.input:down("jump"), first.controller }, { true })
  second:destroy()
  t.equal({ controller:is_valid(), controller.pawn.input }, { true, own })
end

function cases.a_brains_own_controller_ends_when_it_lets_go(world)
  local brain, a, b = world:brain("squad"), world:spawn(dio.Pawn), world:spawn(dio.Pawn)
  brain:drive(a)
  local controller = a.controller
  brain:drive(b)
  t.equal({ b.controller, a.controller }, { controller })
  brain:drive(nil)
  t.equal({ controller:is_valid(), b:is_valid(), b.controller, brain.controller }, { false, true })
end

function cases.a_brain_is_found_or_added_by_class_and_id(world)
  t.equal({ world:find("squad"), world:find_brain("squad", "red") }, { {} })
  local red = world:brain("squad", "red")
  t.equal({ world:brain("squad", "red"), world:find_brain("squad", "red"), red.id }, { red, red, "red" })
  t.equal({ world:brain(dio.Brain, "red") == red, world:brain("squad") == world:brain("squad") }, { false, false })
  red:destroy()
  t.equal(world:find_brain("squad", "red"), nil)
end

function cases.a_destroyed_part_drops_out(world)
  local brain, old, new = world:brain("squad"), world:spawn(dio.Actor), world:spawn(dio.Actor)
  brain:set_part("head", old)
  brain:set_part("head", new)
  brain:set_part(1, new)
  old:destroy()
  t.equal(brain.parts.head, new)
  new:destroy()
  t.equal(next(brain.parts), nil)
end

return cases
