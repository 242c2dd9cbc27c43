"""Writes Arena's art and fonts folders, in the game or in the folder given."""

import argparse
from pathlib import Path

from ..pixel_art.sheets import write_aseprite, write_picture
from . import (bridge, effects, graves, ground, houses, icons, interface, items, street, survivors, thumbnails, title,
               trees, water, zombies)
from .font import write_font

GAME = Path(__file__).resolve().parents[2] / "scripts/games/arena"


def write_sheets(art: Path) -> None:
    for name, build in survivors.SURVIVORS.items():
        write_aseprite(art / f"survivor_{name}", survivors.clips(build), 384, {"portrait": survivors.portrait(build)})
    for name, kind in zombies.KINDS.items():
        clips = zombies.clips(kind)
        write_aseprite(art / name, clips, kind.build.size[0] * 10, {"remains": clips[-1].frames[-1]})
    write_aseprite(art / "arms", [], 120, {name: items.held(name) for name in items.GUNS})
    write_aseprite(art / "items", items.clips(), 160, items.stills())
    write_aseprite(art / "effects", effects.clips(), 320, effects.stills())
    write_aseprite(art / "icons", [], 128, icons.stills())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=GAME)
    game = parser.parse_args().folder
    folders = {
        "tiles": {"ground": ground.tileset(), "turf": ground.turf(), "water": water.tileset(),
                  "bridge": bridge.tileset(), "actors": items.tileset()},
        "scenery": houses.scenery() | street.scenery() | trees.scenery() | graves.scenery(),
        "ui": interface.pictures() | thumbnails.pictures() | {"title": title.backdrop()},
    }
    for folder, pictures in folders.items():
        (game / "art" / folder).mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            write_picture(game / "art" / folder / name, picture)
    write_sheets(game / "art")
    (game / "fonts").mkdir(exist_ok=True)
    write_font(game / "fonts/arena.ttf")


if __name__ == "__main__":
    main()
