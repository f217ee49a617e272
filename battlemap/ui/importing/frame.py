"""What the importing screens have in common."""

from pygame import FRect

from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command

MARGIN, GAP, PANEL = 32, 24, 380
BUTTON = 52  # the height of a screen's main button


def draw_frame(canvas: Canvas, title: str, note: str, back: Command) -> FRect:
    """Gives the room under the title."""
    canvas.require(theme.LEAST_ROOM)
    window = canvas.rect
    canvas.surface.fill(theme.BACKGROUND)
    width = window.width - 2 * MARGIN
    canvas.text(title, (MARGIN, 42), 30, theme.ACCENT, bold=True, width=width - 120)
    canvas.text(note, (MARGIN, 78), theme.BODY, theme.MUTED, width=width)
    widgets.button(canvas, FRect(window.right - MARGIN - 90, 24, 90, 36), "Back", back, "escape")
    return FRect(MARGIN, 106, width, window.height - 106 - 24)


def paragraph(canvas: Canvas, text: str, room: FRect, top: float, colour: theme.Colour = theme.MUTED) -> float:
    """Gives the y just below it."""
    return canvas.lines(canvas.wrap(text, room.width, 15), (room.left, top), 15, colour)


def main_button(canvas: Canvas, room: FRect, label: str, click: Command | None) -> None:
    place = FRect(room.left, room.bottom - BUTTON, room.width, BUTTON)
    widgets.button(canvas, place, label, click, "return", lit=theme.ACCENT if click else None, size=theme.LARGE)
