"""The log, with room to read it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from battlemap.battle.battle import Battle, Scenario
from battlemap.rules.actions import Setting, Value
from battlemap.rules.display import Row, Tone
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState, Vehicle
from battlemap.rules.words import spoken
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.map import sprites
from battlemap.ui.screens.dialogs import draw_buttons, sheet
from battlemap.ui.panels.log import LogPanel


def draw_log(canvas: Canvas, panel: LogPanel, log: Sequence[Entry], close: Command) -> None:
    room = sheet(canvas, (1000, 860), "Log", close)
    panel.draw(canvas, FRect(room.left, room.top, room.width, room.height - 54), log)
    canvas.controls.bind(partial(panel.scroll, 1), "up")
    canvas.controls.bind(partial(panel.scroll, -1), "down")
    earlier, later = partial(panel.scroll, 6), partial(panel.scroll, -6)
    draw_buttons(canvas, room, [("Earlier", earlier, "page up"), ("Later", later, "page down"), ("Close", close, "l")])


