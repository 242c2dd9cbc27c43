-- Plays Arena as a person would, by keys and the mouse alone, and prints what happens. It takes game.lua's place.
local dio = require "diorama"
local settings = require "settings"
local shop = require "shop"

local Couch = settings.instance
local Tester = Couch:extend()

function Tester:on_start()
  Couch.on_start(self)
  self.player = self.players[1]
  self:start(self.play)
end

function Tester:tap(...)
  for _, control in ipairs { ... } do
    self.player:tap(control)
    dio.wait(0.05)
  end
end

function Tester:click(name)
  dio.wait(0.3)
  self.player:move_pointer(self.player.menu:locate(name))
  dio.wait(0.05)
  self:tap("mouse:left")
end

---Lends the game's own bot a controller whose every wish goes through the keyboard, the mouse and the shop's menu.
function Tester:lend_hands(bot)
  local player, input = self.player, {}
  local function hold(control, is_held)
    player:hold(control, is_held and not player.menu and 1 or 0)
  end
  function input.set_down(_, action, is_down)
    hold(player:controls(action)[1], is_down)
  end
  function input.set_axis(_, action, x, y)
    if action == "move" then
      hold("a", x < -0.35); hold("d", x > 0.35); hold("w", y < -0.35); hold("s", y > 0.35)
    elseif not player.menu then
      local pawn = player.controller.pawn
      player:move_pointer(player.camera:to_screen(pawn.x + x * 80, pawn.y + y * 80, pawn.z + 10))
    end
  end
  local function send_command(_, _, id)
    if player.menu and not (self.errand and self.errand:is_active()) then
      self.errand = self:start(function()
        local buyer = player.controller.player_state
        local coins, price = buyer.coins, id and shop.price(buyer, shop.by_id[id])
        self:click(id or "Ready")
        if id then
          print("bought", id, price, coins - buyer.coins)
        end
      end)
    end
  end
  bot.controller = { input = input, player_state = player.controller.player_state, send_command = send_command }
end

function Tester:play()
  dio.wait(0.3)
  self:tap("enter")
  self:click("Start")
  dio.wait_until(function() return self.world.state.wave end)
  print("playing", self.world.url)

  local state, bot = self.world.state, self.world:brain("bot")
  self:lend_hands(bot)
  for wave = 1, 5 do
    dio.wait_until(function() return state.wave > wave or state.match_state == "over" end)
    print(state.match_state == "over" and "lost" or "cleared", wave)
  end
  dio.wait_until(function() return state.phase == "fight" end)
  bot:destroy()
  for _, control in ipairs { "w", "a", "s", "d", "space", "mouse:left" } do
    self.player:hold(control, 0)
  end

  dio.wait_until(function() return self.player.menu end)
  print(state.match_state, state.wave, state.score)
  dio.wait(0.3)
  self.player:type("Zoë")
  dio.wait(0.1)
  self:tap("enter")
  self:click("Back")
  self:click("Title")
  dio.wait(0.1)
  print("back at", self.player.menu:focused())
  self:click("Quit")
end

settings.instance = Tester
return settings
