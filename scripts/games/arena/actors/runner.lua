local dio = require "diorama"

---Nearly as fast as a survivor, and falls to one bullet.
---@class Runner : Zombie
local Runner = dio.class("zombie"):extend()

Runner.images = { "art/runner.json" }
Runner.pitch = 1.25
Runner.hit_points = 11
Runner.speed = 76
Runner.bite = 7
Runner.score = 15
Runner.first_wave = 2
Runner.weight = 3

return Runner
