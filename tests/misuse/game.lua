-- Misuses the subject that the URL names, a little in each tick so that what sticks is simulated and
-- drawn. With none, it lists them. tests/e2e/test_misuse.py supplies the other files.
local dio = require "diorama"
local misuse = require "misuse"
local subjects = require "subjects"
local values = require "values"

local Mode, Instance, Hud, Arranger = dio.GameMode:extend(), dio.GameInstance:extend(), dio.Hud:extend(),
  dio.Brain:extend()
Mode.hud_class = Hud

local chosen, targets, receive, is_ticking

-- A canvas and a scene are lent to one hook, and are stale in the next tick.
local function borrow(name, lent)
  if chosen == name then
    targets, receive = targets or misuse.targets(lent), function() return lent end
    for _, target in ipairs(targets) do
      misuse.run(target, receive)
    end
  end
end

function Hud:draw(canvas) borrow("Canvas", canvas) end
function Arranger:arrange(scene) borrow("Scene", scene) end

local function make_objects(mode)
  for _, make in pairs(subjects) do
    local object, finish = make(mode)
    values.objects[#values.objects + 1] = object
    if finish then
      values.objects[#values.objects + 1] = make(mode)
      finish(object)
    end
  end
end

local function choose(mode)
  local subject = subjects[chosen](mode)
  targets = misuse.targets(subject)
  function receive()
    if math.random(30) == 1 then
      local made, fresh = pcall(subjects[chosen], mode)
      subject = made and fresh or subject
    end
    return subject
  end
end

function Mode:begin_play()
  if not chosen then
    self:after(0, function()
      chosen = self.options.subject
      if not chosen then
        for name in pairs(subjects) do
          print(name)
        end
        return print "Canvas\nScene"
      end
      self.world:spawn(Arranger)
      make_objects(self)
      return subjects[chosen] and choose(self)
    end)
  end
end

function Instance:tick()
  if is_ticking then -- This method is a target too.
    return
  end
  is_ticking = true
  local function show(widget)
    if math.random(8) == 1 then
      self:open_menu(dio.ui.menu { widget })
    end
  end
  for _, target in ipairs(targets or {}) do
    misuse.run(target, receive, chosen == "ui" and show or nil)
    print("tried", target.name)
  end
  is_ticking = false
end

return { mode = Mode, instance = Instance, level = "room", view = { width = 64, height = 64 } }
