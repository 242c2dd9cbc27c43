-- Builds a world, ends it, and goes from one to the next.
local Actor = require "diorama.actors.actor"
local Level = require "diorama.world.level"
local World = require "diorama.world.world"
local census = require "diorama.actors.census"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local descriptions = require "diorama.world.descriptions"
local groups = require "diorama.motion.groups"
local hooks = require "diorama.foundation.hooks"
local levels = require "diorama.world.levels"
local lifetime = require "diorama.actors.lifetime"
local login = require "diorama.match.login"
local match_state = require "diorama.match.match_state"
local members = require "diorama.match.members"
local registry = require "diorama.foundation.registry"
local seats = require "diorama.players.seats"

local travel = {}

---A level that has been read and found sound.
---@class dio.Plan
---@field url dio.Url
---@field description dio.Description
---@field mode table

---The level that is behind the loading screen. A client has only its URL.
---@type dio.Plan|{ url: dio.Url }|nil
travel.loading = nil

local MODE_PARTS = {
  pawn_class = "Pawn", controller_class = "Controller", player_state_class = "PlayerState",
  game_state_class = "GameState", session_class = "GameSession", hud_class = "Hud",
}

---@param wanted dio.Class
---@return table
local function resolve_mode(wanted)
  local mode = registry.resolve(wanted, "GameMode", "the mode")
  for field, base in pairs(MODE_PARTS) do
    local _, message = check.within(("%s's %s"):format(class.kinds[mode].name, field), function()
      return mode[field] and registry.resolve(mode[field], base)
    end)
    if message then
      error(message, 0)
    end
  end
  return mode
end

---@param url dio.Url
---@return dio.Plan? plan
---@return string? message
function travel.plan(url)
  local description, message = descriptions.read(url.level, url.options)
  if not description then
    return nil, message
  end
  local named = url.options.game ~= "" and url.options.game or nil
  local place = named and "?game=" .. named or description.mode and description.source or "game.lua"
  local mode, fault = check.within(place, resolve_mode, named or description.mode or current.settings.mode)
  if not mode then
    core.free_map(description.map)
    return nil, fault
  end
  return { url = url, description = description, mode = mode }
end

---A world with its tiles, and no actors.
---@param description dio.Description
---@param url dio.Url
---@return dio.World
function travel.make_world(description, url)
  local world = class.instantiate(World, {
    time = 0.0, is_server = current.role ~= "client", instance = current.instance, url = url.text,
    level = levels.open(Level, description, nil),
  })
  current.world, current.instance.world, current.url, current.phase = world, world, url, "building"
  current.level = world.level
  current.paused, current.time_scale, match_state.now = false, 1, "waiting"
  current.shader, current.shader_covers_hud = nil, false
  clock.restart_world()
  core.set_background(description.background or current.settings.background --[[@as dio.Color]])
  if description.bounds then
    core.set_bounds(table.unpack(description.bounds))
  end
  if description.side_view then
    world.side_view = true
  end
  if description.gravity then
    world.gravity = description.gravity
  end
  for _, seat in ipairs(seats.list[1] and seats.list or { seats.vacant }) do
    seats.renew_camera(seat)
  end
  seats.lay_out()
  return world
end

---@param world dio.World
---@param plan dio.Plan
local function make_rules(world, plan)
  local mode = lifetime.spawn(plan.mode, { options = login.options_from(plan.url.options) }, function(made)
    current.mode, world.mode = made, made
  end)
  lifetime.spawn(registry.resolve(mode.session_class, "GameSession", "the mode's session_class"), nil, function(made)
    current.session, mode.session = made, made
  end)
  lifetime.spawn(registry.resolve(mode.game_state_class, "GameState", "the mode's game_state_class"), nil,
    function(made) current.state, world.state = made, made end)
  hooks.call(mode, "init_game")
end

---Begins the play of a new world's actors, the mode's last.
function travel.begin_play()
  current.phase = "beginning"
  for _, actor in ipairs(census.find(Actor)) do
    if actor ~= current.mode then
      lifetime.begin(actor)
    end
  end
  lifetime.begin(current.mode)
  current.phase = "playing"
end

---@param moment string
---@param ... any
local function tell_network(moment, ...)
  if current.network then
    current.network.announce(moment, ...)
  end
end

---The four steps with which a level starts.
---@param plan dio.Plan
function travel.build(plan)
  current.epoch = current.epoch + 1
  local world = travel.make_world(plan.description, plan.url)
  local level = world.level
  tell_network("world_opened")
  make_rules(world, plan)
  levels.populate(level, plan.description)
  travel.begin_play()
  for _, seat in ipairs { table.unpack(seats.list) } do
    login.admit_local(seat)
  end
  tell_network("logins")
  match_state.start_if_ready()
  seats.move_cameras(0)
  core.drop_unused_images()
end

---Logs the players out, ends every actor, and with them their timers and tasks.
---@param reason dio.EndReason
function travel.end_world(reason)
  current.phase = "ending"
  tell_network("world_ending", reason)
  while members.list[1] do
    local member = members.list[#members.list]
    local dismiss = member.dismiss or login.dismiss
    dismiss(member, reason)
  end
  repeat
    local actors = census.find(Actor)
    levels.end_actors(actors, reason)
  until not actors[1]
  levels.close_all()
  core.clear_world()
  core.end_world_sounds()
  groups.forget()
  core.set_background(current.settings.background --[[@as dio.Color]])
  current.world, current.instance.world, current.destination = nil, nil, nil
  current.level, current.mode, current.session, current.state = nil, nil, nil, nil
end

---@param plan dio.Plan
local function arrive(plan)
  travel.loading = nil
  travel.build(plan)
  hooks.call(current.instance, "on_travel_success", plan.url.text)
end

---Ends a tick: builds the level that was loading, or sets out for the one that was asked for.
---@param shows_loading_screen boolean
function travel.proceed(shows_loading_screen)
  local url = current.destination
  if travel.loading then
    return travel.loading.description and arrive(travel.loading)
  elseif not url then
    return
  end
  current.destination = nil
  hooks.call(current.instance, "on_travel", url.text)
  local plan, message = travel.plan(url)
  if not plan then
    core.log(("diorama: cannot travel to %s: %s"):format(core.describe(url.text), message))
    return hooks.call(current.instance, "on_travel_failure", url.text, message)
  end
  travel.end_world("travel")
  travel.loading = plan
  if shows_loading_screen then
    core.request_frame()
  else
    arrive(plan)
  end
end

return travel
