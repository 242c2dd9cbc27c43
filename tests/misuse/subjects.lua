-- Something of every kind that a game can hold, by name. Each maker also gives a way to end it.
local dio = require "diorama"

local subjects = {}

local function nothing() end

local function destroy(entity)
  entity:destroy()
end

local function player(mode)
  return mode.world.instance.players[1]
end

for name, class in pairs(dio) do
  local is_class = type(class) == "table" and name ~= "ui"
  if is_class and class:is(dio.Component) then
    subjects[name] = function(mode)
      local fields = name == "Emitter" and { effect = {}, rate = 60 } or nil
      return mode.world:spawn(dio.Actor, { x = 8, y = 8 }):add(class, fields), destroy
    end
  elseif is_class and class:is(dio.Actor) then
    subjects[name] = function(mode) return mode.world:spawn(class), destroy end
  end
end

function subjects.dio() return dio end
function subjects.ui() return dio.ui end
function subjects.World(mode) return mode.world end
function subjects.GameMode(mode) return mode end
function subjects.GameSession(mode) return mode.world:find(dio.GameSession)[1] end
function subjects.GameState(mode) return mode.world:find(dio.GameState)[1] end
function subjects.GameInstance(mode) return mode.world.instance end
function subjects.LocalPlayer(mode) return player(mode) end
function subjects.Camera(mode) return player(mode).camera end
function subjects.Controller(mode) return mode:add_bot(dio.Brain), destroy end
function subjects.PlayerState(mode) return player(mode).controller.player_state end
function subjects.Hud(mode) return mode.world:find(dio.Hud)[1] end
function subjects.Brain(mode) return mode.world:spawn(dio.Brain), destroy end
function subjects.Input(mode) return mode.world:spawn(dio.Pawn).input end
function subjects.Layer(mode) return mode.world.level:layer "ground" end
function subjects.Signal() return dio.signal() end
function subjects.Shader() return dio.shader "tint.glsl" end
function subjects.Level(mode) return mode.world:load_level "room", function(level) level:unload() end end
function subjects.Handle(mode) return mode:after(1, nothing), function(handle) handle:cancel() end end

function subjects.Menu(mode)
  return mode.world.instance:open_menu(dio.ui.menu { dio.ui.button "text" }), function(menu) menu:close() end
end

return subjects
