---A kind of prop. Its name is also its frame in art/props.json.
---@class PropKind
---@field footprint? integer[] The width and depth that it blocks, north of its foot.
---@field shadow? string A frame.
---@field flat? boolean
---@field glow? integer[] Like the next two, an effect's offset from the foot.
---@field smoke? integer[]
---@field bunting? integer[]

local STALL = { footprint = { 50, 18 }, shadow = "shadow_stall" }
local BROAD_TREE = { footprint = { 10, 6 }, shadow = "shadow_broad" }
local SLIM_TREE = { footprint = { 8, 5 }, shadow = "shadow_slim" }
local BUSH = { footprint = { 20, 8 }, shadow = "shadow_low" }
local CLUTTER = { footprint = { 12, 8 }, shadow = "shadow_low" }

---@type table<string, PropKind>
return {
  inn = { footprint = { 86, 44 }, shadow = "shadow_house", smoke = { 30, -88 } },
  townhouse = { footprint = { 86, 44 }, shadow = "shadow_house", smoke = { 30, -88 } },
  cottage = { footprint = { 78, 44 }, shadow = "shadow_house", smoke = { 26, -88 } },

  fruit_stall = STALL,
  bread_stall = STALL,
  fish_stall = STALL,
  flower_stall = STALL,
  fountain = { footprint = { 42, 22 } },
  barrel = CLUTTER,
  crate = CLUTTER,
  pumpkins = BUSH,
  bench = BUSH,
  fence = { footprint = { 32, 3 } },
  lamp = { footprint = { 4, 3 }, shadow = "shadow", glow = { 0, -29 } },
  post_lamp = { glow = { 0, -8 } },
  pole = { footprint = { 3, 3 } },
  bunting_pole = { footprint = { 3, 3 }, bunting = { 44, -21 } },

  cherry = BROAD_TREE,
  willow = BROAD_TREE,
  maple = BROAD_TREE,
  oak = BROAD_TREE,
  apple = SLIM_TREE,
  poplar = SLIM_TREE,
  pine = SLIM_TREE,
  bush = BUSH,
  rose_bush = BUSH,
  broom = BUSH,
  boulder = BUSH,
  stone = { footprint = { 10, 4 } },

  poppies = {},
  daisies = {},
  bluebells = {},
  reeds = {},
  lilies = { flat = true },
}
