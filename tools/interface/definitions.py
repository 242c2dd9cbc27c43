"""The files that lua-language-server needs in a game's folder.

Usage: python3 -m tools.interface.definitions FRAMEWORK DEPFILE SETTINGS DIORAMA TEST, as the build runs it.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .model import Class, Function, Interface, Value
from .reading import MODULES, read_interface

SETTINGS = {
    "runtime.version": "Lua 5.4",
    "runtime.path": ["?.lua", "?/init.lua"],
    "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable"},
    "workspace.library": [".diorama"],
    "workspace.checkThirdParty": False,
    "diagnostics.libraryFiles": "Disable",
}

CLASS_OR_NAME = "T|string"

# By the name of the parameter that takes the class.
MADE_WITH_FIELDS = {"actor_class": "dio.Actor", "component_class": "dio.Component"}

NOTICE = "-- For the editor, and never run. `diorama new . --definitions` writes it again."


def annotation(*parts: str) -> str:
    return "---" + " ".join(part for part in parts if part)


def described(text: str) -> list[str]:
    return [annotation(text)] if text else []


def local_of(declared: Class) -> str:
    return declared.name.rpartition(".")[2]


def overload_by_name(owner: str, function: Function) -> str:
    parameters = [f"{each.label}: {each.type.removeprefix('T|')}" for each in function.parameters]
    results = ", ".join(re.sub(r"\bT\b", "any", each.type) for each in function.results)
    return annotation("@overload", f"fun({', '.join([f'self: {owner}'] * function.is_method + parameters)}): {results}")


def given_a_class(function: Function) -> Function:
    first, *rest = function.parameters
    made = MADE_WITH_FIELDS.get(first.name)
    rest = [replace(each, type=f"{made}Fields|table") if made and each.name == "fields" else each for each in rest]
    return replace(function, generics=("T: table",), parameters=(first, *rest))


def first_fields(interface: Interface, base: str) -> Class:
    """To complete the table that makes an object. The checker cannot tie it to the class, so it has every kind's."""
    fields: dict[str, Value] = {}
    for name, declared in interface.classes.items():
        if base in interface.lineage(name) or name in interface.lineage(base):
            for each in declared.fields:
                earlier = fields[each.name].text + " " if each.name in fields else ""
                fields[each.name] = Value(each.name, "any", True, f"{earlier}{name} (`{each.type}`). {each.text}")
    return Class(f"{base}Fields", fields=list(fields.values()))


def function_lines(declared: Class, function: Function) -> Iterator[str]:
    local = local_of(declared)
    yield from described(function.text)
    if function.parameters and function.parameters[0].type == CLASS_OR_NAME:
        # Given a name, the checker leaves T unknown, and would fault every field of a T[]'s item.
        yield overload_by_name(declared.name, function)
        function = given_a_class(function)
    yield from (annotation("@generic", generic) for generic in function.generics)
    yield from (annotation("@param", each.label, each.type or "any", each.text) for each in function.parameters)
    for each in function.results:
        yield annotation("@return", each.type, each.name, each.text and "# " + each.text)
    names = ", ".join(each.name for each in function.parameters if each.name != "self")
    yield f"function {local}{':' if function.is_method else '.'}{function.name}({names}) end"


def class_lines(declared: Class) -> Iterator[str]:
    yield from ["", *described(declared.text)]
    yield annotation("@class", declared.name, declared.base and ": " + declared.base)
    yield from (annotation("@field", each.label, each.type, each.text) for each in declared.fields)
    if declared.functions:
        yield f"local {local_of(declared)} = {{}}"
    for function in declared.functions:
        yield from ["", *function_lines(declared, function)]


def definitions(interface: Interface, module: str) -> str:
    """The first module's file holds all of the types."""
    lines = [f"---@meta {module}", NOTICE]
    if module == MODULES[0]:
        for alias in interface.aliases.values():
            lines += ["", *described(alias.text), annotation("@alias", alias.name, alias.type)]
        classes = [each for name, each in interface.classes.items() if name not in MODULES]
        classes += [first_fields(interface, base) for base in MADE_WITH_FIELDS.values()]
        lines += [line for each in classes for line in class_lines(each)]
    own = interface.classes[module]
    return "\n".join([*lines, *class_lines(own), "", f"return {local_of(own)}", ""])


def main(framework: str, depfile: str, settings: str, *outputs: str) -> None:
    interface = read_interface(Path(framework))
    Path(settings).write_text(json.dumps(SETTINGS, indent=2) + "\n")
    for module, output in zip(MODULES, outputs, strict=True):
        Path(output).write_text(definitions(interface, module), encoding="utf-8")
    watched = [Path(framework), *Path(framework).rglob("*"), *Path(__file__).parent.glob("*.py")]
    escaped = (str(path).replace(" ", "\\ ") for path in watched)
    Path(depfile).write_text(f"{settings}: {' '.join(escaped)}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
