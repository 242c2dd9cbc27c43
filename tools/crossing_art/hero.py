"""The heroes, in four parts that the game stacks: head, body, left arm and right arm."""

from ..pixel_art.canvas import Canvas, digits
from ..pixel_art.color import CLEAR, ramp
from ..pixel_art.sheets import Clip
from . import bodies, figure, heads
from .figure import FACINGS, Look, Pose, walk
from .palette import AMBER, BLUE, CREAM, FAIR, GOLD, IRON, TAN, WOOD

# Brighter than anything in the town, and used for nothing else.
SCARLET = ramp("4d1f35 7c1c38 b81c38 ee3038 ff7058 ffb890")
AZURE = ramp("232650 243c90 2458d0 2c8cf8 78ccff c8f0ff")

LOOKS = {
    "hero_red": Look(FAIR, AMBER, heads.PLUMED_HAT, SCARLET, bodies.SCARF, CREAM[1:], BLUE),
    "hero_blue": Look(TAN, WOOD, heads.PLUMED_HAT, AZURE, bodies.SCARF, GOLD, IRON),
}


def clipped(part: Canvas, beneath: Canvas) -> Canvas:
    """Outlines a part except where it lies over another, whose few pixels the line would hide."""
    result = part.outlined(0.8)
    for x, y in result.points():
        if beneath.solid(x, y) and not part.solid(x, y):
            result.put(x, y, CLEAR)
    return result


def parts(look: Look, pose: Pose) -> dict[str, Canvas]:
    body = figure.body(look, pose)
    result = {"head": clipped(figure.head(look, pose), body), "body": body.outlined(0.8)}
    for side in ("left", "right"):
        result[f"{side}_arm"] = clipped(figure.arm(look, pose, side), body)
    return result


def marker(look: Look, rise: int) -> Canvas:
    canvas = Canvas(figure.WIDTH, figure.HEIGHT)
    canvas.stamp(6, 20 - rise, "55555554 .444442. ..4442.. ...42...", digits(look.trim))
    return canvas.outlined(0.9)


def clips(look: Look) -> list[Clip]:
    result = [Clip("marker", [marker(look, rise) for rise in range(2)], 400)]
    for facing in FACINGS:
        breathe = [Pose(facing), Pose(facing, crouch=1)]
        for action, poses, milliseconds in (("idle", breathe, 600), ("walk", walk(facing), 120)):
            frames = [parts(look, pose) for pose in poses]
            result += [Clip(f"{part}_{action}_{facing}", [frame[part] for frame in frames], milliseconds, "pingpong")
                       for part in frames[0]]
    return result
