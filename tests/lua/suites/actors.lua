local dio = require "diorama"
local t = require "support"

local cases = {}

function cases.spawn_sets_fields_then_inits_then_begins(world)
  local function look(self) t.log(self.x, self.mood, self.world == world) end
  world:spawn(t.Actor, { label = "a", x = 5, mood = "calm", on = { init = look } })
  t.expect { "a init", "5.0 calm true", "a begin_play" }
end

function cases.destroy_ends_once_and_at_once(world)
  local actor = world:spawn(t.Actor, { label = "a", x = 7, on = { end_play = function(self)
    t.log(self:is_valid(), #world:find(t.Actor), self.x)
    self:destroy()
  end } })
  actor:destroy()
  actor:destroy()
  t.expect { "a init", "a begin_play", "a end_play destroyed", "false 0 7.0" }
end

function cases.destroyed_in_init_never_begins(world)
  t.equal(world:spawn(t.Actor, { label = "a", on = { init = dio.Actor.destroy } }):is_valid(), false)
  t.expect { "a init" }
end

function cases.destroyed_in_begin_play_ends_and_its_components_never_begin(world)
  world:spawn(t.Actor, { label = "a", on = {
    init = function(self) self:add(t.Component, { label = "c" }) end, begin_play = dio.Actor.destroy,
  } })
  t.expect { "a init", "c init", "a begin_play", "a end_play destroyed" }
end

function cases.find_is_a_new_list_in_spawn_order_with_subclasses(world)
  local Crate, kept = dio.class("props/crate"), {}
  local Heavy = Crate:extend()
  for count = 1, 40 do
    local crate = world:spawn(count % 2 == 0 and Heavy or "props/crate")
    if count % 5 < 3 then
      crate:destroy()
    else
      kept[#kept + 1] = crate
    end
  end
  t.equal(world:find("props/crate"), kept)
  table.remove(world:find(Crate))
  t.equal({ #world:find(Crate), #world:find(Heavy) }, { 16, 8 })
  t.equal({ kept[2]:is(Crate), kept[2]:is("Actor"), kept[1]:is(Heavy) }, { true, true, false })
end

function cases.fields_are_live_and_default_to_the_class(world)
  local actor = world:spawn(t.subclass(dio.Actor, { z = 4, visible = false, scale = 2 }), { x = 1 })
  actor.y = 2
  t.equal({ actor:position() }, { 1, 2, 4 })
  actor:set_position(8, 9)
  actor.scale_y, actor.rotation = 3, 1
  t.equal({ actor.x, actor.y, actor.z, actor.scale_x, actor.scale_y, actor.rotation }, { 8, 9, 4, 2, 3, 1 })
  t.equal({ actor.visible, actor.collides, actor.ticking, actor.tick_group }, { false, true, true, "normal" })
end

function cases.the_engine_keeps_nothing_on_an_object_and_calls_only_hooks(world)
  local Stubborn = t.Actor:extend()
  for name in ("destroy is_valid position set_position add is after start tick_after has_tag"):gmatch("%S+") do
    Stubborn[name] = t.boom
  end
  local actor, names = world:spawn(Stubborn, { label = "a", life_span = 0 }), {}
  dio.Actor.add(actor, dio.Sprite)
  for name in pairs(actor) do
    names[#names + 1] = name
  end
  t.equal(names, { "label", "world" })
  actor.components, actor.timers, actor.state, actor.id, actor.parent, actor.world = 1, 2, 3, 4, 5, 6
  t.ticks(1)
  t.expect { "a init", "a begin_play", "a end_play destroyed" }
end

function cases.a_field_may_share_the_name_of_a_rare_hook(world)
  t.instance.tick, world.mode.default_name = 0, "Ada"
  t.ticks(1)
  t.equal(t.instance:add_player().controller.player_state.name, "Player 2")
end

function cases.owner_and_children(world)
  local gun, other = world:spawn(dio.Actor), world:spawn(dio.Actor)
  local first, second, third = world:spawn(dio.Actor), world:spawn(dio.Actor, { owner = gun }), world:spawn(dio.Actor)
  third.owner, first.owner = gun, gun
  t.equal(gun:owned_actors(), { first, second, third })
  second:destroy()
  third.owner = other
  t.equal({ gun:owned_actors(), other:owned_actors() }, { { first }, { third } })
  gun:destroy()
  t.equal({ first:is_valid(), first.owner }, { true, gun })
end

function cases.tags_are_the_actors_own(world)
  local Foe = t.subclass(dio.Actor, { tags = { "foe" } })
  local a, b = world:spawn(Foe), world:spawn(Foe)
  a:add_tag("boss")
  a:add_tag("boss")
  b:remove_tag("foe")
  t.equal({ a.tags, b.tags, Foe.tags }, { { "foe", "boss" }, {}, { "foe" } })
  t.equal({ world:find(dio.Actor, "foe"), b:has_tag("boss") }, { { a }, false })
end

function cases.life_span_counts_down_and_can_be_taken_back(world)
  local brief, spared = world:spawn(dio.Actor, { life_span = 0.5 }), world:spawn(dio.Actor, { life_span = 0.1 })
  spared.life_span = nil
  t.ticks(29)
  t.equal({ brief:is_valid(), brief.life_span }, { true, 1 / 60 })
  t.ticks(1)
  t.equal({ brief:is_valid(), spared:is_valid() }, { false, true })
end

function cases.a_failed_init_leaves_no_actor(world)
  t.catch(world.spawn, world, t.Actor, { label = "a", on = { init = t.boom } })
  t.expect { "a init" }
  t.equal(world:find(t.Actor), {})
end

function cases.a_failed_begin_play_ends_the_actor_and_keeps_the_first_error(world)
  t.catch(world.spawn, world, t.Actor, { label = "a", on = { begin_play = t.boom, end_play = error } })
  t.expect { "a init", "a begin_play", "a end_play destroyed" }
  t.equal(world:find(t.Actor), {})
end

function cases.a_failed_end_play_does_not_stop_the_others(world)
  local actor = world:spawn(t.Actor, { label = "a" })
  actor:add(t.Component, { label = "c", on = { on_deactivate = t.boom, end_play = error } })
  t.forget()
  t.catch(actor.destroy, actor)
  t.expect { "c on_deactivate", "c end_play destroyed", "a end_play destroyed" }
  t.refuses("was destroyed", function() actor:position() end)
end

return cases
