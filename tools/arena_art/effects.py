"""Fire, smoke, shots, stains and the marks that help a player aim."""

import math

from ..pixel_art.canvas import Canvas, oval, sketch
from ..pixel_art.color import CLEAR, Color, faded, tone
from ..pixel_art.noise import chance, swell
from ..pixel_art.sheets import Clip
from .brush import centered, dithered, drawing, framed, inked, stroke
from .palette import COLORS, FIRE, INK, SHADOW, ramp

WHITE: Color = (255, 255, 255, 255)  # For what the game tints.
LEGEND = COLORS | {"#": WHITE}
SMOKE = ramp("12356")
FLASHES = (
    "...y........ ..yzy..y.... .yzwzyyzy... yzwwwwwzzy.. zwwwwwwwwwzy",
    ".....o............ ....oyo...o....... ...oyzyooyyo...... ..oyzzzyyzzyoo.... .oyzwwwzwwzzyyoo.. oyzwwwwwwwwwzzzyyo",
    ".......o........... ............o...... .........oo........ ........oyyo..oo... .......oyzyyo.oyyo.",
)


def bare(grid: str) -> Canvas:
    return centered(sketch(grid, LEGEND, 0))


def shot(grid: str) -> Canvas:
    canvas = bare(grid)
    canvas.pivot = (canvas.width, 1)
    return canvas


def flame(step: int, width: int = 14, height: int = 20) -> Canvas:
    """One of six frames. The noise climbs by its whole period in that time, so they loop."""
    canvas = Canvas(width, height)
    for x, y in canvas.points():
        up = 1 - (y + 0.5) / height
        across = (x + 0.5 - width / 2) / (width / 2) + 0.3 * up * math.sin(up * 6 - step * math.tau / 6)
        heat = 1.05 - up * 1.05 - across**2 * 1.25 + (0.12 + 0.5 * up) * swell(x / 2.4, y / 4.5 + step * 4 / 6, 3, 4)
        heat -= max(0.0, 0.2 - up) * (1 + 6 * abs(across))
        if heat > 0.1:
            canvas.put(x, y, tone(FIRE, 1.6 + heat * 4))
    return canvas


def muzzle_flash(grid: str) -> Canvas:
    """`grid` is the upper half, down to the middle row."""
    rows = grid.split()
    canvas = bare(" ".join(rows + rows[-2::-1]))
    canvas.pivot = (0, len(rows) - 1)
    return canvas


