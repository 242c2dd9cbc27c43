"""Reads one run of `---` lines."""

import re
from dataclasses import dataclass, field

from .model import Alias, Class, Value

OPENING, CLOSING = "([{<", ")]}>"


def split_type(text: str) -> tuple[str, str]:
    """The type that the text starts with, and the rest. A space ends it, but for one after a function's colon."""
    depth, quoted = 0, False
    for at, letter in enumerate(text):
        quoted ^= letter == '"'
        depth += 0 if quoted else (letter in OPENING) - (letter in CLOSING)
        if letter == " " and depth == 0 and not quoted and text[at - 1] not in ":,":
            return text[:at], text[at:].strip()
    return text, ""


def split_list(text: str) -> list[str]:
    """At the commas that are inside no bracket."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in OPENING) - (letter in CLOSING)
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def named(text: str) -> Value:
    """`name? type Words`, as a field or a parameter is."""
    name, _, rest = text.partition(" ")
    kind, words = split_type(rest)
    return Value(name.removesuffix("?").lstrip("_"), kind, name.endswith("?"), words)


def result(text: str) -> Value:
    """`type name Words`, where the name may be left out."""
    kind, rest = split_type(text)
    name, _, words = rest.partition(" ")
    return Value(name, kind, text=words) if re.fullmatch(r"[a-z_]\w*|\.\.\.", name) else Value("", kind, text=rest)


def signature(kind: str) -> tuple[list[Value], list[Value]]:
    """The parameters and results of a `fun(...)` type."""
    end = next(at for at in range(len("fun("), len(kind)) if kind.count("(", 0, at) == kind.count(")", 0, at + 1))
    inside, results = kind[len("fun("):end], kind[end + 1:].removeprefix(":")
    parameters = [part.replace(": ", " ", 1) if ":" in part else part + " any" for part in split_list(inside)]
    return [named(part) for part in parameters], [Value("", part) for part in split_list(results)]


@dataclass
class Comment:
    """What it says of the code after it, and the types that it declares."""

    text: str = ""
    type: str = ""
    generics: list[str] = field(default_factory=list)
    parameters: list[Value] = field(default_factory=list)
    results: list[Value] = field(default_factory=list)
    classes: list[Class] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)

    def take_text(self, more: str = "") -> str:
        text, self.text = f"{self.text} {more}".strip(), ""
        return text


def read_comment(lines: list[str]) -> Comment:
    comment = Comment()
    for line in lines:
        tag, _, rest = line.partition(" ")
        if tag == "@class" and (match := re.match(r"([\w.]+)(?: : ([\w.]+))?(.*)", rest)):
            comment.classes.append(Class(match[1], match[2] or "", comment.take_text(match[3].strip())))
        elif tag == "@field" and comment.classes and not rest.startswith(("private ", "package ")):
            if not named(rest).text.startswith("Internal."):
                comment.classes[-1].fields.append(named(rest))
        elif tag == "@alias":
            alias = named(rest)
            comment.aliases.append(Alias(alias.name, alias.type, comment.take_text(alias.text)))
        elif tag == "@param":
            comment.parameters.append(named(rest))
        elif tag == "@return":
            comment.results.append(result(rest))
        elif tag == "@generic":
            comment.generics.append(rest)
        elif tag == "@type":
            comment.type = rest
        elif not tag.startswith("@"):
            comment.text = comment.take_text(line)
    return comment
