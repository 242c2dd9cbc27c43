"""Compiles files into the program, as a dio_bundle."""
import argparse
import subprocess
from pathlib import Path


def c_bytes(data: bytes) -> str:
    rows = (data[start:start + 32] for start in range(0, len(data), 32))
    return "{\n" + "".join(",".join(map(str, row)) + ",\n" for row in rows) + "0}"


def bundle_source(name: str, files: dict[str, bytes]) -> str:
    lines = ['#include "files/files.h"']
    entries = []
    for number, path in enumerate(sorted(files, key=str.encode)):
        data = files[path]
        lines.append(f"static const unsigned char file{number}[] = {c_bytes(data)};")
        literal = "".join(f"\\{byte:03o}" for byte in path.encode())
        entries.append(f'{{"{literal}", file{number}, {len(data)}}},')
    lines += ["static const struct dio_bundle_file files[] = {", *entries, "};"]
    lines.append(f"const dio_bundle {name} = {{{len(entries)}, files}};")
    return "\n".join(lines) + "\n"


def main(name: str, output: str, depfile: str, sources: list[str], through: str | None) -> None:
    def contents(path: str, file: Path) -> bytes:
        return subprocess.check_output([Path(through).absolute(), path, file]) if through else file.read_bytes()

    files: dict[str, Path] = {}
    watched: list[Path] = []
    for source in sources:
        if Path(source).is_dir():
            # A folder's own time changes when a file is added to it or removed.
            below = [path for path in Path(source).rglob("*") if not path.name.startswith(".")]
            files |= {path.relative_to(source).as_posix(): path for path in below if path.is_file()}
            watched += [Path(source), *below]
        else:
            path, _, file = source.partition("=")
            files[path] = Path(file)
            watched.append(Path(file))
    Path(output).write_text(bundle_source(name, {path: contents(path, file) for path, file in files.items()}))
    escaped = (str(path).replace(" ", "\\ ") for path in watched)
    Path(depfile).write_text(f"{output}: {' '.join(escaped)}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in "name", "output", "depfile":
        parser.add_argument(argument)
    parser.add_argument("sources", nargs="+", help="a folder, whose files keep their paths below it, or PATH=FILE")
    parser.add_argument("--through", metavar="PROGRAM", help="is given each path and file, and prints what to embed")
    main(**vars(parser.parse_args()))
