local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"

---What everyone may know about one player. Subclass it for teams, lives and the like.
---@class dio.PlayerState : dio.Actor
---@field id integer From 1, in order of first joining. It stays through travel, as the name does.
---@field unique_id string Who the player is, for bans and admin rights: "local:1", "bot:3", or a client's key.
---@field name string
---@field score number
---@field spectator boolean Changed by `mode:set_spectator`.
---@field ping number The round trip in milliseconds; 0 for a player at this machine.
local PlayerState = class.define("PlayerState", Actor)

PlayerState.score = 0
PlayerState.ping = 0
PlayerState.replicated = { "id", "unique_id", "name", "score", "spectator", "ping" }

return PlayerState
