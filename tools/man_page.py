"""Fills in the man page from the program's own --help, so that the two cannot differ.

Usage: man_page.py PROGRAM TEMPLATE OUTPUT MANUAL_FOLDER
"""
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def ask(program: str, *arguments: str) -> str:
    """What the program prints, with its wrapped lines joined."""
    text = subprocess.check_output([Path(program).resolve(), *arguments], text=True)
    return re.sub(r"\n {7,}(?! |diorama )", " ", text)


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def entry(title: str, text: str) -> str:
    return f".TP\n{title}\n{roff(text[0].upper() + text[1:])}."


def options(told: str) -> Iterator[str]:
    section = told.split("\nOptions:")[1].split("\n\n")[0]
    for name, value, text in re.findall(r"^  (--\S+)( \S+)?  +(.*)", section, re.M):
        yield entry(f"\\fB{roff(name)}\\fI{roff(value)}\\fR", text)


def examples(told: str) -> Iterator[str]:
    for meaning, line in re.findall(r"^  (.*:)\n    (diorama.*)", told, re.M):
        yield f".TP\n{roff(meaning)}\n.B {roff(line)}"


def main(program: str, template: str, output: str, manual: str) -> None:
    whole = ask(program, "--help")
    usages = re.findall(r"^.{6} diorama (.*?)  +(.*)", whole, re.M)
    shared = list(options(whole))
    commands, shown = [], list(examples(whole))
    for usage, purpose in usages[1:]:
        told = ask(program, usage.split()[0], "--help")
        names = [name for name in re.findall(r"^  (--\S+)", told, re.M) if name not in ("--help", "--version")]
        commands.append(entry(f".B {roff(usage)}", purpose + (f". Takes {', '.join(names)}" if names else "")))
        own = [one for one in options(told) if one not in shared]
        if own:
            commands += [".RS", *own, ".RE"]
        shown += examples(told)
    parts = {
        "VERSION": ask(program, "--version").strip(),
        "SYNOPSIS": "\n.br\n".join(f".B diorama\n{roff(usage)} [options]" for usage, _ in usages),
        "COMMANDS": "\n".join(commands),
        "OPTIONS": "\n".join(shared),
        "EXAMPLES": "\n".join(shown),
        "MANUAL": roff(manual),
    }
    page = re.sub(r"@([A-Z]+)@", lambda found: parts[found[1]], Path(template).read_text())
    Path(output).write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
