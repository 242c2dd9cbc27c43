-- The top four bits of a tile's id, and the letters that stand for them in a game.
local check = require "diorama.foundation.check"

local flips = { X = 1 << 31, Y = 1 << 30, DIAGONAL = 1 << 29, ID = (1 << 28) - 1 }

local BITS = { x = flips.X, y = flips.Y, d = flips.DIAGONAL, t = 1 << 28 }

---By the four bits.
local LETTERS = {}
for bits = 1, 15 do
  LETTERS[bits] = ("xydt"):gsub(".", function(letter) return bits << 28 & BITS[letter] == 0 and "" end)
end

---@param cell integer
---@return string? letters Nil if it is not flipped.
function flips.letters(cell)
  return LETTERS[cell >> 28]
end

---A cell as a game is told of it.
---@param cell integer
---@return integer? id Nil if it is empty.
---@return string? letters
function flips.split(cell)
  if cell & flips.ID == 0 then
    return nil, nil
  end
  return cell & flips.ID, flips.letters(cell)
end

---@param letters any
---@return integer
function flips.bits(letters)
  if letters == nil then
    return 0
  end
  local bits = 0
  for letter in check.type(letters, "flips", "string"):gmatch(".") do
    bits = bits | (BITS[letter] or check.refuse(letters, "flips", 'made of the letters x, y, d and t, as in "xy"'))
  end
  return bits
end

return flips
