---@class Outfit
---@field name string
---@field color string
---@field image string

---@type Outfit[]
return {
  { name = "Red", color = "#e0483c", image = "art/survivor_red.json" },
  { name = "Blue", color = "#4c9be8", image = "art/survivor_blue.json" },
  { name = "Yellow", color = "#f7c548", image = "art/survivor_yellow.json" },
  { name = "Violet", color = "#b06ad0", image = "art/survivor_violet.json" },
}
