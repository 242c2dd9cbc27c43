local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"

local SPEED, GRIP, SHOVE_FADE = 92, 22, 12
local DASH = { speed = 300, seconds = 0.18, rest_seconds = 1.3 }
local WALKING, DASHING = { "survivor" }, { "survivor", "zombie" }
local SAFE_SECONDS = 1.5

---What a player or a bot plays. It knows only its input; brains/poser.lua makes it look the part.
---@class Survivor : dio.Pawn
---@field contender Contender Its player's state.
---@field aim number An angle on the screen.
---@field hurt_at number
---@field dashed_at number
---@field revival number How near a friend is to getting it up again, from 0 to 1.
local Survivor = dio.Pawn:extend()

Survivor.hit_points = 100
Survivor.aim = math.pi / 2
Survivor.hurt_at, Survivor.dashed_at = -10, -10
Survivor.revival = 0
Survivor.is_running = false
Survivor.uses_mouse = true
Survivor.run_x, Survivor.run_y, Survivor.shove_x, Survivor.shove_y = 0, 0, 0, 0
Survivor.replicated = { "contender", "aim", "hurt_at", "dashed_at", "revival", "is_running" }

function Survivor:init()
  -- Before the movers step, so that a key moves it in the same tick.
  self.tick_group = "early"
  self.mover = self:add(dio.Mover, { width = 10, depth = 6, height = 22, group = "survivor", ignores = WALKING })
  self.health = self:add("health", { limit = self.hit_points }) --[[@as Health]]
  self.gun = self:add("gun") --[[@as Gun]]
  self:add("magnet")

  self.ring = self:add(dio.Sprite, { image = "art/effects.json", frame = "ring", flat = true, lit = false })
  self.body = self:add(dio.Sprite, { image = "art/survivor_red.json", animation = "idle_front" })
  self.arm = self:add(dio.Sprite, { image = "art/arms.json", frame = "pistol", alone = true, z = 8 })
  -- A higher layer shows through the horde and the bridge, so nobody loses their survivor.
  self.marker = self:add(dio.Sprite, { image = "art/effects.json", frame = "marker", layer = 1, lit = false, z = 29 })
  self:add(dio.Light, { color = "#ffe9c8", radius = 84, intensity = 0.5, z = 10 })
  self.torch = self:add(dio.Light, { color = "#fff2d0", radius = 190, intensity = 0.7, cone = 1, z = 10 })
end

---@param controller dio.Controller
function Survivor:on_possess(controller)
  self.contender = controller.player_state --[[@as Contender]]
  self.contender.survivor = self
  self.poser = self.world:brain("poser")
  self.poser:set_part("survivor", self)
  self.health:protect(SAFE_SECONDS)
end

function Survivor:on_unpossess()
  self.contender.survivor = nil
  self.poser:destroy()
end

---@return boolean
function Survivor:is_down()
  return self.health.points == 0
end

---@return number share 1 when it can dash again.
function Survivor:breath()
  return math.min((self.world.time - self.dashed_at) / DASH.rest_seconds, 1)
end

---@param dt number
function Survivor:tick(dt)
  local input = self.input
  if self:is_down() then
    return self:run(0, 0, dt)
  end
  local dx, dy = input:axis("move")
  self:turn(dx, dy)
  if input:pressed("dash") and self:breath() == 1 then
    self:dash((dx ~= 0 or dy ~= 0) and math.atan(dy, dx) or self.aim)
  end
  if input:pressed("switch") then
    self.gun:switch()
  end
  if input:down("fire") or input:down("auto_fire") then
    self.gun:pull_trigger(self.aim, dt)
  end
  self:run(dx, dy, dt)
end

---Aims at the nearest enemy, along the stick, at the mouse, or else the way that it is going.
---@param dx number
---@param dy number
function Survivor:turn(dx, dy)
  local input = self.input
  local stick_x, stick_y = input:axis("aim")
  local is_pushed = stick_x ~= 0 or stick_y ~= 0
  local enemy = input:down("auto_fire") and aiming.nearest_enemy(self)
  self.uses_mouse = not is_pushed and (self.uses_mouse or input:pressed("fire"))
  if enemy then
    self.aim = aiming.angle_to(self, enemy)
  elseif is_pushed then
    self.aim = math.atan(stick_y, stick_x)
  elseif self.uses_mouse and not input:uses_pad() then
    local x, y = input:aim()
    self.aim = math.atan(y - (self.y - self.z - aiming.GUN_HEIGHT), x - self.x)
  elseif (dx ~= 0 or dy ~= 0) and not input:down("fire") then
    self.aim = math.atan(dy, dx)
  end
end

---@param dx number
---@param dy number
---@param dt number
function Survivor:run(dx, dy, dt)
  if self.world.time >= self.dashed_at + DASH.seconds then
    local speed, grip = SPEED * self.contender:boost("speed"), math.min(GRIP * dt, 1)
    self.run_x = self.run_x + (dx * speed - self.run_x) * grip
    self.run_y = self.run_y + (dy * speed - self.run_y) * grip
  end
  local kept = math.max(1 - SHOVE_FADE * dt, 0)
  self.mover:set_velocity(self.run_x + self.shove_x, self.run_y + self.shove_y)
  self.shove_x, self.shove_y = self.shove_x * kept, self.shove_y * kept
  self.is_running = dx ~= 0 or dy ~= 0
end

---A burst of speed that goes through zombies unharmed.
---@param angle number
function Survivor:dash(angle)
  self.dashed_at = self.world.time
  self.run_x, self.run_y = math.cos(angle) * DASH.speed, math.sin(angle) * DASH.speed
  self.health:protect(DASH.seconds * 1.5)
  self.mover.ignores = DASHING
  self:after(DASH.seconds * 1.5, function() self.mover.ignores = WALKING end)
  effects.dust(self)
end

---@param angle number
---@param speed number
function Survivor:shove(angle, speed)
  self.shove_x, self.shove_y = math.cos(angle) * speed, math.sin(angle) * speed
end

---@param _amount number
---@param angle number
---@param push number
function Survivor:on_hurt(_amount, angle, push)
  self.hurt_at = self.world.time
  self:shove(angle, push)
  effects.survivor_hurt(self, angle, self:is_down())
end

function Survivor:on_death()
  self.collides = false
  self.mover.active = false
end

---@param share number Of its health.
function Survivor:get_up(share)
  self.collides, self.mover.active, self.revival = true, true, 0
  self.health:heal(self.health.limit * share)
  self.health:protect(SAFE_SECONDS)
  effects.gain(self, "medkit", "Revived")
end

return Survivor
