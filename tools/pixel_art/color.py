"""Colours, and ramps of them from dark to light."""

Color = tuple[int, int, int, int]
Ramp = tuple[Color, ...]


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code)
    return (red, green, blue, 255)


def ramp(codes: str) -> Ramp:
    return tuple(rgb(code) for code in codes.split())


def tone(colors: Ramp, level: float) -> Color:
    """The nearest tone to `level`, which may lie beyond either end of the ramp."""
    return colors[max(0, min(len(colors) - 1, round(level)))]


def faded(color: Color, alpha: int) -> Color:
    return (color[0], color[1], color[2], alpha)


def mix(start: Color, end: Color, share: float) -> Color:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(start, end))
    return (red, green, blue, alpha)


CLEAR: Color = (0, 0, 0, 0)
INK = rgb("2b1b2d")  # What outlines and shading tend towards.
