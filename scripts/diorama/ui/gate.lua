-- Keeps a player's actions from the game while a menu has that player's input.
local core = require "diorama.core"

local gate = {}

---@class dio.Gate
---@field spent table<string, true?> Actions that went down in a menu. They stay at rest until they are let go.
---@field seen table<string, boolean?> Actions that the game believes to be down.

---@return dio.Gate
function gate.new()
  return { spent = {}, seen = {} }
end

---Puts to rest, for this tick, the actions that are not the game's to see.
---@param state dio.Gate
---@param actions table<string, dio.ActionState>
---@param page dio.Page?
function gate.apply(state, actions, page)
  local spent, seen = state.spent, state.seen
  for name, action in core.unordered, actions do
    local is_blocked = page ~= nil and (page.captor ~= nil or not page.passes[name])
    if action.pressed then
      spent[name] = is_blocked or nil
    end
    local is_muted = is_blocked or spent[name]
    spent[name] = action.down and spent[name] or nil
    if is_muted then
      action.x, action.y, action.down, action.pressed, action.released = 0, 0, false, false, seen[name] or false
    end
    seen[name] = action.down and not action.released
  end
end

return gate
