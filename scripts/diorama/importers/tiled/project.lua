-- The classes of a Tiled project. A map leaves out each member that has its default, so only the project has those.
local Record = require "diorama.importers.record"
local core = require "diorama.core"

local project = {}

---In the map's folder, or else the nearest above it. Of several in one folder, the first by name.
---@param map_path string
---@return string?
local function find(map_path)
  local folder = map_path
  while folder ~= "" do
    folder = folder:match("^(.*)/") or ""
    for _, path in ipairs(core.list_folder(folder) or {}) do
      if path:lower():find("%.tiled%-project$") then
        return path
      end
    end
  end
  return nil
end

---@param map_path string
---@return table<string, dio.Record>
function project.classes(map_path)
  local classes, path = {}, find(map_path)
  if not path then
    return classes
  end
  local root, message = core.read_document(path)
  for _, kind in ipairs(Record.new(root or error(message, 0), path):list("propertyTypes", "class", "name")) do
    if kind.values.type == "class" then
      classes[kind:text("name") or ""] = kind
    end
  end
  return classes
end

return project
