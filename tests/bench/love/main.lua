-- LÖVE's side of the comparison: love . WORKLOAD COUNT WARM_UP FRAMES. Prints the median frame's milliseconds.
local ffi = require "ffi"

ffi.cdef "void *SDL_GL_GetProcAddress(const char *name);"

function love.run()
  local name, count, warm_up, frames = arg[2], tonumber(arg[3]), tonumber(arg[4]), tonumber(arg[5])
  love.graphics.setDefaultFilter("nearest")
  love.math.setRandomSeed(1)
  local frame = require("workloads")[name](count)
  local times = {}
  -- Without a display a swap never waits, and the driver would hide frames in its queue.
  local finish = ffi.cast("void (*)(void)", ffi.C.SDL_GL_GetProcAddress("glFinish"))
  for i = 1, warm_up + frames do
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.origin()
    love.graphics.clear()
    frame(1 / 60)
    love.graphics.present()
    finish()
    if i > warm_up then
      times[#times + 1] = (love.timer.getTime() - start) * 1000
    end
  end
  table.sort(times)
  print(times[math.ceil(#times / 2)])
  return function() return 0 end
end

-- Its own error screen would wait for ever.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
