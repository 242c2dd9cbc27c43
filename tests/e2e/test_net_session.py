"""Real servers and clients: who gets in, what world they find, and how they leave."""
import json
import re
import unittest

from desktop import DesktopTest
from harness import BUILD, PROGRAM, run
from netplay import NetTest, Process
from test_net_rogues import act, message

# Both ends print a line whenever what they see of the world changes. A client's `order` is run as it logs in.
GAME = r"""
local dio = require "diorama"
local Instance = dio.GameInstance:extend()

local function cells_of(level)
  local sum = 0
  for row = 0, level.grid.rows - 1 do
    for column = 0, level.grid.columns - 1 do
      local id, flips = level:tile(1, column, row)
      sum = (sum * 31 + (id or 0) * 8 + #(flips or "")) % 1000003
    end
  end
  return sum
end

function Instance:tick()
  local world = self.world
  local layer = world and world.level:layer(1)
  local form = "sees %s cells=%d layer=%s,%g annex=%s bounds=%s gravity=%g ambient=%s paused=%s scale=%g"
  local sight = world and form:format(
    world.level.name, cells_of(world.level), layer.visible, layer.opacity, world:is_blocked(1008, 8, 0, 0),
    table.concat({ world:bounds() }, ","), world.gravity, world.ambient, world.paused, world.time_scale)
  if sight and sight ~= self.sight then
    self.sight = sight
    print(sight)
  end
  if self.script then
    assert(coroutine.resume(self.script))
    self.script = coroutine.status(self.script) ~= "dead" and self.script or nil
  end
end

function Instance:on_start() print("started with", #self.players, self.network) end
function Instance:on_join() print("on_join", self.network, self.world.is_server, self.world.mode, self.world.url) end
function Instance:on_travel(url) print("on_travel", url) end
function Instance:on_travel_success(url) print("on_travel_success", url, self.world.is_server) end
function Instance:on_player_dropped(player, reason) print("on_player_dropped", player.index, reason) end
function Instance:on_shutdown() print("on_shutdown") end
--HOOKS
return { id = "sessions", level = "yard", mode = "rules", instance = Instance, view = { width = 160, height = 90 } }
"""

RULES = r"""
local dio = require "diorama"
local Rules, Session, orders = dio.GameMode:extend(), dio.GameSession:extend(), require "orders"
Rules.session_class = Session

function Session:approve_login(options, unique_id)
  assert(options.name ~= "Bomb", "approval went wrong")
  orders.given[options.name or ""] = options.order
  return options.name ~= "Mallory", "no Mallories"
end

function Rules:init_game()
  self.session.max_players, self.session.max_spectators = tonumber(self.options.most or 8), 1
end

function Rules:begin_play()
  self.world.camera:set_position(10, 10)
  if not self.world.instance.players[1] then
    self:open_menu({ pause = true, dio.ui.button "Nobody's" }):focus("Nobody's")
  end
  local instance, options = self.world.instance, self.options
  if options.act then
    instance.script = coroutine.create(function() require("acts")[options.act](instance, options) end)
  end
end

function Rules:post_login(controller)
  local state = controller.player_state
  print("login", self.world.level.name, state.id, ("[%s]"):format(state.name), state.spectator,
    self.session:is_admin(controller), state.unique_id)
  orders.controllers[state.name] = controller
  local order = orders.given[state.name]
  if order and not orders.done[state.id] then
    orders.done[state.id] = true
    local verb, object = order:match("^(%a+):?(.*)$")
    orders[verb](self, orders.controllers[object] or object)
  end
end

function Rules:logout(controller)
  print("logout", controller.player_state.name)
  assert(controller.player_state.name ~= "Sticky", "logging out went wrong")
end

return Rules
"""

