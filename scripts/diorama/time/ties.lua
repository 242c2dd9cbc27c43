-- Things that end with their owner: timers, tasks, connections, a place in a brain.
local ties = {}

---@class dio.Tie
---@field owner table
---@field stop fun()

---@type table<table, dio.Tie>
local by_handle = {}

---@type table<table, table<table, true>>
local by_owner = {}

---Calls `stop` once: when the handle is cut, or when the owner ends.
---@generic T: table
---@param owner table
---@param handle T
---@param stop fun()
---@return T
function ties.tie(owner, handle, stop)
  by_handle[handle] = { owner = owner, stop = stop }
  by_owner[owner] = by_owner[owner] or {}
  by_owner[owner][handle] = true
  return handle
end

---@param handle table
---@return boolean
function ties.holds(handle)
  return by_handle[handle] ~= nil
end

---@param handle table?
function ties.cut(handle)
  local tie = by_handle[handle]
  if handle and tie then
    by_handle[handle] = nil
    by_owner[tie.owner][handle] = nil
    tie.stop()
  end
end

---@param owner table
function ties.cut_all(owner)
  local handles = by_owner[owner]
  if handles then
    -- Stopping one can tie another.
    while next(handles) do
      for handle in pairs(handles) do
        ties.cut(handle)
      end
    end
    by_owner[owner] = nil
  end
end

return ties
