-- By a client's name: where its pawn starts, what it `play`s, and how the server `meddle`s at each noted tick.
local parts = {}

local function wait(ticks)
  for _ = 1, ticks do
    coroutine.yield()
  end
end

local function tap(input, action)
  input:set_down(action, true)
  input:set_down(action, false)
end

local function walk(input, dx, dy, ticks)
  input:set_axis("move", dx, dy)
  wait(ticks)
  input:set_axis("move", 0, 0)
end

-- Until the server has got so far, and whatever that led to has faded.
local function outlast(pawn, tick)
  while pawn.noted_on_server < tick do
    wait(1)
  end
  wait(60)
end

local function noted(play)
  return function(input, pawn)
    wait(30)
    tap(input, "start")
    play(input, pawn)
    tap(input, "stop")
    return "over"
  end
end

-- Over the bridge with a jump on its deck, round its end, and back under it.
parts.climber = { x = 20, y = 80, play = noted(function(input)
  input:set_aim(123.456, 0)
  walk(input, 1, 0, 35)
  tap(input, "jump")
  walk(input, 1, 0, 53)
  walk(input, -0.3, 0.9, 18)
  walk(input, -1, 0, 39)
  walk(input, 0, -1, 35)
  tap(input, "jump")
  wait(40)
end) }

parts.glider = { y = 140, has_no_mover = true, play = noted(function(input, pawn)
  walk(input, 0.6, 0.1, 60)
  walk(input, -0.7, 0, 20)
  outlast(pawn, 85)
end), meddle = function(pawn, tick) pawn.x = pawn.x + (tick == 70 and 30 or 0) end }

parts.shoved = { y = 180, play = noted(function(input, pawn)
  walk(input, 1, 0, 90)
  outlast(pawn, 90)
end), meddle = function(pawn, tick) pawn.shove = tick == 20 and 500 or pawn.shove end }

parts.teleported = { y = 220, play = noted(function(_, pawn)
  while pawn.x == 20 do
    wait(1)
  end
  pawn:send_command("blink")
  while pawn.x == 60 do
    wait(1)
  end
  outlast(pawn, 30)
end), meddle = function(pawn, tick)
  if tick == 20 then
    pawn:teleport(pawn.x + 40, pawn.y)
  end
end }

-- Taps that last no time, taps in every tick, and presses that are held.
parts.tapper = { play = noted(function(input, pawn)
  pawn.world.instance:add_player { device = "pad1", options = { name = "neighbour" .. pawn.name:match "%d*$" } }
  for round = 1, 40 do
    tap(input, "tap")
    wait(1)
    tap(input, "tap")
    wait(1)
    input:set_down("tap", true)
    wait(1 + round % 3)
    input:set_down("tap", false)
    wait(1)
  end
end) }

-- At the tapper's machine.
parts.neighbour = { y = 120, play = noted(function(input)
  walk(input, 0.5, 0.5, 30)
end) }

parts.gunner = { y = 260, play = noted(function(input, pawn)
  tap(input, "lay")
  for _ = 1, 3 do
    tap(input, "fire")
    wait(10)
  end
  outlast(pawn, 90)
end) }

parts.rider = {
  x = 400, y = 400,
  prepare = function(pawn)
    pawn.ferry = pawn.world:spawn("ferry", { x = 400, y = 400 })
    pawn.z = 6
  end,
  play = noted(function(input, pawn)
    outlast(pawn, 2)
    walk(input, 1, 0, 10)
    tap(input, "jump")
    outlast(pawn, 170)
  end),
  meddle = function(pawn, tick) pawn.ferry.mover.velocity_x = tick < 160 and 60 or 0 end,
}

-- It walks on while its first pawn is replaced, and notes the second from its first tick.
parts.reborn = {
  prepare = function(pawn) pawn:every(0.1, function() return pawn.x > 40 and pawn:destroy() end) end,
  play = function(input, pawn)
    input:set_axis("move", 1, 0)
    if pawn.y ~= 300 then
      tap(input, "start")
      wait(60)
      tap(input, "stop")
    end
    return "over"
  end,
}

-- A brain on the server walks it east for a while, and meanwhile its player pulls south.
parts.led = {
  prepare = function(pawn)
    local plan = noted(function(input)
      wait(60)
      walk(input, 1, 0, 20)
    end)
    pawn.world:spawn("pilot", { plan = coroutine.wrap(plan) }):drive(pawn.controller)
  end,
  play = function(input, pawn)
    while pawn.input == input do
      wait(1)
    end
    pawn.notes = {}
    repeat
      walk(input, 0, 1, 10)
    until pawn.x == 70
    pawn:report()
    return "over"
  end,
}

parts.speeder = { y = 340, play = noted(function(input)
  for _ = 1, 30 do
    tap(input, "tap")
    walk(input, 1, 0, 20)
  end
end) }

return parts