ORDERS = r"""
local orders = { given = {}, done = {}, controllers = {} }

function orders.kick(mode, whom) mode.session:kick(whom, "too\nloud") end
function orders.ban(mode, whom) mode.session:ban(whom, "cheating") end
function orders.crown(mode, whom) mode.session:set_admin(whom, true) end
function orders.destroy(_, whom) whom:destroy() end
function orders.travel(mode, level) mode.world:travel(level) end
function orders.fail() error("welcoming went wrong") end
function orders.lift(mode) mode.world.gravity = 1 end
function orders.furnish(mode) mode.annex = mode.world:load_level("store", { x = 1000 }) end
function orders.leave(mode) mode.world.instance:leave() end

function orders.dig(mode)
  local world, level = mode.world, mode.world.level
  for edit = 1, 20000 do
    level:set_tile(1, edit % 40, edit % 3, edit % 7 == 0 and "#" or ".", edit % 5 == 0 and "x" or nil)
  end
  level:layer(1).opacity, world.gravity, world.ambient, world.time_scale = 0.25, 123, "#804020", 2
  world:set_bounds(-10, -20, 2000, 500)
  mode.annex = world:load_level("annex", { x = 1000 })
  mode.annex:set_tile(1, 0, 0, "#")
end

function orders.fill(mode)
  mode.world.level:set_tile(1, 39, 2, nil)
  mode.world.level:layer(1).visible, mode.world.paused = false, true
  mode.annex:unload()
end

return orders
"""

# What a menu would do, a step each tick.
ACTS = r"""
local dio = require "diorama"
local acts = {}

local function wait_until(condition)
  while not condition() do
    coroutine.yield()
  end
end

function acts.host(instance)
  instance.world.level:set_tile(1, 5, 1, "#")
  instance:open_menu { pause = true, dio.ui.button "Host" }
  print("beyond loopback", instance:host {})
  print("paused", instance.world.paused, instance.network)
  local port = assert(instance:host { address = "127.0.0.1", password = "open sesame" })
  print("hosting", instance.world.paused, instance.network, select(2, instance:host { address = "127.0.0.1" }),
    select(2, instance:join("127.0.0.1:" .. port)))
  print("port", port)
  wait_until(function() return instance.network == "alone" end)
  print("alone again", #instance.world.state.players)
end

function acts.visit(instance, options)
  local function join(name, password)
    instance.reason = nil
    assert(instance:join(options.to, { password = password, options = { name = name } }))
    print("asked", instance.network, instance.world.is_server)
    wait_until(function() return instance.network == "joined" or instance.reason end)
  end
  local answers = 0
  for _, address in ipairs { "no port", options.to } do
    instance:query(address, function(status, message)
      answers = answers + 1
      print("answer", status and status.level, status and status.players, status and status.password, type(message))
    end)
  end
  assert(answers == 0)
  wait_until(function() return answers == 2 end)
  join("Ada", "wrong")
  join("Ada", "open sesame")
  local world = instance.world
  world.level:set_tile(1, 6, 1, "#")
  world.gravity, world.paused = 5, true
  world:travel("cave")
  print("sub-level", world:load_level("annex"))
  instance:open_menu { pause = true, dio.ui.button "Resume" }
  coroutine.yield()
  coroutine.yield()
  print("unmoved", instance.world == world, world.gravity, world.paused, world:is_blocked(104, 24, 0, 0))
  instance:leave()
  coroutine.yield()
  print("left", instance.network, instance.world.is_server, instance.reason)
  join("Bea", "open sesame")
  wait_until(function() return instance.reason end)
  dio.quit()
end

function acts.couch(instance, options)
  local refused = instance:add_player { options = { name = "Mallory" } }
  local third = instance:add_player { options = { name = "Third" } }
  assert(instance:join(options.to, { options = { name = "First" } }))
  wait_until(function() return instance.network == "joined" end)
  instance:remove_player(third)
  instance:remove_player(refused)
  instance:add_player { options = { name = "Late" } }
end

function acts.pair(instance, options)
  local second = instance:add_player { options = { name = "Second" } }
  assert(instance:join(options.to, { options = { name = "First" } }))
  wait_until(function() return second.hud and second.hud.has_told end)
  instance:remove_player(second)
  instance:add_player { options = { name = "Third" } }
end

function acts.fidget(instance, options)
  assert(instance:join(options.to))
  wait_until(function() return instance.network == "joined" end)
  while true do
    local player = instance:add_player()
    coroutine.yield()
    instance:remove_player(player)
  end
end

return acts
"""

