"""A small picture with the few drawing tools that pixel art needs."""

from collections.abc import Iterator, Mapping

from PIL import Image

from .color import CLEAR, INK, Color, Ramp, mix, tone

Legend = Mapping[str, Color]


def oval(x: float, y: float, radius_x: float, radius_y: float) -> Iterator[tuple[int, int, float, float]]:
    """Each pixel of an ellipse, and where it lies in it, from -1 to 1 each way."""
    for row in range(int(y - radius_y) - 1, int(y + radius_y) + 2):
        for column in range(int(x - radius_x) - 1, int(x + radius_x) + 2):
            u, v = (column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y
            if u * u + v * v <= 1:
                yield column, row, u, v


class Canvas:
    """Drawing outside it does nothing. `pivot` is the point that stands on the ground."""

    def __init__(self, width: int, height: int, pivot: tuple[int, int] | None = None) -> None:
        self.width, self.height = width, height
        self.pivot = pivot or (width // 2, height)
        self.image = Image.new("RGBA", (width, height), CLEAR)

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> Color:
        inside = 0 <= x < self.width and 0 <= y < self.height
        color: Color = self.image.getpixel((x, y)) if inside else CLEAR
        return color

    def solid(self, x: int, y: int) -> bool:
        return self.get(x, y)[3] == 255

    def put(self, x: int, y: int, color: Color) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.image.putpixel((x, y), color)

    def fill(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        self.image.paste(color, (x, y, x + width, y + height))

    def block(self, x: int, y: int, width: int, height: int, colors: Ramp, level: int) -> None:
        """A rectangle with a lit top and left and a shaded bottom and right."""
        self.fill(x, y, width, height, tone(colors, level - 1))
        self.fill(x, y, width - 1, height - 1, tone(colors, level + 1))
        self.fill(x + 1, y + 1, width - 2, height - 2, tone(colors, level))

    def disc(self, x: float, y: float, radius_x: float, radius_y: float, color: Color) -> None:
        for column, row, _, _ in oval(x, y, radius_x, radius_y):
            self.put(column, row, color)

    def ball(self, x: float, y: float, radius_x: float, radius_y: float, colors: Ramp, level: float) -> None:
        for column, row, u, v in oval(x, y, radius_x, radius_y):
            self.put(column, row, tone(colors, level - 0.8 * u - 1.2 * v))

    def line(self, x0: int, y0: int, x1: int, y1: int, color: Color) -> None:
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            self.put(round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps), color)

    def stamp(self, x: int, y: int, grid: str, legend: Legend) -> None:
        """Draws rows of letters, parted by white space. A dot draws nothing."""
        for down, row in enumerate(grid.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.put(x + across, y + down, legend[letter])

    def draw(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        sheet = Image.new("RGBA", self.image.size, CLEAR)
        sheet.paste(other.image, (x, y))
        self.image.alpha_composite(sheet)

    def darken(self, x: int, y: int, width: int, height: int, share: float = 0.3) -> None:
        """Shades what is already drawn there."""
        for row in range(y, y + height):
            for column in range(x, x + width):
                if self.solid(column, row):
                    self.put(column, row, mix(self.get(column, row), INK, share))

    def outlined(self, strength: float = 0.72, ink: Color = INK) -> "Canvas":
        """A copy inside a line that takes a little of the colour beside it, which is softer than black."""
        result = Canvas(self.width, self.height, self.pivot)
        result.draw(self)
        for x, y in self.points():
            beside = [point for point in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)) if self.solid(*point)]
            if beside and not self.solid(x, y):
                result.put(x, y, mix(self.get(*beside[0]), ink, strength))
        return result

    def over(self, other: "Canvas", rise: int = 0) -> "Canvas":
        """A copy with another picture behind it, whose pivot is `rise` above this one's. The pivot stays central."""
        (x, y), (other_x, other_y) = self.pivot, (other.pivot[0], other.pivot[1] + rise)
        left, top = max(x, self.width - x, other_x, other.width - other_x), max(y, other_y)
        result = Canvas(2 * left, top + max(self.height - y, other.height - other_y), (left, top))
        result.draw(other, left - other_x, top - other_y)
        result.draw(self, left - x, top - y)
        return result

    def mirrored(self) -> "Canvas":
        result = Canvas(self.width, self.height, (self.width - self.pivot[0], self.pivot[1]))
        result.image = self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return result


def digits(colors: Ramp, letters: str = "012345") -> dict[str, Color]:
    """A legend that names a ramp's tones."""
    return dict(zip(letters, colors))


def sketch(grid: str, legend: Legend, margin: int = 1) -> Canvas:
    """A canvas just large enough for a grid and its outline."""
    rows = grid.split()
    canvas = Canvas(max(map(len, rows)) + 2 * margin, len(rows) + 2 * margin)
    canvas.stamp(margin, margin, grid, legend)
    return canvas
