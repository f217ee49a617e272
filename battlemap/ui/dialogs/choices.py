"""A dialog of settings, each with a picker."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.rules.actions import Setting
from battlemap.ui import widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.screens.dialogs import draw_buttons, sheet

_ROW, _COLUMN = 44, 660


def draw_choices(
    canvas: Canvas,
    title: str,
    choices: Sequence[tuple[Setting, str]],
    change: Callable[[str, str], object],
    close: Command,
) -> None:
    """A digit steps the setting of that number."""
    columns = 1 + (len(choices) > 10)
    rows = math.ceil(len(choices) / columns)
    step = min(_ROW, 620 / max(1, rows))
    room = sheet(canvas, (_COLUMN * columns, 170 + rows * step), title, close)
    width = (room.width + 48) / columns - 48
    for index, (setting, value) in enumerate(choices):
        rect = FRect(room.left + index // rows * (width + 48), room.top + index % rows * step, width, step)
        widgets.setting_row(canvas, rect, setting, value, partial(change, setting.key))
        if index < 9:
            canvas.controls.bind(partial(change, setting.key, widgets.next_round(setting, value)), str(index + 1))
    draw_buttons(canvas, room, [("Done", close, "space")])
