local dio = require "diorama"
local t = require "support"

local cases = {}

local function logged_match(fields)
  local world = t.enter { mode = t.logged_mode(fields) }
  t.forget()
  return world, t.instance.players[1].controller
end

local function session_with(fields)
  return { session_class = t.subclass(dio.GameSession, fields) }
end

local LOGOUT = {
  "mode logout controller", "pawn end_play destroyed", "pawn on_unpossess controller", "controller on_unpossess pawn",
  "session on_unregister controller", "hud end_play destroyed", "player end_play destroyed",
  "controller end_play destroyed", "dropped 1 rude",
}

function cases.a_player_state_describes_its_player()
  local world, first = t.match { default_name = function(_, id) return "Guest " .. id end }
  local second = t.instance:add_player().controller
  local third = world.mode:add_bot("squad", { name = "Robo" })
  for _, player in ipairs(world.state.players) do
    t.log(player.id, player.unique_id, player.name, player.score, player.spectator, player.ping)
  end
  t.expect { "1 local:1 Player 1 0 false 0", "2 local:2 Guest 2 0 false 0", "3 bot:1 Robo 0 false 0" }
  t.equal(world.state.players, { first.player_state, second.player_state, third.player_state })
end

function cases.a_kick_logs_out_in_order()
  local world, controller = logged_match()
  world.mode.session:kick(controller, "rude")
  t.expect(LOGOUT)
  t.equal({ world.state.players, t.instance.players[1].controller }, { {} })
  t.equal(#t.travel("meadow").state.players, 1)
end

function cases.a_logout_that_fails_still_ends()
  local world, controller = logged_match { on = { logout = t.boom } }
  controller.pawn.on = { end_play = error }
  t.catch(world.mode.session.kick, world.mode.session, controller, "rude")
  t.expect { table.unpack(LOGOUT, 1, #LOGOUT - 1) }
end

function cases.a_login_that_fails_is_undone()
  local world = t.match()
  local before = world:find(dio.Actor)
  world.mode.post_login = t.boom
  t.catch(world.mode.add_bot, world.mode, "squad")
  t.equal({ world:find(dio.Actor), #world.state.players }, { before, 1 })
end

function cases.destroying_a_controller_logs_its_player_out()
  local world, controller = logged_match()
  controller:destroy()
  t.expect { table.unpack(LOGOUT, 1, #LOGOUT - 1) }
  t.equal(world.state.players, {})
end

function cases.a_kick_from_post_login_is_told_once()
  local world = t.match { post_login = function(self, controller) self.session:kick(controller, "late") end }
  t.expect { "dropped 1 late" }
  t.equal({ world:find(dio.Pawn), world.state.match_state }, { {}, "waiting" })
end

function cases.a_kick_from_the_new_pawn_leaves_no_pawn()
  local Pawn = t.subclass(dio.Pawn, { begin_play = function(self)
    self.world.mode.session:kick(t.instance.players[1].controller)
  end })
  local world = t.match { pawn_class = Pawn, post_login = t.boom, logout = t.boom }
  t.expect { "dropped 1 kicked" }
  t.equal(world:find(dio.Pawn), {})
end

function cases.the_session_approves_or_gives_a_reason()
  local world = t.match(session_with { approve_login = function(_, options)
    return options.password == "x", "wrong password"
  end })
  t.expect { "dropped 1 wrong password" }
  t.equal({ world:find(dio.Controller), world.mode:add_bot("squad") }, { {}, nil, "wrong password" })
  t.equal(t.instance:add_player({ options = { password = "x" } }).controller:is_valid(), true)
end

function cases.the_limit_holds_when_approve_login_lets_another_in()
  local world = t.match(session_with { max_players = 2, approve_login = function(self, options)
    return not options.with_friend or self.world.mode:add_bot("squad") ~= nil
  end })
  t.equal({ world.mode:add_bot("squad", { with_friend = true }) }, { nil, "the game is full" })
  t.equal(#world.state.players, 2)
end

function cases.players_and_spectators_have_their_own_limits()
  local world, first = t.match(session_with { max_players = 1, max_spectators = 1 })
  local mode = world.mode
  t.equal({ mode:add_bot("squad") }, { nil, "the game is full" })
  local watcher = t.instance:add_player({ options = { spectator = true } }).controller
  t.equal({ watcher.player_state.spectator, watcher.pawn, mode:respawn(watcher) }, { true })
  t.instance:add_player { options = { spectator = true } }
  t.expect { "dropped 3 there is no room for more spectators" }
  t.equal({ mode:set_spectator(watcher, false) }, { nil, "the game is full" })
  mode.session.max_spectators = 2
  t.equal({ mode:set_spectator(first, true), mode:set_spectator(watcher, false) }, { true, true })
  t.equal({ world:find(dio.Pawn), first.player_state.spectator, first.pawn }, { { watcher.pawn }, true })
end

function cases.bans_and_admins_last_through_travel(world)
  local second, session = t.instance:add_player(), world.mode.session
  t.equal(session:is_admin(t.instance.players[1].controller), false)
  session:set_admin(t.instance.players[1].controller, true)
  session:ban(second.controller, "cheating")
  t.expect { "dropped 2 banned: cheating" }
  session = t.enter({}).mode.session
  t.expect { "dropped 2 banned: cheating" }
  t.equal(session:is_admin(t.instance.players[1].controller), true)
  session:unban("local:2")
  t.equal(t.enter({}).mode.session:is_admin(second.controller), false)
  t.equal(second.controller.player_state.id, 2)
end

function cases.a_start_is_untagged_and_unoccupied_or_else_the_least_crowded()
  local world, first = t.match(nil, {
    { class = "PlayerStart", x = 500, tags = { "red" } }, { class = "PlayerStart", x = 100, z = 4 },
    { class = "PlayerStart", x = 200 },
  })
  local second = world.mode:add_bot("squad")
  t.equal({ first.pawn.x, first.pawn.z, second.pawn.x, world.mode:free_start("red").x }, { 100, 4, 200, 500 })
  second.pawn.x = 210
  t.equal(world.mode:add_bot("squad").pawn.x, 200)
end

function cases.the_mode_chooses_the_start_and_the_pawn()
  local _, controller = t.match({
    choose_start = function(self) return self.world.level:actor("throne") end,
    choose_pawn_class = function() return t.Pawn end,
  }, { { class = "Actor", id = "throne", y = 7 } })
  t.equal({ controller.pawn:is(t.Pawn), controller.pawn.y }, { true, 7 })
end

function cases.by_default_there_is_no_pawn(world)
  t.equal({ #world:find(dio.Controller), world:find(dio.Pawn) }, { 1, {} })
end

function cases.respawns_after_a_delay_unless_the_match_is_over()
  local world, controller = t.match { respawn_seconds = 0.5 }
  controller.pawn:destroy()
  t.ticks(29)
  t.equal({ controller:is_valid(), controller.pawn }, { true })
  t.ticks(1)
  controller.pawn:destroy()
  world.mode:set_match_state("over")
  t.ticks(40)
  t.equal(controller.pawn, nil)
end

function cases.a_pawn_that_respawns_its_player_from_end_play_gets_one_successor()
  local Phoenix = t.subclass(dio.Pawn, { end_play = function(self) self.world.mode:respawn(self.controller) end })
  local world, controller = t.match { pawn_class = Phoenix }
  controller.pawn:destroy()
  t.equal({ world.mode:respawn(controller), world:find(dio.Pawn) }, { controller.pawn, { controller.pawn } })
  world.mode.session:kick(world.mode:add_bot("squad"))
  t.equal(world:find(dio.Pawn), { controller.pawn })
  t.travel("meadow")
end

function cases.the_match_waits_plays_and_is_over()
  local world = t.match {
    ready_to_start = function(self) return #self.world.state.players == 2 end,
    on_match_state = function(self, state, before) t.log(before, state, self.world.state.match_state) end,
  }
  t.ticks(2)
  t.equal(world.state.match_state, "waiting")
  world.mode:add_bot("squad")
  t.ticks(2)
  world.mode:set_match_state("over")
  world.mode:set_match_state("over")
  t.ticks(2)
  t.expect { "waiting playing playing", "playing over over" }
end

function cases.a_command_goes_to_controller_pawn_mode_and_instance_in_turn()
  local world, controller = t.match()
  local takers = { controller = controller, pawn = controller.pawn, mode = world.mode, game = t.instance }
  for label, object in pairs(takers) do
    object.command_give = function(_, from, what, taker)
      t.log(label, from == controller, what)
      return label == taker
    end
  end
  t.equal({ controller:run_command('give "long sword" nobody') }, { nil, 'nothing took the command "give"' })
  t.expect { "controller true long sword", "pawn true long sword", "mode true long sword", "game true long sword" }
  t.equal(controller:run_command("  GIVE axe pawn"), true)
  t.expect { "controller true axe", "pawn true axe" }
  t.contains(select(2, controller:run_command("giv")), '"give"')
  t.contains(select(2, controller:run_command("")), "unknown command")
end

function cases.a_listed_command_has_its_arguments_checked_and_copied()
  local world, controller = t.match()
  local pawn, list = controller.pawn, { 1, { 2 } }
  world.mode.commands = { give = { "string", "integer", "table?", dio.Pawn }, cheer = { "boolean", "number?" } }
  function world.mode.command_give(_, from, what, count, copy, to)
    t.log(from == controller, what, count, copy ~= list and copy[2][1], to == pawn)
  end
  function world.mode.command_cheer(_, _, loudly, seconds) t.log(type(loudly), math.type(seconds)) end
  function world.mode.command_cheat() end
  t.equal(controller:send_command("give", "axe", 3.0, list, pawn), true)
  t.equal(controller:run_command("cheer false 1.5"), true)
  t.expect { "true axe 3 2 true", "boolean float" }
  t.contains(select(2, controller:run_command("cheer perhaps")), 'argument 1 of the command "cheer" must be true or')
  t.refuses("must be a whole number, got 0.5", function() controller:send_command("give", "axe", 0.5) end)
  t.refuses("must be a finite number", function() controller:send_command("cheer", true, 0 / 0) end)
  t.refuses("no control characters", function() controller:send_command("give", "a\nb") end)
  t.refuses("an actor of the class Pawn", function() controller:send_command("give", "axe", 1, nil, controller) end)
  t.refuses("takes 2 arguments, got 3", function() controller:send_command("cheer", true, 1, 1) end)
  t.refuses("must be plain data or actors", function() controller:send_command("cheer", { print }) end)
  t.refuses("is not listed", function() controller:send_command("cheat") end)
  t.refuses('unknown command "give"', function() pawn:send_command("give") end)
end

function cases.a_command_comes_from_the_controller_that_owns_its_actor()
  local world, controller = t.match()
  local Turret = t.subclass(dio.Actor, { commands = { fire = {} } })
  function Turret:command_fire(from) t.log(from == controller) end
  local turret = world:spawn(Turret)
  t.contains(select(2, turret:send_command("fire")), "belongs to no controller")
  for _, owner in ipairs { controller, controller.pawn, controller.player_state } do
    turret.owner = world:spawn(dio.Actor, { owner = owner })
    turret:send_command("fire")
  end
  turret.owner = turret
  t.equal(turret:send_command("fire"), nil)
  t.expect { "true", "true", "true" }
end

function cases.an_event_runs_once_on_a_machine_that_has_its_player()
  local world, controller = t.match()
  local bot, pawn = world.mode:add_bot("squad"), controller.pawn
  function pawn.event_cheer(_, ...) t.log(...) end
  bot.event_cheer = pawn.event_cheer
  pawn:send_event("cheer", "all", 1)
  pawn:send_event_to(controller, "cheer", "mine")
  pawn:send_event_to(bot, "cheer", "the bot's")
  bot:send_event("cheer", "the bot's too")
  t.expect { "all 1", "mine" }
  t.refuses('has no method "event_chear"', function() pawn:send_event("chear") end)
end

return cases
