-- The mods that are laid over the game, and whose each file is.
local core = require "diorama.core"

local layers = {}

---In load order.
---@type dio.Mod[]
layers.mods = {}

---Stands for the game among them.
---@type table
local GAME = { number = 0 }
layers.GAME = GAME

---The path that means a mod's own file, even if a later mod has one too.
---@param mod dio.Mod
---@param path string
---@return string
function layers.address(mod, path)
  return ("mods/%s/%s"):format(mod.name, path)
end

---@param path string
---@return dio.Mod[] holders Those that have the file, starting with the game if it does.
function layers.holders(path)
  local holders = { core.has_file(path, GAME.number) and GAME or nil }
  for _, mod in ipairs(layers.mods) do
    holders[#holders + 1] = core.has_file(path, mod.number) and mod or nil
  end
  return holders
end

---@param path string
---@return integer rank The place in the load order of the mod whose file it is. 0 for the game's.
function layers.rank(path)
  for rank = #layers.mods, 1, -1 do
    if core.has_file(path, layers.mods[rank].number) then
      return rank
    end
  end
  return 0
end

---@param rank integer
---@return string
function layers.describe(rank)
  return rank == 0 and "the game" or ('"%s"'):format(layers.mods[rank].name)
end

---Logs the winner of each file that more than one has.
function layers.report()
  local keys, claims = {}, {}
  for rank, mod in ipairs(layers.mods) do
    for _, path in ipairs(mod.files) do
      local key = path:lower()
      if not claims[key] and key ~= "mod.lua" and not key:find("^patches/") then
        keys[#keys + 1] = key
        claims[key] = { path = path, core.has_file(path, GAME.number) and layers.describe(0) or nil }
      end
      table.insert(claims[key] or {}, layers.describe(rank))
    end
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    local claim = claims[key]
    if claim[2] then
      core.log(("diorama: %s is from the mod %s, over %s"):format(claim.path, claim[#claim],
        table.concat(claim, " and ", 1, #claim - 1)))
    end
  end
end

return layers