LEGEND = '{ ["."] = { color = "#223322" }, ["#"] = { color = "#667788", solid = true } }'

FILES = {
    "game.lua": GAME,
    "modes/rules.lua": RULES,
    "orders.lua": ORDERS,
    "acts.lua": ACTS,
    "levels/yard.lua": f'return {{ grid = 16, legend = {LEGEND}, tiles = (("."):rep(40) .. "\\n"):rep(3) }}',
    "levels/annex.lua": f'return {{ grid = 16, legend = {LEGEND}, tiles = {{ ".." }} }}',
    "levels/cave.lua": f"""return function(context) return require("diorama").generate {{
        grid = {{ tile_width = 16, columns = math.random(20, 60), rows = tonumber(context.options.rows or 12) }},
        legend = {LEGEND}, ground = {{ {{ tile = ".", weight = 4 }}, {{ tile = "#", weight = 1 }} }} }} end""",
    "levels/fickle.lua": f"""return {{ grid = 16, legend = {LEGEND},
        tiles = {{ next(require("orders").given) and "#." or ".#" }} }}""",
}

WITH_ACTORS = {
    "modes/furnished.lua": """local Furnished = require("diorama").class("rules"):extend()
        Furnished.hud_class, Furnished.pawn_class = "panel", "hero"
        return Furnished""",
    "actors/hero.lua": 'local Hero = require("diorama").Pawn:extend(); Hero.id = "spare"; return Hero',
    "actors/panel.lua": """local Panel = require("diorama").Hud:extend()
        function Panel:begin_play()
          assert(self.controller.input == self.player.input and self.player.controller == self.controller)
          print("hud", self.player.index, self.controller.player_state.name, #self.world.state.players)
        end
        function Panel:tick()
          if self.controller.pawn and not self.has_told then
            self.has_told = true
            print("holds", self.player.index, self.controller.pawn.id)
          end
        end
        function Panel:end_play(reason) print("hud ends", self.player.index, reason) end
        return Panel""",
    "actors/crate.lua": """local Crate = require("diorama").Actor:extend()
        function Crate:begin_play()
          if not self.world.is_server then
            local level = self.world:load_level("store", { x = 1000 })
            print("crate", level:actor("crate") == self, level.properties.prize == self)
          end
        end
        function Crate:end_play(reason) print("crate ends", reason, self.world:is_blocked(1008, 8, 0, 0)) end
        return Crate""",
    "levels/hall.lua": f"""return {{ grid = 16, legend = {LEGEND}, tiles = (("."):rep(40) .. "\\n"):rep(3),
        mode = "furnished", objects = {{
          {{ class = "hero", id = "two", auto_possess = 2 }},
          {{ class = "hero", id = "one", auto_possess = 1 }} }} }}""",
    "levels/store.lua": f"""return {{ grid = 16, legend = {LEGEND}, tiles = "#.",
        properties = {{ prize = require("diorama").ref("crate") }},
        objects = {{ {{ class = "crate", id = "crate" }} }} }}""",
}


