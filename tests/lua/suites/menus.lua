-- Menus, worked headless as a game's own test would.
local dio = require "diorama"
local t = require "support"

local ui = dio.ui
local cases = {}

local function tap(player, controls)
  for control in controls:gmatch("%S+") do
    player:tap(control)
    t.ticks(1)
  end
end

local function logger(text, more)
  more = more or {}
  more[1], more.on_press = text, function(_, player) t.log(text, player.index) end
  return ui.button(more)
end

local function edges(menu, name)
  local x, y, width, height = menu:locate(name)
  return { x - width / 2, y - height / 2, width, height }
end

local function box(id, fields)
  fields.id, fields.draw = id, function() end
  return ui.custom(fields)
end

function cases.sizes_gaps_and_anchors(world)
  local menu = world.mode:open_menu {
    anchor = "top_left", margin = 10, width = 200, padding = 5, gap = 4,
    ui.row { gap = 10, box("fixed", { width = 30, height = 20 }), box("grown", { grow = true }) },
    ui.row { gap = 10, box("half", { height = 8 }), box("other", { height = 8 }) },
    ui.row { align = "right", padding = 2, box("right", { width = 16, height = 6 }) },
    box("corner", { anchor = "bottom_right", margin = 3, width = 20, height = 10 }),
  }
  t.equal(edges(menu, "fixed"), { 15, 15, 30, 20 })
  t.equal(edges(menu, "grown"), { 55, 15, 150, 20 })
  t.equal(edges(menu, "half"), { 15, 39, 90, 8 })
  t.equal(edges(menu, "other"), { 115, 39, 90, 8 })
  t.equal(edges(menu, "right"), { 187, 53, 16, 6 })
  t.equal(edges(menu, "corner"), { 297, 167, 20, 10 })
end

function cases.long_text_wraps_and_keys_scroll_it(world)
  local menu = world.mode:open_menu { width = 100, ui.label { ("word "):rep(200), id = "text" }, logger "OK" }
  t.ticks(1)
  local text, player = edges(menu, "text"), t.instance.players[1]
  assert(text[3] < 100 and text[4] > 180)
  local x, y = menu:locate "OK"
  player:move_pointer(x, y)
  tap(player, "mouse:left up up mouse:left down down mouse:left")
  t.expect { "OK 1", "OK 1" }
end

function cases.live_settings(world)
  local shop, player = { coins = 10 }, t.instance.players[1]
  local menu = world.mode:open_menu {
    ui.button {
      function() return "Buy with " .. shop.coins end,
      disabled = function() return shop.coins < 10 end,
      hidden = ui.field(shop, "shut"),
      on_press = function() shop.coins = shop.coins - 10 end,
    },
    logger "Leave",
  }
  t.ticks(1)
  player:tap "enter"
  tap(player, "enter enter")
  t.equal({ shop.coins, menu:focused() }, { 0, "Buy with 0" })
  shop.shut = true
  tap(player, "enter")
  t.expect { "Leave 1" }
end

