-- What the core calls: the start of a run, its ticks and frames, its input and its end.
local Canvas = require "diorama.players.canvas"
local GameInstance = require "diorama.world.game_instance"
local Scene = require "diorama.actors.scene"
local animations = require "diorama.actors.animations"
local brains = require "diorama.players.brains"
local changes = require "diorama.actors.changes"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local contacts = require "diorama.motion.contacts"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local devices = require "diorama.input.devices"
local dio = require "diorama"
local finding = require "diorama.levels.finding"
local hooks = require "diorama.foundation.hooks"
local lenses = require "diorama.players.lenses"
local listening = require "diorama.sound.listening"
local match_state = require "diorama.match.match_state"
local menus = require "diorama.ui.menus"
local mods = require "diorama.mods.mods"
local modules = require "diorama.foundation.modules"
local operation = require "diorama.ui.operation"
local patches = require "diorama.mods.patches"
local paths = require "diorama.paths.paths"
local preferences = require "diorama.foundation.preferences"
local registry = require "diorama.foundation.registry"
local seats = require "diorama.players.seats"
local settings = require "diorama.foundation.settings"
local stages = require "diorama.foundation.stages"
local tape = require "diorama.foundation.tape"
local themes = require "diorama.ui.themes"
local ticking = require "diorama.time.ticking"
local ties = require "diorama.time.ties"
local travel = require "diorama.world.travel"
local url = require "diorama.foundation.url"
local volumes = require "diorama.sound.volumes"
local window = require "diorama.foundation.window"

local runtime = {}

local scene, canvas = class.instantiate(Scene), class.instantiate(Canvas)
local add_player = GameInstance.add_player

local function offer_interface()
  modules.provide("diorama", dio)
  rawset(core.game_globals, "require", modules.require)
end

---Opens one level for `diorama view`, in place of a game.
---@param ... any
function runtime.view(...)
  offer_interface()
  local viewer = require "diorama.levels.viewer"
  runtime.outline_objects = viewer.outline_objects
  viewer.open(...)
end

---Readies one test for `diorama test`, in a game that has been loaded.
---@param ... any
---@return function resume
function runtime.test(...)
  modules.provide("diorama.test", require "diorama.testing.test")
  return require("diorama.testing.runner").begin(...)
end

---Begins `diorama check`, in place of a game.
---@param tools dio.CheckTools
---@return fun(): boolean step
function runtime.check(tools)
  offer_interface()
  return require("diorama.checker.checker").begin(tools)
end

---Runs game.lua only to learn its id, so nothing that it does may show.
function runtime.identify()
  local function nothing() return true end
  offer_interface()
  rawset(core.game_globals, "print", nothing)
  core.log, core.save, core.delete_save = nothing, nothing, nothing
  registry.scan(dio)
  settings.identify()
end

local function begin_tape()
  local fields = require "diorama.replay.fields"
  runtime.hash_fields, runtime.discount_drawing = fields.hash, fields.discount_drawing
  mods.agree = require("diorama.replay.contents").agree
end

---@param forced_fullscreen boolean
function runtime.load(forced_fullscreen)
  if core.reloads() then
    runtime.reloading = require "diorama.reloading.reloading"
    runtime.reloading.begin()
  end
  if tape.mode then
    core.off_tape(begin_tape)
  end
  offer_interface()
  mods.load()
  finding.report_replaced()
  patches.report_idle()
  registry.scan(dio)
  current.settings = settings.load()
  preferences.load()
  volumes.restore()
  window.restore(forced_fullscreen)
  settings.checked(themes.check_game)
end

---Readies the menus to be drawn, and tells the window what they and the players need of it.
local function settle_menus()
  local any_open, any_typing = menus.settle()
  devices.accepts_text = any_typing or seats.is_anyone_typing()
  core.accept_text(devices.accepts_text)
  core.show_cursor(any_open or devices.pointer.shown)
end

---@return "alone"|"host"|"dedicated"|"client"
local function role_from_flags()
  local hosts, joins = core.net_flags()
  return hosts and (core.is_headless() and "dedicated" or "host") or joins and "client" or "alone"
end

runtime.settle_menus = settle_menus

---One of the developer's tools, which is loaded when it is first used.
---@param name string
---@return table
function runtime.tool(name)
  return (require("diorama.dev." .. name))
end

---@param text string
function runtime.start(text)
  local destination = url.parse(text)
  local of = settings.checked(registry.resolve, current.settings.instance, "GameInstance", "instance")
  local instance = core.enlist({}, class.mould(of).metatable)
  core.set_stage(instance, stages.PLAYING)
  current.instance = instance
  settings.checked(add_player, instance, { device = "any" })
  seats.list[1].member.takes_url = true
  local role = tape.ask("role", role_from_flags)
  local hosts, joins = role == "host" or role == "dedicated", role == "client" and not tape.mode
  if role == "dedicated" then
    seats.vacant = seats.list[1]
    seats.remove(seats.vacant)
  end
  class.assign(instance)
  if hosts or joins then
    require("diorama.net.network").follow_flags(destination, hosts)
  end
  hooks.call(instance, "on_start")
  if not joins then
    local plan, message = travel.plan(destination)
    travel.build(plan or error(message, 0))
  end
  settle_menus()
