-- A client's worlds: going into the server's, travelling with it, and coming home.
local check = require "diorama.foundation.check"
local conditions = require "diorama.net.conditions"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local joining = require "diorama.net.joining"
local levels = require "diorama.world.levels"
local link = require "diorama.net.link"
local menus = require "diorama.ui.menus"
local moments = require "diorama.net.moments"
local names = require "diorama.net.names"
local registry = require "diorama.foundation.registry"
local scenery = require "diorama.net.scenery"
local seating = require "diorama.net.seating"
local seats = require "diorama.players.seats"
local travel = require "diorama.world.travel"
local ui = require "diorama.ui.ui"
local url = require "diorama.foundation.url"

local visiting = {}

---Whether the run has had no world yet, as with --join.
visiting.is_waiting = false

---Whether this is the connection that the command line asked for.
local is_by_flag = false

---The world that is behind the loading screen.
---@type dio.Parcel?
local coming

---For --join: the game does not tick until it is in a world.
function visiting.wait()
  visiting.is_waiting, is_by_flag, travel.loading = true, true, { url = url.parse("") }
  core.count_frames(false)
end

---@param text string The URL that comes next.
local function depart(text)
  if current.world then
    hooks.call(current.instance, "on_travel", text)
    travel.end_world("travel")
  elseif travel.loading and travel.loading.description then
    core.free_map(travel.loading.description.map)
  end
  travel.loading, coming = nil, nil
end

---No travel leads to a run's first world.
---@param is_join boolean
local function announce_arrival(is_join)
  local is_first, text = visiting.is_waiting, current.url.text
  visiting.is_waiting = false
  core.count_frames(true)
  if is_join then
    hooks.call(current.instance, "on_join")
  end
  if not is_first then
    hooks.call(current.instance, "on_travel_success", text)
  end
end

---@param parcel dio.Parcel
---@param description dio.Description
---@return table?
local function hud_of(parcel, description)
  local hud = names.class(parcel.hud)
  if parcel.hud == true then
    local mode = names.class(parcel.mode) or description.mode or current.settings.mode --[[@as dio.Class]]
    hud = registry.resolve(mode).hud_class
  end
  return hud and registry.resolve(hud, "Hud", "the mode's hud_class") or nil
end

---Raises if the parcel is nonsense, or if a level cannot be read here.
---@param parcel dio.Parcel
local function open_world(parcel)
  for name, value in pairs(parcel.options) do
    check.type(value, check.type(name, "an option's name", "string"), "string")
  end
  local description = scenery.read(parcel.levels[1], parcel.options)
  current.epoch = assert(math.tointeger(check.number(parcel.epoch, "its epoch", 0)), "its epoch is not whole")
  travel.make_world(description, { text = parcel.url, level = description.name, options = parcel.options })
  scenery.catch_up(current.level, parcel.levels[1])
  for position = 2, #parcel.levels do
    scenery.load(parcel.levels[position])
  end
  conditions.take(parcel.conditions)
  seating.hud_class = hud_of(parcel, description)
end

---@param parcel dio.Parcel
local function arrive(parcel)
  travel.loading, coming = nil, nil
  if not joining.attempt(open_world, parcel) then
    return
  end
  local is_join = joining.stage == "joining"
  joining.stage = "joined"
  moments.announce("world_opened", parcel)
  for level in pairs(levels.contents) do
    levels.link(level)
  end
  travel.begin_play()
  seating.settle()
  moments.announce("arrived")
  seats.move_cameras(0)
  core.drop_unused_images()
  joining.send("loaded", current.epoch)
  announce_arrival(is_join)
end

link.on("world", function(_, parcel)
  if not joining.attempt(check.type, parcel.url, "its URL", "string") then
    return
  end
  depart(parcel.url)
  current.role = "client"
  if not joining.stage then
    return -- One of those hooks left.
  elseif visiting.is_waiting or hooks.is_empty[current.instance.draw_loading] then
    return arrive(parcel)
  end
  travel.loading, coming = { url = { text = parcel.url, options = {} } }, parcel
  core.request_frame()
  link.hold()
end)

---Before anything more is received: builds the world whose loading screen has had its frame.
function visiting.resume()
  if coming and joining.stage then
    arrive(coming)
  end
end

local function go_home()
  depart("")
  if current.role == "client" then
    current.role = "alone"
    moments.announce("closed")
  end
  local plan, message = travel.plan(url.parse(""))
  travel.build(plan or error(message, 0))
  announce_arrival(false)
end

---@param reason string
local function show(reason)
  menus.open(current.instance, {
    title = "Disconnected", ui.label { reason, align = "center" },
    ui.button { "OK", close = true },
  })
end

---Deals with a connection that has ended.
---@return boolean goes_on False if the run ends with it.
function visiting.conclude()
  local ending, instance = assert(joining.ending), current.instance
  local reason, has_hook = ending.reason, not hooks.is_empty[instance.on_disconnect]
  local quits = reason ~= nil and not core.is_watched() and (is_by_flag or not has_hook)
  joining.ending, is_by_flag = nil, false
  if reason then
    core.log(("diorama: %s: %s"):format(ending.cause == "refused" and "refused" or "disconnected", reason))
  end
  if quits then
    core.quit(ending.cause == "closed" and 0 or 1)
  elseif current.role == "client" or visiting.is_waiting then
    go_home()
  end
  if reason and has_hook then
    hooks.call(instance, "on_disconnect", reason)
  elseif reason and not quits then
    show(reason)
  end
  return not quits
end

return visiting
