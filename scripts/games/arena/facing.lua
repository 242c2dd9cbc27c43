-- Characters are drawn from the front, the back and the right. The left is the right, flipped.
local facing = {}

---@alias View "front"|"back"|"side"

---@param dx number
---@param dy number
---@return View
function facing.view_of(dx, dy)
  if math.abs(dx) > math.abs(dy) * 0.8 then
    return "side"
  end
  return dy > 0 and "front" or "back"
end

---The names of an action's animations, so that no strings are joined in play.
---@param action string
---@return table<View, string>
function facing.animations(action)
  return { front = action .. "_front", back = action .. "_back", side = action .. "_side" }
end

return facing
