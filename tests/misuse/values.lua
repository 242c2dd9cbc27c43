-- Arguments: sound, wrong, stale and extreme.
local dio = require "diorama"

local values = {}

local function nothing() end

local function pick(list)
  return list[math.random(#list)]
end
values.pick = pick

local cycle = {}
cycle[1], cycle.x = cycle, cycle

local NUMBERS = { 0, 1, 1, 2, 8, 0.5, 30, -1 }
local EXTREMES = {
  0 / 0, 1 / 0, -1 / 0, 1e9, -1e9, 1e300, 1e-300, -0.0, 255, 65536, 1 << 31, 1 << 32, math.maxinteger, math.mininteger,
}
local NAMES = { "dot.png", "beep.wav", "tint.glsl", "room", "ground", "thing", "move", "#f80", "key:a", "text" }
local ODD = {
  true, false, nothing, {}, cycle, coroutine.create(nothing), "", "\0", "a\0b", "\xff\xc0", "%s%n", "../x", "1",
  ("x"):rep(70000), dio.Actor, dio.Sprite, dio.Mover, dio.Brain, dio.Pawn, { x = 1, y = 2 }, { 1, 0, 0, 1 },
}

-- Living and ended objects of the engine's.
values.objects = {}

-- `words` are strings that are likely to mean something here.
function values.any(words, depth)
  local roll = math.random(depth and 11 or 13)
  if roll <= 3 then
    return pick(NUMBERS)
  elseif roll <= 5 then
    return pick(EXTREMES)
  elseif roll <= 7 then
    return pick(roll == 6 and NAMES or words)
  elseif roll <= 9 then
    return pick(ODD)
  elseif roll == 10 then
    return pick(values.objects)
  elseif roll >= 12 then
    return values.varied({}, words)
  end
  return nil
end

-- A copy of a table, with one key changed.
function values.varied(original, words)
  local copy = {}
  for key, value in next, original do
    copy[key] = value
  end
  copy[math.random(4) == 1 and math.random(#copy + 1) or pick(words)] = values.any(words, 1)
  return copy
end

return values
