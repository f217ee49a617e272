"""Dialogs. While one is open, nothing under it takes input."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.rules.display import Row, Tone
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.director import Director
from battlemap.ui.map import sprites
from battlemap.ui.panels.log import LogPanel
from battlemap.ui.screens.screen import Host

_PADDING = 32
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
    ("Whole log", "L"),
    ("Menu", "Esc"),
)
_MOST_LISTED = 7  # vehicles of one side on the result screen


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


def draw_help(canvas: Canvas, rules: Ruleset[Any, Any], close: Command) -> None:
    room = sheet(canvas, (1160, 700), "How to play", close)
    canvas.text("Controls", (room.left, room.top + 10), theme.LARGE, theme.ACCENT, bold=True)
    for index, control in enumerate(_CONTROLS):
        widgets.draw_row(canvas, FRect(room.left, room.top + 32 + index * 33, 430, 33), Row(*control), theme.BODY)
    left, y = room.left + 490, room.top
    size = 16 if sum(len(paragraph) + 150 for _, paragraph in rules.primer) < 1700 else 14
    for heading, paragraph in rules.primer:
        canvas.text(heading, (left, y + 10), size + 3, theme.ACCENT, bold=True)
        y = canvas.lines(canvas.wrap(paragraph, room.right - left, size), (left, y + 27), size) + size
    draw_buttons(canvas, room, [("Close", close, "h")])


def draw_log(canvas: Canvas, panel: LogPanel, log: Sequence[Entry], close: Command) -> None:
    room = sheet(canvas, (1000, 860), "Log", close)
    panel.draw(canvas, FRect(room.left, room.top, room.width, room.height - 54), log)
    canvas.controls.bind(partial(panel.scroll, 1), "up")
    canvas.controls.bind(partial(panel.scroll, -1), "down")
    earlier, later = partial(panel.scroll, 6), partial(panel.scroll, -6)
    draw_buttons(canvas, room, [("Earlier", earlier, "page up"), ("Later", later, "page down"), ("Close", close, "l")])


def draw_menu(canvas: Canvas, director: Director, host: Host, again: Command, close: Command) -> None:
    battle = director.battle
    room = sheet(canvas, (440, 412), battle.scenario.name, close)
    canvas.text(f"{battle.rules.title} rules · seed {battle.cup.seed}", (room.left, room.top), 15, theme.MUTED)
    entries: list[tuple[str, Command, str]] = [
        ("Back to the battle", close, "return"),
        (f"Animation speed: {director.speed:g}×", director.next_speed, "a"),
        ("Give up and start again", again, "r"),
        ("Give up and go to the start menu", host.open_menu, "m"),
        ("Quit", host.quit, "q"),
    ]
    for index, (label, click, key) in enumerate(entries):
        rect = FRect(room.left, room.top + 28 + index * 55, room.width, 46)
        lit, text = None if index else theme.ACCENT, f"{label} · {key.upper()}" if index else label
        widgets.button(canvas, rect, text, click, key, lit=lit, name=label, size=theme.BODY)


def draw_result(
    canvas: Canvas, battle: Battle, host: Host, again: Command, undo: Command | None, close: Command
) -> None:
    state, result = battle.state, battle.state.result
    if not result:
        return
    forces = {side: [v for v in state.vehicles.values() if v.side == side] for side in state.sides}
    rows = min(_MOST_LISTED + 1, max(map(len, forces.values())))
    title = f"Victory: {result.winner}" if result.winner else "A draw"
    room = sheet(canvas, (max(760, 330 * len(forces)), 262 + rows * 42), title, close)
    summary = f"{result.reason}, after {state.round} round{'s' * (state.round != 1)}."
    canvas.text(summary, (room.left, room.top), 17, theme.MUTED, width=room.width)
    step = (room.width + 16) / len(forces)
    for column, (side, force) in enumerate(forces.items()):
        box, livery = (
            FRect(room.left + column * step, room.top + 28, step - 16, 62 + rows * 42),
            theme.livery(state, side),
        )
        canvas.box(box, theme.PANEL, 12, livery.colour if side == result.winner else None)
        widgets.emblem(canvas, (box.left + 26, box.top + 28), livery, radius=8)
        left = Row(side, f"{sum(not vehicle.out for vehicle in force)} of {len(force)} left", strong=True)
        widgets.draw_row(canvas, FRect(box.left + 44, box.top + 10, box.width - 60, 36), left, 18)
        for index, vehicle in enumerate(force[:rows]):
            line = FRect(box.left + 56, box.top + 52 + index * 42, box.width - 72, 42)
            if index == _MOST_LISTED and len(force) > rows:
                widgets.draw_row(canvas, line, Row(f"and {len(force) - index} more", ""))
                continue
            canvas.picture(
                sprites.vehicle(vehicle.art, canvas.px(32)), (box.left + 28, line.centery), 0.4 if vehicle.out else 1
            )
            status = battle.rules.status(state, vehicle.id) or Row("", "unharmed", Tone.GOOD)
            widgets.draw_row(canvas, line, status._replace(label=vehicle.name))
    buttons = [
        ("Undo", undo, "z"),
        ("See the map", close, "v"),
        ("Start menu", host.open_menu, "m"),
        ("Play again", again, "r"),
    ]
    draw_buttons(canvas, room, buttons)


def draw_problem(canvas: Canvas, message: str, close: Command) -> None:
    lines = canvas.wrap(message, 800 - 2 * _PADDING, 17)[:18]
    room = sheet(canvas, (800, 180 + len(lines) * 17 * LINE_SPACING), "That file cannot be opened", close)
    canvas.lines(lines, room.topleft, 17)
    draw_buttons(canvas, room, [("Close", close, "space")])
