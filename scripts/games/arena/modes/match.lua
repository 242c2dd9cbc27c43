local dio = require "diorama"
local outfits = require "data.outfits"
local palette = require "data.palette"

local BOT_NAMES = { "Ash", "Briar", "Cole", "Dusk", "Ember", "Flint", "Gale" }

---What survival and deathmatch share. Options: `?players=2` at this machine, `?bots=3`, and `?demo` to watch.
---@class Match : dio.GameMode
---@field on_death fun(self: Match, victim: Target, killer: Contender?) A subclass's.
local Match = dio.GameMode:extend()

Match.pawn_class = "survivor"
Match.controller_class = "player_controller"
Match.player_state_class = "contender"
Match.usual_bots = 0
Match.logins = 0
Match.commands = { again = {} }

---@param name string
---@param least integer
---@param most integer
---@return integer? value Nil if the URL does not give it.
function Match:number_option(name, least, most)
  local text = self.options[name]
  local value = text and math.tointeger(tonumber(text))
  if text and not (value and value >= least and value <= most) then
    error(("?%s= takes a whole number from %d to %d, not %q"):format(name, least, most, text), 0)
  end
  return value
end

function Match:init_game()
  local couch = self.world.instance --[[@as Couch]]
  couch:fill(self:number_option("players", 1, 4) or 0)
  self.world.ambient = palette.night
  self.world.state.deaths:connect(self, self.on_death)
end

---The bots come after the people, who so get the first colours and starts.
---@param state dio.MatchState
function Match:on_match_state(state)
  if state == "playing" then
    for number = 1, self:number_option("bots", 0, #BOT_NAMES) or self.usual_bots do
      self:add_bot("bot", { name = BOT_NAMES[number] })
    end
    self.task = self:start(self.play)
  end
end

---A subclass's task, which runs the match from start to end.
function Match:play() end

function Match:finish()
  self:set_match_state("over")
  self.task:cancel()
end

---@return string
function Match:default_name()
  return outfits[self.logins % #outfits + 1].name
end

---@param controller dio.Controller
function Match:post_login(controller)
  local contender = controller.player_state --[[@as Contender]]
  contender.outfit = self.logins % #outfits + 1
  self.logins = self.logins + 1
  if self.options.demo and controller.player then
    self.world:brain("bot"):drive(controller)
  end
end

---A name that is only a colour stays behind, since the next match may dress them otherwise.
---@param controller dio.Controller
function Match:logout(controller)
  local contender = controller.player_state --[[@as Contender]]
  if contender.name == outfits[contender.outfit].name then
    contender.name = ""
  end
end

---Plays the same match again, once this one is over.
function Match:command_again()
  if self.world.state.match_state == "over" then
    self.world:travel(self.world.url)
  end
end

return Match
