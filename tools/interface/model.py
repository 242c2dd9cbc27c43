"""What the annotations say. Types are kept as the text that lua-language-server reads."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Value:
    """A field, a parameter or a result. A result's name may be empty."""

    name: str
    type: str
    optional: bool = False
    text: str = ""

    @property
    def label(self) -> str:
        return self.name + "?" * self.optional


@dataclass(frozen=True)
class Function:
    name: str
    is_method: bool = False
    text: str = ""
    generics: tuple[str, ...] = ()
    parameters: tuple[Value, ...] = ()
    results: tuple[Value, ...] = ()


@dataclass
class Class:
    name: str
    base: str = ""
    text: str = ""
    fields: list[Value] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)


@dataclass(frozen=True)
class Alias:
    name: str
    type: str
    text: str


@dataclass
class Interface:
    classes: dict[str, Class]
    aliases: dict[str, Alias]
    faults: list[str]  # What could not be made out. The build goes on without it, and a test fails.

    def lineage(self, name: str) -> list[str]:
        """A class, and then its bases."""
        return [name, *self.lineage(self.classes[name].base)] if name in self.classes else []
