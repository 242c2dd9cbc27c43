---A weapon's key also names its frame in art/arms.json, art/items.json and art/icons.json.
---@class Weapon
---@field damage number For each bullet.
---@field seconds number Between shots.
---@field bullets integer In one shot.
---@field spread number The whole fan, in radians.
---@field speed number
---@field range number
---@field pierce integer How many bodies a bullet passes through.
---@field push number The speed at which it knocks a body back.
---@field recoil number The same for whoever fires it.
---@field shake number
---@field length number From the shoulder to the muzzle.
---@field bullet string A frame of art/effects.json.
---@field sound table

---@type table<string, Weapon>
return {
  pistol = {
    damage = 13, seconds = 0.22, bullets = 1, spread = 0.04, speed = 700, range = 320, pierce = 0,
    push = 70, recoil = 15, shake = 1, length = 14, bullet = "bullet", sound = { "sounds/pistol.ogg", vary = 0.06 },
  },
  shotgun = {
    damage = 10, seconds = 0.6, bullets = 7, spread = 0.45, speed = 620, range = 170, pierce = 1,
    push = 150, recoil = 110, shake = 3.5, length = 20, bullet = "pellet",
    sound = { "sounds/shotgun.ogg", vary = 0.06 },
  },
  machine_gun = {
    damage = 12, seconds = 0.075, bullets = 1, spread = 0.16, speed = 780, range = 320, pierce = 1,
    push = 55, recoil = 22, shake = 1.4, length = 19, bullet = "bullet",
    sound = { "sounds/machine_gun.ogg", vary = 0.08 },
  },
  rifle = {
    damage = 70, seconds = 0.55, bullets = 1, spread = 0, speed = 1300, range = 460, pierce = 9,
    push = 190, recoil = 80, shake = 3, length = 24, bullet = "tracer", sound = { "sounds/rifle.ogg", vary = 0.04 },
  },
}
