-- Hosting, joining and leaving: all that Arena knows of the network.
local dio = require "diorama"
local palette = require "data.palette"

local ui = dio.ui

local online = {}

---@param couch Couch
---@return string?
local function password_of(couch)
  return couch.online.password ~= "" and couch.online.password or nil
end

---Why hosting or joining last failed, while there is such a reason.
---@param couch Couch
function online.notice(couch)
  return ui.label {
    function() return couch.notice or "" end,
    color = palette.red, align = "center", width = 300, hidden = function() return not couch.notice end,
  }
end

---The Play menu's part.
---@param couch Couch
function online.hosting(couch)
  return ui.column {
    hidden = function() return not couch.setup.is_open end,
    ui.row {
      ui.text_field { "Port", value = ui.field(couch.online, "port"), max_length = 5, grow = true },
      ui.text_field { "Password", value = ui.field(couch.online, "password"), placeholder = "none", grow = true },
    },
    online.notice(couch),
  }
end

---@param couch Couch
---@return boolean is_hosting
function online.host(couch)
  local port = math.tointeger(tonumber(couch.online.port))
  if not port or port < 1 or port > 65535 then
    couch.notice = "A port is a number from 1 to 65535."
  elseif couch.network ~= "hosting" then
    couch.notice = select(2, couch:host { port = port, password = password_of(couch) })
  end
  return couch.network == "hosting"
end

---@param couch Couch
function online.join(couch)
  local typed = couch.online
  local function join()
    local address = typed.address:match("^%s*(.-)%s*$")
    address = address:find(":") and address or address .. ":" .. typed.port
    couch.notice = select(2, couch:join(address, { password = password_of(couch), options = { name = typed.name } }))
  end
  local function is_joining() return couch.network == "joining" end

  couch.notice = nil
  return {
    title = "Join a game", width = 320, gap = 6,
    on_close = function() return is_joining() and couch:leave() end,
    ui.text_field { "Address", value = ui.field(typed, "address"), placeholder = "host or host:port", max_length = 64 },
    ui.text_field { "Your name", value = ui.field(typed, "name"), max_length = 12 },
    ui.text_field { "Password", value = ui.field(typed, "password"), placeholder = "none" },
    online.notice(couch),
    ui.row {
      ui.button { "Back", close = true, grow = true },
      ui.button {
        function() return is_joining() and "Joining..." or "Join" end,
        id = "Join", on_press = join, grow = true,
        disabled = function() return couch.network ~= "alone" or not typed.address:find("%S") end,
      },
    },
  }
end

---For a client whose host is at the title.
---@param couch Couch
function online.lobby(couch)
  return {
    title = "Waiting for the host", player = false, on_back = false, width = 240,
    ui.button { "Leave", on_press = function() couch:leave() end },
  }
end

---Goes back to the title, alone.
---@param world dio.World
function online.leave(world)
  world.instance:leave()
  if world.is_server then
    world:travel("")
  end
end

return online
