"""What is sent of a server's actors and when, and what their clients do with it."""
import json
import unittest

from netplay import NetTest
from PIL import Image

BAD_LINE = ("--simulate", "delay=150,jitter=20,loss=10")

ANSWERING = """
function Class:tick()
  local controller = self.answer and self.world:find(dio.Controller)[1]
  if controller and controller.input:axis("ask") * 8 > (self.answers or 0) + 0.5 then
    self.answers = (self.answers or 0) + 1
    self:answer()
  end
end
"""


def lua_class(base, body):
    return f'local dio = require "diorama"\nlocal Class = dio.{base}:extend()\n{body}\nreturn Class\n'


class ActorsTest(NetTest):
    def write_game(self, mode, client="", **classes):
        """`client` is the body of a task that a client starts when it has joined. It has `world`, and
        `ask()`, which has the server call the mode's `answer`."""
        self.write({
            "game.lua": f"""local dio = require "diorama"
                local Instance = dio.GameInstance:extend()
                function Instance:on_join()
                  local world, bot, asked = self.world, self.world:spawn(dio.Brain), 0
                  local function ask() asked = asked + 1 end
                  function bot:think()
                    self.controller.input:set_axis("ask", asked / 8, 0)
                    self.controller.input:set_down("go", true)
                  end
                  bot:drive(self.players[1].controller)
                  self:start(function()\n{client}\nend)
                end
                return {{ instance = Instance, mode = "rules", view = {{ width = 64, height = 64 }},
                  input = {{ go = {{ "space" }}, ask = {{ "wasd" }} }} }}""",
            "modes/rules.lua": lua_class("GameMode", ANSWERING + mode),
            **{f"actors/{name}.lua": lua_class(*parts) for name, parts in classes.items()},
        })

    def test_what_a_pawns_timer_spawns_shows_once_whichever_machine_is_first(self):
        pawn = """function Class:begin_play()
              local world = self.world
              local early, late = world.is_server and 0.1 or 0.8, world.is_server and 0.8 or 0.1
              self:after(early, function() world:spawn("mine"); world:spawn("shot", { life_span = 5 }) end)
              self:after(late, function() world:spawn("trap"); world:spawn("dart", { life_span = 5 }) end)
              self:after(0.9, function() self.mark = world.is_server and world:spawn("last") or true end)
            end"""
        self.write_game('Class.pawn_class = "sower"', """
            dio.wait_until(function() return world:find("last")[1] and world:find("sower")[1].mark end)
            dio.wait(0)
            for _, name in ipairs { "mine", "shot", "trap", "dart" } do
              local shown = 0
              for _, actor in ipairs(world:find(name)) do shown = shown + (actor.visible and 1 or 0) end
              print("shown", name, shown)
            end
            dio.quit()""", sower=("Pawn", pawn),
                        **dict.fromkeys(["mine", "shot", "trap", "dart", "last"], ("Actor", "")))
        client = self.join(self.host())
        self.assertEqual(client.wait(), 0, client.output)
        self.assertEqual([line.split()[2] for line in client.lines if line.startswith("shown")], ["1"] * 4)

    def test_the_worlds_shader_stays_on_its_own_machine(self):
        self.write_game('function Class:begin_play() self.world.shader = "grey.glsl" end',
                        'dio.wait(0.2); print("shader", world.shader); dio.quit()')
        self.write({"grey.glsl": "vec4 effect(vec2 uv) { return vec4(0.5); }"})
        self.assertEqual(self.join(self.host()).wait_for("^shader\t(.*)")[1], "nil")

    def test_what_is_far_comes_seldom_but_is_right_in_the_end(self):
        self.write_game("""
            function Class:post_login()
              local world, all = self.world, {}
              for _, x in ipairs { 10, 5000, 6000, 7000, 20 } do
                all[#all + 1] = world:spawn("dot", { x = x, is_bare = x == 7000, always_relevant = x == 6000 })
              end
              self:start(function()
                for count = 1, 60 do
                  dio.wait(0.03)
                  for _, dot in ipairs(all) do dot.count, dot.y = count, count / 4 end
                end
                all[2].essay, all[5].x = ("long"):rep(500), 9000.25
              end)
            end""", """
            local function show(field)
              local words = {}
              for _, dot in ipairs(world:find("dot")) do words[#words + 1] = ("%g"):format(dot[field]) end
              return table.concat(words, " ")
            end
            dio.wait_until(function()
              return show("x") == "10 5000 6000 7000 9000.25" and show("y") == "15 15 15 15 15"
                and show("count") == "60 60 60 60 60" and world:find("dot")[2].essay
            end)
            print("changes " .. show("changes"))""", dot=("Actor", """
            Class.replicated, Class.count, Class.changes = { "count", "essay" }, 0, 0
            function Class:changed_count() self.changes = self.changes + 1 end
            function Class:init() return self.is_bare or self:add(dio.Sprite) end"""))
        near, far, relevant, bare, _ = map(int, self.join(self.host()).wait_for("^changes (.*)")[1].split())
        self.assertLess(far * 2, min(near, relevant, bare))

    def test_what_is_unchanged_or_far_or_only_arranged_costs_little(self):
        self.write_game("""
            function Class:begin_play()
              for number = 1, 200 do
                local dot = self.world:spawn("dot", { x = number % 50 + (tonumber(self.options.x) or 0) })
                dot.is_busy = self.options.busy
                self.world:brain("poser"):set_part("dot", dot)
              end
            end""", dot=("Actor", """
            Class.replicated = { "count", "bag" }
            function Class:init() self.sprite, self.bag = self:add(dio.Sprite), { { 1 }, name = "same" } end
            function Class:tick()
              local value = self.is_busy and math.random() or 0.5
              self.count, self.sprite.alpha, self.y, self.bag[1] = value, value, value * 30, { 1 }
            end"""), poser=("Brain", """
            function Class:arrange()
              self.parts.dot.sprite.flash, self.parts.dot.sprite.rotation = math.random(), math.random()
            end"""))
        # In those two seconds even an empty packet has its head. A busy client has all of its budget.
        # A loaded machine may send a client its world twice, which spoils that measurement.
        for _ in range(4):
            cost = self.measure_two_seconds()
            if max(cost["still"] * 4, cost["far"] * 2) < cost["busy"]:
                return
        self.fail(cost)

    def measure_two_seconds(self):
        cases = {"still": "", "far": "?busy?x=5000", "busy": "?busy"}
        runs, servers = {}, []
        for name, options in cases.items():
            server = self.host("--level", options, "--frames", 100000, headless=False, user=name) \
                if name == "still" else self.host("--level", options)
            servers.append(server)
            runs[name] = [(self.join(server, "--frames", frames, "--stats", self.scratch / f"{name}{frames}"), frames)
                          for frames in (60, 180)]
        cost = {}
        for name, clients in runs.items():
            self.assertEqual([client.wait() for client, _ in clients], [0, 0])
            short, long = (json.loads((self.scratch / f"{name}{frames}").read_text()) for _, frames in clients)
            cost[name] = long["bytes_received"] - short["bytes_received"]
        for server in servers:
            server.kill()
        return cost

    def test_a_screenshot_and_statistics_left_in_its_folder_do_not_make_another_game(self):
        self.write_game("""
            function Class:post_login() self.world:spawn("dot").sprite.image = "z.png" end""", """
            dio.wait_until(function() return world:find("dot")[1] end)
            print("shows " .. world:find("dot")[1].sprite.image)
            dio.quit(0)""", dot=("Actor", "function Class:init() self.sprite = self:add(dio.Sprite) end"))
        Image.new("RGB", (2, 2)).save(self.game / "z.png")
        server = self.host()
        self.assertEqual(self.join(server, "--stats", self.game / "stats.json").wait(), 0)
        Image.new("RGB", (2, 2)).save(self.game / "screenshot.png")
        self.join(server).wait_for("^shows z.png")

    def test_hooks_run_in_order_and_change_hooks_run_everywhere(self):
        self.write_game("""
            function Class:answer()
              local world, door = self.world, self.door
              if not door then
                self.door = world:spawn("door", { label = "door" })
                self.door.key = world:spawn("door", { label = "key", holder = self.door })
                world:spawn("door", { label = "flash" }):destroy()
                world:spawn(dio.Actor:extend())
              elseif not door.state then
                door.state = { open = false }
              elseif not door.state.open then
                door.state.open = true
              else
                door.x, door.cause = 12.3, "rot"
                door:destroy()
              end
            end""", """
            local function door() return world:find("door")[1] end
            for _, is_done in ipairs {
              door, function() return door().state end, function() return door().state.open end, door,
            } do
              ask()
              dio.wait_until(is_done)
            end""", door=("Actor", """
            Class.replicated = { "state", "key", "cause" }
            function Class:init() print("> init", self.label) end
            function Class:begin_play() print("> begin", self.label) end
            function Class:changed_state(state, before) print("> changed", state.open, before and before.open) end
            function Class:end_play(reason)
              print("> end", self.label, reason, self.cause, (self.holder or self).x)
              return self.key and self.key:destroy()
            end"""))
        server = self.host()
        client = self.join(server)
        ending = ["changed false nil", "changed true false",
                  "end door destroyed rot 12.3", "end key destroyed nil 12.3"]
        for process in (server, client):
            process.wait_for("^> end\tkey")
            said = [" ".join(line.split()[1:]) for line in process.lines if line.startswith(">")]
            self.assertEqual(said[-4:], ending)
            self.assertIn("end flash destroyed nil 0.0", said)
        self.assertEqual(said[:6], ["init door", "init key", "init flash", "begin door", "begin key", "begin flash"])
        self.assertEqual(server.output.count("has no name, so its actors are not sent"), 1)

    def test_movement_is_smooth_and_a_teleport_cuts(self):
        self.write_game("""
            function Class:post_login() self.moon = self.world:spawn("moon") end
            function Class:answer() self.moon.ticking = false; self.moon:teleport(0, 0, 40) end""", """
            dio.wait_until(function() return world:find("moon")[1] end)
            local moon, steps, worst = world:find("moon")[1], {}, 0
            self:after(2, ask)
            dio.wait(0.5)
            repeat
              local x, y = moon:position()
              dio.wait(0)
              steps[#steps + 1] = math.sqrt((moon.x - x) ^ 2 + (moon.y - y) ^ 2)
              worst = math.max(worst, moon.z == 0 and math.abs(math.sqrt(moon.x ^ 2 + moon.y ^ 2) - 30) or 0)
              assert(moon.z == 0 or moon.z == 40, "it was shown on its way")
            until moon.z > 0
            table.sort(steps)
            print("steps", steps[#steps // 2], worst)""", moon=("Actor", """
            function Class:tick()
              self.ticks = (self.ticks or 0) + 1
              self:set_position(30 * math.cos(self.ticks / 30), 30 * math.sin(self.ticks / 30))
            end"""))
        step, worst = map(float, self.join(self.host(), *BAD_LINE).wait_for(r"^steps\t(\S+)\t(\S+)").groups())
        # It goes a pixel a tick. With packets alone, most ticks would have no step.
        self.assertAlmostEqual(step, 1, delta=0.3)
        self.assertLess(worst, 8)

    def test_a_client_runs_only_its_own_and_is_overruled_only_when_it_is_wrong(self):
        self.write_game("""
            Class.pawn_class = "hero"
            function Class:post_login(controller)
              local first = controller.pawn
              self.world:spawn("hero", { label = "second" })
              self:after(2, function() first.coins = 50 end)
              self:every(0.1, function()
                return first.is_done and controller:possess(self.world:find("hero")[2])
              end)
            end""", """
            local hero, last, setbacks = self.players[1].controller.pawn, 0, 0
            dio.wait_until(function()
              last, setbacks = hero.steps, setbacks + (hero.steps < last and 1 or 0)
              return hero.steps == 60 and hero.coins == 50 and hero.luck == 1 and hero.sprite.layer == 1
            end)
            -- Every packet would be one. A stalled machine may lose some inputs, which is one too.
            assert(setbacks < 8, "right guesses were taken back")
            dio.wait_until(function() return self.players[1].controller.pawn ~= hero end)
            local ticks = hero.ticks
            dio.wait(0.1)
            print("agreed", hero.ticks - ticks, #hero:find_components(dio.Light), hero.controller)""", hero=("Pawn", """
            Class.replicated = { "steps", "coins", "luck" }
            Class.steps, Class.coins, Class.ticks, Class.label = 0, 0, 0, "first"
            function Class:init() self.sprite = self:add(dio.Sprite) end
            function Class:on_possess() print("possessed", self.label) self:add(dio.Light) end
            function Class:on_unpossess() print("let go", self.label) end
            function Class:tick()
              self.ticks = self.ticks + 1
              if self.input:down("go") and self.steps < 60 then
                self.steps = self.steps + 1
                self.luck = self.steps == 30 and (self.world.is_server and 1 or 2) or self.luck
                self.sprite.layer = self.steps == 30 and self.luck or self.sprite.layer
              end
              self.is_done = self.steps == 60 and self.coins == 50
            end"""))
        client = self.join(self.host(), *BAD_LINE)
        for line in ("possessed\tfirst", "let go\tfirst", "possessed\tsecond", "^agreed"):
            client.wait_for(line)
        self.assertIn("agreed\t0\t1\tnil", client.lines)

    def test_sort_keys_hold_and_animations_are_in_phase_for_a_late_joiner(self):
        self.write({"cells.png": Image.new("RGB", (64, 4))})
        self.write_game("""
            function Class:begin_play()
              local world = self.world
              for x, top in pairs { [16] = "head", [48] = "body" } do
                local brain = world:brain("hero", x)
                brain.top = top
                brain:set_part("head", world:spawn("block", { x = x, y = 40, color = "#f00" }))
                brain:set_part("body", world:spawn("block", { x = x, y = 44, color = "#00f" }))
              end
              world:spawn("clock")
              self:after(0.75, function() world:spawn("clock") print("ready") end)
            end""", """
            local clocks = world:find("clock")
            print("apart", ("%.2f"):format(clocks[1].sprite.animation_time - clocks[2].sprite.animation_time))
            """, block=("Actor", """
            function Class:init() self:add(dio.Sprite, { color = self.color }) end"""), clock=("Actor", """
            function Class:init()
              self.sprite = self:add(dio.Sprite, { image = "cells.png", tile = 4, animation = "go",
                animations = { go = { frames = { 0, 1, 2, 3 } } } })
            end"""), hero=("Brain", """
            Class.replicated = { "top" }
            function Class:arrange(scene)
              local head, body = self.parts.head, self.parts.body
              scene:stack(self.top == "head" and { body, head } or { head, body })
            end"""))
        server = self.host()
        server.wait_for("^ready")
        shot = self.scratch / "shot.png"
        client = self.join(server, "--frames", 5, "--screenshot", shot, headless=False)
        self.assertEqual(client.wait(), 0, client.output)
        self.assertIn("apart\t0.75", client.lines)
        with Image.open(shot) as picture:
            # By `y` alone the body would cover both heads.
            self.assertEqual([picture.convert("RGB").getpixel((x, 34)) for x in (16, 48)], [(255, 0, 0), (0, 0, 255)])

    def test_a_game_that_hosts_late_tells_of_the_components_that_were_lost_before(self):
        self.write_game("""
            function Class:begin_play()
              self.world:spawn("tree").parts[4]:destroy()
              self:after(0, function() print("port", self.world.instance:host { address = "127.0.0.1" }) end)
            end""", client="""
            local widths = {}
            for position, sprite in ipairs(world:find("tree")[1]:find_components(dio.Sprite)) do
              widths[position] = ("%d"):format(sprite.width)
            end
            print("widths", table.concat(widths, " "))""", tree=("Actor", """
            function Class:init()
              self.parts = {}
              for width = 1, 5 do
                self.parts[width] = self:add(dio.Sprite, { width = width })
                if width == 3 then self.parts[2]:destroy() end
              end
            end"""))
        server = self.start(self.game, "--headless")
        server.address = "127.0.0.1:" + server.wait_for(r"^port\t(\d+)")[1]
        self.assertEqual(self.join(server).wait_for(r"^widths\t(.*)")[1], "1 3 5")

    def test_a_replicated_field_that_is_not_plain_data_is_named(self):
        self.write_game('function Class:begin_play() self.world:spawn("box").stuff = { { print } } end',
                        box=("Actor", 'Class.replicated = { "stuff" }'))
        server = self.host()
        self.assertEqual(server.wait(), 1)
        self.assertIn("the replicated field box.stuff[1][1] is a function", server.output)
        self.assertNotIn("is a client", server.output)

    def test_a_client_that_meets_a_nil_is_told_what_it_lacks(self):
        self.write_game("", "world.mode:answer()")
        client = self.join(self.host())
        self.assertEqual(client.wait(), 1)
        self.assertRegex(client.output, r"(?s)game.lua:\d+: attempt to index a nil value.*This machine is a client")


if __name__ == "__main__":
    unittest.main()
