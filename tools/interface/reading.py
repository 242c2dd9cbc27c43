"""Finds what a game can reach, by following the annotations from where it starts.

This reads lines, and is no Lua parser. It knows the few ways in which the framework gives a class a member.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from .comments import Comment, read_comment, signature, split_list
from .model import Alias, Class, Function, Interface, Value

MODULES = ("diorama", "diorama.test")

# What game.lua, mod.lua and a level return, and what a patch is given.
ROOTS = (*MODULES, "dio.Settings", "dio.Manifest", "dio.LuaLevel", "dio.PatchedLevel")

REQUIRE = r'require "([\w.]+)"'


@dataclass
class Module:
    name: str
    lines: list[tuple[Comment, str]]  # Each line of code, with the comment above it.
    requires: dict[str, str] = field(default_factory=dict)  # Modules' names, by local.
    classes: dict[str, Class] = field(default_factory=dict)  # By local.
    functions: dict[str, Function] = field(default_factory=dict)  # By "local.name".
    returned: str = ""


def commented_lines(source: str) -> Iterator[tuple[Comment, str]]:
    above: list[str] = []
    for line in [*source.splitlines(), ""]:
        if line.lstrip().startswith("---"):
            above.append(line.lstrip()[3:].strip())
        else:
            yield read_comment(above), line
            above = []


def function_of(name: str, is_method: bool, comment: Comment, names: list[str]) -> Function:
    described = {parameter.name: parameter for parameter in comment.parameters}
    parameters = tuple(described.get(each.lstrip("_"), Value(each, "")) for each in names)
    own_self = (described["self"],) if is_method and "self" in described else ()
    return Function(name, is_method, comment.text, tuple(comment.generics), own_self + parameters,
                    tuple(comment.results))


def function_of_type(name: str, kind: str, text: str) -> Function:
    parameters, results = signature(kind)
    return Function(name, text=text, parameters=tuple(parameters), results=tuple(results))


def read_module(name: str, source: str) -> Module:
    module = Module(name, list(commented_lines(source)))
    for comment, line in module.lines:
        if match := re.match(rf"local (\w+) = {REQUIRE}$", line):
            module.requires[match[1]] = match[2]
        elif comment.classes and (match := re.match(r"local (\w+)( =|$)", line)):
            module.classes[match[1]] = comment.classes[-1]
        elif match := re.match(r"function (\w+)([.:])(\w+)\((.*?)\)", line):
            function = function_of(match[3], match[2] == ":", comment, split_list(match[4]))
            module.functions[f"{match[1]}.{match[3]}"] = function
        elif match := re.match(r"return (?:setmetatable\()?(\w+)", line):
            module.returned = match[1]
    return module


class Framework:
    def __init__(self, folder: Path) -> None:
        self.modules: dict[str, Module] = {}
        for path in sorted(folder.rglob("*.lua")):
            name = ".".join(("diorama", *path.relative_to(folder).with_suffix("").parts))
            self.modules[name] = read_module(name, path.read_text(encoding="utf-8"))

    def class_of_module(self, name: str) -> Class | None:
        module = self.modules.get(name)
        return module.classes.get(module.returned) if module else None

    def class_of_local(self, module: Module, local: str) -> Class | None:
        return module.classes.get(local) or self.class_of_module(module.requires.get(local, ""))

    def borrowed(self, module: Module, local: str, name: str) -> Function | None:
        """`local.name`, which is another module's function or a binding that core.lua describes."""
        lender = self.modules.get(module.requires.get(local, ""))
        owner = self.class_of_local(module, local)
        for each in owner.fields if owner else []:
            if each.name == name and each.type.startswith("fun("):
                return function_of_type(name, each.type, "")
        return lender.functions.get(f"{lender.returned}.{name}") if lender else None

    def add_assigned(self, module: Module, owner: Class, name: str, value: str, comment: Comment) -> None:
        """`name = value`. Anything else that is assigned is a field's default."""
        function = None
        if comment.type.startswith("fun("):
            function = function_of_type(name, comment.type, comment.text)
        elif match := re.fullmatch(r"(\w+)\.(\w+)", value):
            function = self.borrowed(module, match[1], match[2])
        elif (match := re.fullmatch(REQUIRE, value)) and (held := self.class_of_module(match[1])):
            owner.fields.append(Value(name, held.name))
        if function:
            is_method = bool(owner.base)
            parameters = function.parameters[is_method and not function.is_method:]
            owner.functions.append(replace(function, name=name, is_method=is_method, parameters=parameters,
                                           text=comment.text or function.text))

    def add_members(self, module: Module) -> None:
        table: Class | None = None  # The one whose constructor this line is in.
        for comment, line in module.lines:
            if match := re.fullmatch(r"local (\w+) = \{", line):
                table = module.classes.get(match[1])
            elif table and (match := re.fullmatch(r"  (\w+) = (.*),", line)):
                self.add_assigned(module, table, match[1], match[2], comment)
            elif line == "}":
                table = None
            elif match := re.match(r"(function )?(\w+)[.:]([a-zA-Z]\w*)(?:\(| = (.*))", line):
                owner = self.class_of_local(module, match[2])
                if owner and match[1]:
                    owner.functions.append(module.functions[f"{match[2]}.{match[3]}"])
                elif owner and match[4]:
                    self.add_assigned(module, owner, match[3], match[4], comment)

    def declarations(self) -> dict[str, list[Class | Alias]]:
        found: dict[str, list[Class | Alias]] = {}
        for module in self.modules.values():
            self.add_members(module)
            for comment, _ in module.lines:
                declared: list[Class | Alias] = [*comment.classes, *comment.aliases]
                for each in declared:
                    found.setdefault(each.name, []).append(each)
        return found


def types_in(declared: Class | Alias) -> list[str]:
    if isinstance(declared, Alias):
        return [declared.type]
    values = [value for function in declared.functions for value in (*function.parameters, *function.results)]
    return [declared.base, *(value.type for value in (*declared.fields, *values))]


def gaps_in(declared: Class) -> Iterator[str]:
    if not declared.text:
        yield f"{declared.name} has no description"
    for function in declared.functions:
        if not function.text and not any(value.text for value in (*function.parameters, *function.results)):
            yield f"{declared.name}.{function.name} has no description"
        for parameter in function.parameters:
            if not parameter.type or parameter.name == "..." and parameter.type != "any":
                yield f"{declared.name}.{function.name} has no @param of its own for {parameter.name}"


def read_interface(folder: Path) -> Interface:
    declarations = Framework(folder).declarations()
    interface = Interface({}, {}, [])
    waiting = list(ROOTS)
    for name in waiting:
        found = declarations.get(name, [])
        if len(found) != 1:
            interface.faults.append(f"{name} is public, and is declared {len(found)} times")
        for declared in found[:1]:
            if isinstance(declared, Alias):
                interface.aliases[name] = declared
            else:
                interface.classes[name] = declared
                interface.faults += gaps_in(declared)
            named = re.findall(r"\bdio\.[A-Z]\w*", " ".join(types_in(declared)))
            waiting += [each for each in dict.fromkeys(named) if each not in waiting]
    return interface
