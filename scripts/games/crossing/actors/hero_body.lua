local dio = require "diorama"
local Figure = dio.class("figure") --[[@as Figure]]
local HeroHead = dio.class("hero_head") --[[@as HeroHead]]

local SPEED = 80
local SHEETS = { "art/hero_red.json", "art/hero_blue.json" }

---The part of the hero that a player moves. His head is another actor, and his brain orders the two.
---@class HeroBody : dio.Pawn
---@field action "idle"|"walk"
---@field facing Facing
local HeroBody = dio.Pawn:extend()

HeroBody.action = "idle"
HeroBody.facing = "south"
HeroBody.replicated = { "action", "facing" }

function HeroBody:init()
  self.mover = self:add(dio.Mover, { width = 12, depth = 6, height = 26, ignores = { "crowd" } })
  self:add(dio.Sprite, { image = "art/props.json", frame = "shadow", flat = true, grounded = true })
  self.figure = self:add(Figure, { image = SHEETS[1], subject = "body" })
  -- Being `alone` lets an arm go behind the body or in front of it.
  self.left_arm = self:add(Figure, { image = SHEETS[1], subject = "left_arm", alone = true })
  self.right_arm = self:add(Figure, { image = SHEETS[1], subject = "right_arm", alone = true })
end

---@param controller dio.Controller
function HeroBody:on_possess(controller)
  local image = SHEETS[controller.player and controller.player.index] or SHEETS[1]
  for _, figure in ipairs(self:find_components(Figure)) do
    figure.image = image
  end

  local head = self.world:spawn(HeroHead, { image = image, x = self.x, y = self.y, z = self.z + HeroHead.HEIGHT })
  head:attach_to(self)

  self.brain = self.world:brain("hero")
  self.brain:set_part("body", self)
  self.brain:set_part("head", head)
end

function HeroBody:on_unpossess()
  self.brain:destroy()
end

function HeroBody:tick()
  local dx, dy = self.input:axis("move")
  self.mover:set_velocity(dx * SPEED, dy * SPEED)
  if dx == 0 and dy == 0 then
    self.action = "idle"
  else
    self.action, self.facing = "walk", Figure.facing_of(dx, dy)
  end
end

return HeroBody
