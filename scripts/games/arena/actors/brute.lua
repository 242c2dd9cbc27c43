local dio = require "diorama"

---Big and slow. Bullets hardly move it, and its blow sends a survivor flying.
---@class Brute : Zombie
local Brute = dio.class("zombie"):extend()

Brute.images = { "art/brute.json" }
Brute.pitch = 0.7
Brute.size = { width = 20, depth = 12, height = 32 }
Brute.hit_points = 220
Brute.speed = 31
Brute.mass = 5
Brute.reach = 25
Brute.bite = 28
Brute.bite_push = 420
Brute.score = 100
Brute.coins = 12
Brute.first_wave = 4
Brute.weight = 0.6

return Brute
