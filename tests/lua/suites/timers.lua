local dio = require "diorama"
local t = require "support"

local cases = {}

---A callback that logs a word and the count of ticks from now.
local function stamp(world, word)
  local started = world.time
  return function() t.log(word, math.floor((world.time - started) * 60 + 0.5)) end
end

function cases.ring_in_order_of_time_then_of_setting(world)
  local actor = world:spawn(dio.Actor, { label = "owner" })
  actor:after(0.5, stamp(world, "b"))
  actor:after(0.499, stamp(world, "a"))
  actor:after(0.5, stamp(world, "c"))
  local handle = actor:after(0.1, t.log)
  t.equal(handle:is_active(), true)
  t.ticks(40)
  t.expect { "owner", "a 30", "b 30", "c 30" }
  t.equal(handle:is_active(), false)
end

function cases.many_ring_in_order_whatever_is_cancelled(world)
  local actor, handles, rung, last = world:spawn(dio.Actor), {}, 0, 0
  for position = 1, 300 do
    local seconds = math.random()
    handles[position] = actor:after(seconds, function()
      assert(seconds >= last and position % 3 ~= 0)
      rung, last = rung + 1, seconds
    end)
  end
  for position = 3, 300, 3 do
    handles[position]:cancel()
  end
  t.ticks(60)
  t.equal(rung, 200)
end

function cases.those_due_together_ring_in_order_whichever_are_cancelled(world)
  local actor = world:spawn(dio.Actor)
  for cancelled = 0, 31 do
    local handles, expected = {}, {}
    for position = 1, 5 do
      handles[position] = actor:after(0.02, function() t.log(position) end)
    end
    for position = 1, 5 do
      if cancelled >> position - 1 & 1 == 1 then
        handles[position]:cancel()
      else
        expected[#expected + 1] = tostring(position)
      end
    end
    actor:start(function()
      dio.wait(0.02)
      t.log("task")
    end)
    expected[#expected + 1] = "task"
    t.ticks(3)
    t.expect(expected)
  end
end

function cases.every_does_not_drift(world)
  local actor, slow, fast, each = world:spawn(dio.Actor), 0, 0, 0
  actor:every(0.07, function() slow = slow + 1 end)
  actor:every(0.005, function() fast = fast + 1 end)
  actor:every(0, function() each = each + 1 end)
  t.ticks(420)
  t.equal({ slow, fast, each }, { 100, 1400, 420 })
end

function cases.can_be_cancelled_from_a_callback(world)
  local actor, own, other = world:spawn(dio.Actor), nil, nil
  own = actor:every(0.005, function()
    t.log("once")
    own:cancel()
    other:cancel()
  end)
  other = actor:after(0.01, stamp(world, "cancelled"))
  t.ticks(3)
  t.expect { "once" }
end

function cases.one_set_by_a_callback_waits_for_the_next_tick(world)
  local again = stamp(world, "again")
  world:spawn(dio.Actor):after(0, function(self) self:after(0, again) end)
  t.ticks(3)
  t.expect { "again 2" }
end

function cases.all_end_with_their_owner(world)
  local actor = world:spawn(dio.Actor, { end_play = function(self) self:after(0, t.boom) end })
  local handles = {
    actor:after(0, t.boom), actor:add(dio.Component):every(0, t.boom), actor:tween({ n = 0 }, 1, { n = 1 }),
    actor:start(function() t.boom(dio.wait(0)) end), dio.signal():connect(actor, t.boom),
  }
  actor:destroy()
  t.ticks(2)
  for _, handle in ipairs(handles) do
    t.equal(handle:is_active(), false)
  end
end

function cases.a_task_waits_for_time_a_condition_and_a_signal(world)
  local bell, open, now = dio.signal(), false, stamp(world, "at")
  local task = world:spawn(dio.Actor):start(function()
    now()
    now(dio.wait(0.25))
    now(dio.wait_until(function() return open end))
    t.log(bell:wait())
  end)
  t.ticks(20)
  open = true
  t.ticks(5)
  bell:emit("ding", 2)
  bell:emit("dong")
  t.expect { "at 0", "at 15", "at 21", "ding 2" }
  t.equal(task:is_active(), false)
end

function cases.a_task_that_ends_its_owner_runs_to_its_next_wait_and_is_closed(world)
  world:spawn(dio.Actor):start(function(self)
    local _ <close> = setmetatable({}, { __close = function() t.log("closed") end })
    self:destroy()
    t.log("still running")
    t.boom(dio.wait(0))
  end)
  t.ticks(2)
  t.expect { "still running", "closed" }
end

function cases.a_cancelled_task_hears_no_signal(world)
  local bell = dio.signal()
  world:spawn(dio.Actor):start(function() t.boom(bell:wait()) end):cancel()
  bell:emit()
end

function cases.signals_call_in_order_and_drop_ended_listeners(world)
  local bell, listeners = dio.signal(), {}
  for position, label in ipairs { "a", "b", "c", "d" } do
    listeners[position] = world:spawn(dio.Actor, { label = label })
  end
  local first
  first = bell:connect(listeners[1], function(self, word)
    t.log(self, word)
    first:cancel()
    listeners[2]:destroy()
    bell:connect(listeners[4], t.log)
  end)
  bell:connect(listeners[2], t.log)
  bell:connect(listeners[3], t.log)
  bell:emit("one")
  bell:emit("two")
  t.expect { "a one", "c one", "c two", "d two" }
end

function cases.a_tween_eases_and_lands_exactly(world)
  local actor = world:spawn(dio.Actor, { x = 10 })
  local plain, shares = actor:tween(actor, 0.5, { x = 40, z = 3 }), {}
  for _, easing in ipairs { "in", "out", "in_out", function(share) return share / 5 end } do
    shares[#shares + 1] = { 0 }
    actor:tween(shares[#shares], 1, { 1 }, easing)
  end
  t.ticks(15)
  t.equal({ actor.x, actor.z, shares }, { 25, 1.5, { { 0.0625 }, { 0.4375 }, { 0.15625 }, { 0.05 } } })
  t.ticks(15)
  t.equal({ actor.x == 40, plain:is_active() }, { true, false })
end

function cases.a_tween_stops_when_its_target_ends(world)
  local target = world:spawn(dio.Actor, { life_span = 0.1 })
  local tween = t.instance:tween(target, 1, { x = 5 })
  t.ticks(8)
  t.equal(tween:is_active(), false)
end

return cases
