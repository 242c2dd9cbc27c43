-- Opens one of Tiled's files. XML is put into the shape that Tiled gives its JSON, so all else reads one syntax.
local Record = require "diorama.importers.record"
local core = require "diorama.core"

local documents = {}

---@class dio.Element
---@field tag string
---@field line integer
---@field attributes table<string, any>
---@field text string
---@field [integer] dio.Element

---How each kind of element goes into its parent. The others, such as terrain sets, are only for the editor.
---@type table<string, fun(parent: table, element: dio.Element)>
local ADD = {}

---@param element dio.Element
---@return table
local function convert(element)
  local values = element.attributes
  values[Record.LINE] = element.line
  for _, child in ipairs(element) do
    local add = ADD[child.tag]
    if add then
      add(values, child)
    end
  end
  return values
end

---@param parent table
---@param key string
---@param values table
---@return table values
local function append(parent, key, values)
  local list = type(parent[key]) == "table" and parent[key] or {}
  parent[key], list[#list + 1] = list, values
  return values
end

for tag, key in pairs { tileset = "tilesets", tile = "tiles", object = "objects" } do
  ADD[tag] = function(parent, element) append(parent, key, convert(element)) end
end
for _, tag in ipairs { "layer", "objectgroup", "imagelayer", "group" } do
  local kind = tag == "layer" and "tilelayer" or tag
  ADD[tag] = function(parent, element) append(parent, "layers", convert(element)).type = kind end
end
for _, tag in ipairs { "tileoffset", "grid" } do
  ADD[tag] = function(parent, element) parent[tag] = convert(element) end
end
for _, tag in ipairs { "ellipse", "capsule", "point" } do
  ADD[tag] = function(parent) parent[tag] = true end
end
for _, tag in ipairs { "polygon", "polyline" } do
  ADD[tag] = function(parent, element)
    parent[tag] = {}
    for point in (element.attributes.points or ""):gmatch("%S+") do
      local x, y = point:match("^([^,]*),?(.*)$")
      append(parent, tag, { x = x, y = y })
    end
  end
end

function ADD.text(parent, element)
  parent.text = { text = element.text }
end

function ADD.animation(parent, element)
  for _, frame in ipairs(element) do
    append(parent, "animation", convert(frame))
  end
end

function ADD.image(parent, element)
  local image = element.attributes
  parent.image, parent.imagewidth, parent.imageheight = image.source, image.width, image.height
  parent.transparentcolor = image.trans
  parent.imagedata = not image.source and element[1] ~= nil
end

function ADD.data(parent, element)
  parent.encoding, parent.compression = element.attributes.encoding, element.attributes.compression
  parent.data = not element[1] and element.text or nil
  for _, chunk in ipairs(element) do
    append(parent, "chunks", convert(chunk)).data = chunk.text
  end
end

---A class's members stay in `properties`, since here they have their types.
---@param element dio.Element
---@return table
local function convert_property(element)
  local property = convert(element)
  if property.type ~= "list" and property.type ~= "class" then
    property.value = property.value or element.text
  end
  return property
end

function ADD.item(parent, element)
  append(parent, "value", convert_property(element))
end

function ADD.properties(parent, element)
  for _, property in ipairs(element) do
    append(parent, "properties", convert_property(property))
  end
end

---Files from before Tiled 1.0 do not say what they are.
---@param values table
---@return any
local function kind_of_json(values)
  return values.type or (values.layers and values.tilewidth and "map") or (values.tilewidth and "tileset")
    or (values.object and "template")
end

---@param path string
---@param wanted "map"|"tileset"|"template"
---@return dio.Record
function documents.read(path, wanted)
  path = core.find_file(path) or path
  local root, syntax = core.read_document(path, "data")
  if not root then
    error(syntax, 0)
  end
  local kind = syntax == "xml" and root.tag or kind_of_json(root)
  if kind ~= wanted then
    local is_tileds = kind == "map" or kind == "tileset" or kind == "template"
    error(("%s: is %s, expected a Tiled %s"):format(path,
      is_tileds and "a " .. kind or "some other kind of " .. syntax:upper(), wanted), 0)
  end
  return Record.new(syntax == "xml" and convert(root) or root, path)
end

return documents
