-- On a client: joins each local player to the controller that the server made for it, and gives it a HUD.
local lifetime = require "diorama.actors.lifetime"
local link = require "diorama.net.link"
local login = require "diorama.match.login"
local possession = require "diorama.players.possession"
local seats = require "diorama.players.seats"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"

local seating = {}

---This world's.
---@type table?
seating.hud_class = nil

---@type table<dio.Controller, true?>
local has_had_hud = setmetatable({}, { __mode = "k" })

---@param index integer
---@return dio.Seat?
local function seat_at(index)
  for _, seat in ipairs(seats.list) do
    if seat.index == index then
      return seat
    end
  end
  return nil
end

---@param seat dio.Seat
---@param controller dio.Controller
local function release(seat, controller)
  lifetime.finish(seat.hud, "destroyed")
  seat.hud, seat.player.hud, seat.player.controller, seat.member.controller = nil, nil, nil, nil
  -- The player has gone first, and the server has yet to hear of it.
  if stages.is_valid(controller) then
    controller.player = nil
    possession.set_input(controller, nil)
  end
end

---Before the controller's `init`. It lasts until either goes.
---@param index integer
---@param controller dio.Controller
function seating.take(index, controller)
  local seat = seat_at(index)
  if not seat then
    return
  end
  ties.cut_all(seat)
  controller.player, seat.player.controller, seat.member.controller = seat.player, controller, controller
  possession.set_input(controller, seat.input)
  local tie = ties.tie(seat, {}, function() release(seat, controller) end)
  ties.tie(controller, {}, function() ties.cut(tie) end)
end

---Makes a HUD for each player whose controller is ready for one.
function seating.settle()
  for position = 1, seating.hud_class and seats.MOST or 0 do
    local seat = seats.list[position]
    local controller = seat and seat.member.controller
    if controller and not has_had_hud[controller] and stages.has_begun(controller) and controller.player_state then
      has_had_hud[controller] = true
      lifetime.spawn(seating.hud_class, { controller = controller, player = seat.player }, function(hud)
        seat.hud, seat.player.hud = hud, hud
      end)
    end
  end
end

link.on("unseated", function(_, index, reason)
  local seat = seat_at(index)
  if seat then
    login.tell_dropped(seat.member, reason)
  end
end)

return seating
