-- The workloads of docs/performance.md, one to a mode: --level '?game=crowd?count=100000'.
local walkers = require "walkers"

return { view = { width = walkers.WIDTH, height = walkers.HEIGHT } }
