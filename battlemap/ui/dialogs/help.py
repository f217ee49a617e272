"""The controls, and the ruleset in brief."""

from typing import Any

from pygame import FRect

from battlemap.rules.display import Row
from battlemap.rules.ruleset import Ruleset
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.screens.dialogs import draw_buttons, sheet

_CONTROLS = (
    ("Pick an action", "its tile, letter or number"),
    ("Plot a path", "click waypoints · arrows and ."),
    ("Pick a target", "click it · Tab"),
    ("Go", "click it again · Enter"),
    ("Take back a waypoint", "Step back · Backspace"),
    ("Change a setting", "click it · O, then [ and ]"),
    ("Pan", "drag · Shift and arrows"),
    ("Zoom", "wheel · + and − · Home"),
    ("Measure", "Ruler, two clicks · X"),
    ("See a vehicle's card", "its name on top · Page Down"),
    ("Undo, redo", "Z, Y"),
    ("Skip the animation", "click the map · S"),
    ("Whole log · save", "L · Ctrl+S"),
    ("Hint · plan · replay", "F2 · F3 · F4"),
    ("Game master · player window", "F5 · F6"),
    ("Ping the map · blank the players' screen", "F7 · F9"),
    ("Menu", "Esc"),
)


def draw_help(canvas: Canvas, rules: Ruleset[Any, Any], close: Command) -> None:
    room = sheet(canvas, (1160, 740), "How to play", close)
    canvas.text("Controls", (room.left, room.top + 10), theme.LARGE, theme.ACCENT, bold=True)
    for index, control in enumerate(_CONTROLS):
        widgets.draw_row(canvas, FRect(room.left, room.top + 32 + index * 31, 430, 31), Row(*control), theme.BODY)
    left, y = room.left + 490, room.top
    size = 16 if sum(len(paragraph) + 150 for _, paragraph in rules.primer) < 1700 else 14
    for heading, paragraph in rules.primer:
        canvas.text(heading, (left, y + 10), size + 3, theme.ACCENT, bold=True)
        y = canvas.lines(canvas.wrap(paragraph, room.right - left, size), (left, y + 27), size) + size
    draw_buttons(canvas, room, [("Close", close, "h")])
