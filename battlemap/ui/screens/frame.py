"""What stands round a screen's own content: its title, and the way back."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.widgets import Button

TOP = 56  # the height of the bar above a map
GAP, PANEL = 24, 380
NARROW_PAGE = 700.0, theme.LEAST_ROOM[1]  # for a screen that scrolls down under large text, but not sideways


def is_narrow(window: FRect) -> bool:
    """Whether large text has left too little width for the usual arrangement."""
    return window.width < 1130


def draw_frame(canvas: Canvas, title: str, note: str, back: Command) -> FRect:
    """For a screen without a map. Gives the room under the title."""
    window, margin = canvas.rect, 16 if is_narrow(canvas.rect) else 32
    canvas.surface.fill(theme.BACKGROUND)
    room = window.inflate(-2 * margin, -1.5 * margin)
    canvas.text(title, (margin, room.top + 18), 30, theme.ACCENT, bold=True, width=room.width - 120)
    widgets.button(canvas, FRect(room.right - 90, room.top, 90, 36), "Back", back, "escape")
    top = widgets.paragraph(canvas, note, room, room.top + 44, size=theme.BODY) + 16 * bool(note)
    return FRect(margin, top, room.width, room.bottom - top)


def draw_top_bar(canvas: Canvas, title: str, buttons: Sequence[Button]) -> FRect:
    """For a screen with a map, which is drawn afterwards. Gives the room between the title and the buttons."""
    window, canvas.least = canvas.rect, theme.CRAMPED_ROOM
    canvas.surface.fill(theme.BACKGROUND)
    left = canvas.text(title, (20, TOP / 2), theme.LARGE, theme.ACCENT, bold=True).right + 20
    row = FRect(0, 12, 144 if is_narrow(window) else 328, 32).move_to(right=window.right - 16)
    widgets.button_row(canvas, row, buttons)
    return FRect(left, row.top, row.left - 16 - left, row.height)
