-- Finds, as a game could, every name that the engine answers to. It prints "TYPE NAME" for each.
local words = require "words"

local walk = {}

local MARK = function() end

---A live field is in no table, and may be nil. But it does not keep what is assigned to it.
local function is_live(object, name)
  if rawget(object, name) ~= nil then
    return false
  end
  local is_plain = object[name] == nil and pcall(function() object[name] = MARK end) and rawget(object, name) == MARK
  rawset(object, name, nil)
  return not is_plain
end

function walk.table(type_name, holder)
  for name in pairs(holder) do
    if type(name) == "string" and not name:find("^__") then
      print(type_name, name)
    end
  end
end

function walk.object(type_name, object)
  walk.table(type_name, object)
  local class = getmetatable(object)
  while class do
    walk.table(type_name, class)
    class = getmetatable(class).__index
  end
  for _, word in ipairs(words) do
    if is_live(object, word) then
      print(type_name, word)
    end
  end
end

---The keys that a function takes in its table of options.
function walk.options(type_name, take)
  for _, word in ipairs(words) do
    local _, message = pcall(take, { [word] = MARK })
    if not (type(message) == "string" and message:find(('unknown [%%w_ ]+ "%s"'):format(word))) then
      print(type_name, word)
    end
  end
end

return walk
