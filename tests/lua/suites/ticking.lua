local dio = require "diorama"
local t = require "support"

local cases = {}

local function ticker(world, label, fields)
  fields = fields or {}
  fields.label = label
  return world:spawn(t.Ticker, fields)
end

function cases.the_order_of_one_tick(world)
  local cart = world:spawn(dio.Actor)
  local look = { tick = function() t.log("x", cart.x) end }
  cart:add(dio.Mover):set_velocity(60, 0)
  t.instance.tick = function() t.log("instance tick") end
  ticker(world, "late", { tick_group = "late" })
  cart:after(0, function() t.log("timer") end)
  ticker(world, "normal", { on = look })
  ticker(world, "early", { tick_group = "early", on = look })
  world:brain(t.logged(dio.Brain, "think", "brain"))
  world:spawn(t.logged(dio.Controller, "tick", "controller"))
  t.ticks(1)
  t.expect { "controller tick", "brain think", "early tick", "x 0.0", "normal tick", "x 1.0", "timer", "late tick",
    "instance tick" }
end

function cases.switching_off_regrouping_and_a_hook_given_late(world)
  local a, b, c = ticker(world, "a"), ticker(world, "b", { ticking = false }), world:spawn(dio.Actor)
  t.ticks(1)
  t.expect { "a tick" }
  a.tick_group, b.ticking, c.tick = "late", true, function() t.log("c tick") end
  t.ticks(1)
  t.expect { "b tick", "c tick", "a tick" }
end