def explosion(step: int) -> Canvas:
    canvas, age = Canvas(80, 80, (40, 56)), step / 7
    if 0 < step < 4:
        radius = 16 + step * 7.5
        canvas.disc(40, 54, radius, radius * 0.55, COLORS["wzo"[step - 1]])
        canvas.disc(40, 53, radius - 4 + step, radius * 0.55 - 3 + step * 0.6, CLEAR)
    if step == 0:
        for x, y, u, v in oval(40, 46, 26, 24):
            edge = math.hypot(u, v) / (0.62 + 0.38 * abs(math.cos(math.atan2(v, u) * 4)) ** 6)
            canvas.put(x, y, CLEAR if edge > 1 else COLORS["w" if edge < 0.65 else "z" if edge < 0.85 else "o"])
        return canvas
    for index in range(15):
        angle, out = index * 2.4, math.sqrt(1 - index / 15)
        reach, cooled = out * (9 + 18 * math.sqrt(age)), age * 6.2 + out * 2 - 1.6
        x, y = 40 + math.cos(angle) * reach, 48 + math.sin(angle) * reach * 0.75 - age * (22 - 10 * out)
        radius = (8 + 4 * chance(index)) * (0.8, 1, 1.05, 0.95, 0.8, 0.58, 0.3)[step - 1]
        for column, row, u, v in oval(x, y, radius, radius):
            heat = 6.4 - cooled - 1.5 * math.hypot(u + 0.25, v + 0.35) ** 2
            canvas.put(column, row, tone(FIRE, heat) if heat > 1.2 else tone(SMOKE, 2 - u * 0.7 - v * 1.2))
    for index in range(12 if step < 6 else 0):
        angle, reach = index * 2.4 + 1, 17 + step * (3 + 1.5 * chance(index, 2))
        x, y = math.cos(angle), math.sin(angle) * 0.8
        tail = reach - 6 + step
        stroke(canvas, (40 + x * tail, 44 + y * tail), (40 + x * reach, 44 + y * reach), 0.5, FIRE[6 - step // 2 - 1])
    return canvas


def puff(step: int) -> Canvas:
    canvas = Canvas(16, 16)
    for index in range(4):
        angle, radius = index * 1.7 + 4, (2.6, 3.8, 3.4, 2.4, 1.3)[step] - index * 0.15
        x, y = 8 + math.cos(angle) * (1 + step), 9 + math.sin(angle) * (1 + step * 0.8) - step * 0.5
        canvas.ball(x, y, radius, radius, ramp("567w"), 1.6)
    return centered(canvas)


def splash(seed: int) -> Canvas:
    canvas = Canvas(28, 18)
    for index in range(16):
        angle, out = chance(seed, index) * math.tau, (index / 16) ** 1.3
        radius = max(0.7, (3.4 + seed % 3 * 0.6) * (1 - out * 1.3))
        canvas.disc(14 + math.cos(angle) * out * 13, 9 + math.sin(angle) * out * 8, radius * 1.3, radius * 0.85,
                    COLORS["n"])
    for x, y in canvas.points():
        if canvas.solid(x, y) and (not canvas.solid(x, y - 1) or swell(x / 4, y / 3, seed) > 0.35):
            canvas.put(x, y, COLORS["m"])
    return centered(canvas)


def scorch() -> Canvas:
    canvas, soot = Canvas(48, 32), [faded(INK, alpha) for alpha in (0, 70, 130, 185)]
    for x, y, u, v in oval(24, 16, 24, 16):
        rays = swell(math.atan2(v, u) / math.tau * 22 + 22, 0, 5, 22)
        canvas.put(x, y, dithered(tuple(soot), (0.85 + 0.22 * rays - math.hypot(u, v)) * 6, x, y, 0.7))
    return centered(canvas)


def shadow(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    canvas.disc(width / 2, height / 2, width / 2, height / 2, SHADOW)
    return centered(canvas)


def glow() -> Canvas:
    canvas = Canvas(64, 64)
    for x, y, u, v in oval(32, 32, 32, 32):
        canvas.put(x, y, faded(WHITE, round(255 * (1 - math.hypot(u, v)) ** 2)))
    return centered(canvas)


def ring() -> Canvas:
    canvas = Canvas(18, 10)
    canvas.disc(9, 5, 9, 5, WHITE)
    canvas.disc(9, 5, 7.6, 4, CLEAR)
    return centered(canvas)


def crosshair() -> Canvas:
    canvas = Canvas(15, 15)
    for x, y, width, height in ((7, 1, 1, 4), (7, 10, 1, 4), (1, 7, 4, 1), (10, 7, 4, 1), (7, 7, 1, 1)):
        canvas.fill(x, y, width, height, WHITE)
    return centered(inked(canvas))


def clips() -> list[Clip]:
    impacts = ("..z.. .zwz. zwwwz .zwz. ..z..", "y..z..y .z.w.z. ....... zw...wz ....... .z.w.z. y..z..y",
               "o...y...o " + "......... " * 3 + "y.......y " + "......... " * 3 + "o...y...o")
    return [
        Clip("muzzle_flash", [muzzle_flash(grid) for grid in FLASHES], 25, once=True),
        Clip("explosion", [explosion(step) for step in range(8)], 55, once=True),
        Clip("impact", [bare(grid) for grid in impacts], 40, once=True),
        Clip("puff", [puff(step) for step in range(5)], 90, once=True),
        Clip("flame", [flame(step) for step in range(6)], 90),
    ]


def stills() -> dict[str, Canvas]:
    return {f"blood_{seed}": splash(seed) for seed in range(1, 5)} | {
        "shadow_small": shadow(8, 4), "shadow": shadow(14, 6), "shadow_large": shadow(28, 10), "scorch": scorch(),
        "bullet": shot("....ooyzz. rooyyzwwww ....ooyzz."),
        "pellet": shot("..oy. oyzww ..oy."),
        "tracer": shot("..........vvvxxxxqqqqqq. vvvxxxxqqqqqwwwwwwwwwwww ..........vvvxxxxqqqqqq."),
        "glow": glow(), "ring": ring(), "crosshair": crosshair(),
        "marker": centered(drawing("##### .###. ..#..", LEGEND)),
        "spark": bare(".y. ywy .y."), "blood": bare("rn. nnm .m."), "ember": bare("yo or"), "casing": bare("zye edc"),
        "smoke": framed(puff(1), 12, 12), "dot": bare("## ##"), "gib": bare(".jj. jlin inrm .mm."),
    }
