-- Tiled writes a colour's alpha first, and may leave out a colour key's "#". It ignores any other without one.
local colors = {}

---@param record dio.Record
---@param key string
---@return string? color As "#rrggbb" or "#rrggbbaa".
function colors.read(record, key)
  local text = record:text(key)
  if not text or (key ~= "transparentcolor" and text:find("^%x+$")) then
    return nil
  end
  local digits = text:lower():match("^#?(%x+)$") or ""
  if #digits ~= 6 and #digits ~= 8 then
    record:refuse(key, 'a colour, as "#rrggbb" or "#aarrggbb"')
  end
  return "#" .. digits:sub(-6) .. digits:sub(1, -7)
end

---@param a string?
---@param b string?
---@return string?
function colors.multiply(a, b)
  if not a or not b then
    return a or b
  end
  local product = "#"
  for at = 2, 8, 2 do
    local share = tonumber((a .. "ff"):sub(at, at + 1), 16) * tonumber((b .. "ff"):sub(at, at + 1), 16) / 255
    product = product .. ("%02x"):format(math.floor(share + 0.5))
  end
  return product
end

return colors
