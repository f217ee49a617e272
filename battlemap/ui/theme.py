"""Colours and sizes. Lengths are in layout units: pixels of a 1600 x 900 window."""

from typing import NamedTuple

from battlemap.rules.display import Tone
from battlemap.rules.state import AnyState

Colour = tuple[int, ...]

BACKGROUND: Colour = (21, 26, 36)
PANEL: Colour = (32, 40, 54)
PANEL_OFF: Colour = (26, 32, 44)
HOVER: Colour = (48, 60, 80)
OUTLINE: Colour = (66, 80, 102)
GLASS: Colour = (13, 18, 27, 232)  # over the map
TEXT: Colour = (234, 239, 246)
MUTED: Colour = (163, 176, 196)
INK: Colour = (18, 20, 26)  # on a bright fill
ACCENT: Colour = (255, 180, 70)

_TONES: dict[Tone, Colour] = {
    Tone.PLAIN: TEXT,
    Tone.MUTED: MUTED,
    Tone.GOOD: (110, 222, 152),
    Tone.INFO: (120, 205, 255),
    Tone.WARNING: (255, 214, 102),
    Tone.SERIOUS: (255, 156, 84),
    Tone.BAD: (255, 120, 116),
}

SMALL, BODY, LARGE, TITLE = 14, 16, 19, 24


class Livery(NamedTuple):
    """Sides differ by shape as well as by colour."""

    colour: Colour
    corners: int


LIVERIES = (
    Livery(ACCENT, 40),
    Livery((86, 198, 255), 6),
    Livery((140, 226, 110), 4),
    Livery((255, 140, 205), 3),
    Livery((190, 164, 255), 5),
    Livery((240, 240, 225), 8),
)


def livery(state: AnyState, side: str) -> Livery:
    return LIVERIES[state.sides.index(side)] if side in state.sides else Livery(MUTED, 40)


def colour_of(tone: Tone, side: Colour = ACCENT) -> Colour:
    return _TONES.get(tone, side)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second))


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], round(255 * min(1.0, max(0.0, alpha))))


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a layout unit. Small windows shrink less than in proportion, to keep text readable."""
    fit = min(size[0] / 1600, size[1] / 900)
    return round(max(fit, min(0.88, fit * 1.1)), 2)
