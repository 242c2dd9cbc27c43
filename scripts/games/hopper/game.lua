-- A side-view platformer in one file. Reach the flag; down and jump drops through a plank.
local dio = require "diorama"

local RUN, JUMP, STOMP = 110, 310, 220
local LOOK = { stand = { frames = { 7 } }, run = { frames = { 8, 9 }, rate = 10 }, leap = { frames = { 10 } } }
local SPARKS = { count = 10, life = 0.35, speed = { 30, 80 }, color = "#ffdc5c", over_life = { alpha = { 1, 0 } } }
local WORDS = { size = 14, outline = 1 }

---A class that shows a cell of the sheet, and has a body.
---@param base any
---@param frame integer
---@param body table
---@return any
local function figure(base, frame, body)
  local Figure = base:extend()
  function Figure:init()
    self.sprite = self:add(dio.Sprite, {
      image = "sheet.png", tile = 8, frame = frame, animations = LOOK, width = 16, height = 16, origin = { 0.5, 0.5 },
    })
    self.mover = self:add(dio.Mover, body)
  end
  return Figure
end

local Hero = figure(dio.Pawn, 7, { width = 10, depth = 16 })
local Slime = figure(dio.Actor, 11, { width = 14, depth = 16, velocity_x = 30, projectile = true })
local Coin = figure(dio.Actor, 12, { width = 8, depth = 12, solid = false })
local Flag = figure(dio.Actor, 13, { width = 8, depth = 16, solid = false })

---@param hit dio.Hit
function Slime:on_hit(hit)
  if math.abs(hit.normal_x) > 0.5 then
    self.mover.velocity_x = hit.normal_x * 30
  end
end

---@param controller dio.Controller
function Hero:on_possess(controller)
  if controller.player then
    controller.player.camera:follow(self)
  end
end

function Hero:tick()
  local mover, dx, dy = self.mover, self.input:axis("move")
  mover.velocity_x = dx * RUN
  -- A jump still works just after leaving a ledge, and letting go cuts it short.
  self.grounded_at = mover.on_ground and self.world.time or self.grounded_at
  if self.input:pressed("jump") and dy > 0.5 then
    mover:drop()
  elseif self.input:pressed("jump") and self.world.time - (self.grounded_at or -1) < 0.1 then
    mover:jump(JUMP)
    self.grounded_at = nil
  elseif self.input:released("jump") and mover.velocity_y < 0 then
    mover.velocity_y = mover.velocity_y / 2
  end
  self.sprite.animation = not mover.on_ground and "leap" or dx ~= 0 and "run" or "stand"
  self.sprite.flip_x = dx < 0 or dx == 0 and self.sprite.flip_x
  if self.world.level:tile("tiles", self.world.level:cell_at(self.x, self.y)) == self.world.level:tile_id("^") then
    self:destroy()
  end
end

---@param other any
function Hero:on_overlap(other)
  self.world:burst(SPARKS, other.x, other.y)
  if other:is(Slime) and self.mover.velocity_y <= 0 then
    return self:destroy()
  elseif other:is(Slime) then
    self.mover:jump(STOMP)
  elseif other:is(Flag) then
    self.world.mode:set_match_state("over")
    self.world.mode:after(3, function(mode) mode.world:travel("") end)
  else
    self.controller.player_state.score = self.controller.player_state.score + 1
  end
  other:destroy()
end

local Hud = dio.Hud:extend()

---@param canvas dio.Canvas
function Hud:draw(canvas)
  local won = self.world.state.match_state == "over"
  canvas:text((won and "You made it! Coins: %d" or "Coins: %d"):format(self.controller.player_state.score), 8, 4, WORDS)
end

local Mode = dio.GameMode:extend()
Mode.pawn_class, Mode.hud_class, Mode.respawn_seconds = Hero, Hud, 0.7

return {
  id = "hopper", title = "Hopper", view = { width = 320, height = 176 }, background = "#8cc8f0", mode = Mode,
  input = { move = { "wasd", "arrows", "pad:left_stick", "pad:dpad" }, jump = { "space", "pad:a" } },
  level = {
    grid = 16, properties = { side_view = true }, tilesets = { { image = "sheet.png", tile_width = 8 } },
    legend = {
      T = { tile = 1, solid = true }, ["#"] = { tile = 2, solid = true }, ["="] = { tile = 3, one_way = true },
      ["/"] = { tile = 4, shapes = { { x = 0, y = 0, points = { { 0, 8 }, { 8, 0 }, { 8, 8 } } } } },
      ["^"] = 5, ["("] = 6, [")"] = 7, ["."] = 0,
      ["@"] = { class = "PlayerStart" }, s = { class = Slime }, o = { class = Coin }, F = { class = Flag },
    },
    tiles = [[
      ..............()..............................()........
      ........()..................()........ooo...............
      ..()..................................===............().
      .................oo.....................................
      ................====..............===.......o.o.........
      ..........o.............................................
      ........./TTT.......===........o......................F.
      ......../####.................TTT..........TTTT..TTTTTTT
      ..@..../#####...s..o....T.....###...s....TT####^^#######
      TTTTTTT######TTTTTTTTTTT#^^TTT###TTTTTTTT###############
      ########################################################
    ]],
  },
}
