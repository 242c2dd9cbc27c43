local dio = require "diorama"
local t = require "support"

local cases = {}

local Script = t.logged(dio.LevelScript, t.LIFE, "script")

function cases.start_in_the_order_of_the_contract()
  local function spawner(label)
    return function(self) self.world:spawn(t.Actor, { label = label }) end
  end
  t.enter {
    mode = t.logged_mode { on = { init_game = spawner("rules") } },
    script = Script,
    objects = {
      { class = t.Actor, label = "a", on = { init = spawner("early"), begin_play = spawner("late") } },
      { class = t.Actor, label = "b" },
    },
  }
  t.expect {
    "mode init", "session init", "state init", "mode init_game", "rules init",
    "a init", "early init", "b init", "script init",
    "session begin_play", "state begin_play", "rules begin_play", "a begin_play", "late init", "late begin_play",
    "b begin_play", "script begin_play", "early begin_play", "mode begin_play",
    "session approve_login", "controller init", "controller begin_play", "player init", "player begin_play",
    "session on_register controller", "hud init", "hud begin_play", "mode choose_start controller",
    "pawn init", "pawn begin_play", "pawn on_possess controller", "controller on_possess pawn",
    "mode post_login controller", "mode on_match_state playing",
  }
end

function cases.a_modes_init_runs_before_its_session_exists()
  local world = t.match { ready_to_start = t.boom, init = function(self)
    t.log(self.session, self.world.state, self.world.mode == self, self.options.bots, self.world.camera ~= nil)
    self:set_match_state("over")
    t.refuses("too early", function() self:add_bot("squad") end)
    t.instance:add_player()
  end }
  t.expect { "nil nil true nil true" }
  t.equal({ world.state.match_state, #world.state.players }, { "over", 2 })
end

function cases.settings_and_named_classes()
  local world = t.travel("meadow")
  local crate = world.level:actor("crate")
  t.equal({ world.level.name, world.level.properties.music, world:bounds() }, { "meadow", "birds", 0, 0, 400, 300 })
  t.equal({ crate:is("props/crate"), crate.weight, crate:position() }, { true, 3, 32, 48, 0 })
  crate:destroy()
  t.equal({ world.level:actor("crate"), world.is_server, world.time }, { nil, true, 0 })
end

function cases.the_mode_comes_from_the_url_then_the_level_then_game_lua(world)
  local default = getmetatable(world.mode)
  world = t.travel("meadow?game=duel&bots=3?motto=a%20b?flag")
  t.equal(getmetatable(world.mode), dio.class("duel"))
  t.equal({ world.mode.options.bots, world.mode.options.motto, world.mode.options.flag }, { "3", "a b", "" })
  world = t.travel("meadow")
  t.equal({ getmetatable(world.mode), world.mode.options.bots }, { dio.class("stroll") })
  t.equal(getmetatable(t.enter({}).mode), default)
  t.equal(t.travel("?game=duel"):bounds(), nil)
end

function cases.references_are_resolved_before_any_init()
  local function look(self) t.log(self.door, self.door.x, self.route.stops, self.owner) end
  t.enter { objects = {
    { class = dio.Actor, id = 1, label = "lever", door = dio.ref("door"), owner = dio.ref("door"), init = look,
      route = { stops = { dio.ref(1), dio.ref("door") } } },
    { class = dio.Actor, id = "door", label = "door", x = 9 },
  } }
  t.expect { "door 9.0 { lever, door } door" }
end

function cases.the_mode_can_leave_an_object_out()
  local world = t.match({ allow_actor = function(_, class, fields) return class ~= t.Actor or not fields.hard end }, {
    { class = t.Actor, label = "boss", id = "boss", hard = true },
    { class = t.Actor, label = "door", id = "door", guard = dio.ref("boss") },
  })
  t.expect { "door init", "door begin_play" }
  t.equal(world.level:actor("door").guard, nil)
end

function cases.an_actor_destroyed_by_an_earlier_one_is_passed_over()
  local function destroy_victim(self) self.victim:destroy() end
  t.enter { objects = {
    { class = t.Actor, label = "a", victim = dio.ref("b"), on = { init = destroy_victim } },
    { class = t.Actor, label = "b", id = "b" },
    { class = t.Actor, label = "c", victim = dio.ref("d"), on = { begin_play = destroy_victim } },
    { class = t.Actor, label = "d", id = "d" },
  } }
  t.expect { "a init", "c init", "d init", "a begin_play", "c begin_play" }
end

function cases.objects_join_brains()
  local world = t.enter { objects = {
    { class = dio.Actor, label = "head", brain = "squad", brain_id = "red", brain_slot = "head" },
    { class = dio.Actor, label = "body", brain = "squad", brain_id = "red" },
    { class = dio.Actor, label = "loner", brain = "squad" },
    { class = dio.Actor, label = "scout", brain = "squad", brain_id = "blue" },
    { class = "squad", id = "blue", mood = "bold" },
  } }
  local red, blue = world:find_brain("squad", "red"), world:find_brain("squad", "blue")
  t.log(red.parts.head, red.parts.body, blue.parts.body, blue.mood, #world:find("squad"))
  t.expect { "head body scout bold 3" }
end

function cases.a_sub_level_loads_and_unloads_with_its_actors(world)
  t.staged = { script = Script, objects = {
    { class = t.Actor, label = "a", id = "a", x = 1, brain = "squad" }, { class = t.Actor, label = "b" },
  } }
  local level = world:load_level("staged", { x = 100, z = 2 })
  t.expect { "a init", "b init", "script init", "a begin_play", "b begin_play", "script begin_play" }
  t.equal({ level.script.level, level:actor("a"):position() }, { level, 101, 0, 2 })
  level:spawn(t.Actor, { label = "guest" })
  local resident, twin = world:spawn(dio.Actor), world:load_level("staged")
  t.forget()
  level:unload()
  level:unload()
  t.expect { "guest end_play unloaded", "script end_play unloaded", "b end_play unloaded", "a end_play unloaded" }
  t.equal({ level:is_loaded(), twin:is_loaded(), resident:is_valid(), #world:find("squad") }, { false, true, true, 1 })
  t.refuses("has been unloaded", function() level:spawn(dio.Actor) end)
  t.travel("")
  t.equal(twin:is_loaded(), false)
end

function cases.a_sub_level_loaded_while_the_level_starts_begins_with_it()
  t.match({ init_game = function(self)
    t.staged = { objects = { { class = t.Actor, label = "annex" } } }
    self.world:load_level("staged")
  end }, { { class = t.Actor, label = "a" } })
  t.expect { "annex init", "a init", "annex begin_play", "a begin_play" }
end

function cases.a_sub_level_whose_hook_fails_is_unloaded_whole(world)
  t.staged = { objects = {
    { class = t.Actor, label = "a" }, { class = t.Actor, label = "b", on = { begin_play = t.boom, end_play = error } },
    { class = t.Actor, label = "c" },
  } }
  t.catch(world.load_level, world, "staged")
  t.expect { "a init", "b init", "c init", "a begin_play", "b begin_play", "b end_play unloaded",
    "a end_play unloaded" }
  t.equal(world:find(t.Actor), {})
end

local INVALID = {
  ['object 2: unknown class "props/crat"'] = { class = "props/crat" },
  ["object 2: its class must be a class"] = { x = 1 },
  ["object 2: its class must extend dio.Actor"] = { class = "Sprite" },
  ['object 2: the field "destroy" would hide'] = { class = "Actor", destroy = true },
  ['object 2: the field "tick" would hide'] = { class = "Actor", tick = 3 },
  ['object 2: the field "input" would hide'] = { class = "Pawn", input = 3 },
  ["object 2: x must be a number, got NaN"] = { class = "Actor", x = 0 / 0 },
  ["object 2: scale must be from"] = { class = "Actor", scale = math.huge },
  ["object 2: visible must be true or false"] = { class = "Actor", visible = 1 },
  ["object 2: life_span must be from 0"] = { class = "Actor", life_span = -1 },
  ['object 2: unknown tick_group "soon"'] = { class = "Actor", tick_group = "soon" },
  ['object 2: unknown object id "dor"'] = { class = "Actor", door = dio.ref("dor") },
  ["object 2: its brain must extend dio.Brain"] = { class = "Actor", brain = "Pawn" },
  ["object 2: it has a brain_id or brain_slot, and no brain"] = { class = "Actor", brain_id = 1 },
  ['object 2: unknown class "nobody"'] = { class = "Pawn", auto_possess = "nobody" },
  ['objects 1 and 2 have the same id, "door"'] = { class = "Actor", id = "door" },
  ['objects 1 and 2 have the same brain_slot, "body"'] = { class = "Actor", brain = "squad", brain_id = 1 },
  ["objects must be a list of tables"] = "crate",
}

function cases.an_invalid_one_makes_nothing_and_names_the_cause(world)
  local before = world:find(dio.Actor)
  for cause, object in pairs(INVALID) do
    t.staged = { objects = { { class = t.Actor, id = "door", brain = "squad", brain_id = 1 }, object } }
    t.contains(select(2, world:load_level("staged")), "levels/staged.lua: " .. cause)
  end
  for cause, level in pairs { ['unknown level setting "object"'] = { object = {} }, ["must be a table"] = 5,
    ["height must be a number"] = { width = 1 }, ["script must extend dio.LevelScript"] = { script = "Actor" } } do
    t.staged = level
    t.contains(select(2, world:load_level("staged")), cause)
  end
  t.contains(select(2, world:load_level("medow")), '"meadow"')
  t.expect {}
  t.equal(world:find(dio.Actor), before)
end

return cases
