-- Players joining and leaving. Local players, bots and peers all take these steps.
local brains = require "diorama.players.brains"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local members = require "diorama.match.members"
local possession = require "diorama.players.possession"
local registry = require "diorama.foundation.registry"
local spawning = require "diorama.match.spawning"
local ties = require "diorama.time.ties"

local login = {}

local last_id = 0

---Options are strings, as they are in a URL. False leaves one out.
---@param given any
---@return table<string, string>
function login.options_from(given)
  local options = {}
  for name, value in pairs(check.type(given == nil and {} or given, "the login options", "table")) do
    options[name] = value ~= false and tostring(value) or nil
  end
  return options
end

---Text that anybody may have written, for one line of the log.
---@param text any
---@return string
function login.quote(text)
  return (("%q"):format(tostring(text)):gsub("\n", "n"))
end

---@param member dio.Member
---@return string?
local function why_refused(member)
  if member.spectator == nil then
    local asked = member.options.spectator
    member.spectator = asked ~= nil and asked ~= "0" and asked ~= "false"
  end
  if members.bans[member.unique_id] then
    return "banned: " .. members.bans[member.unique_id]
  end
  local full = members.why_no_room(member.spectator)
  if full then
    return full
  end
  local options = login.options_from(member.options)
  local approved, reason = hooks.call(current.session, "approve_login", options, member.unique_id)
  if not approved then
    return reason ~= nil and tostring(reason) or "the login was not approved"
  end
  return members.why_no_room(member.spectator) -- The hook may have let somebody else in.
end

---@param list any[]
---@param value any
local function remove_from(list, value)
  for position = #list, 1, -1 do
    if list[position] == value then
      table.remove(list, position)
    end
  end
end

---@param name string One of the mode's class fields.
---@param base string
---@param fields table
---@param prepare fun(actor: any)
local function spawn_for_mode(name, base, fields, prepare)
  lifetime.spawn(registry.resolve(current.mode[name], base, "the mode's " .. name), fields, prepare)
end

-- Any hook can log the member out again, which ends the steps.
---@type fun(member: dio.Member, controller: dio.Controller)[]
local STEPS = {
  function(member, controller)
    local name = member.name or member.options.name
    if not name or name == "" then
      name = tostring(hooks.call(current.mode, "default_name", member.id))
    end
    local fields = { id = member.id, unique_id = member.unique_id, name = name, spectator = member.spectator }
    if member.controller == controller then
      spawn_for_mode("player_state_class", "PlayerState", fields, function(state)
        member.player_state, controller.player_state = state, state
        table.insert(current.state.players, state)
        ties.tie(state, {}, function() remove_from(current.state.players, state) end)
      end)
    end
  end,
  function(member, controller)
    member.registered = true
    hooks.call(current.session, "on_register", controller)
  end,
  function(member, controller)
    local seat = member.seat
    if seat and current.mode.hud_class then
      spawn_for_mode("hud_class", "Hud", { controller = controller, player = seat.player }, function(hud)
        seat.hud, seat.player.hud = hud, hud
      end)
    elseif member.brain_class then
      lifetime.spawn(member.brain_class, nil, function(brain)
        member.brain = brain
        brains.drive(brain, controller)
      end)
    end
  end,
  spawning.first_pawn,
  function(member, controller)
    member.welcomed = true
    hooks.call(current.mode, "post_login", controller)
  end,
}

---@param member dio.Member One that has been approved.
---@return dio.Controller? controller Nil if a hook logged it out again.
local function log_in(member)
  if not member.id then
    last_id = last_id + 1
    member.id = last_id
  end
  local _ <close> = hooks.on_failure(login.dismiss, member, "destroyed")
  local controller
  spawn_for_mode("controller_class", "Controller", { player = member.seat and member.seat.player }, function(made)
    controller, member.controller, members.by_controller[made] = made, made, member
    table.insert(members.list, member)
    if member.seat then
      member.seat.player.controller = made
      possession.set_input(made, member.seat.input)
    elseif member.input then
      possession.set_input(made, member.input)
    end
    ties.tie(made, {}, function() login.dismiss(member, "destroyed") end)
  end)
  for _, step in ipairs(STEPS) do
    if member.controller then
      step(member, controller)
    end
  end
  return member.controller
end

---@param member dio.Member
---@return dio.Controller? controller
---@return string? reason
function login.admit(member)
  local refusal = why_refused(member)
  -- The hook that approved a remote player may also have stopped the hosting.
  local has_gone = member.guest and member.guest.is_gone
  local controller = not refusal and not has_gone and log_in(member) or nil
  return controller, not controller and (refusal or "logged out while logging in") or nil
end

---The steps of leaving. Each is taken once, so that if a hook fails the rest can still be.
---@param member dio.Member
---@param leaving { controller: dio.Controller, reason: dio.EndReason }
local function log_out(member, leaving)
  local _ <close> = hooks.on_failure(log_out, member, leaving)
  local controller, reason, seat, state = leaving.controller, leaving.reason, member.seat, member.player_state
  if member.welcomed then
    member.welcomed = nil
    hooks.call(current.mode, "logout", controller)
  end
  lifetime.finish(possession.pawn_of(controller), reason)
  if member.registered then
    member.registered = nil
    hooks.call(current.session, "on_unregister", controller)
  end
  member.name = state and type(state.name) == "string" and state.name or member.name
  for _, actor in ipairs { member.brain or false, seat and seat.hud or false, state or false, controller } do
    lifetime.finish(actor, reason)
  end
  members.by_controller[controller], member.player_state, member.brain = nil, nil, nil
  if seat then
    seat.hud, seat.player.hud, seat.player.controller = nil, nil, nil
  end
end

---Logs a member out, and ends its actors for `reason`. Does nothing if it is not logged in.
---@param member dio.Member
---@param reason dio.EndReason
function login.dismiss(member, reason)
  local controller = member.controller
  if controller then
    member.controller = nil
    remove_from(members.list, member)
    log_out(member, { controller = controller, reason = reason })
  end
end

---@param member dio.Member
---@param reason string
function login.tell_dropped(member, reason)
  core.log(("diorama: %s is out of the match: %s"):format(member.unique_id, login.quote(reason)))
  if member.seat and not member.seat.leaving then
    hooks.call(current.instance, "on_player_dropped", member.seat.player, reason)
  end
end

---@param seat dio.Seat
function login.admit_local(seat)
  local member = seat.member
  member.options = member.takes_url and current.url.options or member.options
  local refusal = not seat.leaving and why_refused(member)
  if seat.leaving then
    return -- A hook removed the player before its turn, or while it was being approved.
  elseif refusal then
    login.tell_dropped(member, refusal)
  else
    log_in(member)
  end
end

---@param member dio.Member
---@param reason string
function login.kick(member, reason)
  if member.controller then
    local tell = member.on_kick or login.tell_dropped
    local _ <close> = member.on_kick and hooks.on_failure(tell, member, reason)
    login.dismiss(member, "destroyed")
    tell(member, reason)
  end
end

return login
