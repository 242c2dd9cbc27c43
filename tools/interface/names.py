"""tests/fixtures/interface.txt: a line for each thing that a game or a shell script may depend on."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from .model import Interface

HEADING = "# No line may change or go. `python3 -m tools.interface` writes this."


def lua_lines(interface: Interface) -> Iterator[str]:
    yield from (f"{alias.name} = {alias.type}" for alias in interface.aliases.values())
    for name, declared in interface.classes.items():
        yield name + (declared.base and f" extends {declared.base}")
        yield from (f"{name}.{each.label}: {each.type}" for each in declared.fields)
        for function in declared.functions:
            parameters = ", ".join(f"{each.label}: {each.type}" for each in function.parameters)
            results = ", ".join(each.type for each in function.results)
            yield f"{name}{':' if function.is_method else '.'}{function.name}({parameters}){results and ': '}{results}"


def command_lines(app: Path) -> Iterator[str]:
    commands = re.findall(r'\] = \{"([\w-]+)"', (app / "commands.c").read_text())
    yield from (f"command {name}" for name in commands)
    flags = re.findall(r'\{"(--[\w-]+)", "([^"]*)"', (app / "options.c").read_text())
    yield from (f"flag {name}" + (value and " VALUE") for name, value in flags)


def overlay_lines(app: Path) -> Iterator[str]:
    listed = (app / "options.c").read_text().partition("NAMES[] = {")[2].partition("}")[0]
    yield from (f"overlay {name}" for name in re.findall(r'"(\w+)"', listed))


def environment_lines(engine: Path) -> Iterator[str]:
    for path in engine.rglob("*.c"):
        yield from (f"environment {name}" for name in re.findall(r'getenv\("(DIORAMA_\w+)"', path.read_text()))


def mark_lines(framework: Path) -> Iterator[str]:
    """What the engine looks for among a level's properties, and in a script's comments."""
    heights = (framework / "levels/forms.lua").read_text().partition("local READERS = {")[2].partition("}")[0]
    overruling = re.findall(r"fields\.(\w+) or false", (framework / "checker/things.lua").read_text())
    yield from (f"property {name}" for name in [*re.findall(r"(\w+) =", heights), *overruling])
    comments = re.findall(r'"\^%s\*(\w+)%f', (framework / "checker/lexer.lua").read_text())
    yield from (f"comment {word}" for word in comments)


def builtin_lines(folder: Path) -> Iterator[str]:
    for path in folder.iterdir():
        yield f"builtin/{path.name}"
        tags = json.loads(path.read_text())["meta"]["frameTags"] if path.suffix == ".json" else []
        yield from (f"builtin/{path.name} animation {tag['name']}" for tag in tags)


def names(interface: Interface, root: Path) -> str:
    lines = [*lua_lines(interface), *command_lines(root / "engine/app"), *overlay_lines(root / "engine/app"),
             *environment_lines(root / "engine"), *mark_lines(root / "scripts/diorama"),
             *builtin_lines(root / "assets/builtin")]
    return "\n".join([HEADING, *sorted(lines), ""])
