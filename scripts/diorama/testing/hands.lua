-- The actions that a test holds for local players, over whatever their devices say.
local Input = require "diorama.input.input"
local class = require "diorama.foundation.class"
local records = require "diorama.input.records"
local seats = require "diorama.players.seats"

local hands = {}

---Until `set_aim`, which takes no such number, the mouse aims.
local NO_AIM = math.huge

---@type table<dio.Seat, dio.Input?>
local by_seat = {}

---@param seat dio.Seat
---@return dio.Input
function hands.of(seat)
  local input = by_seat[seat]
  if not input then
    input = records.attach(class.instantiate(Input), true)
    by_seat[seat], records.of(input).aim_x = input, NO_AIM
  end
  return input
end

---@param input dio.Input
---@param record dio.InputRecord The seat's.
local function lay_over(input, record)
  records.latch(input)
  local written = records.of(input)
  for name, action in pairs(written.actions) do
    if action.down or action.released then
      for key, value in pairs(action) do
        record.actions[name][key] = value
      end
    end
  end
  if written.aim_x ~= NO_AIM then
    record.aim_x, record.aim_y = written.aim_x, written.aim_y
  end
end

local begin_tick = seats.begin_tick

---@diagnostic disable-next-line: duplicate-set-field
function seats.begin_tick()
  begin_tick()
  for seat, input in pairs(by_seat) do
    lay_over(input, records.of(seat.input))
  end
end

return hands
