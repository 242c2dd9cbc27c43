-- What is running now. The engine reads these and never the public fields that mirror them, so a
-- game that overwrites one of those confuses only itself.

---@class dio.Current
---@field settings dio.Settings
---@field instance dio.GameInstance
---@field world dio.World? Nil before the first level, and behind a loading screen.
---@field level dio.Level The persistent one.
---@field mode dio.GameMode
---@field session dio.GameSession
---@field state dio.GameState
---@field url dio.Url
---@field level_options table<string, string>? The URL's, while a Lua level runs.
---@field destination dio.Url? Where to travel at the end of this tick.
---@field phase "building"|"beginning"|"playing"|"ending" A level's steps 1 and 2, 3, and 4 onwards.
---@field role "alone"|"server"|"client" A server is one that others may join.
---@field acting table? Whose tick, timer, task or collision hook is running. Only a networked run can rely on it.
---@field network dio.Network? While hosting, joining or asking a server. Until then none of net/ is loaded.
---@field epoch integer Counts the worlds of a run. A client takes the server's count.
---@field possessing boolean? Whether that is an `on_possess`.
---@field paused boolean
---@field time_scale number
---@field shader dio.Shader? The world's.
---@field shader_covers_hud boolean
local current = {
  role = "alone", epoch = 0, phase = "building", paused = false, time_scale = 1, shader_covers_hud = false,
}

return current
