-- Each message must name the line that made the mistake.
local dio = require "diorama"
local t = require "support"

local cases = {}

function cases.classes(world)
  t.refuses('unknown class "props/crat"; did you mean', function() world:spawn("props/crat") end)
  t.refuses("unknown class", function() dio.class("nobody") end)
  t.refuses("a class or its name, got nil", function() world:spawn() end)
  t.refuses("must extend dio.Actor, and Sprite does not", function() world:spawn(dio.Sprite) end)
  t.refuses("must extend dio.Component", function() world.mode:add(dio.Actor) end)
  t.refuses("must extend dio.Brain", function() world:brain("stroll") end)
  t.refuses("a class or its name", function() world:find(world.mode) end)
  t.refuses('"Actor"', function() dio.Acter:extend() end)
  t.refuses("with a colon", function() dio.Actor.extend() end)
end

function cases.urls(world)
  t.refuses("a URL must be a string", function() world:travel() end)
  t.refuses('options come after a "?"', function() world:travel("game=duel") end)
  t.refuses("has no name", function() world:travel("meadow?=3") end)
  t.refuses("at most", function() world:travel(("x"):rep(9000)) end)
end

function cases.fields(world)
  local actor = world:spawn(dio.Actor)
  t.refuses('"destroy" would hide', function() world:spawn(dio.Actor, { destroy = print }) end)
  t.refuses('"world" would hide', function() world:spawn(dio.Actor, { world = 1 }) end)
  t.refuses('"set_velocity" would hide', function() actor:add(dio.Mover, { set_velocity = 1 }) end)
  t.refuses('"tick" would hide', function() actor.tick = 0 end)
  t.refuses("tick must be a function", function() world:spawn(t.subclass(dio.Actor, { tick = 0 })) end)
  t.refuses("init is a hook", function() world:spawn(t.subclass(dio.Actor, { init = 0 })) end)
  t.refuses('no field "widht"', function() actor:add(dio.Sprite, { widht = 1 }) end)
  t.refuses("the fields must be a table", function() world:spawn(dio.Actor, 3) end)
  t.refuses("NaN", function() world:spawn(dio.Actor, { x = 0 / 0 }) end)
  t.refuses("NaN", function() actor:set_position(0, 0 / 0) end)
  t.refuses("unknown tick_group", function() actor.tick_group = "soon" end)
  t.refuses("time_scale must be from 0", function() world.time_scale = -1 end)
  t.refuses("zoom must be from", function() world.camera.zoom = 0 end)
  t.equal(world:find(dio.Actor)[#world:find(dio.Actor)], actor)
end

function cases.stale_actors(world)
  local gone, actor = world:spawn(dio.Pawn), world:spawn(dio.Controller)
  local mover = gone:add(dio.Mover)
  gone:destroy()
  t.refuses("was destroyed", function() print(gone.x) end)
  t.refuses("was destroyed", function() gone:teleport(0, 0) end)
  t.refuses("was destroyed", function() gone:add(dio.Sprite) end)
  t.refuses("was destroyed", function() gone:after(1, print) end)
  t.refuses("was destroyed", function() gone:start(print) end)
  t.refuses("was destroyed", function() gone:attach_to(actor) end)
  t.refuses("was destroyed", function() gone.life_span = 1 end)
  t.refuses("was destroyed", function() mover:set_velocity(0, 0) end)
  t.refuses("was destroyed", function() actor:attach_to(gone) end)
  t.refuses("was destroyed", function() actor:tick_after(gone) end)
  t.refuses("was destroyed", function() actor:possess(gone) end)
  t.refuses("was destroyed", function() world:brain("squad"):set_part("body", gone) end)
  t.refuses("was destroyed", function() world.camera:follow(gone) end)
  t.refuses("was destroyed", function() dio.signal():connect(gone, print) end)
end

function cases.a_forgotten_colon(world)
  local actor = world:spawn(dio.Actor)
  t.refuses("with a colon", function() world.spawn(dio.Actor) end)
  t.refuses("with a colon", function() actor.destroy() end)
  t.refuses("with a colon", function() actor.after(1, print) end)
  t.refuses("with a colon", function() actor.add(dio.Sprite) end)
  t.refuses("with a colon", function() actor.position() end)
  t.refuses("with a colon", function() actor.is_valid() end)
  t.refuses("with a colon", function() actor.has_tag("foe") end)
  t.refuses("with a colon", function() actor.find_components(dio.Sprite) end)
  t.refuses("with a colon", function() actor.owned_actors() end)
  t.refuses("with a colon", function() world.level.actor("door") end)
  t.refuses("with a colon", function() world.level.unload() end)
  t.refuses("with a colon", function() actor:after(1, print).is_active() end)
  t.refuses("with a colon", function() t.instance.add_player({}) end)
  t.refuses("with a colon", function() world.mode.free_start("red") end)
  t.refuses("with a colon", function() world.mode.session.is_admin(actor) end)
  t.refuses("with a colon", function() world.camera.set_position(1, 2) end)
end

function cases.time(world)
  local actor = world:spawn(dio.Actor)
  t.refuses("seconds must be from 0", function() actor:after(-1, print) end)
  t.refuses("the callback must be a function", function() actor:every(1) end)
  t.refuses("cannot sleep inside a hook", function() world:spawn(dio.Actor, { init = function() dio.wait(1) end }) end)
  coroutine.wrap(function() t.refuses("belongs in a task", function() dio.wait(1) end) end)()
  t.refuses("seconds must be a number", function() actor:start(function() dio.wait("soon") end) end)
  t.refuses("the listener first", function() dio.signal():connect(print) end)
  t.refuses("the target's speed must be a number", function() actor:tween(actor, 1, { speed = 1 }) end)
  t.refuses("unknown easing", function() actor:tween(actor, 1, { x = 1 }, "bouncy") end)
end

function cases.players(world)
  local mode, controller = world.mode, t.instance.players[1].controller
  t.refuses("must be a Pawn", function() controller:possess(mode) end)
  t.refuses("a Pawn or a Controller", function() world:brain("squad"):drive(mode) end)
  t.refuses("not the controller of a player", function() mode.session:kick(mode) end)
  t.refuses("not the controller of a player", function() mode:respawn(world:spawn(dio.Controller)) end)
  mode.choose_start = function() return { x = 1, y = 2 } end
  t.refuses("choose_start returns must be", function() mode:respawn(controller) end)
  t.refuses("unknown match state", function() mode:set_match_state("won") end)
  t.refuses('unknown action "jmup"', function() controller.input:down("jmup") end)
  t.refuses("only a brain's input", function() controller.input:set_down("jump", true) end)
  t.refuses("unknown device", function() t.instance:add_player { device = "wheel" } end)
  t.refuses("unknown control", function() t.instance:add_player { input = { jump = { "spcae" } } } end)
  t.refuses("ends only by travel", function() world.level:unload() end)
  t.equal(#t.instance.players, 1)
end

return cases
