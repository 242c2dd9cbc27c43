-- Runs under `diorama test`. tests/e2e/test_interface.py supplies the other files.
local dio = require "diorama"
local subjects = require "subjects"
local test = require "diorama.test"
local walk = require "walk"

local ui = dio.ui
local world = test.start()

walk.table("diorama", dio)
walk.table("diorama.test", test)
walk.table("dio.Ui", ui)
walk.table("dio.ModInfo", dio.list_mods()[1])
walk.table("dio.Hit", world:raycast({ x = 40, y = 8 }, { x = 0, y = 8 }))

for name, make in pairs(subjects) do
  if name ~= "dio" and name ~= "ui" and name ~= "Shader" then
    walk.object("dio." .. name, (make(world.mode)))
  end
end

local hud, arranger = world:find(dio.Hud)[1], dio.Brain:extend()
function arranger:arrange(scene) walk.object("dio.Scene", scene) end
function hud:draw(canvas) walk.object("dio.Canvas", canvas) end
world:spawn(arranger)
test.step()

local OPTIONS = {
  MenuSettings = ui.menu, BoxSettings = ui.column, GridSettings = ui.grid, LabelSettings = ui.label,
  ImageSettings = ui.image, WidgetSettings = ui.space, CustomSettings = ui.custom, ButtonSettings = ui.button,
  ValueSettings = ui.toggle, ChoiceSettings = ui.choice, SliderSettings = ui.slider, ListSettings = ui.list,
  TextFieldSettings = ui.text_field, BindingSettings = ui.binding,
  ThemeSettings = function(theme) ui.menu { theme = theme } end,
  TextStyle = function(style) dio.measure_text("", style) end,
  ImageStyle = function(style) dio.measure_image("builtin/shadow.png", style) end,
  Effect = function(effect) world:burst(effect, 0, 0) end,
  MusicOptions = function(options) dio.play_music("builtin/win.wav", options) end,
  PathOptions = function(options) world:find_path(hud, hud, options) end,
  Filter = function(filter) world:find_at(0, 0, filter) end,
  PlayerSetup = function(setup) world.instance:add_player(setup) end,
}
for name, take in pairs(OPTIONS) do
  walk.options("dio." .. name, take)
end
