---Something in the shop. Its id also names its icon, and for a weapon its entry in weapons.lua.
---@class Ware
---@field id string
---@field name string
---@field about string
---@field price integer Of the first.
---@field rise integer? What each one adds to the price of the next.
---@field most integer? How many one player can have.
---@field gain number? What each one adds to the player's ability, as a share of what it starts at.

---@type Ware[]
return {
  { id = "shotgun", name = "Shotgun", about = "Clears a path at close range.", price = 50, most = 1 },
  { id = "damage", name = "Damage", about = "Shots hit 20% harder.", price = 25, rise = 30, most = 10, gain = 0.2 },
  { id = "machine_gun", name = "Machine gun", about = "Thirteen rounds a second.", price = 150, most = 1 },
  { id = "fire_rate", name = "Fire rate", about = "Shoot 12% faster.", price = 25, rise = 30, most = 8, gain = 0.12 },
  { id = "rifle", name = "Rifle", about = "One bullet goes through ten of them.", price = 220, most = 1 },
  { id = "health", name = "Health", about = "25% more health.", price = 30, rise = 30, most = 8, gain = 0.25 },
  { id = "medkit", name = "First aid", about = "Heals every wound.", price = 15, rise = 5 },
  { id = "speed", name = "Speed", about = "Run 8% faster.", price = 20, rise = 25, most = 5, gain = 0.08 },
  { id = "magnet", name = "Magnet", about = "Pulls in distant coins.", price = 15, rise = 20, most = 4, gain = 1 },
}
