"""Puts a head, a torso and limbs together in a pose. Places are from the point between the feet."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..pixel_art.canvas import Canvas, Legend
from ..pixel_art.color import CLEAR
from ..pixel_art.noise import pick
from .brush import Point, drawing, grounded, inked, paint, place, shade, stroke, turned
from .palette import COLORS, DARKER

VIEWS = ("front", "back", "side")
Views = Mapping[str, str]
Pair = tuple[Point, Point]


@dataclass(frozen=True)
class Build:
    """Its legend names the trousers L, the shoes F, the sleeves U and the hands K."""

    heads: Views
    torsos: Views
    legend: Legend
    leg: int = 5  # How high the hips are.
    hip: int = 2
    limb: float = 1  # Half an arm's thickness.
    shoulder: tuple[int, int] = (5, -10)
    neck: int = -10
    stoop: int = 1  # How far the head juts forward.
    size: tuple[int, int] = (32, 32)


@dataclass(frozen=True)
class Pose:
    """Feet and hands are offsets from their rest and from the shoulders: the far or left one first."""

    feet: Pair = ((0, 0), (0, 0))
    hands: Pair | None = None
    bob: int = 0
    lean: int = 0
    nod: int = 0


def views(grid: str) -> dict[str, str]:
    """Parts three drawings that stand side by side."""
    words = grid.split()
    return {view: " ".join(words[index::3]) for index, view in enumerate(VIEWS)}


def blank(build: Build) -> Canvas:
    width, height = build.size
    return Canvas(width, height, (width // 2, height * 7 // 8 - 1))


def legs(build: Build, view: str, pose: Pose) -> Canvas:
    canvas = blank(build)
    (x, y), thick = canvas.pivot, round(build.limb * 2 + 0.6)
    for side, (across, lift) in zip((-1, 1), pose.feet):
        cloth, shoe = build.legend["L"], build.legend["F"]
        if view == "side" and side < 0:
            cloth, shoe = DARKER[cloth], DARKER[shoe]
        hip = x + side * (build.hip // 3 if view == "side" else build.hip) - thick // 2 - (side < 0) * (thick % 2)
        top, sole = y - build.leg - 1 + pose.bob, y - 1 - int(lift)
        for row in range(top, sole):
            left = hip + round(across * min(1, (row - top) / max(1, sole - top - 2)))
            canvas.fill(left, row, thick, 1, cloth if row > top + 1 else DARKER[cloth])
        canvas.fill(hip + int(across), sole - 1, thick + (view == "side"), 2, shoe)
    return inked(canvas)


def arm(build: Build, view: str, pose: Pose, side: int, reach: Point) -> Canvas:
    canvas = blank(build)
    across = -side * build.shoulder[0] // 4 if view == "side" else side * build.shoulder[0]
    x, y = canvas.pivot[0] + across + pose.lean, canvas.pivot[1] + build.shoulder[1] + pose.bob + 1
    hand, elbow = (x + reach[0], y + reach[1]), (x + reach[0] * 0.4, y + reach[1] * 0.4)
    skin, sleeve = build.legend["K"], build.legend["U"]
    if view == "side" and side < 0:
        skin, sleeve = DARKER[skin], DARKER[sleeve]
    stroke(canvas, elbow, hand, build.limb, skin)
    stroke(canvas, (x, y), elbow, build.limb, sleeve)
    if build.limb > 1:
        canvas.ball(hand[0], hand[1], build.limb + 1.5, build.limb + 1.5, (DARKER[skin], skin, COLORS["j"]), 1)
        canvas.ball(x, y, build.limb + 1.5, build.limb + 1.5, (DARKER[skin], skin, COLORS["j"], COLORS["l"]), 1.6)
    return inked(canvas)


def posed(build: Build, view: str, pose: Pose) -> Canvas:
    canvas = blank(build)
    x, y = canvas.pivot[0] + pose.lean, canvas.pivot[1] + pose.bob
    arms = [arm(build, view, pose, side, reach) for side, reach in zip((-1, 1), pose.hands or ())]
    behind = {"front": 0, "back": 2, "side": 1}[view]
    head, torso = drawing(build.heads[view], build.legend), drawing(build.torsos[view], build.legend)
    neck = (x + (build.stoop if view == "side" else 0), y + build.neck + pose.nod)
    head_is_hidden = view == "back" and build.stoop > 2
    for each in arms[:behind]:
        canvas.draw(each)
    canvas.draw(legs(build, view, pose))
    if head_is_hidden:
        place(canvas, head, neck[0], neck[1] - build.stoop // 2 - 1)
    place(canvas, torso, x, y - build.leg + 1)
    if not head_is_hidden:
        place(canvas, head, *neck)
    for each in arms[behind:]:
        canvas.draw(each)
    return canvas


def standing(build: Build, view: str, pose: Pose) -> Canvas:
    return grounded(posed(build, view, pose), build.shoulder[0] + 2.5, build.limb + 2, 0)


def falling(build: Build, height: int) -> list[Canvas]:
    """Is thrown onto its back, and bleeds. `height` is how tall it stood."""
    reach, half, thick = build.shoulder[0], height // 2, round(build.limb * 2)
    struck = Pose(((1, 0), (3, 2)), ((reach, -reach), (reach + 1, -2)), lean=-2, nod=-1)
    limp = Pose(((2, 0), (-1, 0)), ((reach - 2, 3), (-1, reach)), lean=-1)
    # Turning about the feet needs more room than a frame has.
    room = Canvas(3 * height, 3 * height, (height * 3 // 2, height * 3 // 2))
    flying, lying = (posed(build, "side", pose).over(room) for pose in (struck, limp))
    shade(lying, 0, 0, lying.width, lying.height)  # So that nobody mistakes the dead for the living.
    frames = [standing(build, "side", struck)]
    for body, degrees, across, up, pool in ((flying, 45, half - 4, 3, 0), (flying, 90, half, 5 + thick, 0),
                                            (lying, 90, half, thick, 0.6), (lying, 90, half, thick, 1)):
        canvas = blank(build)
        x, y = canvas.pivot
        if pool:
            canvas.disc(x - 2, y, (half + 2) * pool, (thick + 3) * pool, COLORS["m"])
            canvas.disc(x - 4, y + 1, (half - 3) * pool, (thick + 1) * pool, COLORS["n"])
        place(canvas, turned(body, degrees), x + across, y - up)
        frames.append(canvas if pool else grounded(canvas, half, 3, 0))
    return frames


def rising(build: Build, height: int) -> list[Canvas]:
    """Claws its way out of the ground."""
    frames, reach = [], build.shoulder[0]
    for step, share in enumerate((0.82, 0.58, 0.4, 0.2, 0.05)):
        up = -height // 2 + step * height // 6
        body = posed(build, "front", Pose(hands=((-1, up), (1, up + 2 - step % 2 * 3)), lean=step % 2))
        canvas = blank(build)
        x, y = canvas.pivot
        canvas.disc(x, y - 1, reach + 4, 3.5, COLORS["b"])
        canvas.disc(x, y - 1, reach + 2, 2.5, COLORS["k"])
        sunk = blank(build)
        sunk.draw(body, 0, round(height * share))
        sunk.fill(0, y, sunk.width, sunk.height, CLEAR)
        canvas.draw(sunk)
        for clod in range(-reach - 4, reach + 3, 3):
            paint(canvas, x + clod, y - 1 + pick(2, clod, step) - (abs(clod) > reach), ".dc cbb")
        frames.append(canvas)
    return frames
