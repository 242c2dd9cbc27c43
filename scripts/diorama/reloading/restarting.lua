-- Starts the level again from its files, with the same URL and generator seed, and the players where they stood.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local generator = require "diorama.generator.generator"
local members = require "diorama.match.members"
local possession = require "diorama.players.possession"
local seats = require "diorama.players.seats"
local stages = require "diorama.foundation.stages"
local travel = require "diorama.world.travel"

local restarting = {}

---How many seeds the generator had chosen when each URL was first read.
---@type table<dio.Url, integer?>
local seeds_before = setmetatable({}, { __mode = "k" })

---@type dio.Plan?
local planned

---@param url dio.Url
function restarting.note_plan(url)
  seeds_before[url] = seeds_before[url] or generator.seeds_chosen
end

---A client's level starts again when its server's does.
---@return boolean
local function follows_a_server()
  return current.role == "client" or travel.loading ~= nil and not travel.loading.description
end

---Raises if the level cannot be read, and then the world is as it was.
function restarting.plan()
  if follows_a_server() then
    if current.world and current.phase ~= "playing" then
      error("the server's world was left half built; join it again", 0)
    end
    return
  end
  local url, chosen = travel.loading and travel.loading.url or current.url, generator.seeds_chosen
  generator.seeds_chosen = seeds_before[url] or chosen
  local plan, message = travel.plan(url)
  generator.seeds_chosen = math.max(chosen, generator.seeds_chosen)
  planned = plan or error(message, 0)
end

---@param member dio.Member
---@return dio.Pawn?
local function pawn_of(member)
  local pawn = member.controller and possession.pawn_of(member.controller)
  return stages.is_valid(pawn) and pawn or nil
end

---Kept until a level has been built, which an error may put off.
---@type table<dio.Member, number[]>
local places = {}

---Follows `plan`.
function restarting.restart()
  if follows_a_server() then
    return
  end
  local plan = assert(planned)
  planned = nil
  if travel.loading then
    core.free_map(travel.loading.description.map)
    travel.loading = plan
    return
  end
  for _, member in ipairs(members.list) do
    local pawn = pawn_of(member)
    places[member] = places[member] or pawn and { core.position(pawn) }
  end
  if current.world then
    travel.end_world("travel")
  end
  travel.build(plan)
  for member, place in pairs(places) do
    local pawn = pawn_of(member)
    if pawn then
      core.teleport(pawn, table.unpack(place))
    end
  end
  places = {}
  seats.move_cameras(0)
end

return restarting
