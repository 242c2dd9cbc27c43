-- A mode for Arena: one wave that never ends, with `?count=` zombies at all times, against a survivor who cannot die.
local dio = require "diorama"
local waves = require "data.waves"

local WAVE = 10

local Horde = dio.class("survival"):extend()

function Horde:play()
  local world, wave = self.world, waves.plan(WAVE, 1)
  local count = self:number_option("count", 1, 100000)
  wave.zombies, wave.at_once, wave.per_second = 1000000, count, 400
  world.state.wave = WAVE

  local survivor = world:find("survivor")[1]
  survivor.gun:pick_up("machine_gun")
  self:every(0, function() survivor.health:heal(math.huge) end)

  local classes, _, _, width, height = self:classes_in_wave(WAVE), world:bounds()
  while count > 0 do
    local spot = { x = math.random(16, width - 16), y = math.random(96, height - 64), z = 0 }
    if not world:is_blocked(spot.x - 10, spot.y - 6, 20, 12, { groups = "terrain", z = 0, height = 32 }) then
      spot.toughness, spot.haste, count = wave.toughness, wave.haste, count - 1
      world:spawn(self:draw_lots(classes), spot)
    end
  end
  self:fight(wave)
end

return Horde
