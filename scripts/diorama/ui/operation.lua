-- Works the menus from each player's input record, at the start of a tick. It reads no device, so the same records
-- work them the same way again.
local current = require "diorama.foundation.current"
local focus = require "diorama.ui.focus"
local gate = require "diorama.ui.gate"
local menus = require "diorama.ui.menus"
local pages = require "diorama.ui.pages"
local pointing = require "diorama.ui.pointing"
local records = require "diorama.input.records"
local scrolling = require "diorama.ui.scrolling"
local seats = require "diorama.players.seats"
local stack = require "diorama.ui.stack"
local themes = require "diorama.ui.themes"

local operation = {}

local SECONDS_BEFORE_REPEAT, SECONDS_BETWEEN_REPEATS, SECONDS_SHOWN_PRESSED = 0.4, 0.07, 0.1

local COMMANDS = {}
for command, controls in pairs {
  up = { "up", "w", "pad:up", "pad:left_stick_up" },
  down = { "down", "s", "pad:down", "pad:left_stick_down" },
  left = { "left", "a", "pad:left", "pad:left_stick_left" },
  right = { "right", "d", "pad:right", "pad:left_stick_right" },
  accept = { "enter", "keypad_enter", "space", "pad:a" },
  back = { "escape", "pad:b", "mouse:back" },
  tab = { "tab" },
  page_up = { "pageup", "pad:left_shoulder" },
  page_down = { "pagedown", "pad:right_shoulder" },
  first = { "home" },
  last = { "end" },
} do
  for _, control in ipairs(controls) do
    COMMANDS[control] = command
  end
end

local WHEEL = { ["mouse:wheel_up"] = -1, ["mouse:wheel_down"] = 1 }
local PAGING = { page_up = -1, page_down = 1, first = -1e3, last = 1e3 }

---What is kept of one player from tick to tick.
---@class dio.Operator
---@field gate dio.Gate
---@field page dio.Page? What was on top when this tick began.
---@field is_due boolean It has a menu, and has not had its turn in this tick.
---@field action string? One that was pressed, and that the page has a function for.
---@field repeating dio.Press?
---@field ticks_to_repeat integer

---@type table<dio.Seat, dio.Operator>
local operators = setmetatable({}, { __mode = "k" })

---@param seconds number
---@return integer
local function in_ticks(seconds)
  return math.max(1, math.floor(seconds * current.settings.tick_rate + 0.5))
end

---@param page dio.Page
---@param press dio.Press
local function accept(page, press)
  local node = page.focus
  if node and node.is_disabled then
    themes.play(page.theme, "refuse")
  elseif node and node.kind.accept then
    page.pressed, page.pressed_until = node, page.age + in_ticks(SECONDS_SHOWN_PRESSED)
    node.kind.accept(node, press)
  end
end

---@param page dio.Page
local function go_back(page)
  local on_back = page.settings.on_back
  if on_back ~= false then
    themes.play(page.theme, "back")
    if on_back then
      on_back(page.menu, page.user.player)
    else
      menus.close(page)
    end
  end
end

---The widget that has the focus is asked first.
---@param page dio.Page
---@param command string
---@param held table<string, true?>
---@param is_repeat boolean
local function navigate(page, command, held, is_repeat)
  local node = page.focus
  if node and not node.is_disabled and node.kind.command and node.kind.command(node, command) then
    return
  elseif focus.HEADINGS[command] then
    focus.move(page, focus.HEADINGS[command], not is_repeat)
  elseif command == "tab" then
    focus.tab(page, (held.left_shift or held.right_shift) and -1 or 1)
  elseif scrolling.around(node) then
    local scroller = scrolling.around(node) --[[@as dio.Node]]
    scrolling.to(scroller, scroller.scroll + PAGING[command] * scroller.height)
  end
end

---@param page dio.Page
---@param press dio.Press
---@param held table<string, true?>
---@param is_repeat boolean
---@return boolean repeats
local function take_press(page, press, held, is_repeat)
  local captured = page.captor and page.captor.kind.capture(page.captor, press) or "passed"
  if captured ~= "passed" or not stack.position_of(page) then
    return captured == "repeats"
  end
  local control, port = press.control, page.viewport
  local command = COMMANDS[control]
  if page.shortcuts and page.shortcuts[control] then
    page.shortcuts[control]()
  elseif control == "mouse:left" then
    pointing.press(page, press.x - port.x, press.y - port.y)
  elseif WHEEL[control] then
    pointing.wheel(page, press.x - port.x, press.y - port.y, WHEEL[control])
  elseif command == "accept" then
    accept(page, press)
  elseif command == "back" then
    go_back(page)
  elseif command then
    navigate(page, command, held, is_repeat)
    return true
  end
  return false
