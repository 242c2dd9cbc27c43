local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"
local shop = require "shop"
local waves = require "data.waves"

local LULL_SECONDS, SPAWN_SECONDS, WATCH_SECONDS = 2.5, 0.25, 0.1
local SAFE_DISTANCE = 150
local REVIVE = { distance = 26, seconds = 2, share = 0.5 }
local CHANCE_OF_MEDKIT, MEDKIT_SECONDS = 0.025, 25
local WAVE_BONUS = { coins = 10, score = 100 }

---Hold out together against wave after wave, with a shop between them. `?wave=10` starts there, with coins to match.
---@class Survival : Match
local Survival = dio.class("match"):extend()

Survival.about = "Hold out together against the horde."
Survival.game_state_class = "survival_state"
Survival.hud_class = "survival_hud"
Survival.commands = { buy = { "string" }, ready = {} }

---@param class table
---@return boolean
function Survival:allow_actor(class)
  return class ~= dio.class("weapon_spot")
end

function Survival:play()
  local state = self.world.state --[[@as SurvivalState]]
  state.wave = self:number_option("wave", 1, 99) or 1
  self.watch = self:every(WATCH_SECONDS, self.tend_the_fallen)
  state.is_practice = state.wave > 1
  if state.is_practice then
    self:pay_for_skipped_waves(state.wave - 1)
    self:open_shop()
  end
  while true do
    self:fight(waves.plan(state.wave, #state.players))
    self:reward()
    dio.wait(LULL_SECONDS)
    state.wave = state.wave + 1
    self:open_shop()
  end
end

---@param count integer
function Survival:pay_for_skipped_waves(count)
  for _, contender in ipairs(self.world.state.players) do
    for number = 1, count do
      contender.coins = contender.coins + waves.plan(number, 1).zombies * dio.class("zombie").coins
    end
  end
end

---Returns when the wave is dead.
---@param wave Wave
function Survival:fight(wave)
  local world, state = self.world, self.world.state --[[@as SurvivalState]]
  state.phase, state.wave_size = "fight", wave.zombies
  state:proclaim("Wave " .. state.wave, wave.zombies .. " are coming")
  effects.announce(world, "wave_start")

  local classes, buried, due = self:classes_in_wave(state.wave), wave.zombies, 0
  repeat
    local walking = #world:find("zombie")
    due = math.min(due + wave.per_second * SPAWN_SECONDS, buried, wave.at_once - walking)
    local points = self:hidden_spawn_points()
    for _ = 1, math.floor(due) do
      points[math.random(#points)]:raise(self:draw_lots(classes), wave)
      due, buried, walking = due - 1, buried - 1, walking + 1
    end
    state.zombies_left = buried + walking
    dio.wait(SPAWN_SECONDS)
  until buried + walking == 0
end

---Every class that extends "zombie" takes part, a mod's too.
---@param number integer
---@return Zombie[]
function Survival:classes_in_wave(number)
  local classes = {}
  for _, name in ipairs(dio.list_classes("zombie")) do
    classes[#classes + 1] = dio.class(name).first_wave <= number and dio.class(name) or nil
  end
  return classes
end

---@param classes Zombie[]
---@return Zombie
function Survival:draw_lots(classes)
  local chosen, total = classes[1], 0
  for _, class in ipairs(classes) do
    total = total + class.weight
    chosen = math.random() * total < class.weight and class or chosen
  end
  return chosen
end

---@return SpawnPoint[] points Those with no survivor close by, if there are any.
function Survival:hidden_spawn_points()
  local all, hidden = self.world:find("spawn_point"), {}
  assert(all[1], "survival needs a level with a spawn_point")
  for _, point in ipairs(all) do
    hidden[#hidden + 1] = not self:standing_near(point, SAFE_DISTANCE) and point or nil
  end
  return hidden[1] and hidden or all
end

---@param actor dio.Actor
---@param distance number
---@return Survivor? nearest
function Survival:standing_near(actor, distance)
  local nearest
  for _, contender in ipairs(self.world.state.players) do
    local survivor = contender:standing()
    if survivor and aiming.distance(actor, survivor) < distance then
      nearest, distance = survivor, aiming.distance(actor, survivor)
    end
  end
  return nearest
end

---@param victim Target
---@param killer Contender?
function Survival:on_death(victim, killer)
  if not victim:is("zombie") then
    return
  end
  ---@cast victim Zombie
  local world, x, y, z = self.world, victim:position()
  world.state.score = world.state.score + victim.score
  if killer then
    killer.score, killer.kills = killer.score + victim.score, killer.kills + 1
  end
  world:spawn("coin", { x = x, y = y, z = z, worth = victim.coins })
  if math.random() < CHANCE_OF_MEDKIT then
    world:spawn("medkit", { x = x, y = y, z = z, seconds = MEDKIT_SECONDS })
  end
end

---Standing by a fallen friend revives them. The game is over when nobody is left to.
function Survival:tend_the_fallen()
  for _, contender in ipairs(self.world.state.players) do
    local survivor = contender.survivor
    if survivor and survivor:is_down() then
      local change = (self:standing_near(survivor, REVIVE.distance) and 1 or -1) * WATCH_SECONDS / REVIVE.seconds
      survivor.revival = math.max(survivor.revival + change, 0)
      if survivor.revival >= 1 then
        survivor:get_up(REVIVE.share)
      end
    end
  end
  if not self:standing_near(self, math.huge) then
    self.watch:cancel()
    self:finish()
    effects.announce(self.world, "game_over")
  end
end

function Survival:reward()
  local world, state = self.world, self.world.state --[[@as SurvivalState]]
  state.phase, state.score = "lull", state.score + WAVE_BONUS.score * state.wave
  state:proclaim("Wave cleared", ("+%d coins"):format(WAVE_BONUS.coins))
  effects.announce(world, "wave_clear")
  for _, contender in ipairs(state.players) do
    contender.coins = contender.coins + WAVE_BONUS.coins
    if contender.survivor and contender.survivor:is_down() then
      contender.survivor:get_up(REVIVE.share)
    end
  end
  for _, coin in ipairs(world:find("coin")) do
    local survivor = self:standing_near(coin, math.huge)
    if survivor then
      coin:offer_to(survivor)
    end
  end
end

---Returns when everybody is ready.
function Survival:open_shop()
  local state = self.world.state --[[@as SurvivalState]]
  state.phase = "shop"
  for _, contender in ipairs(state.players) do
    contender.is_ready = false
  end
  dio.wait_until(function()
    for _, contender in ipairs(state.players) do
      if contender.survivor and not contender.is_ready then
        return false
      end
    end
    return true
  end)
end

---@param controller dio.Controller
---@param id string
function Survival:command_buy(controller, id)
  local buyer, ware = controller.player_state --[[@as Contender]], shop.by_id[id]
  if self.world.state.phase == "shop" and ware and shop.can_buy(buyer, ware) then
    shop.sell(buyer, ware)
    effects.gain(buyer.survivor, "buy")
  end
end

---@param controller dio.Controller
function Survival:command_ready(controller)
  local contender = controller.player_state --[[@as Contender]]
  contender.is_ready = true
end

return Survival
