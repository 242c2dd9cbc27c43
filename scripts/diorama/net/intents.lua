-- What all of a client's players ask for in one tick, as bytes. It is all that a client says about its pawns.
-- Servers' recordings hold these bytes, so a new layout needs a new kind of deed, beside the old one.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local ids = require "diorama.net.ids"

local intents = {}

local SEAT, SEAT_BYTES = "<BI2ffB", 12 -- Its index and whether it uses a pad; its pawn; its aim; a count of actions.
local ACTION, ACTION_BYTES = "<I2", 2 -- Its number, above these flags. One that is at rest is left out.
local DOWN, PRESSED, RELEASED, LEANS, FLAG_BITS = 1, 2, 4, 8, 4
local LEAN, LEAN_BYTES = "<i2i2", 4 -- Its axis, unless that is a button's.
local USES_PAD, MOST_ACTIONS, MOST_SEATS, FARTHEST = 8, 255, 4, 1e9

---A power of two, so that rounding twice changes nothing.
local WHOLE = 1 << 14

---@type string[]?
local sorted_names

---@return string[]
local function action_names()
  if not sorted_names then
    sorted_names = {}
    for name in core.unordered, current.settings.input do
      sorted_names[#sorted_names + 1] = name
    end
    table.sort(sorted_names)
  end
  return sorted_names
end

---Towards zero, so that an axis never comes out longer than 1.
---@param share number
---@return integer
local function in_parts(share)
  return share < 0 and math.ceil(share * WHOLE) or math.floor(share * WHOLE)
end

---@param coordinate number
---@return number
local function within_reach(coordinate)
  return math.max(-FARTHEST, math.min(coordinate, FARTHEST))
end

---Makes a record what the server will make of it, so that both machines compute with the same numbers.
---@param record dio.InputRecord
function intents.round(record)
  for _, action in core.unordered, record.actions do
    action.x, action.y = in_parts(action.x) / WHOLE, in_parts(action.y) / WHOLE
  end
  local aim = string.pack("ff", within_reach(record.aim_x), within_reach(record.aim_y))
  record.aim_x, record.aim_y = string.unpack("ff", aim)
end

---Enough of a pawn's id to tell it from those before it.
---@param pawn dio.Pawn?
---@return integer
function intents.mark_of(pawn)
  return (ids.of[pawn] or 0) & 0xffff
end

---One seat's part. An intent is these, joined in order of index.
---@param index integer
---@param record dio.InputRecord Rounded.
---@param pawn dio.Pawn? The one that its player is shown to have.
---@return string
function intents.pack(index, record, pawn)
  local actions, count = "", 0
  for number, name in ipairs(action_names()) do
    local action = record.actions[name]
    local flags = (action.down and DOWN or 0) | (action.pressed and PRESSED or 0) | (action.released and RELEASED or 0)
    if flags ~= 0 and count < MOST_ACTIONS then
      local leans = action.down and (action.x ~= 1 or action.y ~= 0)
      actions = actions .. ACTION:pack(number << FLAG_BITS | flags | (leans and LEANS or 0))
        .. (leans and LEAN:pack(in_parts(action.x), in_parts(action.y)) or "")
      count = count + 1
    end
  end
  local head = index | (record.uses_pad and USES_PAD or 0)
  return SEAT:pack(head, intents.mark_of(pawn), record.aim_x, record.aim_y, count) .. actions
end

---@class dio.SeatIntent
---@field actions table<string, dio.ActionState?> Those that are not at rest.
---@field pawn_mark integer
---@field aim_x number
---@field aim_y number
---@field uses_pad boolean

---@param bytes string
---@param at integer
---@param actions table<string, dio.ActionState?>
---@return integer? at Nil for what no device or brain could have done.
local function read_action(bytes, at, actions)
  local code = at + ACTION_BYTES - 1 <= #bytes and ACTION:unpack(bytes, at) or 0
  local name, down = action_names()[code >> FLAG_BITS], code & DOWN ~= 0
  local x, y = down and WHOLE or 0, 0
  at = at + ACTION_BYTES
  if not name or actions[name] or (not down and code & (PRESSED | LEANS) ~= 0) then
    return nil
  elseif code & LEANS ~= 0 then
    if at + LEAN_BYTES - 1 > #bytes then
      return nil
    end
    x, y, at = LEAN:unpack(bytes, at)
  end
  actions[name] = {
    x = x / WHOLE, y = y / WHOLE, down = down, pressed = code & PRESSED ~= 0, released = code & RELEASED ~= 0,
  }
  return x * x + y * y <= WHOLE * WHOLE and at or nil
end

---Any bytes are safe.
---@param bytes string
---@return table<integer, dio.SeatIntent?>? by_seat Nil if they make no sense.
function intents.unpack(bytes)
  local by_seat, at = {}, 1 ---@type table, integer?
  while at and at + SEAT_BYTES - 1 <= #bytes do
    local head, pawn_mark, aim_x, aim_y, count = SEAT:unpack(bytes, at)
    local index, actions = head & ~USES_PAD, {}
    local is_in_reach = math.abs(aim_x) <= FARTHEST and math.abs(aim_y) <= FARTHEST
    if index < 1 or index > MOST_SEATS or by_seat[index] or not is_in_reach then
      return nil
    end
    by_seat[index] = {
      actions = actions, pawn_mark = pawn_mark, aim_x = aim_x, aim_y = aim_y, uses_pad = head & USES_PAD ~= 0,
    }
    at = at + SEAT_BYTES
    for _ = 1, count do
      at = at and read_action(bytes, at, actions)
    end
  end
  return at == #bytes + 1 and by_seat or nil
end

---Whether anything is pressed or released in it.
---@param bytes string
---@return boolean
function intents.has_edges(bytes)
  for _, seat in core.unordered, intents.unpack(bytes) or {} do
    for _, action in core.unordered, seat.actions do
      if action.pressed or action.released then
        return true
      end
    end
  end
  return false
end

local AT_REST = { x = 0.0, y = 0.0, down = false, pressed = false, released = false }

---@param record dio.InputRecord
---@param seat dio.SeatIntent? With none, it is at rest.
function intents.apply(record, seat)
  for name, action in core.unordered, record.actions do
    local asked = seat and seat.actions[name] or AT_REST
    action.x, action.y = asked.x, asked.y
    action.down, action.pressed, action.released = asked.down, asked.pressed, asked.released
  end
  if seat then
    record.aim_x, record.aim_y, record.uses_pad = seat.aim_x, seat.aim_y, seat.uses_pad
  end
end

---Carries a record into a tick for which nothing was asked.
---@param record dio.InputRecord
---@param lets_go boolean Or else what is down stays down.
function intents.lapse(record, lets_go)
  for _, action in core.unordered, record.actions do
    local is_held = action.down and not action.released
    action.down, action.pressed, action.released = is_held and not lets_go, false, is_held and lets_go
    if not action.down then
      action.x, action.y = 0.0, 0.0
    end
  end
end

return intents
