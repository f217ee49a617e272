"""The screen that says what can be pasted or dropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.ui import importing, theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.screens.frame import GAP, draw_frame
from battlemap.ui.screens.screen import Host
from battlemap.ui.text_field import text_field
from battlemap.ui.widgets import MAIN_HEIGHT, paragraph

_VEHICLE = (
    "Copy a D6 or Saga Edition stat block from a PDF, a wiki or a forum, and paste it. A text file dropped on this "
    "window does the same. You then check the figures and pick its token."
)
_MAP = (
    "Drop a PNG, JPEG or WebP picture on this window and set its scale, or drop a Universal VTT map (.dd2vtt, .uvtt, "
    ".df2vtt), which brings its walls and doors. It then opens in the editor."
)


class StartScreen:
    is_busy = False

    def __init__(self, host: Host) -> None:
        self._host, self._path = host, ""

    def update(self, seconds: float) -> None:
        pass

    def _open(self, file: str) -> None:
        importing.drop(self._host, Path(file.strip(" \"'")), back=partial(self._host.show, self))

    def draw(self, canvas: Canvas) -> None:
        canvas.least = theme.CRAMPED_ROOM
        body = draw_frame(canvas, "Import", "Bring your own vehicles and maps.", self._host.open_menu)
        canvas.controls.drop = self._open
        half = FRect(body.left, body.top, (body.width - GAP) / 2, 400).move_to(centery=body.centery - 30).clip(body)
        foot = _draw_tile(canvas, half, "A vehicle", _VEHICLE, _draw_ship)
        paste = partial(importing.paste, self._host, back=partial(self._host.show, self))
        widgets.button(
            canvas, foot, "Paste · Ctrl+V", paste, "ctrl+v", lit=theme.ACCENT, name="Paste", size=theme.LARGE
        )
        foot = _draw_tile(canvas, half.move_to(right=body.right), "A map", _MAP, _draw_grid)
        field, change = foot.move_to(width=foot.width - 118), partial(setattr, self, "_path")
        text_field(canvas, "path", field, self._path, change, placeholder="Or type its path", longest=1000)
        click = partial(self._open, self._path) if self._path.strip() else None
        widgets.button(
            canvas, FRect(foot.right - 110, foot.top, 110, MAIN_HEIGHT), "Open", click, "return", size=theme.BODY
        )


def _draw_tile(canvas: Canvas, rect: FRect, title: str, text: str, emblem: Callable[[Canvas, FRect], None]) -> FRect:
    """Gives the place for its button."""
    canvas.box(rect, theme.PANEL_OFF, 16)
    room = rect.inflate(-64, -64) if rect.height >= 400 else rect.inflate(-32, -24)
    top = room.top + 144 * (rect.height >= 400)
    if top > room.top:
        emblem(canvas, FRect(0, room.top, 180, 120).move_to(centerx=room.centerx))
    canvas.text(title, (room.centerx, top + 16), theme.TITLE, bold=True, anchor="center")
    paragraph(canvas, text, room, top + 46)
    return FRect(room.left, room.bottom - MAIN_HEIGHT, room.width, MAIN_HEIGHT)


def _draw_ship(canvas: Canvas, rect: FRect) -> None:
    canvas.picture(sprites.vehicle("x-wing", canvas.px(rect.height), 45), rect.center)


def _draw_grid(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.HOVER, 6)
    xs, ys = ([start + 30 * n for n in range(1, count)] for start, count in ((rect.left, 6), (rect.top, 4)))
    canvas.rules(rect, xs, ys, theme.faded(theme.TEXT, 0.25))
    canvas.stroke([(xs[0], ys[2]), (xs[0], ys[0]), (xs[3], ys[0]), (xs[3], ys[1]), (xs[4], ys[1])], theme.ACCENT, 4)
