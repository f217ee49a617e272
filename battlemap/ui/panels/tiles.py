"""The large buttons under the map, each with a note and a key."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from battlemap.rules.display import Preview
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.theme import Colour

GAP = 8
_WIDEST = 200


class Tile(NamedTuple):
    label: str
    note: str
    click: Command | None
    key: str = ""
    lit: bool = False
    preview: Preview | None = None  # shown while the pointer is over it


def _draw_key(canvas: Canvas, key: str, tile: FRect, lines: list[FRect], fill: Colour) -> None:
    """A key cap at the end of whichever line leaves room for it, with some to spare if either does."""
    for spare, line in product((5, 1), lines):
        cap = FRect(0, 0, max(18, canvas.width_of(key, 12, True) + 8), 18).move_to(
            midright=(tile.right - 6, line.centery)
        )
        if cap.left > line.right + spare:
            is_lit = fill != theme.PANEL
            canvas.box(cap, theme.mix(fill, theme.INK if is_lit else theme.TEXT, 0.14), 5)
            canvas.text(key, cap.center, 12, theme.INK if is_lit else theme.TEXT, bold=True, anchor="center")
            return


def draw_tiles(canvas: Canvas, row: FRect, tiles: Sequence[Tile], side: Colour, numbered: bool = True) -> Tile | None:
    """Gives the one under the pointer."""
    step, hovered = min(_WIDEST, (row.width + GAP) / len(tiles)), None
    for index, tile in enumerate(tiles):
        rect = FRect(row.left + index * step, row.top, step - GAP, row.height)
        digit = str(index + 1) if numbered and index < 9 else ""
        colour = widgets.face(canvas, tile.label, rect, tile.click, (digit, tile.key), side if tile.lit else None)
        soft, left = theme.INK if tile.lit else theme.MUTED, rect.left + 11
        label = canvas.text(
            tile.label, (left, rect.top + rect.height * 0.33), 16, colour, bold=True, width=rect.width - 17
        )
        note = canvas.text(tile.note, (left, rect.top + rect.height * 0.72), 13.5, soft, width=rect.width - 16)
        if tile.click and (key := widgets.key_name(tile.key or digit)):
            _draw_key(canvas, key, rect, [label, note], side if tile.lit else theme.PANEL)
        if canvas.controls.hovered == tile.label:
            hovered = tile
            if canvas.width_of(tile.note, 13.5 * 0.88) > rect.width - 16:
                _draw_tip(canvas, rect, tile.note)
    return hovered


def _draw_tip(canvas: Canvas, tile: FRect, text: str) -> None:
    tip = FRect(tile.left, tile.top - 34, canvas.width_of(text, theme.SMALL) + 20, 28).clamp(canvas.rect)
    canvas.box(tip, theme.HOVER, 8)
    canvas.text(text, tip.center, theme.SMALL, anchor="center")
