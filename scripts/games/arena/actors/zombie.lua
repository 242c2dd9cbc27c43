local dio = require "diorama"
local effects = require "effects"
local facing = require "facing"

local WALK, ATTACK = facing.animations("walk"), facing.animations("attack")
local BLOW = { events = { [3] = "bite" } }
local ANIMATIONS = { attack_front = BLOW, attack_back = BLOW, attack_side = BLOW }
local STRIDE_SPEED, FLINCH_SECONDS, LEAST_PUSH = 36, 0.09, 25
local BITE_HEIGHT, BITE_LUNGE, BITE_MERCY_SECONDS = 16, 5, 0.35

---A shambler, and the base of every zombie. A class that extends it joins the waves, and need only change the fields
---below. It has no `tick`: its mover chases, its animation bites, and its brain looks in now and then.
---@class Zombie : dio.Actor
---@field prey Survivor?
---@field wounds number? The damage of the present flinch.
local Zombie = dio.Actor:extend()

Zombie.images = { "art/shambler_1.json", "art/shambler_2.json", "art/shambler_3.json", "art/shambler_4.json" }
Zombie.color = "#ffffff"
Zombie.pitch = 1
Zombie.size = { width = 10, depth = 6, height = 22 }
Zombie.brain_class = "hunger"
Zombie.hit_points = 24
Zombie.speed = 40
Zombie.mass = 1
Zombie.reach = 16
Zombie.bite = 10
Zombie.bite_push = 90
Zombie.score = 10
Zombie.coins = 2
Zombie.first_wave = 1
Zombie.weight = 10 -- How often it comes, against the other classes.

-- A wave sets these.
Zombie.toughness, Zombie.haste = 1, 1

Zombie.is_rising = true

function Zombie:init()
  local size = self.size
  self.mover = self:add(dio.Mover, { width = size.width, depth = size.depth, height = size.height, group = "zombie" })
  self.health = self:add("health", { limit = self.hit_points * self.toughness }) --[[@as Health]]
  self.sprite = self:add(dio.Sprite, {
    image = self.images[math.random(#self.images)], color = self.color, animations = ANIMATIONS, animation = "rise",
  })
  self.pace = self.speed * self.haste * (0.8 + 0.4 * math.random())
end

function Zombie:begin_play()
  if self.world.is_server then
    self.brain = self.world:brain(self.brain_class)
    self.brain:set_part("body", self)
  end
end

function Zombie:end_play()
  if self.brain then
    self.brain:destroy()
  end
end

function Zombie:on_animation_end()
  self.is_rising = false
end

---@return boolean
function Zombie:is_busy()
  return self.is_rising or self.wounds ~= nil
end

---Like `pursue`, it leaves the engine alone unless something has changed, which in a horde is seldom.
---@param animations table<View, string>
---@param dx number
---@param dy number
function Zombie:face(animations, dx, dy)
  local view = facing.view_of(dx, dy)
  local animation, is_flipped = animations[view], view == "side" and dx < 0
  if animation ~= self.pose or is_flipped ~= self.is_flipped then
    local sprite = self.sprite
    self.pose, self.is_flipped = animation, is_flipped
    sprite.animation, sprite.flip_x = animation, is_flipped
    sprite.animation_speed = animations == WALK and self.pace / STRIDE_SPEED or 1
  end
end

---@param prey Survivor
---@param hurry number Multiplies its pace.
function Zombie:pursue(prey, hurry)
  if prey ~= self.prey or hurry ~= self.hurry then
    self.prey, self.hurry = prey, hurry
    self.mover:chase(prey, self.pace * hurry)
  end
end

---@param prey Survivor
---@param hurry number
function Zombie:chase(prey, hurry)
  local vx, vy = self.mover:velocity()
  self:pursue(prey, hurry)
  if vx == 0 and vy == 0 then
    vx, vy = prey.x - self.x, prey.y - self.y
  end
  self:face(WALK, vx, vy)
end

---@param prey Survivor
function Zombie:attack(prey)
  self:pursue(prey, 1)
  self:face(ATTACK, prey.x - self.x, prey.y - self.y)
end

function Zombie:idle()
  self.prey = nil
  self.mover:stop()
  self:face(WALK, 0, 1)
end

---@param prey Survivor
---@param extra number
---@return boolean
function Zombie:can_reach(prey, extra)
  local x, y, z = self:position()
  local prey_x, prey_y, prey_z = prey:position()
  return math.abs(prey_z - z) <= BITE_HEIGHT and (prey_x - x) ^ 2 + (prey_y - y) ^ 2 <= (self.reach + extra) ^ 2
end

function Zombie:on_animation_event()
  local prey = self.prey
  effects.snarl(self, "attack")
  if prey and prey:is_valid() and self:can_reach(prey, BITE_LUNGE) then
    local before = prey.health.points
    prey.health:damage(self.bite, nil, math.atan(prey.y - self.y, prey.x - self.x), self.bite_push)
    if prey.health.points < before then
      prey.health:protect(BITE_MERCY_SECONDS)
    end
  end
end

---@param amount number
---@param angle number
---@param push number
function Zombie:on_hurt(amount, angle, push)
  local speed = push / self.mass
  if speed >= LEAST_PUSH then
    self.mover:set_velocity(math.cos(angle) * speed, math.sin(angle) * speed)
  end
  if not self.wounds then
    self.sprite.flash = 1
    self:after(FLINCH_SECONDS, self.recover)
  end
  self.wounds = (self.wounds or 0) + amount
  effects.wound(self, angle)
end

---A shotgun's pellets show as one number.
function Zombie:recover()
  effects.damage_number(self, self.wounds, false)
  self.wounds, self.sprite.flash = nil, 0
  if self.prey and self.prey:is_valid() then
    self.mover:chase(self.prey, self.pace * self.hurry)
  else
    self.mover:stop()
  end
end

---@param angle number
function Zombie:on_death(angle)
  effects.damage_number(self, self.wounds, true)
  effects.zombie_death(self, angle)
  self:destroy()
end

return Zombie
