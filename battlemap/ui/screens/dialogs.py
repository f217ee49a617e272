"""Dialogs. While one is open, nothing under it takes input."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.ui import theme, widgets
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.controls import Command, Hotspot

_PADDING = 32


def sheet(canvas: Canvas, size: tuple[float, float], title: str, close: Command) -> FRect:
    """Dim the screen and open an empty dialog. Gives the room under its title."""
    window = canvas.rect
    canvas.require((size[0] + 24, size[1] + 24))
    rect = FRect((0, 0), (min(size[0], window.width - 24), min(size[1], window.height - 24))).move_to(
        center=window.center
    )
    canvas.controls.clear()
    canvas.controls.add(Hotspot("outside", window, close), "escape")
    canvas.controls.add(Hotspot("dialog", rect))
    canvas.polygon([window.topleft, window.topright, window.bottomright, window.bottomleft], (6, 9, 15, 175))
    canvas.box(rect, theme.BACKGROUND, 16, theme.OUTLINE)
    canvas.text(title, (rect.left + _PADDING, rect.top + 44), 28, bold=True, width=rect.width - 2 * _PADDING)
    return FRect(rect.left + _PADDING, rect.top + 80, rect.width - 2 * _PADDING, rect.height - 80 - 24)


def draw_buttons(canvas: Canvas, room: FRect, buttons: Sequence[tuple[str, Command | None, str]]) -> None:
    """Along the bottom right. The last is the usual choice."""
    for index, (label, click, key) in enumerate(reversed(buttons)):
        rect = FRect(room.right - 160 - index * 168, room.bottom - 42, 160, 42)
        keys = (key, "return") if index == 0 else (key,)
        widgets.button(canvas, rect, label, click, *keys, lit=theme.ACCENT if index == 0 else None, size=theme.BODY)


def draw_list(
    canvas: Canvas, title: str, note: str, entries: Sequence[tuple[str, Command, str]], close: Command
) -> None:
    """A menu of large buttons. The first is the usual choice."""
    room = sheet(canvas, (460, 134 + len(entries) * 52), title, close)
    canvas.text(note, (room.left, room.top), 15, theme.MUTED, width=room.width)
    for index, (label, click, key) in enumerate(entries):
        rect = FRect(room.left, room.top + 28 + index * 52, room.width, 44)
        lit, text = None if index else theme.ACCENT, f"{label} · {key.upper()}" if index else label
        widgets.button(canvas, rect, text, click, key, lit=lit, name=label, size=theme.BODY)


def draw_message(
    canvas: Canvas, title: str, message: str, buttons: Sequence[tuple[str, Command | None, str]], close: Command
) -> None:
    lines = canvas.wrap(message, 800 - 2 * _PADDING, 17)[:18]
    room = sheet(canvas, (800, 180 + len(lines) * 17 * LINE_SPACING), title, close)
    canvas.lines(lines, room.topleft, 17)
    draw_buttons(canvas, room, buttons)


def draw_problem(canvas: Canvas, message: str, close: Command, title: str = "That file cannot be opened") -> None:
    draw_message(canvas, title, message, [("Close", close, "space")], close)
