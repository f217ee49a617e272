"""A box to type one line into."""

from collections.abc import Callable

from pygame import FRect

from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.caret import Caret
from battlemap.ui.controls import Hotspot

_PADDING = 10


def text_field(
    canvas: Canvas,
    name: str,
    rect: FRect,
    text: str,
    change: Callable[[str], object],
    *,
    placeholder: str = "",
    wants_focus: bool = False,
    outline: theme.Colour = theme.OUTLINE,
    size: float = theme.BODY,
    longest: int = 80,
) -> None:
    """The caller keeps the text, and `change` is told of each edit. Enter and Escape go to whatever binds them."""
    controls, offered = canvas.controls, Caret(name, text, change, longest, len(text))
    controls.add(Hotspot(name, rect, lambda: controls.focus(offered)))
    caret = controls.add_field(offered, wants_focus)
    canvas.box(rect, theme.INK, 7, theme.ACCENT if caret else outline)
    room = rect.inflate(-2 * _PADDING, -8)
    if not caret:
        canvas.text(text or placeholder, room.midleft, size, theme.TEXT if text else theme.MUTED, width=room.width)
        return
    before = canvas.width_of(text[: caret.at], size)
    left = room.left - max(0, before - room.width)
    with canvas.clipped(room.inflate(6, 8)):
        if caret.all_selected and text:
            canvas.fill(FRect(left, room.top, canvas.width_of(text, size), room.height), theme.OUTLINE)
        canvas.text(text or placeholder, (left, room.centery), size, theme.TEXT if text else theme.MUTED)
        canvas.fill(FRect(left + before - 1, room.top + 2, 2, room.height - 4), theme.ACCENT)
