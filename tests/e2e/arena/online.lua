-- Hosts or joins Arena through its menus, as the URL's ?join= says, and prints what happens. It takes game.lua's place.
local dio = require "diorama"
local settings = require "settings"

local Couch = settings.instance
local Tester = Couch:extend()

function Tester:click(name)
  dio.wait_until(function() return self.players[1].menu end)
  dio.wait(0.2)
  self.players[1]:move_pointer(self.players[1].menu:locate(name))
  dio.wait(0.05)
  self.players[1]:tap("mouse:left")
  dio.wait(0.05)
end

function Tester:enter(name, text)
  self:click(name)
  self.players[1]:type(text)
  dio.wait(0.05)
  self.players[1]:tap("enter")
end

function Tester:play_match()
  dio.wait_until(function() return self.world.state.wave == 3 and self.players[1].controller end)
  local controller = self.players[1].controller
  self.bot = self.world:brain("bot")
  self.bot:drive(controller)
  return controller.player_state
end

function Tester:be_host()
  self:click("Play")
  self:click("Let others join")
  self:enter("Password", "moon")
  self:click("Start")
  dio.wait_until(function() return self.world.state.wave and self.world.state.players[2] end)
  self.world:travel("canal?game=survival?wave=3")
  self:play_match()
  dio.wait_until(function() return not self.world.state.players[2] end)
  print("alone again", self.world.state.match_state)
end

function Tester:be_guest(address)
  self:click("Join a game")
  self:enter("Address", address)
  self:enter("Your name", "Zoë")
  self:click("Join")
  dio.wait_until(function() return self.notice end)
  print("refused", self.notice)
  self:enter("Password", "moon")
  self:click("Join")
  dio.wait_until(function() return self.network == "joined" end)
  local contender = self:play_match()
  dio.wait_until(function() return contender.kills > 0 end)
  print("played", contender.name, next(contender.bought) ~= nil, #self.world.state.players)
  self.bot:destroy()
  self.players[1]:tap("escape")
  self:click("Leave the game")
  dio.wait_until(function() return self.network == "alone" and self.world and self.players[1].menu end)
  print("back at", self.players[1].menu:focused())
  dio.quit()
end

function Tester:on_start()
  Couch.on_start(self)
  self:after(0, function()
    local address = self.world.url:match("join=(.*)")
    self:start(function() return address and self:be_guest(address) or not address and self:be_host() end)
  end)
end

settings.instance = Tester
return settings
