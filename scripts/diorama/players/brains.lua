-- What lies behind each Brain: its id, its parts, and the controller that it drives.
local Input = require "diorama.input.input"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local lifetime = require "diorama.actors.lifetime"
local possession = require "diorama.players.possession"
local records = require "diorama.input.records"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"

local brains = {}

---@type table<table, table<any, dio.Brain>>
local by_id = setmetatable({}, { __mode = "k" })

---For each brain, what ties each slot to the actor in it.
---@type table<dio.Brain, table<any, table>>
local part_ties = {}

---@class dio.Drive
---@field controller dio.Controller
---@field input dio.Input
---@field owns_controller boolean
---@field tie table To the controller.

---@type table<dio.Brain, dio.Drive>
local drives = {}

---@type table<dio.Controller, dio.Brain>
local drivers = {}

---@param of table
---@param id string|number|nil
---@return dio.Brain?
function brains.find(of, id)
  return by_id[of] and by_id[of][id]
end

---@param brain dio.Brain
---@param id string|number|nil
function brains.register(brain, id)
  if id ~= nil then
    local of = getmetatable(brain)
    local known = by_id[of] or {}
    by_id[of], known[id], brain.id = known, brain, id
    ties.tie(brain, {}, function() known[id] = nil end)
  end
end

---@param brain dio.Brain
---@param slot any
---@param actor dio.Actor?
function brains.set_part(brain, slot, actor)
  local parts, slots = brain.parts, part_ties[brain] or {}
  part_ties[brain] = slots
  ties.cut(slots[slot])
  if actor then
    parts[slot] = actor
    slots[slot] = ties.tie(actor, {}, function() parts[slot], slots[slot] = nil, nil end)
  end
end

---Gives the controller back its own input, or ends it if it was made for the brain.
---@param brain dio.Brain
---@param reason dio.EndReason
function brains.let_go(brain, reason)
  local drive = drives[brain]
  if drive then
    ties.cut(drive.tie)
    if drive.owns_controller then
      lifetime.finish(drive.controller, reason)
    end
  end
end

---@param brain dio.Brain
---@param controller dio.Controller
---@param owns_controller boolean
local function take_over(brain, controller, owns_controller)
  local other = drives[drivers[controller]]
  if other then
    owns_controller = other.owns_controller
    ties.cut(other.tie)
  end
  local own_input, input = possession.input_of(controller), records.attach(class.instantiate(Input), true)
  local tie = ties.tie(controller, {}, function()
    drives[brain], drivers[controller], brain.controller = nil, nil, nil
    possession.set_input(controller, own_input)
  end)
  drives[brain] = { controller = controller, input = input, owns_controller = owns_controller, tie = tie }
  drivers[controller], brain.controller = brain, controller
  possession.set_input(controller, input)
end

---@param brain dio.Brain
---@param target dio.Actor A pawn or a controller.
function brains.drive(brain, target)
  if class.is(target, class.built_in.Controller) then
    if drivers[target] ~= brain then
      brains.let_go(brain, "destroyed")
      if stages.is_valid(brain) and stages.is_valid(target) and not drives[brain] then
        take_over(brain, target --[[@as dio.Controller]], false)
      end
    end
  elseif stages.is_valid(brain) then
    if not drives[brain] then
      take_over(brain, lifetime.spawn(class.built_in.Controller), true)
    end
    possession.possess(drives[brain].controller, target --[[@as dio.Pawn]])
  end
end

---@param brain dio.Brain
function brains.release(brain)
  for _, tie in core.unordered, part_ties[brain] or {} do
    ties.cut(tie)
  end
  part_ties[brain] = nil
end

---Passes what the brains have just asked for to this tick's pawns.
function brains.latch_inputs()
  for _, drive in core.unordered, drives do
    records.latch(drive.input)
  end
end

return brains
