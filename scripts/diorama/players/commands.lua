-- What a player asks of the server. The command "give" is the method `command_give(self, controller, ...)`.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local members = require "diorama.match.members"
local possession = require "diorama.players.possession"
local signatures = require "diorama.players.signatures"
local stages = require "diorama.foundation.stages"

local commands = {}

---Takes commands to the server, while this is a client.
---@type { command: fun(target: dio.Actor, name: string, arguments: table), line: fun(to: dio.Actor, line: string) }
commands.courier = nil

local PREFIX = "command_"

---The controller that answers for an actor: itself, a pawn's or a player state's, or else its `owner`'s.
---@param actor any
---@return dio.Controller?
function commands.controller_over(actor)
  local seen = {}
  while stages.is_valid(actor) and not seen[actor] do
    if class.is(actor, class.built_in.Controller) then
      return actor
    end
    seen[actor] = true
    for _, member in ipairs(class.is(actor, class.built_in.PlayerState) and members.list or {}) do
      if member.player_state == actor then
        return member.controller
      end
    end
    for _, player in ipairs(current.instance.players) do
      if player.controller and player.controller.player_state == actor then
        return player.controller -- A client has no members.
      end
    end
    actor = possession.controller_of(actor) or actor.owner
  end
  return nil
end

---Those who are offered a command in turn. Only a controller passes one on.
---@param target dio.Actor
---@return table[]
local function takers_for(target)
  ---@type table[]
  local takers = { target }
  if class.is(target, class.built_in.Controller) then
    takers[#takers + 1] = possession.pawn_of(target --[[@as dio.Controller]])
    takers[#takers + 1] = current.mode
    takers[#takers + 1] = current.instance
  end
  return takers
end

---@param taker table
---@param name string
---@param controller dio.Controller
---@param arguments { [integer]: any, n: integer }
---@return boolean taken
local function offer(taker, name, controller, arguments)
  -- What it does is the server's doing, even if this machine's HUD asked.
  local asker = current.acting
  current.acting = nil
  local taken = stages.is_valid(taker)
    and hooks.call(taker, PREFIX .. name, controller, table.unpack(arguments, 1, arguments.n)) ~= false
  current.acting = asker
  return taken
end

---@param target dio.Actor
---@param name string
---@return string
local function unknown(target, name)
  local names = {}
  for _, taker in ipairs(takers_for(target)) do
    for _, holder in ipairs { taker, table.unpack(class.kinds[getmetatable(taker)].lineage) } do
      for key in pairs(holder) do
        if type(key) == "string" and key:sub(1, #PREFIX) == PREFIX then
          names[key:sub(#PREFIX + 1)] = true
        end
      end
    end
  end
  if names[name] then
    return ("the command %s is not listed in its class's `commands`"):format(core.describe(name))
  end
  return ("unknown command %s%s"):format(core.describe(name), (core.suggest(name, names)))
end

---Runs a listed command on the server.
---@param controller dio.Controller The one over the target.
---@param target dio.Actor
---@param name string
---@param arguments { [integer]: any, n: integer }
---@return string? fault
---@return boolean? is_late It may have been right when a client sent it.
function commands.perform(controller, target, name, arguments)
  local is_listed = false
  for _, taker in ipairs(takers_for(target)) do
    local signature = signatures.find(taker, name)
    if signature then
      local fault, is_late = signatures.fault(signature, "the command " .. core.describe(name), arguments)
      if fault or offer(taker, name, controller, arguments) then
        return fault, is_late
      end
      is_listed = true
    end
  end
  -- The pawn that would have taken it may have gone.
  return not is_listed and unknown(target, name) or nil, target == controller
end

---Whether a client is running this very code, and so will send the command itself.
---@param controller dio.Controller
---@return boolean
local function comes_from_client(controller)
  local member, acting = members.by_controller[controller], current.acting
  if not (member and member.guest and acting) then
    return false
  end
  acting = class.is(acting, class.built_in.Component) and acting.owner or acting
  return acting == controller or acting == possession.pawn_of(controller)
end

---@param target dio.Actor
---@param name string
---@param ... any
---@return true? sent
---@return string? message
function commands.send(target, name, ...)
  local what = "the command " .. core.describe(check.type(name, "a command's name", "string"))
  local arguments, controller = signatures.copy(what, ...), commands.controller_over(target)
  if not controller then
    return nil, ("%s belongs to no controller on this machine"):format(core.describe(target))
  elseif current.role == "client" then
    commands.courier.command(target, name, arguments)
  elseif not comes_from_client(controller) then
    local fault = commands.perform(controller, target, name, arguments)
    if fault then
      core.raise(fault)
    end
  end
  return true
end

---Splits at spaces, except inside double quotes.
---@param line string
---@return string[]
local function split(line)
  local words, at = {}, line:find("%S")
  while at do
    local word, after = line:match('^"([^"]*)"?()', at)
    if not word then
      word, after = line:match("^(%S+)()", at)
    end
    words[#words + 1], at = word, line:find("%S", after)
  end
  return words
end

---Runs a typed line on the server. A listed command gets its words as the types that it lists.
---@param controller dio.Controller
---@param line string
---@param is_trusted boolean Whether it may be a command that is not listed.
---@return true? taken
---@return string? message
function commands.perform_line(controller, line, is_trusted)
  local words = split(line)
  local name = (table.remove(words, 1) or ""):lower()
  local what = "the command " .. core.describe(name)
  local message = nil
  for _, taker in ipairs(takers_for(controller)) do
    local signature = signatures.find(taker, name)
    if signature or (is_trusted and type(taker[PREFIX .. name]) == "function") then
      local arguments = signatures.read(signature or {}, table.unpack(words))
      local fault = signature and signatures.fault(signature, what, arguments)
      if fault or offer(taker, name, controller, arguments) then
        return not fault or nil, fault
      end
      message = "nothing took " .. what
    end
  end
  return nil, message or is_trusted and unknown(controller, name) or what .. " is unknown, or is for admins"
end

---@param controller dio.Controller
---@param line string
---@return true? taken
---@return string? message
function commands.run(controller, line)
  check.type(line, "a command", "string")
  if current.role == "client" then
    commands.courier.line(controller, line)
  elseif not comes_from_client(controller) then
    return commands.perform_line(controller, line, true)
  end
  return true
end

return commands
