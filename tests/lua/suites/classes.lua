-- A class is a plain table, and whatever a game does to one shows at once.
local dio = require "diorama"
local t = require "support"

local cases = {}

local function logger(hook)
  return function(self) t.log(self, hook) end
end

function cases.a_hook_is_found_wherever_it_was_put_after_the_first_spawn(world)
  local Base = dio.Actor:extend()
  local Leaf = Base:extend()
  world:spawn(Leaf)
  for _, hook in ipairs { "init", "begin_play" } do
    for _, holder in ipairs { Leaf, Base, dio.Actor } do
      local before = rawget(holder, hook)
      rawset(holder, hook, logger(hook))
      world:spawn(Leaf, { label = "a" })
      rawset(holder, hook, before)
      world:spawn(Leaf, { label = "idle" })
      t.expect { "a " .. hook }
    end
    world:spawn(Leaf, { label = "own", [hook] = logger(hook) })
    t.expect { "own " .. hook }
  end
end

function cases.a_hook_of_the_engines_own_classes_may_be_replaced_after_the_first_spawn(world)
  local actor = world:spawn(dio.Actor)
  actor:add(dio.Sprite)
  dio.Component.on_activate = logger "on_activate"
  actor:add(dio.Sprite, { label = "s" })
  t.expect { "s on_activate" }
  actor:add(dio.Mover, { solid = false })
  dio.Actor.on_overlap = logger "on_overlap"
  world:spawn(dio.Actor, { label = "a" }):add(dio.Mover, { solid = false })
  t.forget()
  t.ticks(1)
  t.expect { "a on_overlap" }
end

function cases.a_component_with_one_hook_is_given_it(world)
  local actor = world:spawn(dio.Actor)
  for _, hook in ipairs { "init", "begin_play", "on_activate", "tick", "on_deactivate", "end_play" } do
    local sprite = actor:add(dio.Sprite, { label = "s", [hook] = logger(hook) })
    t.ticks(1)
    sprite:destroy()
    t.expect { "s " .. hook }
  end
end

function cases.a_class_may_look_to_a_function_for_what_it_lacks(world)
  local mixin = { init = logger "init", tick = logger "tick", z = 7, greet = function() return "hello" end }
  local Mixed = setmetatable(dio.Actor:extend(), { __index = function(_, key) return mixin[key] or dio.Actor[key] end })
  local actor = world:spawn(Mixed, { label = "m" })
  t.ticks(1)
  t.expect { "m init", "m tick" }
  t.equal({ actor.z, actor:greet(), actor:is_valid(), actor.lacking }, { 7, "hello", true })
end

function cases.a_default_on_one_of_the_engines_classes_reaches_all_that_extend_it(world)
  local Walker, Badge = dio.Pawn:extend(), dio.Sprite:extend()
  local function make_some()
    local actor = world:spawn(dio.Actor)
    return { actor.z, world:spawn(Walker).z, world:spawn(Walker, { z = 1 }).z, actor:add(Badge).layer }
  end
  t.equal(make_some(), { 0, 0, 1, 0 })
  dio.Actor.z, dio.Component.layer = 5, 2
  t.equal(make_some(), { 5, 5, 1, 2 })
  dio.Actor.z, dio.Component.layer = nil, nil
  t.equal(make_some(), { 0, 0, 1, 0 })
end

function cases.a_class_may_have_a_hundred_bases(world)
  local Deep = t.subclass(dio.Actor, { begin_play = logger "begin_play", tick = logger "tick", scale = 3 })
  for _ = 1, 100 do
    Deep = Deep:extend()
  end
  local actor = world:spawn(Deep, { label = "d" })
  t.ticks(1)
  t.expect { "d begin_play", "d tick" }
  t.equal({ actor.scale, actor:position() }, { 3, 0, 0, 0 })
end

function cases.any_key_may_name_a_field(world)
  local actor, long, key = world:spawn(dio.Actor), ("long"):rep(20), {}
  actor[long], actor[1], actor[key], actor[true] = 1, 2, 3, 4
  t.equal({ actor[long], actor[1], actor[key], actor[true], actor[long .. "er"], actor[2] }, { 1, 2, 3, 4 })
  t.equal(world:spawn(dio.Actor, { "first", x = 2 })[1], "first")
end

function cases.actors_keep_their_order_as_keys_while_they_are_destroyed(world)
  local set, visited = { [{}] = 0 }, {}
  world:spawn(dio.Actor):destroy()
  for number = 1, 6 do
    set[world:spawn(dio.Actor)] = number
    world:spawn(dio.Actor):destroy()
  end
  for key, number in next, set do
    visited[#visited + 1] = number
    if number > 0 then
      key:destroy()
    end
  end
  t.equal(visited, { 0, 1, 2, 3, 4, 5, 6 })
end

function cases.a_crowd_may_destroy_and_collect_those_whose_turn_is_near(world)
  local COUNT, crowd, ticked = 1500, {}, {}
  local Member = dio.Actor:extend()
  function Member:tick()
    ticked[#ticked + 1] = self.number
    if self.number % 500 == 1 then
      for ahead = self.number + 1, self.number + 6 do
        crowd[ahead]:destroy()
        crowd[ahead] = false
      end
      crowd[self.number + 7].bag = nil
      collectgarbage()
    end
  end
  local expected = {}
  for number = 1, COUNT do
    crowd[number] = world:spawn(Member, { number = number, bag = { inner = { {} } }, ticking = number % 100 ~= 0 })
    expected[#expected + 1] = (number % 500 == 1 or number % 500 > 7) and number % 100 ~= 0 and number or nil
  end
  t.ticks(1)
  t.equal(ticked, expected)
end

return cases