-- So many are fetched from memory ahead of their turn, whatever they hold and whoever ends meanwhile.
function cases.thousands_run_once_each_and_in_order(world)
  local Link, links, turns = dio.Brain:extend(), {}, {}
  local function take_turn(self)
    turns[#turns + 1] = self.number
    if self.ends_next then
      links[self.number + 1]:destroy()
    end
  end
  Link.think, Link.tick = take_turn, take_turn
  for number = 1, 2100 do
    local held = { {}, setmetatable({ gone = {} }, { __mode = "v" }), links, "text" }
    links[number] = world:spawn(Link, { number = number, before = links[number - 1], held = held[number % 4 + 1] })
    links[number].itself = links[number]
  end
  t.ticks(1)
  turns, links[40].ends_next = {}, true
  collectgarbage()
  t.ticks(1)
  local expected = {}
  for turn = 0, 2 * #links - 1 do
    local number = turn % #links + 1
    expected[#expected + 1] = number ~= 41 and number or nil
  end
  t.equal(turns, expected)
end

function cases.an_interval_gathers_dt(world)
  local started = world.time
  world:spawn(dio.Actor, { tick_interval = 0.1, tick = function(_, dt)
    t.log(("%.3f %.3f"):format(world.time - started, dt))
  end })
  t.ticks(20)
  t.expect { "0.100 0.100", "0.200 0.100", "0.300 0.100" }
end

function cases.an_interval_that_is_not_whole_ticks_is_kept_on_average(world)
  world:spawn(dio.Actor, { tick_interval = 2.5 / 60, tick = function(_, dt) t.log(("%.3f"):format(dt * 60)) end })
  t.ticks(10)
  t.expect { "3.000", "2.000", "3.000", "2.000" }
end

function cases.an_interval_counts_each_tick_once_whoever_disturbs_it(world)
  local waiting = {}
  local function wait()
    local function tick(_, dt) t.log(("%.3f"):format(dt * 60)) end
    table.insert(waiting, world:spawn(dio.Actor, { tick_interval = 0.1, tick = tick }))
  end
  wait()
  world:spawn(dio.Actor, { tick = function() waiting[1].ticking, waiting[2].ticking = true, true end })
  wait()
  t.ticks(12)
  t.expect { "6.000", "6.000", "6.000", "6.000" }
end

function cases.a_brain_keeps_the_same_interval_as_an_actor_whatever_interrupts_it(world)
  local function both(interval)
    local heard = { tick = {}, think = {} }
    local function listener(hook)
      return function(_, dt) table.insert(heard[hook], ("%.4f %.4f"):format(world.time, dt)) end
    end
    return {
      heard = heard, world:spawn(dio.Actor, { tick_interval = interval, tick = listener "tick" }),
      world:spawn(dio.Brain, { tick_interval = interval, think = listener "think" }),
    }
  end
  local all = {}
  for round = 1, 150 do
    all[round] = both(math.random(0, 12) / 40)
    local pair = all[math.random(round)]
    local changes = { { "ticking", math.random(4) > 1 }, { "tick_interval", math.random(0, 9) / 30 },
      { "ticks_when_paused", math.random(2) == 1 }, { "life_span", 0.05 } }
    local change = changes[math.random(#changes)]
    for _, one in ipairs(pair[1]:is_valid() and pair or {}) do
      one[change[1]] = change[2]
    end
    world.time_scale = math.random(4) / 2
    t.ticks(math.random(3))
  end
  world.time_scale = 1
  for _, pair in ipairs(all) do
    assert(table.concat(pair.heard.think, ", ") == table.concat(pair.heard.tick, ", "))
  end
end

function cases.prerequisites_reorder_and_move_to_a_later_group(world)
  local a, b, c = ticker(world, "a", { tick_group = "early" }), ticker(world, "b"), ticker(world, "c")
  local part = world:spawn(dio.Actor):add(t.logged(dio.Component, "tick", "part"), { tick_group = "late" })
  b:tick_after(c)
  a:tick_after(part)
  t.ticks(1)
  t.expect { "c tick", "b tick", "part tick", "a tick" }
  part:destroy()
  t.ticks(1)
  t.expect { "a tick", "c tick", "b tick" }
end

function cases.prerequisites_pass_through_an_actor_that_does_not_tick(world)
  local a, idle, b = ticker(world, "a"), world:spawn(dio.Actor), ticker(world, "b")
  a:tick_after(idle)
  idle:tick_after(b)
  t.ticks(1)
  t.expect { "b tick", "a tick" }
end

function cases.a_cycle_is_an_error_that_names_it(world)
  local a, b, c = world:spawn("props/crate"), ticker(world, "b"), ticker(world, "c")
  b:tick_after(a)
  c:tick_after(b)
  t.refuses(("cycle: %s, then %s, then %s, then %s"):format(a, b, c, a), function() a:tick_after(c) end)
  t.refuses("cycle: props/crate", function() a:tick_after(a) end)
  t.ticks(1)
  t.expect { "b tick", "c tick" }
end

function cases.spawning_and_destroying_neither_skip_nor_repeat(world)
  local a, c = ticker(world, "a"), nil
  ticker(world, "b", { on = { tick = function(self)
    a:destroy()
    self:destroy()
    c:destroy()
    ticker(world, "new")
    ticker(world, "new late", { tick_group = "late" })
  end } })
  c = ticker(world, "c")
  ticker(world, "d", { on = { tick = function(self) self.tick_group = "late" end } })
  t.ticks(1)
  t.expect { "a tick", "b tick", "d tick" }
  t.ticks(1)
  t.expect { "new tick", "d tick", "new late tick" }
end

function cases.a_pause_stops_the_world_and_not_the_instance(world)
  local cart, time = ticker(world, "cart"), world.time
  cart:add(dio.Mover):set_velocity(60, 0)
  cart:after(0, function() t.log("world timer") end)
  t.instance:after(0, function() t.log("instance timer") end)
  ticker(world, "menu", { ticks_when_paused = true })
  world:spawn(t.logged(dio.Controller, "tick", "controller"))
  world.paused = true
  t.ticks(1)
  t.expect { "controller tick", "menu tick", "instance timer" }
  t.equal({ world.time, cart.x }, { time, 0 })
  world.paused = false
  t.ticks(1)
  t.expect { "controller tick", "cart tick", "menu tick", "world timer" }
end

function cases.the_time_scale_slows_everything_in_the_world(world)
  local time = world.time
  local cart = world:spawn(dio.Actor, { life_span = 0.5, tick = function(self, dt) self.dt = dt end })
  cart:add(dio.Mover):set_velocity(60, 0)
  world.time_scale = 0.5
  dio.wait(59 / 60)
  t.equal({ cart.dt, cart.x, world.time - time }, { 1 / 120, 29.5, 59 / 120 })
  t.ticks(1)
  t.equal(cart:is_valid(), false)
end

return cases
