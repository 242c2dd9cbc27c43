"""Poses a person's parts, each on a canvas of the same size, so that they line up when they are stacked."""

from dataclasses import dataclass

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import INK, Color, Ramp, mix
from . import bodies
from .heads import HEAD, Views
from .palette import CREAM, GOLD, RED, WOOD

WIDTH, HEIGHT = 20, 26
LEFT, NECK, HIPS = 2, 16, 21
FACINGS = ("south", "east", "north", "west")
STRIDES = (-1, 0, 1)


@dataclass(frozen=True)
class Look:
    skin: Ramp
    hair: Ramp
    headwear: Views | None
    trim: Ramp
    clothes: Views
    coat: Ramp
    trousers: Ramp

    def legend(self) -> dict[str, Color]:
        legend = {"s": self.skin[3], "S": self.skin[2], "r": mix(self.skin[3], RED[3], 0.35), "e": INK,
                  "p": self.trousers[2], "P": self.trousers[1], "o": WOOD[2], "O": WOOD[1],
                  "w": CREAM[5], "W": CREAM[3], "g": GOLD[3]}
        for letters, colors in (("Hhi", self.hair[1:]), ("Aab", self.trim[2:]), ("Ccd", self.coat[2:])):
            legend.update(zip(letters, colors))
        return legend


@dataclass(frozen=True)
class Pose:
    facing: str
    stride: int = 0
    crouch: int = 0  # How far all but the legs sink.

    @property
    def sideways(self) -> bool:
        return self.facing in ("east", "west")

    def view(self, grids: Views) -> str:
        return grids.side if self.sideways else grids.front if self.facing == "south" else grids.back

    def turn(self, canvas: Canvas) -> Canvas:
        return canvas.mirrored() if self.facing == "west" else canvas


def walk(facing: str) -> list[Pose]:
    """Played to and fro, these make one cycle of four frames."""
    return [Pose(facing, stride, abs(stride)) for stride in STRIDES]


def head(look: Look, pose: Pose) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for grids in filter(None, (HEAD, look.headwear)):
        canvas.stamp(LEFT, NECK - 15 + pose.crouch, pose.view(grids), look.legend())
    return pose.turn(canvas)


def body(look: Look, pose: Pose) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    legs = bodies.LEGS_SIDE if pose.sideways else bodies.LEGS_FRONT
    canvas.stamp(LEFT, HIPS - 1, legs.side.split()[0], look.legend())
    canvas.stamp(LEFT, HIPS, legs[pose.stride + 1], look.legend())
    canvas.stamp(LEFT, NECK - 1 + pose.crouch, pose.view(look.clothes), look.legend())
    return pose.turn(canvas)


def is_near(pose: Pose, side: str) -> bool:
    """Whether the viewer sees this arm in front of the body."""
    return pose.facing == "south" or (pose.facing, side) in (("east", "right"), ("west", "left"))


def arm(look: Look, pose: Pose, side: str) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    on_left = is_near(pose, side) if pose.sideways else (side == "right") == (pose.facing == "south")
    swing = pose.stride if on_left else -pose.stride
    grids = bodies.ARM_SIDE if pose.sideways else bodies.ARM_FRONT
    canvas.stamp(LEFT, NECK - 1 + pose.crouch + pose.sideways, grids[swing + 1], look.legend())
    return pose.turn(canvas) if pose.sideways or on_left else canvas.mirrored()


def whole(look: Look, pose: Pose) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    arms = [(is_near(pose, side), arm(look, pose, side)) for side in ("left", "right")]
    behind = [part for near, part in arms if not near]
    before = [part for near, part in arms if near]
    for part in (*behind, body(look, pose), *before, head(look, pose)):
        canvas.draw(part)
    return canvas.outlined(0.8)
