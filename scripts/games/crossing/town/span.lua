-- The bridge's measurements, which its picture, its floors and its walls all share.
local span = {
  west = 272,
  east = 672,
  north = 304,
  south = 352,
  height = 40,
  tread = 8,
  rise = 4,
  -- Where each pier begins and ends, from west to east. The road runs between the first two.
  piers = { { 352, 368 }, { 432, 464 }, { 512, 528 }, { 576, 592 } },
}

span.stairs_length = span.height // span.rise * span.tread

---The deck and every step.
---@type { x: integer, width: integer, z: integer }[]
span.floors = {
  { x = span.west + span.stairs_length, width = span.east - span.west - 2 * span.stairs_length, z = span.height },
}
for step = 1, span.height // span.rise do
  table.insert(span.floors, { x = span.west + (step - 1) * span.tread, width = span.tread, z = step * span.rise })
  table.insert(span.floors, { x = span.east - step * span.tread, width = span.tread, z = step * span.rise })
end

return span
