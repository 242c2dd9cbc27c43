-- A world's levels on its clients. Each reads them from its own files; only what play has changed is sent.
local Level = require "diorama.world.level"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local descriptions = require "diorama.world.descriptions"
local guests = require "diorama.net.guests"
local joining = require "diorama.net.joining"
local levels = require "diorama.world.levels"
local link = require "diorama.net.link"
local long_work = require "diorama.foundation.long_work"
local moments = require "diorama.net.moments"
local names = require "diorama.net.names"
local replicas = require "diorama.net.replicas"

local scenery = {}

local NONE = {}

---@alias dio.LayerLook { visible: boolean, opacity: number }

---@class dio.SentLevel
---@field number integer Its place in this world.
---@field file integer
---@field origin dio.Origin
---@field chance dio.Chance
---@field cells string Those that have changed.
---@field looks dio.LayerLook[]
---@field checksum integer Of its objects' classes, and of its cells as they are now.

---How the server's simulation has left each level's layers, at both ends. What `arrange` does is each machine's own.
---@type table<dio.Contents, dio.LayerLook[]>
local looks_of = setmetatable({}, { __mode = "k" })

---The layers that this tick has changed.
---@type table<dio.LayerState, table<string, any>>?
local changed_layers

local is_ticking = false

---@param contents dio.Contents
---@return integer
local function checksum_of(contents)
  local classes = {}
  for position, object in ipairs(contents.description.objects) do
    classes[position] = names.class_number(object.class) or 0
  end
  return core.map_checksum(contents.map, table.concat(classes, " "))
end

-- The server

---@param contents dio.Contents
local function note_looks(contents)
  looks_of[contents] = {}
  for number, layer in ipairs(contents.layers) do
    local state = levels.layer_states[layer]
    looks_of[contents][number] = { visible = state.visible, opacity = state.opacity }
  end
end

---@param contents dio.Contents
---@return dio.SentLevel
local function describe(contents)
  local description = contents.description
  return {
    number = contents.number, file = names.level_number(description.name), origin = description.origin,
    chance = description.chance, cells = core.changed_cells(contents.map), looks = looks_of[contents],
    checksum = checksum_of(contents),
  }
end

---@return dio.SentLevel[] sent In the order in which they were loaded.
function scenery.describe_all()
  local all = {}
  for _, contents in core.unordered, levels.contents do
    all[#all + 1] = describe(contents)
  end
  table.sort(all, function(one, other) return one.number < other.number end)
  return all
end

---@type dio.LevelObserver
local OBSERVER = {
  opened = function(contents)
    note_looks(contents)
    if guests.present()[1] then
      guests.send_all("level_loaded", describe(contents))
    end
  end,
  closed = function(contents) replicas.send_in_order(nil, "level_unloaded", contents.number) end,
  layer_changed = function(state, name)
    if is_ticking and not class.is(current.acting, class.built_in.Hud) then
      changed_layers = changed_layers or {}
      changed_layers[state] = changed_layers[state] or {}
      changed_layers[state][name] = state[name]
    end
  end,
}

---@param contents dio.Contents
---@param changed table<dio.LayerState, table<string, any>>
local function send_layers(contents, changed)
  for number, look in ipairs(looks_of[contents]) do
    local visible, opacity = look.visible, look.opacity
    for name, value in core.unordered, changed[levels.layer_states[contents.layers[number]]] or NONE do
      look[name] = value
    end
    if look.visible ~= visible or look.opacity ~= opacity then
      guests.send_all("layer", contents.number, number, look.visible, look.opacity)
    end
  end
end

function scenery.send_changes()
  local changed = changed_layers
  changed_layers, is_ticking = nil, false
  for _, contents in core.unordered, levels.contents do
    local cells = core.take_changed_cells(contents.map)
    if cells then
      guests.send_all("cells", contents.number, cells)
    end
    if changed then
      send_layers(contents, changed)
    end
  end
end

moments.on("hosting", function()
  levels.observer, is_ticking = OBSERVER, true
  for _, contents in core.unordered, levels.contents do
    note_looks(contents)
  end
end)

moments.on("receive", function() is_ticking = true end)
moments.on("closed", function() levels.observer = nil end)

-- A client. Each of these raises if the server's word is nonsense.

---@param sent dio.SentLevel
---@param options table<string, string>
---@return dio.Description
function scenery.read(sent, options)
  local name = assert(names.level(sent.file), "it has a level that this game does not")
  local description, message = long_work.run(descriptions.read, name ~= "" and name or nil, options, sent.origin,
    sent.chance)
  return description or error(message, 0)
end

---@param contents dio.Contents
local function show_looks(contents)
  for number, look in ipairs(looks_of[contents]) do
    contents.layers[number].visible, contents.layers[number].opacity = look.visible, look.opacity
  end
end

---Brings a level that has just been opened to where the server's is.
---@param level dio.Level
---@param sent dio.SentLevel
function scenery.catch_up(level, sent)
  local contents = assert(levels.contents[level])
  if not pcall(core.change_cells, contents.map, sent.cells) or checksum_of(contents) ~= sent.checksum then
    error(("%s came out differently here; a level may depend only on its URL's options and math.random")
      :format(contents.description.source), 0)
  end
  looks_of[contents] = sent.looks
  show_looks(contents)
end

---@param sent dio.SentLevel
function scenery.load(sent)
  assert(math.type(sent.number) == "integer" and not levels.numbered[sent.number], "it loaded a level twice")
  scenery.catch_up(levels.open(Level, scenery.read(sent, current.url.options), {}, sent.number), sent)
end

---@param number integer
---@return dio.Contents
local function numbered(number)
  return assert(levels.contents[levels.numbered[number]], "it spoke of a level that is not loaded")
end

link.on("level_loaded", function(_, sent) joining.trust(scenery.load, sent) end)

link.on("level_unloaded", function(_, number)
  if current.role == "client" and number > 0 and levels.numbered[number] then
    long_work.run(levels.unload, levels.numbered[number])
  end
end)

link.on("cells", function(_, number, cells)
  joining.trust(function() core.change_cells(numbered(number).map, cells) end)
end)

link.on("layer", function(_, number, layer_number, visible, opacity)
  joining.trust(function()
    local layer = numbered(number).layers[layer_number]
    layer.visible, layer.opacity = visible, opacity
  end)
end)

-- A late joiner's `begin_play` may have set them as they were at first.
moments.on("arrived", function()
  for _, contents in core.unordered, levels.contents do
    show_looks(contents)
  end
end)

return scenery
