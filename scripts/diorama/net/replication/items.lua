-- The items of a journal. Each is a list that starts with one of these numbers.

---An actor or a component that clients are to make. The named fields are an actor's, and most have none.
---@class dio.Birth
---@field [1] integer Its id.
---@field [2] integer Its class's number; for a component, its tally.
---@field [3] string Its course and its cells.
---@field [4] string|false|nil Its spawn fields.
---@field [5] integer? Of a component: its id less its actor's.
---@field [6] integer? Its place among those of its class that `init` and `begin_play` added, or 0.
---@field level integer? The level that placed it,
---@field object integer? and its object there. 0 is the level's script.
---@field brain_id string|number|nil
---@field seat integer? Of a controller: its player's index.
---@field is_state boolean? It is the world's game state.
---@field lost integer[]? The tally and the place of each of those components that has ended.
---@field note any

return {
  BIRTHS = 1,
  MESSAGE = 2, -- Its kind's number, and its arguments.
  END = 3, -- An id, the reason's number, and a list of last updates. What follows happens within its `end_play`,
  ENDED = 4, -- up to this.
  POSSESS = 5, -- A controller's id, and a pawn's or 0.

  ---@type dio.EndReason[]
  REASONS = { "destroyed", "unloaded" },
}
