"""The log, with room to read it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from battlemap.rules.scene import Entry
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_buttons, sheet
from battlemap.ui.panels.log import LogPanel


def draw_log(canvas: Canvas, panel: LogPanel, log: Sequence[Entry], close: Command) -> None:
    room = sheet(canvas, (1000, 860), "Log", close)
    panel.draw(canvas, FRect(room.left, room.top, room.width, room.height - 54), log)
    canvas.controls.bind(partial(panel.scroll, 1), "up")
    canvas.controls.bind(partial(panel.scroll, -1), "down")
    earlier, later = partial(panel.scroll, 6), partial(panel.scroll, -6)
    draw_buttons(canvas, room, [("Earlier", earlier, "page up"), ("Later", later, "page down"), ("Close", close, "l")])
