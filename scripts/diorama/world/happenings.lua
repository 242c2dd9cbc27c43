-- What is seen or heard once and changes nothing: sounds, bursts and flashes. A server passes these on.
local happenings = {}

---@alias dio.Happening "sound"|"burst"|"flash"|"emit"|"restart"|"music"|"silence"

---Is told of each one after it has been checked and made, once this run has been networked.
---@type fun(kind: dio.Happening, source: dio.Entity?, look: any, x: number?, y: number?, ...: number?)?
happenings.witness = nil

---@param kind dio.Happening
---@param source dio.Entity?
---@param look any Its cue, effect or options.
---@param ... number? Its place, and then two numbers of its own.
function happenings.tell(kind, source, look, ...)
  if happenings.witness then
    happenings.witness(kind, source, look, ...)
  end
end

return happenings
