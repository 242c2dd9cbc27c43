-- Which mods can load together, and in what order.
local versions = require "diorama.mods.versions"

local ordering = {}

---@alias dio.ModsByKey table<string, dio.Mod>

---@param mod dio.Mod
---@return boolean
local function is_live(mod)
  return mod ~= nil and mod.is_wanted and not mod.fault
end

---@param mod dio.Mod
---@param format string
---@param ... any
local function refuse(mod, format, ...)
  mod.fault = ('the mod "%s" ' .. format):format(mod.name, ...)
end

---@param mods dio.Mod[]
---@return dio.ModsByKey
local function index(mods)
  local by_key = {}
  for _, mod in ipairs(mods) do
    local other = by_key[mod.key]
    if other and other.is_wanted and mod.is_wanted then
      refuse(mod, "is both %s and %s; remove one", other.place, mod.place)
      other.fault = mod.fault
    end
    by_key[mod.key] = other and other.is_wanted and other or mod
  end
  return by_key
end

---@param mod dio.Mod
---@param relation dio.Relation
---@param other dio.Mod
---@param verb string
local function check_version(mod, relation, other, verb)
  if not versions.allows(relation.range, other.version) then
    refuse(mod, '%s "%s", and "%s" %s', verb, relation.text, other.name,
      other.version and "is version " .. other.version or "has no version")
  end
end

---@param mod dio.Mod
---@param by_key dio.ModsByKey
local function check_requirements(mod, by_key)
  for _, relation in ipairs(mod.requires) do
    local other = by_key[relation.key]
    if not is_live(other) then
      return refuse(mod, 'requires "%s", which %s', relation.text,
        not other and "is not installed" or other.is_wanted and "cannot be loaded" or "is turned off")
    end
    check_version(mod, relation, other, "requires")
  end
end

---@param mod dio.Mod
---@param by_key dio.ModsByKey
local function check_company(mod, by_key)
  for _, relation in ipairs(mod.optional) do
    if is_live(by_key[relation.key]) then
      check_version(mod, relation, by_key[relation.key], "works with")
    end
  end
  for _, relation in ipairs(mod.conflicts) do
    local other = by_key[relation.key]
    if is_live(other) and other ~= mod and versions.allows(relation.range, other.version) then
      refuse(mod, 'conflicts with "%s"; turn one of them off', other.name)
    end
  end
end

---@param mods dio.Mod[]
---@param by_key dio.ModsByKey
---@param examine fun(mod: dio.Mod, by_key: dio.ModsByKey)
---@return boolean refused
local function refuse_first(mods, by_key, examine)
  for _, mod in ipairs(mods) do
    if is_live(mod) then
      examine(mod, by_key)
      if mod.fault then
        return true
      end
    end
  end
  return false
end

---@param mod dio.Mod
---@param by_key dio.ModsByKey
---@param placed table<dio.Mod, true>
---@return dio.Mod?
local function awaited_by(mod, by_key, placed)
  for _, relations in ipairs { mod.requires, mod.optional } do
    for _, relation in ipairs(relations) do
      local other = by_key[relation.key]
      if is_live(other) and not placed[other] then
        return other
      end
    end
  end
  return nil
end

---@param mod dio.Mod One that waits for a cycle, or is in it.
---@param by_key dio.ModsByKey
---@param placed table<dio.Mod, true>
local function refuse_cycle(mod, by_key, placed)
  local path, positions, names = {}, {}, {}
  while not positions[mod] do
    path[#path + 1], names[#names + 1] = mod, mod.name
    positions[mod], mod = #path, awaited_by(mod, by_key, placed) --[[@as dio.Mod]]
  end
  names[#names + 1] = mod.name
  for position = positions[mod], #path do
    refuse(path[position], 'is in a cycle, where each must load after the next: "%s"',
      table.concat(names, '", "', positions[mod]))
  end
end

---@param mods dio.Mod[]
---@param by_key dio.ModsByKey
---@return dio.Mod[]? order Nil after refusing a cycle.
local function place_all(mods, by_key)
  local order, placed = {}, {}
  while true do
    local ready, waiting
    for _, mod in ipairs(mods) do
      if not ready and is_live(mod) and not placed[mod] then
        waiting, ready = waiting or mod, not awaited_by(mod, by_key, placed) and mod
      end
    end
    if not waiting then
      return order
    elseif not ready then
      return refuse_cycle(waiting, by_key, placed)
    end
    order[#order + 1], placed[ready] = ready, true
  end
end

---Gives a `fault` to each wanted mod that cannot load. Each of the rest comes after what it needs, and then by name.
---@param mods dio.Mod[] Sorted by name.
---@return dio.Mod[]
function ordering.settle(mods)
  local by_key, order = index(mods), nil
  while not order do
    -- A mod that is refused may take others with it, and conflicts with none.
    if not refuse_first(mods, by_key, check_requirements) and not refuse_first(mods, by_key, check_company) then
      order = place_all(mods, by_key)
    end
  end
  return order
end

return ordering
