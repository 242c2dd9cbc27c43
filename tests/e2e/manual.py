"""The manual's pages, and the examples in them."""
import re
from typing import NamedTuple

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^( *)```(?P<language>\w*)\n(?P<source>.*?)^\1```", re.MULTILINE | re.DOTALL)


def file_named_by(source):
    """The path in a first line such as `-- actors/door.lua`, or None."""
    named = re.match(r"(?:--|//) ([\w/]+\.(?:lua|glsl))\b", source)
    return named and named[1]


class Example(NamedTuple):
    page: str
    line: int
    language: str
    source: str

    @property
    def file(self):
        """Where it is to be saved. One that returns settings is a game.lua, and a fragment has no file."""
        return file_named_by(self.source) or ("game.lua" if re.search(r"^return \{", self.source, re.M) else None)

    def __str__(self):
        return f"{self.page}:{self.line}"


def read_examples(page):
    text = page.read_text()
    return [Example(page.name, text.count("\n", 0, block.start()) + 1, block["language"], block["source"])
            for block in FENCED.finditer(text)]


EXAMPLES = [one for page in PAGES for one in read_examples(page)]


def example(page, text):
    """The one example on a page that has this text."""
    [found] = (one for one in EXAMPLES if one.page == page and text in one.source)
    return found
