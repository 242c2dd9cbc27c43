-- 128 x 128 cells, one in twelve of them a wall, and a bridge with stairs across the middle.
local SIDE, RISE = 128, 32

local function rows(character_at)
  local all = {}
  for row = 0, SIDE - 1 do
    local characters = {}
    for column = 0, SIDE - 1 do
      characters[column + 1] = character_at(column, row)
    end
    all[row + 1] = table.concat(characters)
  end
  return all
end

local function ground(column, row)
  local near_bridge = column > 36 and column < 92 and row > 56 and row < 72
  return not near_bridge and math.random(12) == 1 and "#" or "."
end

local function bridge(column, row)
  if column >= 48 and column < 80 then
    return row >= 60 and row < 66 and "=" or " "
  elseif row >= 60 and row < 68 and column >= 42 and column < 86 then
    return column < 48 and ">" or "<"
  end
  return " "
end

return {
  grid = 16,
  legend = {
    ["."] = { color = "#353" },
    ["#"] = { color = "#888", solid = true },
    ["="] = { color = "#a62", z = RISE },
    [">"] = { color = "#c84", stairs = "east", rise = RISE },
    ["<"] = { color = "#c84", stairs = "west", rise = RISE },
  },
  layers = { { tiles = rows(ground) }, { tiles = rows(bridge) } },
}
