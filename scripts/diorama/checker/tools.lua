-- What engine/lua/checking.c gives the checker. It is filled in as a check begins.

---@class dio.CheckTools
---@field read fun(path: string, source?: integer): string?
---@field load_asset fun(kind: dio.AssetKind, path: string): string? Gives why it cannot be loaded.
---@field tell fun(kind: "step"|"subject"|"fault"|"warning"|"no id", text?: string, more?: string)
---@field only_replaced boolean
---@field json_lines table<table, integer>
---@field stops table<string, string> By subject: what ended an earlier try.
local tools = {}

return tools
