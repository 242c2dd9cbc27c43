local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"

local USUAL_GOAL, USUAL_MINUTES, BODY_SECONDS = 10, 5, 2

---Everybody against everybody, to `?kills=10`. After `?minutes=5`, any lead wins.
---@class Deathmatch : Match
local Deathmatch = dio.class("match"):extend()

Deathmatch.about = "Every survivor for themselves."
Deathmatch.game_state_class = "deathmatch_state"
Deathmatch.hud_class = "deathmatch_hud"
Deathmatch.respawn_seconds = 0
Deathmatch.usual_bots = 3

function Deathmatch:begin_play()
  local state = self.world.state --[[@as DeathmatchState]]
  state.goal = self:number_option("kills", 1, 999) or USUAL_GOAL
  state.ends_at = self.world.time + 60 * (self:number_option("minutes", 1, 99) or USUAL_MINUTES)
end

function Deathmatch:play()
  local state = self.world.state --[[@as DeathmatchState]]
  state:proclaim("Deathmatch", ("First to %d"):format(state.goal))
  effects.announce(self.world, "wave_start")
  dio.wait(state.ends_at - self.world.time)
  state:proclaim("Sudden death")
  self:judge()
end

---The start that is furthest from everybody. Where zombies would rise will do too.
---@return dio.Actor?
function Deathmatch:choose_start()
  local starts = self.world:find(dio.PlayerStart, "deathmatch")
  local best, most = nil, -1
  for _, start in ipairs(starts[1] and starts or self.world:find("spawn_point")) do
    local nearest = aiming.take_nearest(start, self.world:find("survivor"))
    local room = (nearest and aiming.distance(start, nearest) or 1) * (1 + math.random() / 2)
    if room > most then
      best, most = start, room
    end
  end
  return best or self:free_start()
end

---@param victim Target
---@param killer Contender?
function Deathmatch:on_death(victim, killer)
  if not victim:is("survivor") or self.world.state.match_state == "over" then
    return
  end
  ---@cast victim Survivor
  local loser = victim.contender
  loser.deaths, victim.life_span = loser.deaths + 1, BODY_SECONDS
  if killer and killer ~= loser then
    killer.kills, killer.score = killer.kills + 1, killer.score + 1
    if killer.survivor then
      effects.gain(killer.survivor, "coin", "Got " .. loser.name)
    end
  else
    loser.score = loser.score - 1
  end
  self:judge()
end

function Deathmatch:judge()
  local state = self.world.state --[[@as DeathmatchState]]
  local first, second = table.unpack(state:ranking())
  local leads = not second or first.score > second.score
  if first and (first.score >= state.goal or (leads and self.world.time >= state.ends_at)) then
    state.winner = first
    effects.announce(self.world, "wave_clear")
    self:finish()
  end
end

return Deathmatch
