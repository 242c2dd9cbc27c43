"""An error names the user's file and line, and the nearest valid names."""
from harness import GameTest, game_lua

BRAIN = ("local Brain = dio.Brain:extend() function Brain:arrange(scene) self.act(scene) end "
         "local function arranging(act) world:spawn(Brain, { act = act }) end")
ACTOR = "local sprite, actor = put(1, 1) local mover = actor:add(dio.Mover)"


class Errors(GameTest):
    def check(self, cases, options=("--headless",)):
        for code, cause in cases:
            with self.subTest(code):
                self.write({"game.lua": game_lua(code, before=BRAIN)})
                # `put` is on line 1.
                line = 1 if code.startswith("put(") else 2
                self.assert_fails(f"game.lua:{line}: {cause}", options=options)

    def test_a_report_lists_the_users_callers_and_none_of_the_engines(self):
        self.write({
            "game.lua": game_lua('world:spawn("crate")'),
            "actors/crate.lua": 'local Crate = require("diorama").Actor:extend()\nfunction Crate:init()\n'
                                '  require("maths").halve(nil)\nend\nreturn Crate',
            "maths.lua": "return {\n  halve = function(n) return n / 2 end,\n}",
        })
        self.assertEqual(self.assert_fails(), "maths.lua:2: attempt to perform arithmetic on a nil value (local 'n')\n"
                                              "    from actors/crate.lua:3\n    from game.lua:2\n")

    def test_bad_values(self):
        self.check([
            ("put(0 / 0, 1)", "x must be a number, got NaN"),
            ("local _, actor = put(1, 1) actor.y = 0 / 0", "y must be a number, got NaN"),
            ("local _, actor = put(1, 1) actor:set_position(1, 2, math.huge)", "z must be from -1000000000 to"),
            ("local _, actor = put(1, 1) actor:teleport('3', 2)", 'x must be a number, got "3"'),
            ("local _, actor = put(1, 1) actor:add(dio.Mover):set_velocity(0 / 0, 0)", "vx must be a number, got NaN"),
            ("local _, actor = put(1, 1) actor:add(dio.Mover, { bounce = 2 })", "bounce must be from 0 to 1, got 2"),
            ("put(1, 1, { color = 'red' })", 'color must be "#rrggbb"'),
            ("put(1, 1, { width = -1 })", "width must be from 0 to"),
            ("put(1, 1, { layer = 0.5 })", "layer must be a whole number, got 0.5"),
            ("put(1, 1, { origin = { 1 } })", "origin's y must be a number, got nil"),
            ("put(1, 1, { blend = 'add' })", 'blend must be "normal" or "additive", got "add"'),
            ("put(1, 1, { animation = 'walk' })", "this Sprite has no image, and so no animations"),
            ("put(1, 1, { image = 'a\\0b' })", "image must not contain a zero byte"),
            ("world.camera:set_position(0 / 0, 0)", "x must be a number, got NaN"),
            ("put(1, 1, { 'hero.png' })", "a Sprite's fields need names"),
            ("print(('%% %s %d'):format({}, {}))", "bad argument #2 to 'format' (number expected, got table)"),
            ("require 'lib/util.lua'", 'cannot require "lib/util.lua": leave out the ".lua"'),
            ("error({})", "table: "),
            ("error('100%s %n', 0)", "100%s %n"),
            ("local function f() return 1 + f() end f()", "stack overflow"),
        ])

    def test_wrong_names_list_the_nearest(self):
        self.write({"actors/zombie.lua": 'return require("diorama").Actor:extend()', "util.lua": ""})
        self.check([
            ('world:spawn("zombei")', 'unknown class "zombei"; did you mean "zombie"?'),
            ("put(1, 1, { colour = '#fff' })", 'a Sprite has no field "colour"; did you mean "color"?'),
            ("self:set_postion(1, 2)",
             "attempt to call a nil value (method 'set_postion'); did you mean \"set_position\"?"),
            ("world:spwan(dio.Actor)", "attempt to call a nil value (method 'spwan'); did you mean \"spawn\"?"),
            ("local speed = 1 print(sped)", 'undeclared global "sped"; did you mean "speed"?'),
            ("pirnt(1)", 'undeclared global "pirnt"; did you mean "print"?'),
        ])
        for code, hint in [("print(dio.Sprit)", 'did you mean "Sprite"?'), ("require 'utl'", "util.lua")]:
            self.write({"game.lua": game_lua(code)})
            self.assert_fails("game.lua:2: ", hint)

    def test_a_destroyed_actor(self):
        for use in ("actor:position()", "actor.x = 1", "print(actor.y)", "sprite.frame = 0", "actor:add(dio.Sprite)",
                    "mover:set_velocity(1, 1)", "self:attach_to(actor)"):
            with self.subTest(use):
                self.write({"game.lua": game_lua(f"{ACTOR} actor:destroy() put(2, 2) {use}")})
                self.assert_fails("game.lua:2: ", "was destroyed")

    def test_a_long_path_is_given_whole(self):
        path = "a_rather_long_folder_name/" * 4 + "module"
        for source in ("local = 1", "error('no')"):
            self.write({"game.lua": f"require '{path}'", f"{path}.lua": source})
            self.assertTrue(self.assert_fails().startswith(f"{path}.lua:1: "))

    def test_a_method_called_with_a_dot(self):
        self.check([("self.set_position(1, 2)", "expected an actor, got 1; call a method with a colon"),
                    ('world:spawn(dio.Pawn).input.down("move")', "call an input's method with a colon")])
        self.write({"game.lua": game_lua("", before="Mode.hud_class = dio.Hud:extend() "
                                         "function Mode.hud_class:draw(canvas) canvas.text('a', 1, 2) end")})
        self.assert_fails("this is a method of dio.Canvas", "call it with a colon", options=())

    def test_habits_from_other_engines(self):
        making = "; an actor is made by world:spawn(Class)"
        self.check([
            ("dio.Actor:new()", "attempt to call a nil value (method 'new')" + making),
            ("dio.Actor()", "attempt to call a class value (field 'Actor')" + making),
        ])
        for source, cause in [
            ("dio.quit()", 'start the file with: local dio = require "diorama"'),
            ("local A = {} function A.init() print(self) end A:init()", "define a method with a colon"),
            ("return { input = { back = { 'esc' } } }", 'the nearest are "escape"'),
            ("return { input = { run = { 'shift' } } }", 'the nearest are "left_shift", "right_shift"'),
        ]:
            self.write({"game.lua": source})
            self.assert_fails(cause)

    def test_keys_belong_in_arrange(self):
        self.check([
            ("self:always_behind(1)", "always_behind belongs in a brain's arrange(scene)"),
            ("local kept arranging(function(scene) kept = scene end) "
             "self:every(0, function() if kept then kept:reserve_sort_key() end end)",
             "reserve_sort_key belongs in a brain's arrange(scene)"),
            ("local key arranging(function(scene) key = key or scene:reserve_sort_key() self:always_behind(key) end)",
             "the key must be one that scene:reserve_sort_key() gave in this frame, got 1"),
            ("local sprite = put(1, 1) arranging(function(scene) sprite:always_behind(scene:reserve_sort_key()) end)",
             "a Sprite takes sort keys only with alone = true"),
            ("arranging(function(scene) scene:stack { self, 3 } end)", "expected an actor, got 3"),
        ], options=())

    def test_arrange_cannot_change_the_simulation(self):
        for change in ("actor.x = 1", "actor:set_position(1, 1)", "actor.rotation = 1", "actor:destroy()",
                       "sprite:destroy()", "world:spawn(dio.Actor)", "actor:add(dio.Sprite)", "mover.bounce = 1",
                       "mover:set_velocity(1, 1)", "actor:attach_to(self)", "actor:after(1, print)", "dio.quit()",
                       "world:set_bounds(0, 0, 1, 1)", "world:travel('')", "sprite.x = 1"):
            with self.subTest(change):
                code = f"{ACTOR} self:attach_to(sprite) arranging(function() {change} end)"
                self.write({"game.lua": game_lua(code, before=BRAIN)})
                self.assert_fails("game.lua:2: ", "arrange may only change how it looks", options=())

    def test_a_hook_that_stops_being_a_function_is_named(self):
        for hook, interval in (("tick", 0), ("think", 0.01), ("arrange", 0)):
            with self.subTest(hook):
                self.write({"game.lua": game_lua(f"""local Fickle = dio.Brain:extend()
                    function Fickle:{hook}() Fickle.{hook} = false end
                    world:spawn(Fickle, {{ tick_interval = {interval} }})""")})
                self.assert_fails(f"{hook} is a hook of Brain: ", "and must be a function", options=())

    def test_faults_in_game_lua(self):
        for source, cause in [
            ("return {", "game.lua:1: unexpected symbol near <eof>"),
            ("return 3", "game.lua: settings must be a table, got 3"),
            ("return { titel = 'x' }", 'game.lua: unknown setting "titel"; did you mean "title"?'),
            ("return { view = { width = 0 } }", "game.lua: view.width must be from 1 to 8192, got 0"),
            ("return { background = '#12' }", "game.lua: background must be"),
            ("return { api = 2 }", "game.lua: api is 2"),
            ("return { mode = 'duel' }", 'game.lua: unknown class "duel"; the nearest is "GameMode"'),
            ("return { input = { jump = { 'spcae' } } }", 'game.lua: unknown control "spcae"; did you mean "space"?'),
            ("return {}".encode("utf-16"), "game.lua: is saved as UTF-16"),
        ]:
            with self.subTest(source):
                self.write({"game.lua": source})
                self.assert_fails(cause)

    def test_faults_in_class_files(self):
        self.write({"game.lua": game_lua('world:spawn("crate")'), "actors/crate.lua": "local Crate = {}"})
        self.assert_fails("actors/crate.lua must return a class")
        self.write({"actors/crate.lua": 'return require("diorama").class("crate"):extend()'})
        self.assert_fails("actors/crate.lua:1: ", "still loading")
        self.write({"brains/crate.lua": ""})
        self.assert_fails("brains/crate.lua", "already used by actors/crate.lua")

    def test_a_spawn_that_fails_leaves_nothing_behind(self):
        self.write({"game.lua": game_lua("""
            local before = #world:find(dio.Actor)
            assert(not pcall(world.spawn, world, dio.Actor, { x = 0 / 0 }))
            assert(#world:find(dio.Actor) == before)
            local actor = world:spawn(dio.Actor, { x = 30, y = 30 })
            assert(not pcall(actor.add, actor, dio.Sprite, { image = "absent.png" }))
            assert(#actor:find_components(dio.Sprite) == 0)""")})
        self.assertEqual(self.stats()["sprites"], 0)