function cases.a_list_asks_only_about_rows_in_sight(world)
  local asked, state = {}, { row = 700000 }
  local items = setmetatable({}, { __len = function() return 1000000 end, __index = function(_, row) return row end })
  world.mode:open_menu {
    ui.list { items = items, rows = 3, value = ui.field(state, "row"), cells = function(row) asked[row] = true end },
  }
  t.ticks(1)
  tap(t.instance.players[1], "down")
  t.ticks(1)
  t.equal(state.row, 700001)
  local rows = {}
  for row in pairs(asked) do
    rows[#rows + 1] = row
  end
  table.sort(rows)
  t.equal(rows, { 699998, 699999, 700000, 700001 })
end

function cases.a_pause_menu(world)
  local player = t.instance.players[1]
  local description = ui.menu {
    pause = true, actions = { jump = function(menu) menu:close() end }, passes = { "move" },
    ui.button { "More", open = { pause = true, logger "Inner" } },
  }
  local menu = world.mode:open_menu(description)
  player:hold "d"
  t.ticks(2)
  t.equal({ world.paused, player.menu == menu, player.input:axis "move" }, { true, true, 1, 0 })
  tap(player, "enter space")
  t.equal({ player.menu == menu, player.input:axis "move" }, { false, 0, 0 })
  tap(player, "escape")
  t.equal(world.paused, true)
  tap(player, "space")
  t.equal({ world.paused, menu:is_open(), player.input:pressed "jump" }, { false, false, false })
  t.expect { "Inner 1" }
  world.paused = true
  world.mode:open_menu(description):close()
  t.equal(world.paused, true)
end

function cases.an_action_held_across_a_menu_is_let_go_and_comes_back(world)
  local player = t.instance.players[1]
  local function state()
    t.ticks(1)
    return { player.input:pressed "jump", player.input:down "jump", player.input:released "jump" }
  end
  player:hold "space"
  t.equal(state(), { true, true, false })
  local menu = world.mode:open_menu { logger "Untouched" }
  t.equal(state(), { false, false, true })
  t.equal(state(), { false, false, false })
  menu:close()
  t.equal(state(), { false, true, false })
  t.expect {}
end

function cases.menus_end_with_their_owners(world)
  local player, actor = t.instance.players[1], world:spawn(dio.Actor)
  local lasting = t.instance:open_menu { logger "Lasting" }
  local menu = actor:open_menu { pause = true, on_close = t.boom }
  local inner = menu:open { on_close = t.boom }
  actor:destroy()
  t.equal({ menu:is_open(), inner:is_open(), world.paused }, { false, false, false })
  world:spawn(dio.Actor, { end_play = function(self) self:open_menu {} end }):destroy()
  menu = world.mode:open_menu { ui.button { "Go", on_press = function() world:travel "meadow" end } }
  t.ticks(1)
  tap(player, "enter enter")
  t.equal({ menu:is_open(), lasting:is_open() }, { false, true })
  t.expect { "on_travel meadow", "on_travel_success meadow", "Lasting 1" }
end

function cases.each_player_has_a_menu_until_one_covers_all()
  t.instance.players[1].device = "keyboard"
  local first, second = t.instance.players[1], t.instance:add_player { device = "pad1" }
  local world = t.match { hud_class = dio.Hud }
  local shop = ui.menu { logger "Buy", logger "Sell" }
  local left, right = first.hud:open_menu(shop), second.controller:open_menu(shop)
  t.equal({ left:locate "Buy" // 1, right:locate "Buy" // 1 }, { 80, 240 })
  t.ticks(1)
  first:move_pointer(right:locate "Sell")
  tap(first, "mouse:left")
  tap(second, "pad:down pad:a")
  tap(first, "enter")
  local all = world.mode:open_menu { logger "All" }
  tap(second, "pad:a")
  tap(first, "enter")
  t.expect { "Sell 2", "Buy 1", "All 2", "All 1" }
  all:close()
  local own = t.instance:open_menu { player = second }
  t.instance:remove_player(second)
  t.ticks(1)
  t.equal({ own:is_open(), right:is_open(), left:locate "Buy" // 1 }, { false, false, 160 })
end

function cases.two_players_on_one_keyboard_press_once(world)
  local first = t.instance.players[1]
  first.device = "keyboard"
  t.instance:add_player { device = "keyboard" }
  world.mode:open_menu { logger "Once" }
  tap(first, "enter")
  t.expect { "Once 1" }
end

function cases.text_is_kept_clean(world)
  local player, form = t.instance.players[1], {}
  world.mode:open_menu { ui.text_field { value = ui.field(form, "name"), editing = true } }
  t.ticks(1)
  player:type "a\n\0\xff\xc3%s e\u{301}\b"
  t.ticks(1)
  t.equal(form.name, "a%s ")
end

function cases.mistakes_are_refused_at_their_line(world)
  local mode, player = world.mode, t.instance.players[1]
  t.refuses('"on_press"', function() ui.button { "A", on_pres = print } end)
  t.refuses('"slider"', function() ui.slidr {} end)
  t.refuses("on_press must be a function", function() ui.button { "A", on_press = 1 } end)
  t.refuses("item 2 has none", function() ui.button { "A", print } end)
  t.refuses('needs "options"', function() ui.choice { "A" } end)
  t.refuses("each of options must be", function() ui.choice { options = { true } } end)
  t.refuses("min must be less", function() ui.slider { min = 5 } end)
  t.refuses("item 1 of a row must be a widget", function() ui.row { 5 } end)
  t.refuses("a plain table among widgets", function() ui.row { { "A", on_press = print } } end)
  t.refuses("directly in a menu", function() ui.row { ui.label { anchor = "top" } } end)
  t.refuses('"title"', function() ui.button { open = { titel = "A" } } end)
  t.refuses("cannot be changed", function() ui.label("A").text = "B" end)
  t.refuses('"top_left"', function() mode:open_menu { anchor = "topleft" } end)
  t.refuses('"jump"', function() mode:open_menu { ui.binding { action = "jmup" } } end)
  t.refuses("pair of axes", function() mode:open_menu { ui.binding { action = "move" } } end)
  t.refuses('"jump"', function() mode:open_menu { actions = { jmp = print } } end)
  t.refuses("is not a menu", function() mode:open_menu(ui.label "A") end)
  t.equal(player.menu, nil)
  t.refuses('"Play"', function() mode:open_menu { ui.button "Play" }:focus "Paly" end)
  local loud = ui.field({ "loud" }, 1)
  t.refuses("value must be a number", function() mode:open_menu { ui.slider { value = loud } }:focus "any" end)
  player.menu:close()
  t.refuses("no.png", function() mode:open_menu { ui.image "no.png" }:focus "any" end)
  player.menu:close()
  t.refuses('"enter"', function() player:tap "entr" end)
  player.device = "keyboard"
  t.refuses("has no gamepad", function() player:tap "pad:a" end)
end

return cases
