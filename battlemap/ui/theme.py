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

SMALL, BODY, LARGE, TITLE = 14, 16, 19, 24
LEAST_ROOM = (1454.0, 818.0)  # what the smallest window has, with text at its usual size
CRAMPED_ROOM = (720.0, 405.0)  # what it has at 200%. Most screens rearrange to fit that


class Livery(NamedTuple):
    """Sides differ by shape as well as by colour."""

    colour: Colour
    corners: int


class Palette(NamedTuple):
    sides: tuple[Colour, ...]
    tones: tuple[Colour, ...]  # good, info, warning, serious, bad


PALETTES = {
    "standard": Palette(
        (ACCENT, (86, 198, 255), (140, 226, 110), (255, 140, 205), (190, 164, 255), (240, 240, 225)),
        ((110, 222, 152), (120, 205, 255), (255, 214, 102), (255, 156, 84), (255, 130, 126)),
    ),
    # Nothing here rests on telling red from green.
    "colour-blind": Palette(
        (ACCENT, (86, 180, 255), (245, 245, 245), (232, 150, 200), (250, 240, 110), (60, 205, 170)),
        ((110, 190, 255), (200, 225, 255), (255, 240, 130), (255, 190, 80), (255, 135, 70)),
    ),
}

_CORNERS = (40, 6, 4, 3, 5, 8)
_TONES: dict[Tone, Colour] = {Tone.PLAIN: TEXT, Tone.MUTED: MUTED}
LIVERIES: list[Livery] = []


def use_palette(name: str) -> None:
    palette = PALETTES.get(name, PALETTES["standard"])
    LIVERIES[:] = map(Livery, palette.sides, _CORNERS)
    _TONES.update(zip((Tone.GOOD, Tone.INFO, Tone.WARNING, Tone.SERIOUS, Tone.BAD), palette.tones))


use_palette("standard")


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
