"""The controls, and the ruleset in brief."""

from typing import Any

from pygame import FRect

from battlemap.rules.display import Row
from battlemap.rules.ruleset import Ruleset
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_dialog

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
    def heading(text: str, room: FRect, top: float) -> float:
        return canvas.text(text, (room.left, top), theme.LARGE, theme.ACCENT, bold=True, anchor="topleft").bottom + 4

    def body(room: FRect) -> float:
        is_wide = room.width > 900
        keys, y = room.move_to(width=460) if is_wide else room, heading("Controls", room, room.top)
        for control in _CONTROLS:
            widgets.draw_row(canvas, FRect(keys.left, y, keys.width, 31), Row(*control), theme.BODY)
            y += 31
        primer = (
            FRect(keys.right + 48, room.top, room.width - keys.width - 48, 0) if is_wide else room.move_to(y=y + 16)
        )
        top = primer.top
        for title, words in rules.primer:
            top = widgets.paragraph(canvas, words, primer, heading(title, primer, top), theme.TEXT, theme.BODY) + 14
        return max(y, top)

    draw_dialog(canvas, "How to play", 1280, body, [("Close", close, "h")], close)
