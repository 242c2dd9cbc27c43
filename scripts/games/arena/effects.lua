-- All that is seen or heard once and changes nothing. The rules call these, and never particles or sounds.
local palette = require "data.palette"
local particles = require "data.particles"
local weapons = require "data.weapons"

local effects = {}

local SHOULDER, CHEST = 10, 12
local NUMBER_SECONDS = 0.1
local MUZZLE_LIGHT = { color = "#ffd9a0", radius = 80, intensity = 0.9, seconds = 0.09 }
local BLAST_LIGHT = { color = "#ffa050", radius = 220, intensity = 2, seconds = 0.6 }
local SOUNDS = {
  flesh = { "sounds/hit1.ogg", "sounds/hit2.ogg", vary = 0.15 },
  wall = { "sounds/hit_wall.ogg", vary = 0.2 },
  groan = { "sounds/groan1.ogg", "sounds/groan2.ogg", "sounds/groan3.ogg", vary = 0.15, range = 300, copies = 2 },
  attack = { "sounds/attack.ogg", vary = 0.15 },
  death = { "sounds/death1.ogg", "sounds/death2.ogg", vary = 0.15 },
  coin = { "sounds/coin.ogg", vary = 0.08 },
}
local FILES = setmetatable({}, {
  __index = function(files, name)
    files[name] = "sounds/" .. name .. ".ogg"
    return files[name]
  end,
})

local numbered_at = -math.huge

---Shakes the view of each player here whose survivor is within `radius` of an actor.
---@param actor dio.Actor
---@param strength number
---@param seconds number
---@param radius number
function effects.shake(actor, strength, seconds, radius)
  local couch = actor.world.instance --[[@as Couch]]
  for _, player in ipairs(couch.players) do
    local pawn = player.controller and player.controller.pawn
    if pawn then
      local nearness = 1 - math.sqrt((pawn.x - actor.x) ^ 2 + (pawn.y - actor.y) ^ 2) / radius
      player.camera:shake(strength * couch.shake * math.max(nearness, 0), seconds)
    end
  end
end

---A fanfare for everybody: the name of a file in sounds/.
---@param world dio.World
---@param name string
function effects.announce(world, name)
  world:play_sound(FILES[name])
end

---@param actor dio.Actor
---@param text string|number
---@param color string
local function float(actor, text, color)
  local x, y, z = actor:position()
  actor.world:spawn("floater", { x = x, y = y, z = z, text = text, color = color })
end

---When many are hit at once only one shows its number, or the numbers would hide the fight.
---@param victim dio.Actor
---@param amount number
---@param is_fatal boolean
function effects.damage_number(victim, amount, is_fatal)
  local now = victim.world.time
  if math.abs(now - numbered_at) >= NUMBER_SECONDS then
    numbered_at = now
    float(victim, math.ceil(amount), is_fatal and palette.gold or palette.bone)
  end
end

---@param shooter dio.Actor
---@param weapon_id string
---@param angle number
function effects.shot(shooter, weapon_id, angle)
  local world, weapon = shooter.world, weapons[weapon_id]
  local x, y, z = shooter:position()
  local muzzle_x, muzzle_y = x + math.cos(angle) * weapon.length, y + math.sin(angle) * weapon.length
  world:burst(particles.muzzle_flash, muzzle_x, muzzle_y, z + SHOULDER, angle)
  world:burst(particles.casing, x, y, z + SHOULDER, angle)
  world:flash_light(muzzle_x, muzzle_y, z + SHOULDER, MUZZLE_LIGHT)
  shooter:play_sound(weapon.sound)
  effects.shake(shooter, weapon.shake, 0.12, 1)
end

---@param bullet dio.Actor
---@param angle number
function effects.ricochet(bullet, angle)
  local world, x, y, z = bullet.world, bullet:position()
  world:burst(particles.impact, x, y, z)
  world:burst(particles.sparks, x, y, z, angle)
  world:play_sound_at(SOUNDS.wall, x, y, z)
end

---@param victim dio.Actor
---@param angle number
function effects.wound(victim, angle)
  local x, y, z = victim:position()
  victim.world:burst(particles.blood, x, y, z + CHEST, angle)
  victim:play_sound(SOUNDS.flesh)
end

---@param survivor dio.Actor
---@param angle number
---@param is_down boolean
function effects.survivor_hurt(survivor, angle, is_down)
  effects.wound(survivor, angle)
  survivor:play_sound(is_down and FILES.down or FILES.hurt)
  survivor.world.state:send_event("shake", survivor, is_down and 7 or 4, 0.3, 1)
end

---@param zombie Zombie
---@param sound "groan"|"attack"
function effects.snarl(zombie, sound)
  zombie:play_sound(SOUNDS[sound], 1, zombie.pitch)
end

---@param zombie Zombie
---@param angle number
function effects.zombie_death(zombie, angle)
  local world, x, y, z = zombie.world, zombie:position()
  world:spawn("corpse", { x = x, y = y, z = z, image = zombie.sprite.image, color = zombie.color, angle = angle })
  world:burst(particles.gibs, x, y, z + CHEST, angle)
  world:burst(particles.stain, x, y, z)
  world:play_sound_at(SOUNDS.death, x, y, z, 1, zombie.pitch)
end

---@param actor dio.Actor
function effects.dust(actor)
  actor.world:burst(particles.dust, actor:position())
end

---@param actor dio.Actor
function effects.explosion(actor)
  local world, x, y, z = actor.world, actor:position()
  world:burst(particles.explosion, x, y, z)
  world:burst(particles.scorch, x, y, z)
  world:burst(particles.shrapnel, x, y, z + CHEST)
  world:burst(particles.smoke, x, y, z + CHEST)
  world:flash_light(x, y, z + CHEST, BLAST_LIGHT)
  world:play_sound_at(FILES.explosion, x, y, z)
  world.state:send_event("shake", actor, 10, 0.5, 420)
end

---@param survivor dio.Actor
---@param sound string The name of a file in sounds/.
---@param text string?
function effects.gain(survivor, sound, text)
  local x, y, z = survivor:position()
  survivor.world:burst(particles.glints, x, y, z + CHEST)
  survivor:play_sound(SOUNDS[sound] or FILES[sound])
  if text then
    float(survivor, text, palette.green)
  end
end

return effects
