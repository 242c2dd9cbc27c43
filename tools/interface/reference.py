"""docs/reference.md."""

import re
from collections.abc import Iterator

from .model import Class, Function, Interface, Value
from .reading import MODULES

INTRODUCTION = """# Reference

```lua
-- actors/crate.lua
local dio = require "diorama"
local Crate = dio.Actor:extend()

function Crate:init()
  self:add(dio.Sprite, { image = "builtin/tiles.png", tile = 16, frame = 65 })
end

return Crate
```

Every public name. `python3 -m tools.interface` writes this page from the annotations that also give
[your editor](developing.md#your-editor) its definitions. What has no type is a number, `?` marks what may be left
out or `nil`, and `T` is the class that was passed. A hook is yours to define, and the engine calls it.
"""

TITLES = {"diorama": "dio", "diorama.test": "test", "dio.Ui": "dio.ui"}


def short(kind: str) -> str:
    return re.sub(r"\bdio\.(?=[A-Z])", "", kind)


def title_of(name: str) -> str:
    return TITLES.get(name, short(name))


def link(name: str) -> str:
    return f"[{title_of(name)}](#{title_of(name).lower().replace('.', '')})"


def typed(value: Value) -> str:
    if not value.name:
        return short(value.type)
    if value.type in ("number", "number?"):
        return value.name + "?" * (value.optional or value.type.endswith("?"))
    return f"{value.label}: {short(value.type)}"


def function_line(function: Function) -> str:
    parameters = [each for each in function.parameters if each.name != "self"]
    call = f"`{':' * function.is_method}{function.name}({', '.join(map(typed, parameters))})`"
    results = f"→ `{', '.join(map(typed, function.results))}`" if function.results else ""
    notes = [f"*{each.name or 'Result'}*: {each.text}" for each in (*parameters, *function.results) if each.text]
    return " ".join(part for part in ("-", call, results, function.text, *notes) if part)


def field_lines(fields: list[Value]) -> Iterator[str]:
    """Those that need no words share the last line."""
    yield from (f"- `{typed(each)}` {each.text}" for each in fields if each.text)
    plain = [f"`{each.name}`" if each.type == f"dio.{each.name}" else f"`{typed(each)}`"
             for each in fields if not each.text]
    if plain:
        yield "- " + ", ".join(plain)


def section(declared: Class, interface: Interface) -> Iterator[str]:
    extends = f"Extends {link(declared.base)}." if declared.base in interface.classes else ""
    members = [*field_lines(declared.fields), *map(function_line, declared.functions)]
    paragraphs = (f"### {title_of(declared.name)}", f"{extends} {declared.text}".strip(), "\n".join(members))
    return (paragraph for paragraph in paragraphs if paragraph)


def is_object(name: str, interface: Interface) -> bool:
    return any(interface.classes[each].functions for each in interface.lineage(name))


def reference(interface: Interface) -> str:
    rest = sorted(set(interface.classes) - set(TITLES))
    groups = {
        "Modules": [MODULES[0], "dio.Ui", MODULES[1]],
        "Classes": [name for name in rest if is_object(name, interface)],
        "Tables": [name for name in rest if not is_object(name, interface)],
    }
    contents = "\n".join(f"- **{title}:** {', '.join(map(link, names))}" for title, names in groups.items())
    parts = [INTRODUCTION.rstrip(), contents]
    for title, names in groups.items():
        parts += [f"## {title}", *(part for name in names for part in section(interface.classes[name], interface))]
    aliases = (f"- `{short(name)}` is `{short(alias.type)}`. {alias.text}".rstrip()
               for name, alias in sorted(interface.aliases.items()))
    return "\n\n".join([*parts, "## Other types", "\n".join(aliases)]) + "\n"
