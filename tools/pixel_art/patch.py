"""The shape of a terrain within a tile, from which of the tile's corners it covers (a Tiled corner set)."""

import math
from dataclasses import dataclass

from .noise import blend, swell

TILE = 16
FULL = 15


@dataclass(frozen=True)
class Patch:
    corners: int  # 1 north-west, 2 north-east, 4 south-west and 8 south-east, added up.
    variant: int
    roughness: float = 1.0

    def depth(self, x: float, y: float) -> float:
        """Roughly how many pixels inside the terrain a pixel is; negative outside."""
        across, down = (x + 0.5) / TILE, (y + 0.5) / TILE
        cover = blend([float(self.corners >> bit & 1) for bit in range(4)], across, down)
        # Variants differ only away from the tile's border, so that any two of them join.
        middle = max(0.0, math.sin(across * math.pi)) * max(0.0, math.sin(down * math.pi))
        wobble = swell(x / 4, y / 4, 1, period=4) + 2 * middle * swell(x / 6, y / 6, 7 + self.variant)
        return (cover - 0.5) * 12 + wobble * self.roughness
