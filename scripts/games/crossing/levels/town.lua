local places = require "town.places"

local WIDTH, HEIGHT = 960, 640
local GROUND_SIZE = 80
local WALKERS = 200

local LOOKS = {
  "baker", "dancer", "elder", "farmer", "florist", "granny", "guard", "milkmaid", "minstrel", "pilgrim", "porter",
  "sailor", "scholar", "smith", "weaver",
}

local objects = {
  { class = "PlayerStart", x = 424, y = 378 },
  { class = "PlayerStart", x = 380, y = 378 },
  { class = "bridge" },

  { class = "lantern", x = 400, y = 348 },
  { class = "lantern", x = 520, y = 328, z = 40 },
  { class = "lantern", x = 800, y = 144 },
  { class = "lantern", x = 800, y = 512 },
  { class = "lantern", x = 146, y = 280 },
  { class = "lantern", x = 140, y = 560 },
  { class = "lantern", x = 400, y = 116 },

  { class = "boat", x = 552, y = 340 },
  { class = "drifter", animation = "duck", x = 530, y = 200 },
  { class = "drifter", animation = "duck", x = 538, y = 186 },
  { class = "drifter", animation = "duck", x = 524, y = 424 },

  { class = "townsperson", look = "farmer", x = 292, y = 408 },
  { class = "townsperson", look = "florist", x = 664, y = 400 },
  { class = "townsperson", look = "baker", x = 120, y = 238 },
  { class = "townsperson", look = "granny", x = 174, y = 238 },
  { class = "townsperson", look = "sailor", x = 464, y = 146 },
  { class = "townsperson", look = "milkmaid", x = 300, y = 516 },
  { class = "townsperson", look = "porter", x = 776, y = 274 },
  { class = "townsperson", look = "smith", x = 828, y = 274 },
  { class = "townsperson", look = "minstrel", x = 140, y = 358 },
  { class = "townsperson", look = "dancer", x = 600, y = 392, facing = "west" },
  { class = "townsperson", look = "elder", x = 776, y = 298, facing = "north" },
}

for y = 0, HEIGHT - 1, GROUND_SIZE do
  for x = 0, WIDTH - 1, GROUND_SIZE do
    table.insert(objects, { class = "ground", x = x, y = y, size = GROUND_SIZE })
  end
end
for kind, points in pairs(places) do
  for _, point in ipairs(points) do
    table.insert(objects, { class = "prop", kind = kind, x = point[1], y = point[2], z = point[3] })
  end
end
for y = 30, HEIGHT, 72 do
  table.insert(objects, { class = "drifter", animation = "candle", x = 571 - y % 5, y = y })
end
for number = 1, WALKERS do
  table.insert(objects, { class = "walker", look = LOOKS[number % #LOOKS + 1], starts_at = (number - 0.5) / WALKERS })
end

return { width = WIDTH, height = HEIGHT, objects = objects }