class SessionTest(NetTest):
    def setUp(self):
        super().setUp()
        self.write(FILES)

    def enter(self, server, query, **keywords):
        """A client that is in the server's world."""
        client = self.join(server, "--level", "?" + query, **keywords)
        client.wait_for("^on_join\tjoined\tfalse\tnil")
        return client

    def assert_ends(self, client, line, status=1):
        self.assertEqual(client.wait(), status, client.output)
        self.assertIn("diorama: " + line, client.lines)

    def assert_refused(self, server, query, reason, *options, **keywords):
        client = self.join(server, "--level", "?" + query, "--frames", 0, *options, **keywords)
        self.assertEqual(client.wait(), 1, client.output)
        self.assertRegex(client.output, "diorama: (refused|disconnected): .*" + reason)
        self.assertNotIn("sees", client.output)

    def assert_all_see(self, server, pattern, *clients):
        sight = server.wait_for(f"^sees .*{pattern}.*")[0]
        for client in clients:
            client.wait_for(f"^{re.escape(sight)}$")
        return sight

    def test_a_dedicated_server_admits_refuses_answers_and_stops(self):
        server = self.host("--level", "?most=2", "--password", "open sesame")
        password = ("--password", "open sesame")
        server.wait_for("^started with\t0\thosting")
        self.assert_refused(server, "name=Ada", "password")
        self.assert_refused(server, "name=Ada", "password", "--password", "open says me")
        self.assert_refused(server, "name=Mallory", "no Mallories", *password)
        self.assert_refused(server, "motto=" + "x" * 300, "at most 256 bytes", *password)
        self.assert_refused(server, "name=Bomb", "had an error while serving you", *password)
        server.wait_for("an error while serving client .*modes/rules.lua:7: approval went wrong")

        brief = self.join(server, "--level", "?name=Brief", "--frames", 0, *password)
        self.assertEqual(brief.wait(), 0, brief.output)
        self.assertEqual([line.split()[0] for line in brief.lines if "diorama:" not in line],
                         ["started", "on_join", "sees", "on_shutdown"])
        server.wait_for("^logout\tBrief")

        clients = [self.enter(server, query, env={"DIORAMA_PASSWORD": "open sesame"})
                   for query in ("name=Ada", "", "name=Eye?spectator=1")]
        server.wait_for("^login\tyard\t2\t\\[Ada\\]\tfalse\tfalse\t[0-9a-f]{64}$")
        server.wait_for("^login\tyard\t3\t\\[Player 3\\]\tfalse")
        server.wait_for("^login\tyard\t4\t\\[Eye\\]\ttrue")
        self.assert_refused(server, "name=Cy", "the game is full", *password)
        self.assert_refused(server, "spectator=1", "no room for more spectators", *password)

        status = json.loads(run("status", server.address).stdout)
        expected = {"level": "yard", "mode": "rules", "players": 2, "max_players": 2, "spectators": 1, "password": True}
        self.assertEqual({name: status[name] for name in expected}, expected)

        self.assertEqual(server.stop(), 0)
        self.assertEqual([line for line in server.lines if "diorama:" not in line][-4:],
                         ["logout\tEye", "logout\tPlayer 3", "logout\tAda", "on_shutdown"])
        self.assertNotIn("sesame", server.output)
        for client in clients:
            self.assert_ends(client, "disconnected: the server has shut down", status=0)

    def test_another_game_or_set_of_mods_is_refused(self):
        server = self.host()
        mod = self.scratch / "extra"
        mod.mkdir()
        (mod / "mod.lua").write_text('return { name = "extra" }')
        self.assert_refused(server, "", 'the mod "extra"', "--mod", mod)
        self.write({"acts.lua": ACTS + "-- Changed."})
        self.assert_refused(server, "", "game")
        self.assertNotIn("login", server.output)

    def test_kicks_and_bans_go_by_key_and_a_name_borrows_nothing(self):
        server = self.host()
        ada = self.enter(server, "name=Ada?order=crown:Ada", user="ada")
        key = server.wait_for("^login.*Ada.*\t(\\w{64})$")[1]
        twin = self.enter(server, "name=Twin", user="ada")
        server.wait_for(f"^login.*Twin.*\ttrue\t{key}$")
        impostor = self.enter(server, f"name={key}?unique_id={key}")
        self.assertNotEqual(server.wait_for(f"^login.*\\[{key[:32]}\\]\tfalse\tfalse\t(\\w+)$")[1], key)

        judge = self.enter(server, f"name=Judge?order=kick:{key[:32]}")
        self.assertEqual(impostor.wait(), 1)
        self.assertRegex(impostor.output, "diorama: disconnected: too.?loud")
        server.wait_for(r'client 3 was kicked: "too\\nloud"')

        bailiff = self.enter(server, "name=Bailiff?order=ban:Ada")
        for client in (ada, twin):
            self.assert_ends(client, "disconnected: banned: cheating")
        self.assert_refused(server, "name=Newcomer", "banned: cheating", user="ada")
        namesake = self.enter(server, "name=Ada?order=destroy:Bailiff")
        server.wait_for("^login.*\\[Ada\\]\tfalse\tfalse")
        self.assert_ends(bailiff, "disconnected: logged out")
        self.assertEqual(self.enter(server, "name=Sticky").stop(), 0)
        server.wait_for("an error while serving .*logging out went wrong")
        self.assert_refused(server, "name=Jinx?order=fail", "had an error while serving you")
        self.assertEqual((namesake.stop(), judge.stop()), (0, 0))

    def test_a_killed_client_is_logged_out_and_a_killed_server_is_given_up(self):
        hasty = {"DIORAMA_NET_TIMEOUT": "2"}
        server, doomed = self.host(env=hasty), self.host()
        victim, stranded = self.enter(server, "name=Victim"), self.enter(doomed, "", env=hasty)
        victim.kill()
        doomed.kill()
        server.wait_for("^diorama: client 1 was lost")
        server.wait_for("^logout\tVictim")
        self.assertEqual(json.loads(run("status", server.address).stdout)["players"], 0)
        self.assertEqual(stranded.wait(), 1)
        self.assertIn("diorama: disconnected: ", stranded.output)

    def test_the_world_is_the_same_for_all_through_changes_late_joins_and_travel(self):
        self.write({"game.lua": GAME.replace("--HOOKS", "function Instance:draw_loading() end")})
        server = self.host("--seed", 1, "--simulate", "delay=40,loss=10")
        early = self.enter(server, "name=Early?spectator=1")
        self.assert_all_see(server, "annex=false", early)
        digger = self.enter(server, "name=Digger?order=dig")
        self.assert_all_see(server, "layer=true,0.25 annex=true bounds=-10.* gravity=123 ambient=#804020.* scale=2",
                            early, digger)
        filler = self.enter(server, "name=Sticky?order=fill")
        self.assert_all_see(server, "layer=false,0.25 annex=false .* paused=true", early, digger, filler)

        guide = self.join(server, "--level", "?name=Guide?order=travel:cave%3Frows=15")
        for number, name, spectator in ((1, "Early", "true"), (2, "Digger", "false"), (4, "Guide", "false")):
            server.wait_for(f"^login\tcave\t{number}\t\\[{name}\\]\t{spectator}")
        early.wait_for("^on_travel\tcave\\?rows=15")
        early.wait_for("^on_travel_success\tcave\\?rows=15\tfalse")
        self.assert_all_see(server, "layer=true,1 .*,240.0 gravity=900 .* paused=false scale=1", early, digger, guide)
        self.assert_ends(filler, "disconnected: the server's game had an error while serving you")

        self.join(server, "--level", "?name=Lost?order=travel:fickle")
        self.assertEqual(early.wait(), 1)
        self.assertIn("levels/fickle.lua came out differently here", early.output)

    def test_a_menu_hosts_queries_joins_and_leaves(self):
        hook = """function Instance:on_disconnect(reason)
            self.reason = reason; print("on_disconnect", self.world.is_server, reason) end"""
        self.write({"game.lua": GAME.replace("--HOOKS", hook)})
        server = self.start(self.game, "--headless", "--level", "?act=host")
        server.wait_for("^beyond loopback\tnil\t.*press")
        server.wait_for("^paused\ttrue\talone")
        server.wait_for("^hosting\tfalse\thosting\t.*already hosting.*\t.*already hosting")
        server.address = "127.0.0.1:" + server.wait_for("^port\t(\\d+)")[1]
        sight = server.wait_for("^sees .*")[0]

        client = self.start(self.game, "--headless", "--level", f"annex?act=visit?to={server.address}")
        for line in ("answer\tnil\tnil\tnil\tstring", "answer\tyard\t1\ttrue\tnil", "asked\tjoining\ttrue",
                     "on_disconnect\ttrue\t.*password", "on_travel\t\\?act=host", "on_join\tjoined\tfalse",
                     "on_travel_success\t\\?act=host\tfalse", re.escape(sight), "sub-level\tnil\tonly the server",
                     "unmoved\ttrue\t900.0\tfalse\tfalse", "on_travel_success\t\ttrue",
                     "left\talone\ttrue\tnil", "on_join"):
            client.wait_for("^" + line)
        self.join(server, "--password", "open sesame", "--level", "?name=Closer?order=leave")
        client.wait_for("^on_disconnect\ttrue\tthe host has ended the game")
        self.assertEqual(client.wait(), 0)
        server.wait_for("^alone again\t1")

    def test_a_client_brings_several_players(self):
        server = self.host()
        couch = self.start(self.game, "--headless", "--level", f"?act=couch?to={server.address}")
        key = server.wait_for("^login\tyard\t1\t\\[First\\].*\t(\\w{64})")[1]
        for line in (f"login\tyard\t2\t\\[Third\\].*{key}", f"login\tyard\t3\t\\[Late\\].*{key}", "logout\tThird"):
            server.wait_for("^" + line)
        couch.wait_for("^on_player_dropped\t2\tno Mallories")
        self.enter(server, "name=Judge?order=kick:First")
        couch.wait_for("^on_player_dropped\t1\ttoo.loud")
        self.enter(server, "name=Jury?order=kick:Late")
        self.assertEqual(couch.wait(), 1)
        fidget = self.start(self.game, "--headless", "--level", f"?act=fidget?to={server.address}")
        self.assert_ends(fidget, "disconnected: players were added too quickly")

    def test_names_stay_text(self):
        server = self.host()
        names = {
            "x%0Adiorama: forged%0D%1B[2J%00": "x diorama: forged[2J",
            "%25s%25n\"..os.exit()..\"\\": '%s%n"..os.exit().."\\',
            "a%FF%C0%80%ED%A0%80%E2%80%AEb%C2%85%E2%80%A8": "a" + "\ufffd" * 6 + "b",
            "  " + "%C3%A9" * 500: "é" * 32,
            "%09%20": "Player 5",
        }
        for typed, shown in names.items():
            self.enter(server, "name=" + typed)
            server.wait_for(f"^login\tyard\t\\d\t{re.escape(f'[{shown}]')}\t")
        self.assertEqual(server.stop(), 0)
        self.assertNotRegex(server.output, "(?m)^diorama: forged|[\x00-\x08\x0b-\x1f\u202e]")

    def test_what_a_listen_server_changes_as_it_draws_stays_its_own(self):
        hook = """local Hud = dio.Hud:extend()
            function Hud:draw() self.world.level:layer(1).opacity, self.world.ambient = 0.5, "#102030" end
            dio.class("rules").hud_class = Hud"""
        self.write({"game.lua": GAME.replace("--HOOKS", hook)})
        server = self.host("--frames", 10**9, headless=False)
        server.wait_for("^sees .*layer=true,0.5 .*ambient=#102030")
        client = self.enter(server, "name=Ada")
        self.enter(server, "name=Lifter?order=lift")
        client.wait_for("^sees .*layer=true,1 .*gravity=1 ambient=#ffffff")

    def test_each_of_a_clients_players_has_its_own_controller_pawn_and_hud(self):
        self.write(WITH_ACTORS)
        server = self.host("--level", "hall")
        couch = self.start(self.game, "--headless", "--level", f"?act=pair?to={server.address}")
        for line in ("hud\t1\tFirst\t2", "hud\t2\tSecond\t2", "on_join", "holds\t1\tone", "holds\t2\ttwo",
                     "hud ends\t2\tdestroyed", "hud\t2\tThird", "holds\t2\tspare"):
            couch.wait_for("^" + line)
        self.enter(server, "name=Builder?order=furnish")
        couch.wait_for("^crate\ttrue\ttrue")
        late = self.join(server, "--level", "?name=Late?spectator=1")
        late.wait_for("^crate\ttrue\ttrue")
        late.wait_for("^hud\t1\tLate\t4")
        self.enter(server, "name=Wrecker?order=fill")
        for client in (couch, late):
            client.wait_for("^crate ends\tunloaded\ttrue")
        self.enter(server, "name=Guide?order=travel:hall")
        for line in ("on_travel", "hud ends\t2\ttravel", "hud\t1\tFirst", "hud\t2\tThird", "on_travel_success\thall"):
            couch.wait_for("^" + line)
        self.assertEqual(couch.stop(), 0)
        couch.wait_for("^hud ends\t1\tquit")

    def test_logins_and_worlds_that_make_no_sense(self):
        def rogue(port, *messages):
            acts = [act("reliable", message(*one)) for one in messages]
            return self.start(self.game, port, "open", *acts, program=BUILD / "tests/rogue")

        def parcel(epoch=1, **changes):
            level = {"number": 0, "file": 0, "origin": dict(x=0, y=0, z=0), "chance": {"seeds": {}}, "cells": ""}
            return {"epoch": epoch, "url": "", "options": {}, "levels": {1: {**level, **changes}}}

        server = self.host()
        logins = {
            "a client needs at least one player": [{5: {}}],
            "the login options are not a table": [{1: "Ada"}],
            "a login option and its name must be text": [{1: {"name": {}}}],
            "a login has at most 32 options": [{1: {f"n{number}": "" for number in range(33)}}],
            "a client logs in only once": [{1: {}}, {2: {}}],
        }
        port = server.address.split(":")[1]
        callers = {reason: rogue(port, *[("login", one) for one in sent]) for reason, sent in logins.items()}
        for reason, caller in callers.items():
            self.assertEqual((caller.wait(), caller.output), (0, "ended: " + reason))
        self.assertEqual(server.stop(), 0)

        parcels = {
            "its URL must be a string": {},
            "its epoch must be from 0": parcel(epoch=2 ** 40),
            "a level that this game does not": parcel(file=99),
            "not a random state": parcel(chance={"seeds": {}, "random": "\0" * 32}),
            "came out differently": parcel(cells="\x09\0\0\1\1"),
        }
        liars = [rogue(0, ("world", one)) for one in parcels.values()]
        for liar in liars:
            liar.address = liar.wait_for(r"listening on (\S+)")[1]
        for reason, client in zip(parcels, [self.join(liar) for liar in liars]):
            self.assertEqual(client.wait(), 1, client.output)
            self.assertRegex(client.output, "diorama: disconnected: cannot follow the server: .*" + reason)


class WindowTest(DesktopTest):
    def test_a_player_who_is_turned_away_is_told_why_in_the_first_level(self):
        hook = """function Instance:on_press() print("menu", self.players[1].menu:focused(), self.network) end"""
        self.write({**FILES, "game.lua": GAME.replace("--HOOKS", hook)})
        server = Process([PROGRAM, self.game, "--headless", "--host", "127.0.0.1:0"], self.env)
        self.addCleanup(server.kill)
        address = server.wait_for("listening on (.*)")[1]
        client = Process([PROGRAM, self.game, "--join", address, "--level", "?name=Mallory"], self.env)
        self.addCleanup(client.kill)
        client.wait_for("^diorama: refused: no Mallories")
        client.wait_for("^sees yard")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", ".", "windowfocus", "--sync", "key", "a")
        client.wait_for("^menu\tOK\talone")
        self.assertEqual(client.stop(), 0, client.output)


if __name__ == "__main__":
    unittest.main()
