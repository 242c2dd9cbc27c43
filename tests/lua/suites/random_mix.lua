-- Random operations, most of them made from inside the hooks that other operations call.
local dio = require "diorama"
local t = require "support"

local cases = {}

local OPERATIONS, DEEPEST, MOST_ACTORS = 100000, 5, 80

local operate
local done, depth, mischief = 0, 0, true

---For each pair of hooks, the objects that have had the first and not yet the second.
local open = { begin_play = {}, on_activate = {}, on_possess = {}, post_login = {}, on_register = {} }
local CLOSES = {
  end_play = "begin_play", on_deactivate = "on_activate", on_unpossess = "on_possess", logout = "post_login",
  on_unregister = "on_register",
}
local ABOUT_A_PLAYER = { post_login = true, logout = true, on_register = true, on_unregister = true }

-- The framework may drop a second error while it deals with a first, so faults are kept, not raised.
local faults, seen = {}, {}

local function require_that(holds, what, object)
  faults[#faults + 1] = not holds and ("%s: %s"):format(object, what) or nil
end

local function record(hook, object)
  seen[hook] = true
  if open[hook] then
    require_that(not open[hook][object], hook .. " twice", object)
    open[hook][object] = true
  elseif CLOSES[hook] then
    require_that(open[CLOSES[hook]][object], hook .. " with no " .. CLOSES[hook], object)
    open[CLOSES[hook]][object] = nil
  elseif hook == "tick" or hook == "think" then
    require_that(open.begin_play[object] and object[hook .. "ed"] ~= t.instance.frame, "a stray " .. hook, object)
    object[hook .. "ed"] = t.instance.frame
  end
  if object:is(dio.Component) and (hook == "begin_play" or hook == "end_play") then
    require_that(open.begin_play[object.owner], hook .. " outside its owner's play", object)
  end
end

-- Whether a `pcall` of this file's is waiting to catch a hook's failure.
local catching = false

local function maybe_operate(object)
  if mischief and math.random() < 0.4 then
    operate(object)
  end
  if catching and math.random() < 0.05 then
    t.boom()
  end
end

local function unruly(base, hooks)
  local Unruly = base:extend()
  for hook in ("init begin_play tick end_play " .. (hooks or "")):gmatch("%S+") do
    Unruly[hook] = function(self, ...)
      record(hook, ABOUT_A_PLAYER[hook] and ... or self)
      maybe_operate(self)
      return base[hook](self, ...)
    end
  end
  return Unruly
end

local COMPONENTS = {}
for position, base in ipairs { dio.Component, dio.SceneComponent, dio.Sprite, dio.Mover } do
  COMPONENTS[position] = unruly(base, "on_activate on_deactivate")
end
local Actor, Brain = unruly(dio.Actor), unruly(dio.Brain, "think")
local Pawn, Controller = unruly(dio.Pawn, "on_possess on_unpossess"), unruly(dio.Controller, "on_possess on_unpossess")
local Mode = t.subclass(unruly(dio.GameMode, "init_game allow_actor choose_start choose_pawn_class default_name "
  .. "post_login logout on_match_state"), {
  pawn_class = Pawn, controller_class = Controller, hud_class = unruly(dio.Hud), respawn_seconds = 0.02,
  player_state_class = unruly(dio.PlayerState),
  session_class = t.subclass(unruly(dio.GameSession, "approve_login on_register on_unregister"), { max_players = 5 }),
})

local LEVEL = { mode = Mode, script = unruly(dio.LevelScript), objects = {
  { class = Actor, id = 1, brain = Brain, brain_id = 1 }, { class = Pawn, auto_possess = Brain, owner = dio.ref(1) },
  { class = Pawn, auto_possess = 2 },
} }

local bell, sub_levels = dio.signal(), {}

local function any(list)
  return list[1] and list[math.random(#list)]
end

local function any_actor(world, class)
  return any(world:find(class or dio.Actor))
end

---One of the unruly classes, so that it is known when it has begun play.
local function any_host(world)
  return any_actor(world, any { Actor, Pawn, Brain, Controller })
end

local function any_component(world, class)
  local actor = any_host(world)
  return actor and any(actor:find_components(class or dio.Component))
end

local function any_player(world)
  local controller = any_actor(world, Controller)
  return controller and controller.player_state and controller
end

local function has_room(world)
  return #world:find(dio.Actor) < MOST_ACTORS
end

---Calls a method, unless there was nothing to choose as the object or as the first argument.
local function try(object, method, ...)
  if object and (select("#", ...) == 0 or ... ~= nil) then
    object[method](object, ...)
  end
end

local function valid(object)
  return object and object:is_valid() and object or nil
end

local MENU = {}

local function offer(weight, operation)
  for _ = 1, weight do
    MENU[#MENU + 1] = operation
  end
end

offer(30, function(world) try(has_room(world) and world, "spawn", any { Actor, Pawn, Controller, Brain }) end)
offer(4, function(world) try(has_room(world) and world, "spawn", Pawn, { auto_possess = any { 1, Brain } }) end)
offer(4, function(world) try(world, "brain", Brain, math.random(3)) end)
offer(20, function(world) try(any_host(world), "destroy") end)
offer(2, function(world) try(any_actor(world), "destroy") end)
offer(8, function(_, self) try(self, "destroy") end)
offer(4, function(_, self) try(self and self.owner, "destroy") end)
offer(25, function(world) try(any_host(world), "add", any(COMPONENTS), { active = math.random() < 0.8 }) end)
offer(8, function(world) try(any_component(world), "destroy") end)
offer(8, function(world) (any_component(world) or {}).active = math.random() < 0.5 end)
offer(4, function(world) (any_host(world) or {}).life_span = math.random() / 10 end)
offer(4, function(world) (any_actor(world) or {}).owner = any_actor(world) end)
offer(4, function(world) (any_host(world) or {}).tick_group = any { "early", "normal", "late" } end)
offer(4, function(world) try(any_actor(world), "tick_after", any_component(world) or any_actor(world)) end)
offer(15, function(world)
  try(any_actor(world), "attach_to", any_component(world, dio.SceneComponent) or any_actor(world),
    any { "world", "relative" })
end)
offer(4, function(world)
  local child = any_component(world, dio.SceneComponent)
  try(child, "attach_to", child and valid(child.owner) and any(child.owner:find_components(dio.SceneComponent)))
end)
offer(2, function(world) try(any_actor(world), "detach") end)
offer(15, function(world) try(any_actor(world, dio.Controller), "possess", any_actor(world, Pawn)) end)
offer(4, function(world) try(any_actor(world, dio.Controller), "unpossess") end)
offer(8, function(world) try(any_actor(world, Brain), "drive", any_actor(world, any { Pawn, dio.Controller })) end)
offer(2, function(world) try(any_actor(world, Brain), "drive") end)
offer(4, function(world) try(any_actor(world, Brain), "set_part", math.random(3), any_actor(world)) end)
offer(6, function(world) try(any_actor(world), any { "after", "every" }, math.random() / 20, operate) end)
offer(3, function(world) try(any_actor(world) and bell, "connect", any_actor(world), maybe_operate) end)
offer(1, function() bell:emit() end)
offer(6, function(world)
  try(any_actor(world), "start", function(self)
    operate(self)
    any { function() dio.wait(0.02) end, function() bell:wait() end }()
    operate(self)
  end)
end)
offer(2, function(world) sub_levels[math.random(3)] = has_room(world) and world:load_level("staged") end)
offer(3, function() try(sub_levels[math.random(3)], "unload") end)
offer(4, function(world) try(valid(world.mode), "add_bot", Brain) end)
offer(3, function(world) try(valid(world.mode.session), "kick", any_player(world)) end)
offer(3, function(world) try(valid(world.mode), "respawn", any_player(world)) end)
offer(2, function(world) try(valid(world.mode), "set_spectator", any_player(world), math.random() < 0.3) end)
offer(1, function(world) try(valid(world.mode), "set_match_state", any { "waiting", "playing", "over" }) end)
offer(1, function() try(t.instance, "add_player") end)
offer(1, function() try(t.instance, "remove_player", any(t.instance.players)) end)
offer(1, function(world) try(math.random() < 0.2 and world, "travel", "staged") end)

-- What the framework is right to refuse.
local REFUSALS = { "cannot attach", "would make a cycle", "add_bot is too early", "at most 4", "the last local player" }

local function is_expected(message)
  for _, refusal in ipairs(REFUSALS) do
    if message:find(refusal, 1, true) then
      return true
    end
  end
  return catching and message:find("boom", 1, true)
end

function operate(self)
  local world, was_catching = t.instance.world, catching
  if mischief and world and depth < DEEPEST then
    done, depth, catching = done + 1, depth + 1, math.random() < 0.1
    local succeeded, message = pcall(any(MENU), world, self)
    require_that(succeeded or is_expected(message), message, "an operation")
    depth, catching = depth - 1, was_catching
  end
end

local function check_links(world)
  for _, controller in ipairs(world:find(dio.Controller)) do
    local pawn = controller.pawn
    require_that(not pawn or pawn:is_valid() and pawn.controller == controller and pawn.input == controller.input,
      "its pawn is not its own", controller)
  end
  for _, brain in ipairs(world:find(Brain)) do
    for _, part in pairs(brain.parts) do
      require_that(part:is_valid(), "a part has ended", brain)
    end
  end
  for _, actor in ipairs(world:find(Actor)) do
    require_that(open.begin_play[actor], "it has not begun play", actor)
  end
end

function cases.every_hook_is_matched()
  t.instance.frame, t.instance.tick = 0, function(self) self.frame = self.frame + 1 end
  t.enter(LEVEL)
  while done < OPERATIONS and not faults[1] do
    for _ = 1, 5 do
      operate()
    end
    t.forget()
    t.ticks(1)
    if not t.instance.world then
      t.ticks(1) -- A loading screen.
    end
    t.instance.draw_loading = math.random() < 0.5 and print or nil
    check_links(t.instance.world)
  end
  mischief = false
  t.enter {}
  for hook, objects in pairs(open) do
    require_that(seen[hook], "it never ran", hook)
    require_that(next(objects) == nil, hook .. " was never matched", next(objects))
  end
  t.equal(faults, {})
end

return cases
