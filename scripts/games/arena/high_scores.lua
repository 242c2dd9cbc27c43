-- The best games of survival on this machine.
local dio = require "diorama"

local SLOT, PLACES = "high_scores", 8

local high_scores = {}

---@class HighScore
---@field name string
---@field score integer
---@field wave integer
---@field level string

---@return HighScore[] scores Best first.
function high_scores.load()
  return dio.load(SLOT) or {}
end

---@param score integer
---@return integer? place Nil if it is not good enough.
function high_scores.place_of(score)
  local scores, place = high_scores.load(), 1
  while scores[place] and scores[place].score >= score do
    place = place + 1
  end
  return score > 0 and place <= PLACES and place or nil
end

---@param entry HighScore
---@param place integer
---@return boolean? saved
---@return string? message
function high_scores.add(entry, place)
  local scores = high_scores.load()
  table.insert(scores, place, entry)
  scores[PLACES + 1] = nil
  return dio.save(SLOT, scores)
end

return high_scores
