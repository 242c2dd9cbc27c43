---@meta
-- What `dio.generate` takes. Lengths are in cells, except the mover's.

---A level, with rules in place of its layers.
---@class dio.Recipe : dio.LuaLevel
---@field seed? integer By default the URL's `?seed=`, or else one that follows from the run's.
---@field generator_version? integer By default the URL's, or else 1.
---@field ground dio.GroundRule[] Neighbours in the list are neighbours on the map.
---@field patch? integer About how wide a patch of one ground is. 1 is noise.
---@field scenery? dio.SceneryRule[]
---@field density? number The share of cells at which a piece of scenery is tried.
---@field border? dio.TileChoice
---@field spawn? dio.SpawnRule
---@field exits? dio.ExitRule[]
---@field trail? string A ground, which leads from the spawn zone to each exit and is kept clear.
---@field reachable? number The least share of the cells within the border.
---@field enemies? dio.EnemyRule
---@field mover? { width?: number, depth?: number, height?: number } Whom the promises are for.

---An id, a legend's character or a tile's class, or several that are equally likely.
---@alias dio.TileChoice integer|string|(integer|string)[]

---One of a recipe's kinds of ground.
---@class dio.GroundRule
---@field name? string
---@field tile dio.TileChoice
---@field weight? number

---Has a `tile`, `tiles` or an `actor`.
---@class dio.SceneryRule
---@field tile? dio.TileChoice
---@field tiles? (string|(integer|string)[])[] Rows, from the top, as text or lists. A space or 0 is no tile.
---@field actor? table As one of a level's `objects`, without its place.
---@field columns? integer With `rows`, the cells that the actor blocks and hides.
---@field rows? integer
---@field weight? number
---@field on? string|string[] The grounds that it stands on.

---A recipe's zone that is kept clear for the players.
---@class dio.SpawnRule
---@field column? integer Its top left. By default the zone is in the middle.
---@field row? integer
---@field columns? integer
---@field rows? integer
---@field players? integer How many PlayerStarts it has.
---@field ground? string

---A gap in a recipe's border.
---@class dio.ExitRule
---@field side "north"|"east"|"south"|"west"
---@field at? integer Its first column or row.
---@field width? integer
---@field actor? table

---Points for enemies, which a recipe scatters where they can be reached.
---@class dio.EnemyRule
---@field count integer
---@field distance? integer The least, from the spawn zone's nearest cell.
---@field spacing? integer The least, from each other.
---@field actor? table
