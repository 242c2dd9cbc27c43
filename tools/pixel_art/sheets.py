"""Writes pictures as grid tilesets, TexturePacker sheets and Aseprite sheets."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .canvas import Canvas

APP = "tools/pixel_art"


@dataclass(frozen=True)
class Clip:
    """An animation. A canvas that a clip shares with an earlier one is stored once."""

    name: str
    frames: Sequence[Canvas]
    milliseconds: int
    direction: str = "forward"
    once: bool = False


def grid(rows: Sequence[Sequence[Canvas]]) -> Canvas:
    cell = rows[0][0]
    sheet = Canvas(cell.width * max(map(len, rows)), cell.height * len(rows))
    for down, row in enumerate(rows):
        for across, canvas in enumerate(row):
            sheet.image.paste(canvas.image, (across * cell.width, down * cell.height))
    return sheet


def write_picture(path: Path, canvas: Canvas) -> None:
    canvas.image.save(path.with_suffix(".png"), optimize=True)


def pack(canvases: Iterable[Canvas], width: int) -> tuple[Canvas, dict[Canvas, dict[str, int]]]:
    """Lays pictures on shelves, tallest first. Pictures of one size make a plain grid."""
    places: dict[Canvas, dict[str, int]] = {}
    x = y = bottom = 0
    for canvas in sorted(dict.fromkeys(canvases), key=lambda each: -each.height):
        if x + canvas.width > width:
            x, y = 0, bottom
        places[canvas] = {"x": x, "y": y, "w": canvas.width, "h": canvas.height}
        x, bottom = x + canvas.width, max(bottom, y + canvas.height)
    sheet = Canvas(width, bottom)
    for canvas, place in places.items():
        sheet.image.paste(canvas.image, (place["x"], place["y"]))
    return sheet, places


def listing(items: Iterable[object]) -> str:
    """A JSON array with an item a line, which is small and still gives a readable diff."""
    return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in items) + "\n]"


def write_sheet(path: Path, sheet: Canvas, frames: Iterable[object], tags: Sequence[object] = ()) -> None:
    write_picture(path, sheet)
    meta = f'"app":"{APP}","image":"{path.name}.png","size":{{"w":{sheet.width},"h":{sheet.height}}}'
    if tags:
        meta += f',"frameTags":{listing(tags)}'
    path.with_suffix(".json").write_text(f'{{"frames":{listing(frames)},\n"meta":{{{meta}}}}}\n')


def pivot(canvas: Canvas) -> dict[str, float]:
    return {"x": round(canvas.pivot[0] / canvas.width, 6), "y": round(canvas.pivot[1] / canvas.height, 6)}


def write_texture_packer(path: Path, pictures: Mapping[str, Canvas], width: int) -> None:
    write_aseprite(path, [], width, pictures)


def write_aseprite(path: Path, clips: Sequence[Clip], width: int, stills: Mapping[str, Canvas] | None = None) -> None:
    """`stills` are frames with a name and no animation."""
    stills = stills or {}
    sheet, places = pack([*(canvas for clip in clips for canvas in clip.frames), *stills.values()], width)

    def frame(name: str, canvas: Canvas) -> dict[str, object]:
        return {"filename": name, "frame": places[canvas], "pivot": pivot(canvas)}

    frames: list[object] = []
    tags: list[object] = []
    for clip in clips:
        first = len(frames)
        for canvas in clip.frames:
            frames.append(frame(str(len(frames)), canvas) | {"duration": clip.milliseconds})
        tag = {"name": clip.name, "from": first, "to": len(frames) - 1, "direction": clip.direction}
        tags.append(tag | {"repeat": "1"} if clip.once else tag)
    write_sheet(path, sheet, frames + [frame(name, canvas) for name, canvas in stills.items()], tags)
