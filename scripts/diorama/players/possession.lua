-- Which controller has which pawn, and whose input it passes on.
local Input = require "diorama.input.input"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local records = require "diorama.input.records"
local stages = require "diorama.foundation.stages"

local possession = {}

---@class dio.Possession
---@field controller dio.Controller
---@field pawn dio.Pawn

---By its controller, and by its pawn.
---@type table<dio.Actor, dio.Possession?>
local links = {}

---The possession whose `on_possess` each controller has had, and whose `on_unpossess` it has not.
---@type table<dio.Actor, dio.Possession?>
local announced = {}

---@type table<dio.Controller, dio.Input?>
local inputs = {}

---@type dio.Input?
local idle

---@return dio.Input
function possession.idle_input()
  idle = idle or records.attach(class.instantiate(Input), false)
  return idle
end

---@param controller dio.Controller
---@return dio.Pawn?
function possession.pawn_of(controller)
  return links[controller] and links[controller].pawn
end

---@param pawn dio.Pawn
---@return dio.Controller?
function possession.controller_of(pawn)
  return links[pawn] and links[pawn].controller
end

---@param controller dio.Controller
---@return dio.Input?
function possession.input_of(controller)
  return inputs[controller]
end

---@param controller dio.Controller
---@param input dio.Input? Nil for none.
function possession.set_input(controller, input)
  inputs[controller] = input
  controller.input = input or possession.idle_input()
  if links[controller] then
    links[controller].pawn.input = controller.input
  end
end

---Parts a controller or a pawn from the other. If the pawn's hook destroys the controller or gives it
---another pawn, that comes through here too, so the controller still hears of this one first.
---@param either dio.Actor
function possession.release(either)
  local link = links[either]
  if link then
    local controller, pawn = link.controller, link.pawn
    links[controller], links[pawn] = nil, nil
    controller.pawn, pawn.controller, pawn.input = nil, nil, possession.idle_input()
    hooks.call(pawn, "on_unpossess", controller)
  end
  link = link or announced[either]
  if link and announced[link.controller] == link then
    announced[link.controller] = nil
    hooks.call(link.controller, "on_unpossess", link.pawn)
  end
end

local Restorer = {
  __close = function(before) current.acting, current.possessing = before.acting, before.possessing end,
}

---The player's own client runs this hook too, whoever it was that called `possess`.
---@param actor dio.Actor
---@param other dio.Actor
local function call_on_possess(actor, other)
  local _ <close> = setmetatable({ acting = current.acting, possessing = current.possessing }, Restorer)
  current.acting, current.possessing = actor, true
  hooks.call(actor, "on_possess", other)
end

---@param controller dio.Controller
---@param pawn dio.Pawn
function possession.possess(controller, pawn)
  if not class.is(pawn, class.built_in.Pawn) then
    check.refuse(pawn, "what is possessed", "a Pawn")
  end
  stages.require_valid(pawn)
  if possession.pawn_of(controller) == pawn or not stages.is_valid(controller) or current.phase == "ending" then
    return
  end
  possession.release(controller)
  possession.release(pawn)
  -- If those hooks made other arrangements, theirs stand.
  if links[controller] or links[pawn] or not (stages.is_valid(controller) and stages.is_valid(pawn)) then
    return
  end
  local link = { controller = controller, pawn = pawn }
  links[controller], links[pawn] = link, link
  controller.pawn, pawn.controller, pawn.input = pawn, controller, inputs[controller] or possession.idle_input()
  call_on_possess(pawn, controller)
  if links[controller] == link then
    announced[controller] = link
    call_on_possess(controller, pawn)
  end
end

return possession
