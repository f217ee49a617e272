"""The frame and the buttons of every dialog, and the plainest dialogs."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.tools.scroll import Scroll

Buttons = Sequence[tuple[str, Command | None, str]]  # label, click, key

_MARGIN, _BUTTON_HEIGHT, _FOOT = 10, 42, 58


def _padding(canvas: Canvas) -> float:
    return 32 if canvas.rect.height > 600 else 20


def sheet(canvas: Canvas, size: tuple[float, float], title: str, close: Command) -> FRect:
    """Dim the screen and open an empty dialog, no larger than the window. Gives the room under its title."""
    window, padding = canvas.rect, _padding(canvas)
    rect = FRect((0, 0), size).move_to(center=window.center).clip(window.inflate(-2 * _MARGIN, -2 * _MARGIN))
    canvas.controls.clear()
    canvas.controls.add(Hotspot("outside", window, close), "escape")
    canvas.controls.add(Hotspot("dialog", rect))
    canvas.box(window.inflate(2, 2), (6, 9, 15, 175), 0)
    canvas.box(rect, theme.BACKGROUND, 16, theme.OUTLINE)
    room = FRect(rect.left + padding, rect.top + 2.5 * padding, rect.width - 2 * padding, rect.height - 3.25 * padding)
    canvas.text(title, (room.left, rect.top + 1.35 * padding), 16 + padding * 0.375, bold=True, width=room.width)
    return room


@lru_cache(maxsize=1)
def _scroll_of(title: str) -> Scroll:
    """Only one dialog is open at a time, and another starts at its top."""
    return Scroll("dialog body")


def draw_dialog(
    canvas: Canvas, title: str, width: float, body: Callable[[FRect], float], buttons: Buttons, close: Command
) -> FRect:
    """As tall as its `body`, which draws down from the top of a rectangle and gives the y where it ends.

    What does not fit the window scrolls. Gives the row of the buttons.
    """
    padding, foot = _padding(canvas), _FOOT * bool(buttons)
    with canvas.clipped(FRect()):
        height = body(FRect(0, 0, min(width, canvas.rect.width - 2 * _MARGIN) - 2 * padding, 0))
    room = sheet(canvas, (width, height + foot + 3.25 * padding + 1), title, close)
    # The scroll bar stands in the padding.
    with _scroll_of(title).pane(canvas, FRect(room.topleft, (room.width + 16, room.height - foot))) as content:
        content.height = height
        body(content.move_to(width=room.width))
    draw_buttons(canvas, room, buttons)
    return FRect(room.left, room.bottom - _BUTTON_HEIGHT, room.width, _BUTTON_HEIGHT)


def draw_buttons(canvas: Canvas, room: FRect, buttons: Buttons) -> None:
    """Along the bottom right. The last is the usual choice."""
    widths = [canvas.width_of(label, theme.BODY, True) + 16 for label, _, _ in buttons]
    spare, right = (room.width + 8 - sum(widths)) / max(1, len(widths)) - 8, room.right
    for index, ((label, click, key), width) in enumerate(zip(reversed(buttons), reversed(widths))):
        rect = FRect(0, 0, min(max(160, width + 16), width + spare), _BUTTON_HEIGHT)
        rect.bottomright, keys = (right, room.bottom), (key,) if index else (key, "return")
        lit = theme.ACCENT if click and not index else None
        widgets.button(canvas, rect, label, click, *keys, lit=lit, size=theme.BODY)
        right = rect.left - 8


def draw_list(canvas: Canvas, title: str, note: str, entries: Buttons, close: Command) -> None:
    """A menu of large buttons. The first is the usual choice."""
    columns = 1 + (canvas.rect.height < 160 + len(entries) * 52)
    rows = math.ceil(len(entries) / columns)

    def body(room: FRect) -> float:
        top, step = widgets.paragraph(canvas, note, room, room.top) + 12, (room.width + 8) / columns
        for index, (label, click, key) in enumerate(entries):
            rect = FRect(room.left + index // rows * step, top + index % rows * 52, step - 8, 44)
            lit, text = None if index else theme.ACCENT, f"{label} · {key.upper()}" if index else label
            widgets.button(canvas, rect, text, click, key, lit=lit, name=label, size=theme.BODY)
        return top + rows * 52 - 4

    draw_dialog(canvas, title, 240 + 220 * columns, body, (), close)


def draw_message(canvas: Canvas, title: str, message: str, buttons: Buttons, close: Command) -> None:
    def body(room: FRect) -> float:
        return widgets.paragraph(canvas, message[:3000], room, room.top, theme.TEXT, 17) + 12

    draw_dialog(canvas, title, 800, body, buttons, close)


def draw_problem(canvas: Canvas, message: str, close: Command, title: str = "That file cannot be opened") -> None:
    draw_message(canvas, title, message, [("Close", close, "space")], close)
