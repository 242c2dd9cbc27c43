local dio = require "diorama"

local Jumble = dio.GameMode:extend()

Jumble.game_state_class = "jumble_state"

local random = math.random
local made = 0

local function pick(list) return list[random(#list)] end
local function place() return 300 + 400 * random() end

local function label()
  made = made + 1
  return made
end

local function spawn(world, other)
  local gift = pick { 1.5, "text", { deep = { 1, 2 } } }
  return world:spawn("thing", {
    label = label(), x = place(), y = place(), owner = other, gift = gift, kind = dio.class("thing"), act = print,
  })
end

local function any_part(thing)
  return pick(thing:find_components(dio.SceneComponent))
end

local EXTRAS = {
  { dio.Text, { text = "héllo", size = 9, align = "left", outline = 1, outline_color = "#f80" } },
  { dio.Emitter, { rate = 3, effect = { image = "red.png", life = { 1, 2 } } } },
  { dio.Sound, { file = "quiet.wav", volume = 0.25, loop = false } },
  { dio.Sprite, { image = "blue.png", width = 7.5, origin = { 0.25, 0.5 }, shader = "glow.glsl" } },
  { dio.SceneComponent, { x = 3 } },
  { "cell", { notes = { "late" } } },
}

local CHANGES = {
  function(thing) return #thing.world:find("thing") < 25 and spawn(thing.world, thing) end,
  function(thing) return #thing.world:find("thing") < 25 and spawn(thing.world) end,
  function(thing) return #thing.world:find("thing") > 12 and thing:destroy() end,
  function(thing) spawn(thing.world):destroy() end,
  function(thing, other) thing.target = pick { other, other.cell, any_part(other), false } end,
  function(thing, other) thing.bag[pick { "a", "b", "c" }] = pick { { n = random(), who = { other } }, 7, "x" } end,
  function(thing) thing.bag[pick { "a", "b", "c" }] = nil end,
  function(thing) thing.count = thing.count + 1 end,
  function(thing) thing.cell.charge, thing.cell.notes = random(), { random(5), { random(5) } } end,
  function(thing) thing.mover:set_velocity(random() * 60 - 30, random() * 60 - 30) end,
  function(thing) thing.mover.group, thing.mover.ignores = pick { "a", "b" }, { pick { "a", "b" } } end,
  function(thing) thing:teleport(place(), place(), random() * 9) end,
  function(thing) thing.rotation, thing.scale = random() * 9, 0.9 + 0.2 * random() end,
  function(thing) thing.visible, thing.collides = random(2) == 1, random(2) == 1 end,
  function(thing) thing[pick { "add_tag", "remove_tag" }](thing, pick { "x", "y" }) end,
  function(thing, other) pcall(thing.attach_to, thing, pick { other, any_part(other) }) end,
  function(thing) thing:detach() end,
  function(thing) pcall(thing.hat.attach_to, any_part(thing), any_part(thing)) end,
  function(thing) any_part(thing)[pick { "x", "z", "rotation" }] = random() end,
  function(thing) any_part(thing).active = random(2) == 1 end,
  function(thing) thing.body.animation, thing.body.animation_speed = pick { "spin", "nod" }, random(3) / 2 end,
  function(thing) thing.body.frame = random(0, 3) end,
  function(thing) thing.body.image = pick { "red.png", "blue.png" } end,
  function(thing) thing.body.color, thing.body.layer = { random(), random(), random(), 1 }, random(3) end,
  function(thing) thing.body.width, thing.body.offset = pick { 5, false } or nil, { random(), 2 } end,
  function(thing) thing.world:brain("herd", random(3)):set_part(pick { 1, 2, "head" }, thing) end,
  function(thing) thing.world:brain("herd", random(3)):set_part(pick { 1, 2, "head" }, nil) end,
  function(thing) thing.world.state.scroll = ("long"):rep(random(600)) end,
  function(thing)
    local world = thing.world
    if world.mode.annex and world.mode.annex:is_loaded() then
      return world.mode.annex:unload()
    end
    world.mode.annex = assert(world:load_level("yard", { x = random(99), y = random(99) }))
  end,
  function(thing)
    local extra, fields = pick(EXTRAS), { label = label() }
    for name, value in pairs(extra[2]) do
      fields[name] = value
    end
    thing:add(extra[1], fields)
  end,
  function(thing)
    local part = any_part(thing)
    return part ~= thing.body and part:destroy()
  end,
  function(thing)
    for _, sprite in ipairs(thing:find_components(dio.Sprite)) do
      if sprite.shader then
        sprite.shader.glow, sprite.shader.mask = random(), pick { "red.png", "blue.png" }
      end
    end
  end,
}

-- It plays for a while with two clients, and for a while longer with a third.
function Jumble:tick()
  local world = self.world
  local things, players = world:find("thing"), #world.state.players
  if self.options.later and not self.is_hosting then
    self.ticks_alone = (self.ticks_alone or 0) + 1
    self.is_hosting = self.ticks_alone == 20 and assert(world.instance:host { port = 0, address = "127.0.0.1" })
  elseif players < 2 or world.state.is_still then
    return
  end
  for _ = 1, self.options.later and not self.is_hosting and 12 or 6 do
    local thing, other = pick(things), pick(things)
    if thing:is_valid() and other:is_valid() then
      pick(CHANGES)(thing, other)
    end
  end
  self.played = (self.played or 0) + 1
  self.left = players >= 3 and (self.left or 60) - 1 or nil
  if self.played == 90 then
    print("come late")
  elseif self.left and self.left <= 0 then
    for _, thing in ipairs(world:find("thing")) do
      thing.mover:set_velocity(0, 0)
    end
    world.state.is_still = true
  end
end

return Jumble
