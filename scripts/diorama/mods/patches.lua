-- Runs every mod's patches for a level, in load order.
local Patching = require "diorama.mods.patching"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local finding = require "diorama.levels.finding"
local layers = require "diorama.mods.layers"
local modules = require "diorama.foundation.modules"
local overlays = require "diorama.mods.overlays"
local reading = require "diorama.levels.reading"
local references = require "diorama.levels.references"

local patches = {}

---@class dio.Patch
---@field mod dio.Mod
---@field path string
---@field level string

---A mod's maps come before its scripts, which can then work on what the maps added.
---@return dio.Patch[]
local function list()
  local found = {}
  for _, mod in ipairs(layers.mods) do
    local paths = core.list_files("patches", mod.number) or {}
    for _, wanted in ipairs { "tiled", "lua" } do
      for _, path in ipairs(paths) do
        local format, stem = reading.format_by_name(path)
        if format == wanted then
          found[#found + 1] = { mod = mod, path = layers.address(mod, path), level = stem:match("/(.*)") }
        end
      end
    end
  end
  return found
end

---@param draft dio.Draft
---@param patch dio.Patch
---@param context dio.LevelContext
local function run_script(draft, patch, context)
  local apply = reading.run(patch.path, modules.run, patch.path)
  if type(apply) ~= "function" then
    error(("%s: must return function(level); it returned %s"):format(patch.path, core.describe(apply)), 0)
  end
  local level = faults.in_file(patch.path, Patching.begin, draft, patch.path, context)
  reading.run(patch.path, apply, level)
  faults.in_file(patch.path, Patching.finish, level)
end

---A level that is written in Lua may keep its tables for the next time that it is played.
---@param draft dio.Draft
local function detach(draft)
  for _, part in ipairs { "grid", "tilesets", "layers", "actors", "properties" } do
    draft[part] = references.resolve(draft[part], references.make)
  end
  draft.tilesets, draft.properties = draft.tilesets or {}, draft.properties or {}
end

---Raises with the patch's file, and so with its mod.
---@param draft dio.Draft
---@param context dio.LevelContext
---@return string[] paths Of the patches that ran.
function patches.apply(draft, context)
  local paths = {}
  for _, patch in ipairs(context.name ~= "" and list() or {}) do
    if finding.is_same(patch.level, context.name) then
      if not paths[1] then
        detach(draft)
      end
      paths[#paths + 1] = patch.path
      local mode, script = draft.properties.mode, draft.properties.script
      if reading.format_by_name(patch.path) == "lua" then
        run_script(draft, patch, context)
      else
        faults.in_file(patch.path, overlays.lay, draft, patch.path, patch.mod.name)
      end
      -- A Lua level's own settings would otherwise hide the properties.
      draft.mode = draft.properties.mode == mode and draft.mode or nil
      draft.script = draft.properties.script == script and draft.script or nil
    end
  end
  return paths
end

---Logs each patch that can never run. That is no fault, since it may be for an optional mod's level.
function patches.report_idle()
  for _, patch in ipairs(list()) do
    local found, message = pcall(finding.find, patch.level)
    if not found then
      core.log(("diorama: warning: %s patches nothing: %s"):format(patch.path, message))
    end
  end
end

return patches
