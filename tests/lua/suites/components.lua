local dio = require "diorama"
local t = require "support"

local cases = {}

local Ticking = t.logged(t.Component, "tick")

function cases.begin_after_their_owner_and_end_before_it(world)
  local actor = world:spawn(t.logged(t.Actor, "tick"), { label = "a", on = {
    init = function(self) self:add(Ticking, { label = "c" }) end,
    begin_play = function(self) self:add(Ticking, { label = "d" }) end,
  } })
  t.expect { "a init", "c init", "a begin_play", "d init", "c begin_play", "c on_activate", "d begin_play",
    "d on_activate" }
  t.ticks(1)
  t.expect { "a tick", "c tick", "d tick" }
  actor:destroy()
  t.ticks(1)
  t.expect { "d on_deactivate", "d end_play destroyed", "c on_deactivate", "c end_play destroyed",
    "a end_play destroyed" }
end

function cases.only_an_active_one_ticks(world)
  local component = world:spawn(dio.Actor):add(Ticking, { label = "c", active = false })
  t.ticks(1)
  t.expect { "c init", "c begin_play" }
  component.active = true
  component.active = true
  t.ticks(1)
  component.active = false
  t.ticks(1)
  component:destroy()
  t.expect { "c on_activate", "c tick", "c on_deactivate", "c end_play destroyed" }
end

local WHOLE_LIFE = { "c init", "c begin_play", "c on_activate", "c tick", "c on_deactivate", "c end_play destroyed" }
local LIFE_IF_DESTROYED_IN = {
  init = { "c init" },
  begin_play = { "c init", "c begin_play", "c end_play destroyed" },
  on_activate = { "c init", "c begin_play", "c on_activate", "c on_deactivate", "c end_play destroyed" },
  tick = WHOLE_LIFE, on_deactivate = WHOLE_LIFE, end_play = WHOLE_LIFE,
}

function cases.can_be_destroyed_in_each_hook(world)
  for hook, life in pairs(LIFE_IF_DESTROYED_IN) do
    local actor = world:spawn(dio.Actor)
    local component = actor:add(Ticking, { label = "c", on = { [hook] = dio.Component.destroy } })
    t.ticks(1)
    component:destroy()
    t.equal(actor:find_components(dio.Component), {})
    actor:destroy()
    t.expect(life)
  end
end

function cases.can_destroy_their_owner_in_each_hook_and_still_end_first(world)
  for hook, life in pairs(LIFE_IF_DESTROYED_IN) do
    local actor = world:spawn(t.logged(dio.Actor, "end_play", "a"))
    local component = actor:add(Ticking, { label = "c", on = { [hook] = function() actor:destroy() end } })
    t.ticks(1)
    component:destroy()
    t.expect(table.move({ "a end_play destroyed" }, 1, 1, #life + 1, { table.unpack(life) }))
  end
end

function cases.destroying_a_sibling_skips_no_other(world)
  world:spawn(dio.Actor, { init = function(self)
    local Begins, doomed = t.logged(dio.Component, "begin_play"), nil
    self:add(Begins, { label = "c", on = { begin_play = function() doomed:destroy() end } })
    doomed = self:add(Begins, { label = "d" })
    self:add(Begins, { label = "e" })
  end })
  t.expect { "c begin_play", "e begin_play" }
end

function cases.can_still_be_read_in_the_owners_end_play(world)
  local actor = world:spawn(dio.Actor, { end_play = function(self) t.log(self.sprite.width, self.mover.bounce) end })
  actor.sprite, actor.mover = actor:add(dio.Sprite, { width = 9 }), actor:add(dio.Mover, { bounce = 1 })
  actor:destroy()
  t.expect { "9.0 1.0" }
  t.refuses("was destroyed", function() actor.sprite.width = 1 end)
end

function cases.one_added_while_its_owner_ends_never_begins(world)
  local late
  world:spawn(dio.Actor, { end_play = function(self) late = self:add(t.Component, { label = "c" }) end }):destroy()
  t.expect { "c init" }
  t.equal(late:is_valid(), false)
end

function cases.a_failed_add_leaves_nothing(world)
  local actor = world:spawn(dio.Actor)
  t.catch(actor.add, actor, t.Component, { label = "c", on = { begin_play = t.boom } })
  t.refuses("nowhere.png", function() actor:add(dio.Sprite, { image = "nowhere.png" }) end)
  t.expect { "c init", "c begin_play", "c end_play destroyed" }
  t.equal({ actor:find_components(dio.Component), actor:screen_bounds() }, { {} })
end

function cases.a_subclass_of_sprite_needs_no_call_to_its_base(world)
  local Badge = t.subclass(dio.Sprite, { width = 6, height = 4, init = function(self) self.alpha = 1 end })
  local actor = world:spawn(dio.Actor, { x = 10, y = 10 })
  local badge = actor:add(Badge, { height = 2, rank = 3 })
  t.equal({ badge.rank, actor:find_components(dio.Sprite), actor:screen_bounds() }, { 3, { badge }, 7, 8, 6, 2 })
end

return cases