end

---The menu that a player can work now, brought up to date: the last press may have changed anything.
---@param seat dio.Seat
---@return dio.Page?
local function page_for(seat)
  local page = not seat.leaving and stack.top(seat)
  if not page or page.captor and page.user ~= seat and page.captor.is_claimed then
    return nil
  end
  page.user = seat
  pages.refresh(page)
  return page
end

---@param seat dio.Seat
---@param step fun(page: dio.Page, x: number, y: number)
---@param x number In the view.
---@param y number
local function point(seat, step, x, y)
  local page = page_for(seat)
  if page then
    local port = page.viewport
    step(page, x - port.x, y - port.y)
  end
end

---Whether an earlier player shares this one's device and menu, and so has already brought its presses there.
---@param seat dio.Seat
---@param device dio.Device
---@return boolean
local function is_echo(seat, device)
  for _, other in ipairs(seats.list) do
    if other == seat then
      break
    elseif other.heard[device] and operators[other] and operators[other].page == operators[seat].page then
      return true
    end
  end
  return false
end

---@param seat dio.Seat
---@param operator dio.Operator
---@param record dio.InputRecord
local function take_presses(seat, operator, record)
  for _, press in ipairs(record.presses) do
    if not press.taken and not is_echo(seat, press.device) then
      local page = stack.top(seat)
      if press.control == "mouse:left" and page and page.grabbed then
        point(seat, pointing.release, press.x, press.y)
      end
      page = page_for(seat)
      operator.repeating = page and take_press(page, press, record.held, false) and press or nil
      operator.ticks_to_repeat = in_ticks(SECONDS_BEFORE_REPEAT) + 1
    end
  end
end

---@param seat dio.Seat
---@param operator dio.Operator
---@param record dio.InputRecord
local function repeat_press(seat, operator, record)
  local press = operator.repeating
  if not (press and record.held[press.control]) then
    operator.repeating = nil
    return
  end
  operator.ticks_to_repeat = operator.ticks_to_repeat - 1
  local page = operator.ticks_to_repeat <= 0 and page_for(seat)
  if page then
    operator.ticks_to_repeat = in_ticks(SECONDS_BETWEEN_REPEATS)
    take_press(page, press, record.held, true)
  end
end

---@param seat dio.Seat
---@param operator dio.Operator
local function operate(seat, operator)
  local record, page = records.of(seat.input), operator.page --[[@as dio.Page]]
  if operator.action then
    page.user = seat
    return page.settings.actions[operator.action](page.menu, seat.player)
  end
  local has_mouse = seat.heard.keyboard and not is_echo(seat, "keyboard")
  local x, y = seat.viewport.x + record.pointer_x, seat.viewport.y + record.pointer_y
  if has_mouse and record.pointer_moved then
    point(seat, pointing.move, x, y)
  end
  take_presses(seat, operator, record)
  repeat_press(seat, operator, record)
  local top = stack.top(seat)
  if has_mouse and top and top.grabbed and not record.held["mouse:left"] then
    point(seat, pointing.move, x, y)
    point(seat, pointing.release, x, y)
  end
end

---@param page dio.Page?
---@param actions table<string, dio.ActionState>
---@return string?
local function pressed_action(page, actions)
  for position = 1, page and not page.captor and #page.actions or 0 do
    local action = page and page.actions[position]
    if actions[action].pressed then
      return action
    end
  end
  return nil
end

---Before any of the game's code runs: gives each player's input to a menu, or else to the game.
function operation.begin_tick()
  for _, seat in ipairs(seats.list) do
    local operator = operators[seat] or { gate = gate.new(), ticks_to_repeat = 0 }
    local actions, page = records.of(seat.input).actions, stack.top(seat)
    operators[seat], operator.page, operator.action = operator, page, pressed_action(page, actions)
    operator.is_due, operator.repeating = page ~= nil, page and operator.repeating
    gate.apply(operator.gate, actions, page)
  end
  -- A menu that is covered in the middle of a click must not finish it when it is uncovered.
  for _, page in ipairs(stack.pages) do
    if page.grabbed and stack.top(page.user) ~= page then
      page.grabbed, page.grabbed_bar, page.pressed = nil, nil, nil
    end
  end
end

---A menu that was opened in this tick by anything but the player's own press waits for the next.
function operation.run()
  for _, seat in ipairs(seats.list) do
    local operator = operators[seat]
    if operator and operator.is_due then
      operator.is_due = false
      if operator.page == stack.top(seat) then
        operate(seat, operator)
      end
      return operation.run() -- A callback may have added or removed players.
    end
  end
end

return operation
