-- Lets `diorama check` hear of every fault in a level, where a run stops at the first.
local survey = {}

---Nil in play.
---@type fun(message: string, spoils_map: boolean)?
survey.listener = nil

---@param spoils_map boolean
---@param fn function
---@param ... any
---@return any
local function attempt(spoils_map, fn, ...)
  local listener = survey.listener
  if not listener then
    return fn(...)
  end
  local succeeded, result = pcall(fn, ...)
  if succeeded then
    return result
  end
  listener(tostring(result), spoils_map)
  return nil
end

---Calls `fn`. In a check its failure is noted, and gives nil.
---@param fn function
---@param ... any
---@return any
function survey.part(fn, ...)
  return attempt(false, fn, ...)
end

---The same, for a part without which the map is not the one that its author drew.
---@param fn function
---@param ... any
---@return any
function survey.map_part(fn, ...)
  return attempt(true, fn, ...)
end

return survey
