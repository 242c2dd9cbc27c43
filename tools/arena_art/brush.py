"""Drawing tools that keep to the palette."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from ..pixel_art.canvas import Canvas, Legend, sketch
from ..pixel_art.color import Color, Ramp, tone
from ..pixel_art.noise import chance, pick
from .palette import COLORS, DARKER, INK, SHADOW

Point = tuple[float, float]
BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def opaque(canvas: Canvas) -> Image.Image:
    """A mask that leaves out shadows."""
    mask: Image.Image = canvas.image.getchannel("A").point([0] * 255 + [255])
    return mask


def inked(canvas: Canvas) -> Canvas:
    """A copy inside a line of ink."""
    result, mask = Canvas(canvas.width, canvas.height, canvas.pivot), opaque(canvas)
    result.draw(canvas)
    for offset in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        result.image.paste(INK, offset, mask)
    result.image.paste(canvas.image, (0, 0), mask)
    return result


def drawing(grid: str, legend: Legend = COLORS) -> Canvas:
    """Rows of the palette's letters, inside a line of ink."""
    return inked(sketch(grid, legend))


def centered(canvas: Canvas) -> Canvas:
    canvas.pivot = (canvas.width // 2, canvas.height // 2)
    return canvas


def framed(picture: Canvas, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    canvas.draw(picture, (width - picture.width) // 2, (height - picture.height) // 2)
    return centered(canvas)


def place(canvas: Canvas, picture: Canvas, x: int, y: int) -> None:
    """Draws a picture with its pivot at a point."""
    canvas.draw(picture, x - picture.pivot[0], y - picture.pivot[1])


def cut(canvas: Canvas, x: int, y: int, width: int, height: int) -> Canvas:
    part = Canvas(width, height)
    part.draw(canvas, -x, -y)
    return part


def paint(canvas: Canvas, x: int, y: int, grid: str) -> None:
    canvas.stamp(x, y, grid, COLORS)


def bands(canvas: Canvas, x: int, y: int, width: int, letters: str) -> None:
    """A row of each colour, from the top down."""
    for down, letter in enumerate(letters):
        if letter != ".":
            canvas.fill(x, y + down, width, 1, COLORS[letter])


def stripes(canvas: Canvas, x: int, y: int, height: int, letters: str) -> None:
    """A column of each colour, from the left."""
    for across, letter in enumerate(letters):
        if letter != ".":
            canvas.fill(x + across, y, 1, height, COLORS[letter])


def polygon(canvas: Canvas, corners: Sequence[Point], color: Color) -> None:
    ImageDraw.Draw(canvas.image).polygon(list(corners), color)


def stroke(canvas: Canvas, start: Point, end: Point, radius: float, color: Color) -> None:
    steps = int(max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1))
    for step in range(steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end))
        canvas.disc(x + radius % 1, y + radius % 1, max(radius, 0.5), max(radius, 0.5), color)


def shade(canvas: Canvas, x: int, y: int, width: int = 1, height: int = 1) -> None:
    """Moves what is drawn there one step down its ramp."""
    for row in range(y, y + height):
        for column in range(x, x + width):
            color = canvas.get(column, row)
            canvas.put(column, row, DARKER.get(color, color))


def bevel(canvas: Canvas, face: Color, light: Color, dark: Color) -> None:
    """Lights the upper left edges of what is drawn in one colour, and shades the lower right ones."""
    inside = {point for point in canvas.points() if canvas.get(*point) == face}
    for x, y in inside:
        if (x, y - 1) not in inside or (x - 1, y) not in inside:
            canvas.put(x, y, light)
        elif (x, y + 1) not in inside or (x + 1, y) not in inside:
            canvas.put(x, y, dark)


def dithered(colors: Ramp, level: float, x: int, y: int, softness: float = 1) -> Color:
    return tone(colors, level + softness * ((BAYER[y % 4 * 4 + x % 4] + 0.5) / 16 - 0.5))


def masonry(width: int, height: int, letters: str, size: tuple[int, int], seed: int = 0) -> Canvas:
    """Courses of bricks. The letters are the joint, the usual face, an odd face and a lit edge."""
    joint, face, odd, edge = (COLORS[letter] for letter in letters)
    canvas, (length, course) = Canvas(width, height), size
    canvas.fill(0, 0, width, height, joint)
    for y in range(0, height, course):
        for x in range(-(y // course % 2) * (length // 2), width, length):
            canvas.fill(x, y, length - 1, course - 1, odd if chance(x, y, seed) < 0.25 else face)
            if chance(x, y, seed, 1) < 0.3:
                canvas.fill(x, y, 2 + pick(length - 2, x, y), 1, edge)
    return canvas


def grounded(picture: Canvas, radius_x: float, radius_y: float, rise: int = 1) -> Canvas:
    """A copy with its shadow beneath it, centred `rise` above its pivot."""
    canvas = Canvas(picture.width, picture.height, picture.pivot)
    canvas.disc(picture.pivot[0], picture.pivot[1] - rise, radius_x, radius_y, SHADOW)
    canvas.draw(picture)
    return canvas


def silhouette(picture: Canvas, color: Color) -> Canvas:
    canvas = Canvas(picture.width, picture.height, picture.pivot)
    canvas.image.paste(color, (0, 0), opaque(picture))
    return canvas


def turned(picture: Canvas, degrees: float, x: int = 0, y: int = 0) -> Canvas:
    """A copy turned anticlockwise about its pivot, and then moved."""
    canvas = Canvas(picture.width, picture.height, picture.pivot)
    canvas.image = picture.image.rotate(degrees, Image.Resampling.NEAREST, center=picture.pivot, translate=(x, y))
    return canvas


def stood(picture: Canvas, depth: int = 6) -> Canvas:
    """A copy with a margin, on a shadow that is `depth` deep and ends four rows below its foot."""
    canvas = Canvas(picture.width + 4 + picture.width % 2, picture.height + 4)
    canvas.pivot = (canvas.width // 2, picture.height)
    box = (1, picture.height - depth, canvas.width - 1, picture.height + 1 + depth // 6)
    ImageDraw.Draw(canvas.image).rounded_rectangle(box, 3, SHADOW)
    canvas.draw(picture, 2, 0)
    return canvas
