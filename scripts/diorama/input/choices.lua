-- The controls that players have chosen in place of the game's, kept from run to run by each player's index.
local bindings = require "diorama.input.bindings"
local preferences = require "diorama.foundation.preferences"

local choices = {}

---@param index integer
---@return table<string, any>
local function section_for(index)
  return preferences.section(tostring(index), preferences.section("controls"))
end

---@param binding dio.Binding
---@return dio.Control[] controls In plain tables, spelt one way, whatever the game gave.
---@return string key The same for two bindings that work the same.
local function spell(binding)
  local controls, words = {}, {}
  for position, source in ipairs(binding.sources) do
    local given = binding.controls[position]
    controls[position] = type(given) == "string" and given:lower() or source.pair
    for _, direction in ipairs(bindings.DIRECTIONS) do
      words[#words + 1] = source.pair and (source.pair[direction] or "") or source.terms[1].control
    end
  end
  return controls, table.concat(words, " ")
end

---Only a difference is kept, so that a later version of the game can change the rest.
---@param index integer
---@param action string
---@param binding dio.Binding
---@param first dio.Binding The game's own.
function choices.keep(index, action, binding, first)
  local section, controls, key = section_for(index), spell(binding)
  local differs = key ~= select(2, spell(first))
  if differs or section[action] ~= nil then
    section[action] = differs and controls or nil
    preferences.changed()
  end
end

---@param index integer
---@param action string
---@return dio.Binding? binding Nil if none was kept, or if this version cannot read it.
function choices.recall(index, action)
  local kept = section_for(index)[action]
  local is_sound, binding = pcall(bindings.parse, kept)
  return is_sound and binding or nil
end

return choices
