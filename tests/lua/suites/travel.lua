local dio = require "diorama"
local t = require "support"

local cases = {}

function cases.takes_its_steps_in_order_at_the_end_of_the_tick()
  local world = t.enter { mode = t.logged_mode(), objects = { { class = t.Actor, label = "a" } } }
  world:spawn(t.Ticker, { label = "door", on = { tick = function() world:travel("staged") end } })
  world:spawn(t.Ticker, { label = "late", tick_group = "late" })
  t.staged = { mode = t.logged(dio.GameMode, "init post_login", "next") }
  t.forget()
  t.travelled:wait()
  t.expect {
    "door tick", "late tick", "on_travel staged",
    "mode logout controller", "pawn end_play travel", "pawn on_unpossess controller", "controller on_unpossess pawn",
    "session on_unregister controller", "hud end_play travel", "player end_play travel", "controller end_play travel",
    "a end_play travel", "state end_play travel", "session end_play travel", "mode end_play travel",
    "next init", "next post_login", "on_travel_success staged",
  }
end

function cases.keeps_the_instance_and_the_players_ids_and_names(world)
  t.instance:add_player { options = { name = "Bo" } }
  world.mode:add_bot("squad")
  world.state.players[1].name, world.state.players[1].score = "Ada", 5
  world.paused, world.time_scale, world.camera.zoom = true, 3, 2
  local new = t.travel("meadow")
  for _, player in ipairs(new.state.players) do
    t.log(player.id, player.name, player.score)
  end
  t.expect { "on_travel meadow", "on_travel_success meadow", "1 Ada 0", "2 Bo 0" }
  t.equal({ new.instance, new.paused, new.time_scale, new.camera.zoom }, { t.instance, false, 1, 1 })
  t.refuses("this world ended", function() world:spawn(dio.Actor) end)
end

function cases.drops_the_old_urls_options_from_the_login_too()
  local Session = t.subclass(dio.GameSession, { approve_login = function(_, options)
    t.log(options.case, options.team)
    return true
  end })
  t.match({ session_class = Session }, nil, "?team=red")
  t.expect { "nil red" }
end

function cases.drops_the_worlds_timers_and_keeps_the_instances(world)
  world.mode:after(0.1, t.boom)
  world.mode:start(function() t.boom(dio.wait(0.1)) end)
  t.instance:after(0.1, function() t.log("instance timer") end)
  t.enter {}
  t.ticks(10)
  t.expect { "instance timer" }
end

function cases.the_last_request_of_a_tick_wins_and_one_from_end_play_is_dropped(world)
  world:spawn(dio.Actor, { end_play = function() world:travel("nowhere") end })
  world:travel("staged")
  t.travel("meadow")
  t.ticks(2)
  t.expect { "on_travel meadow", "on_travel_success meadow" }
end

function cases.one_asked_for_while_a_level_starts_waits_for_its_first_tick()
  t.match { init = function(self) self.world:travel("meadow") end, tick = function() t.log("tick") end }
  t.travelled:wait()
  t.expect { "tick", "on_travel meadow", "on_travel_success meadow" }
end

function cases.what_is_spawned_as_the_world_ends_never_begins(world)
  local late
  world:spawn(dio.Actor, { end_play = function() late = world:spawn(t.Actor, { label = "late" }) end })
  t.enter {}
  t.expect { "late init" }
  t.equal(late:is_valid(), false)
end

function cases.a_failure_leaves_the_world_playing(world)
  world:spawn(t.logged(t.Actor, "tick", "a"))
  t.staged = { mode = t.subclass(dio.GameMode, { pawn_class = "nobody" }) }
  for url, cause in pairs { nowhere = 'no level "nowhere"', ["meadow?game=dule"] = '"duel"', staged = "pawn_class" } do
    t.forget()
    t.contains(select(2, t.travel(url)), cause)
    t.ticks(1)
    t.expect { "on_travel " .. url, "on_travel_failure " .. url, "a tick" }
  end
  t.equal({ t.instance.world, #world.state.players }, { world, 1 })
end

function cases.a_portal_places_the_first_pawn_only()
  local world = t.travel("meadow#north")
  local controller = t.instance.players[1].controller
  t.equal({ controller.pawn:position() }, { 200, 5, 0 })
  t.equal({ world.mode:respawn(controller):position() }, { 10, 20, 0 })
  t.equal(t.travel("meadow#south"):find(dio.Pawn)[1].x, 10)
end

function cases.a_loading_screen_has_a_tick_with_no_world(world)
  local first = t.instance.players[1]
  world.camera:follow(world:spawn(t.logged(dio.Actor, "end_play", "a")))
  t.instance.draw_loading = function() end
  world:travel("meadow")
  t.ticks(1)
  t.expect { "on_travel meadow", "a end_play travel" }
  t.equal({ t.instance.world or false, first.controller or false, first.input:down("jump") }, { false, false, false })
  t.refuses("this world ended", function() world:travel("meadow") end)
  local second = t.instance:add_player()
  t.instance:remove_player(first)
  local new = t.travelled:wait()
  t.equal({ new.state.players, new.camera }, { { second.controller.player_state }, second.camera })
end

return cases