end

function runtime.restart_level()
  runtime.reloading.restart_level()
  settle_menus()
end

local function announce_device_events()
  local events = devices.events
  if events[1] then
    devices.events = {}
    for _, event in ipairs(events) do
      if hooks.call(current.instance, event.hook, event.device, event.detail) == true and event.press then
        event.press.taken = true
      end
    end
  end
end

---@param moment string See net/moments.lua.
---@param ... any
local function announce(moment, ...)
  if current.network then
    current.network.announce(moment, ...)
  end
end

---@param dt number
---@param paused boolean
local function tick_world(dt, paused)
  if not paused then
    animations.announce()
  end
  ticking.run("controllers", dt, paused)
  ticking.think(dt, paused)
  brains.latch_inputs()
  announce("brains_thought")
  ticking.run("early", dt, paused)
  if not paused then
    core.steer_movers(dt)
    announce("movers_ready")
    core.step_movers(dt)
    announce("movers_stepped", dt)
    contacts.announce()
    paths.announce()
  end
  ticking.run("normal", dt, paused)
  if not paused then
    clock.ring(clock.world)
  end
  ticking.run("late", dt, paused)
  match_state.start_if_ready()
end

function runtime.tick()
  local network = current.network
  if network and not network.begin_tick() then
    return
  end
  local world, instance, paused = current.world, current.instance, current.paused
  local rate = current.settings.tick_rate --[[@as integer]]
  local scale = paused and 0 or current.time_scale
  clock.advance(clock.instance, 1, rate)
  clock.advance(clock.world, scale, rate)
  core.begin_tick(scale / rate)
  ticking.begin_tick()
  seats.begin_tick()
  operation.begin_tick()
  if world then
    world.time = clock.world.now
  end
  announce("tick_began")
  announce_device_events()
  operation.run()
  if world then
    -- What ticks in a pause does so in real time.
    tick_world((paused and 1 or scale) / rate, paused)
  end
  announce("world_ticked")
  hooks.call(instance, "tick", 1 / rate)
  clock.ring(clock.instance)
  changes.announce()
  announce("instance_ticked")
  seats.move_cameras(1 / rate)
  core.run_emitters()
  preferences.tick()
  travel.proceed(not hooks.is_empty[instance.draw_loading])
  listening.end_tick(1 / rate)
  settle_menus()
  if current.network then
    current.network.end_tick()
  end
end

---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return dio.Canvas
local function canvas_over(x, y, width, height)
  core.begin_canvas(x, y, width, height)
  canvas.width, canvas.height = width, height
  return canvas
end

---@param hud dio.Hud?
---@return boolean
local function is_shown(hud)
  return hud ~= nil and stages.is_valid(hud) and hud.visible
end

---@param lag number The share of a tick by which this frame is behind.
local function draw(lag)
  ticking.arrange(scene)
  core.begin_painting()
  seats.read_pointer()
  local view = current.settings.view --[[@as table]]
  if travel.loading then
    local whole = canvas_over(0, 0, view.width, view.height)
    return hooks.call(current.instance, "draw_loading", whole, travel.loading.url.text)
  end
  local step = current.paused and 0 or current.time_scale / current.settings.tick_rate
  core.shade_view(clock.world.now - lag * step, current.shader, current.shader_covers_hud)
  for position, seat in ipairs(seats.list) do
    if seats.split or position == 1 then
      lenses.present(lenses.of[seat.camera], lag)
    end
    local port = seat.viewport
    if is_shown(seat.hud) then
      hooks.call(seat.hud, "draw", canvas_over(port.x, port.y, port.width, port.height))
    end
  end
  for _, seat in ipairs(seats.list) do
    if is_shown(seat.hud) then
      hooks.call(seat.hud, "draw_shared", canvas_over(0, 0, view.width, view.height))
      break
    end
  end
  menus.draw(canvas_over)
end

---@param lag number
function runtime.present(lag)
  for _, seat in ipairs(seats.list) do
    lenses.lend(lenses.of[seat.camera])
  end
  draw(lag)
  for _, seat in ipairs(seats.list) do
    lenses.take_back(lenses.of[seat.camera])
  end
end

function runtime.stop()
  if current.world then
    travel.end_world("quit")
  end
  if current.network then
    current.network.stop()
  end
  hooks.call(current.instance, "on_shutdown")
  ties.cut_all(current.instance)
  preferences.flush()
end

---@param pad integer
---@param control string
---@param value number
function runtime.control_changed(pad, control, value)
  devices.set_control(devices.ALL[pad + 1], control, value)
  seats.read_devices()
end

---@param pad integer
---@param connected boolean
function runtime.pad_plugged(pad, connected)
  devices.set_connected(devices.ALL[pad + 1], connected)
  seats.read_devices()
end

---@param on boolean
function runtime.fullscreen_switched(on)
  window.switch("fullscreen", on)
end

runtime.window_resized = window.resized

function runtime.focus_lost()
  devices.release_all()
  seats.read_devices()
end

---@param x number
---@param y number
function runtime.pointer_moved(x, y)
  devices.set_pointer(x, y)
end

---@param text string
function runtime.text_typed(text)
  if devices.accepts_text then
    devices.add_text(text)
  end
end

return runtime
