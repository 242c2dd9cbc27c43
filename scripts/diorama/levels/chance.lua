-- What chance gave one reading of a level, so that a client's reading can come out as its server's did.
local core = require "diorama.core"

local chance = {}

---It tells of the run's random numbers only as much as the reading used.
---@class dio.Chance
---@field random string? The state of `math.random` beforehand, if the reading drew on it.
---@field seeds integer[] Those of the maps that were generated with none of their own.

---@class dio.ChanceWatch
---@field outer dio.ChanceWatch?
---@field before string
---@field given dio.Chance?
---@field seeds integer[]

---@type dio.ChanceWatch?
local watching

---@param given dio.Chance? Another reading's, to repeat.
---@return dio.ChanceWatch
function chance.watch(given)
  watching = { outer = watching, before = core.random_state(given and given.random), given = given, seeds = {} }
  return watching
end

---@param watch dio.ChanceWatch
---@return dio.Chance
function chance.conclude(watch)
  watching = watch.outer
  local after = core.random_state(watch.given and watch.before)
  return { random = after ~= watch.before and watch.before or nil, seeds = watch.seeds }
end

---@param own integer The seed that this run would give a generated map.
---@return integer
function chance.seed(own)
  if not watching then
    return own
  end
  local seeds, given = watching.seeds, watching.given
  seeds[#seeds + 1] = given and given.seeds[#seeds + 1] or own
  return seeds[#seeds]
end

return chance
