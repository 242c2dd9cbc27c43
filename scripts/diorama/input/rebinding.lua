-- Changing one key or button among a player's controls, and finding what else it works.
local bindings = require "diorama.input.bindings"

local rebinding = {}

---Where one key or button sits among an action's controls.
---@class dio.Slot
---@field action string
---@field position integer
---@field direction string? Within a pair of axes.

---The first place for a key, or for a pad's button. Sticks are passed over. It may be a new place, at the end.
---@param bound table<string, dio.Binding>
---@param action string
---@param on_pad boolean
---@param direction string?
---@return integer position
---@return string? control
function rebinding.find(bound, action, on_pad, direction)
  local sources = bound[action].sources
  for position, source in ipairs(sources) do
    if source.on_pad == on_pad and not source.is_stick and (source.pair ~= nil) == (direction ~= nil) then
      return position, direction and source.pair[direction] or not direction and source.terms[1].control or nil
    end
  end
  return #sources + 1, nil
end

---Every place that holds a control.
---@param bound table<string, dio.Binding>
---@param control string
---@return dio.Slot[]
function rebinding.uses_of(bound, control)
  local slots = {}
  for action, binding in pairs(bound) do
    for position, source in ipairs(binding.sources) do
      for _, term in ipairs(source.terms) do
        if term.control == control then
          table.insert(slots, { action = action, position = position, direction = source.pair and term.direction })
        end
      end
    end
  end
  return slots
end

---An action's controls, with one place changed.
---@param bound table<string, dio.Binding>
---@param slot dio.Slot
---@param control string? Nil empties the place.
---@return dio.Control[]
function rebinding.with(bound, slot, control)
  local binding = bound[slot.action]
  local controls = { table.unpack(binding.controls) }
  local replacement = control --[[@as dio.Control?]]
  if slot.direction then
    local source, pair = binding.sources[slot.position], {}
    for _, direction in ipairs(bindings.DIRECTIONS) do
      pair[direction] = source and source.pair[direction]
    end
    pair[slot.direction] = control
    replacement = next(pair) and pair
  end
  if replacement then
    controls[slot.position] = replacement
  else
    table.remove(controls, slot.position)
  end
  return controls
end

return rebinding
