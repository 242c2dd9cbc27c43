-- How hard each wave is. Which zombies come is up to their classes: see `first_wave` and `weight` in actors/zombie.lua.
local waves = {}

---@class Wave
---@field zombies integer In all.
---@field at_once integer The most that walk together.
---@field per_second number How fast they rise.
---@field toughness number Multiplies their health.
---@field haste number Multiplies their speed.

---Alone, the first has 16 zombies, the fifth 88 and the tenth 268.
---@param number integer
---@param players integer
---@return Wave
function waves.plan(number, players)
  local zombies = (8 + 6 * number + 2 * number * number) * (players + 1) // 2
  return {
    zombies = zombies,
    at_once = math.min(zombies, 2000),
    per_second = zombies / math.min(6 + 2 * number, 30),
    toughness = 0.93 + 0.07 * number,
    haste = math.min(0.98 + 0.02 * number, 1.4),
  }
end

return waves
