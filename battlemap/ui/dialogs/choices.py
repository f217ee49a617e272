"""A dialog of settings, each with a picker."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.rules.actions import Setting
from battlemap.ui import widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_dialog

Choice = tuple[Setting, str, Callable[[str], object]]  # with its present value, and what changes it

_ROW, _COLUMN, _GAP = 42, 680, 48
_KEYS = "1234567890"


def draw_rows(canvas: Canvas, room: FRect, choices: Sequence[Choice], columns: int = 1) -> float:
    """A digit steps the setting of that number. Gives the y below them."""
    rows, step = math.ceil(len(choices) / columns), (room.width + _GAP) / columns
    for index, (setting, value, change) in enumerate(choices):
        rect = FRect(room.left + index // rows * step, room.top + index % rows * _ROW, step - _GAP, _ROW)
        widgets.setting_row(canvas, rect, setting, value, change)
        canvas.controls.bind(partial(change, widgets.next_round(setting, value)), _KEYS[index : index + 1])
    return room.top + rows * _ROW


def draw_choices(
    canvas: Canvas,
    title: str,
    settings: Sequence[tuple[Setting, str]],
    change: Callable[[str, str], object],
    close: Command,
) -> None:
    choices = [(setting, value, partial(change, setting.key)) for setting, value in settings]
    columns = 1 + (len(choices) > 12 and canvas.rect.width > 2 * _COLUMN)
    body = partial(draw_rows, canvas, choices=choices, columns=columns)
    draw_dialog(canvas, title, _COLUMN * columns, body, [("Done", close, "space")], close)
