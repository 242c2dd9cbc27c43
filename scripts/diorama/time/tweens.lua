-- Tweens: numbers that move to a goal over time.
local check = require "diorama.foundation.check"
local clock = require "diorama.time.clock"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"
local timers = require "diorama.time.timers"

local tweens = {}

---@alias dio.Easing "linear"|"in"|"out"|"in_out"|"overshoot"|fun(share: number): number

---@type table<string, fun(share: number): number>
local EASINGS = {
  linear = function(share) return share end,
  ["in"] = function(share) return share * share end,
  out = function(share) return share * (2 - share) end,
  in_out = function(share) return share * share * (3 - 2 * share) end,
  overshoot = function(share) return 1 + (share - 1) ^ 2 * (2.7 * share - 1) end,
}

---@param owner table
---@param target table
---@param seconds number
---@param goals table<string, number>
---@param easing? dio.Easing
---@return dio.Handle
function tweens.start(owner, target, seconds, goals, easing)
  local ease = type(easing) == "function" and easing or check.one_of(easing or "linear", "easing", EASINGS)
  local moves = {}
  for name, goal in pairs(check.type(goals, "the goals", "table")) do
    moves[#moves + 1] = {
      name = name,
      from = check.number(target[name], ("the target's %s"):format(name)),
      to = check.number(goal, ("the goal for %s"):format(name)),
    }
  end
  local on, mortal = timers.clock_of(owner), stages.of(target) ~= nil
  local started, handle = on.now, nil
  handle = timers.every(owner, 0, function()
    if mortal and not stages.is_valid(target) then
      return ties.cut(handle)
    end
    local arrived = on.now + clock.ROUNDING >= started + seconds
    local share = arrived and 1 or ease((on.now - started) / seconds)
    for i = 1, #moves do
      local move = moves[i]
      target[move.name] = arrived and move.to or move.from + (move.to - move.from) * share
    end
    if arrived then
      ties.cut(handle)
    end
  end)
  return handle
end

return tweens
