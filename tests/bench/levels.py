"""Writes the maps that the benchmark loads: three full layers of random tiles, in each of Tiled's usual encodings."""
import array
import base64
import json
import random
import zlib

LAYERS = 3
ENCODINGS = ("csv", "zlib", "json")


def random_ids(side):
    return random.randbytes(side * side).translate(bytes(value % 64 + 1 for value in range(256)))


def tmx_data(ids, encoding):
    if encoding == "csv":
        return f'<data encoding="csv">{",".join(map(str, ids))}</data>'
    packed = zlib.compress(array.array("I", iter(ids)).tobytes(), 1)
    return f'<data encoding="base64" compression="zlib">{base64.b64encode(packed).decode()}</data>'


def write(game, side, encoding):
    """Returns the level's name."""
    name = f"{encoding}{side}"
    path = game / "levels" / f"{name}.{'tmj' if encoding == 'json' else 'tmx'}"
    if path.exists():
        return name
    random.seed(side)
    layers = [random_ids(side) for _ in range(LAYERS)]
    if encoding == "json":
        size, tile_size = {"width": side, "height": side}, {"tilewidth": 16, "tileheight": 16}
        path.write_text(json.dumps({
            "type": "map", "orientation": "orthogonal", **size, **tile_size,
            "tilesets": [{"firstgid": 1, "image": "../cells.png", **tile_size}],
            "layers": [{"type": "tilelayer", **size, "data": list(ids)} for ids in layers]}))
    else:
        size, tile_size = f'width="{side}" height="{side}"', 'tilewidth="16" tileheight="16"'
        path.write_text(f'<map orientation="orthogonal" {size} {tile_size}><tileset firstgid="1" {tile_size}>'
                        '<image source="../cells.png"/></tileset>'
                        + "".join(f"<layer {size}>{tmx_data(ids, encoding)}</layer>" for ids in layers) + "</map>")
    return name
